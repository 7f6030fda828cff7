package wordfiles

import (
	"strings"

	"typelane/wordfiles/marking"
)

// Native writes the entries that keep accepts in the native format, for a file with this name. The result has the title
// and those entries, and nothing else of the list's own file. Read with the options returned, it is marked as the list is.
func (l *List) Native(fileName string, keep func(Entry) bool) ([]byte, Options, error) {
	// The parts of an answer are not written out as further answers, since a reversed game would then take "dog" for the
	// prompt "dog, hound".
	part := l.filtered(keep)
	part.Marking = marking.Literal
	data, _, err := convert(part, fileName)
	return data, Options{Marking: l.Marking}, err
}

func (l *List) filtered(keep func(Entry) bool) *List {
	var records strings.Builder
	part := *l
	part.count = 0
	for record := range strings.Lines(l.packed) {
		prompt, answers := unpack(strings.TrimSuffix(record, "\n"), nil)
		if keep(Entry{Prompt: prompt, Answers: answers}) {
			records.WriteString(record)
			part.count++
		}
	}
	part.packed = records.String()
	return &part
}
