package wordfiles

import "strings"

// Native writes the entries that keep accepts as [Library.Import] would, for a file with this name. The result has the
// title and those entries, and nothing else of the list's own file.
func (l *List) Native(fileName string, keep func(Entry) bool) ([]byte, error) {
	data, _, err := convert(l.filtered(keep), fileName)
	return data, err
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
