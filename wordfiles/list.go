// Package wordfiles reads, writes, finds and embeds the lists that typelane
// deals its prompts from.
//
// [Read] takes a list as people really have it: typelane's own format, a
// spreadsheet, an Anki deck, Markdown or JSON, in any common encoding.
// Whatever it had to guess or leave out is told in the list's notes. A [Library]
// finds lists by name and adds to them.
//
// Every format becomes rows of text, which are read in these steps. Each step obeys
// the [Options] first, then what the file declares, and only then guesses from a
// sample of the rows.
//
//  1. The encoding: decode.go.
//  2. The format: preamble.go, and json.go, markdown.go, two_lines.go or workbook.go.
//  3. The separator: separator.go.
//  4. The title and the header: heading.go.
//  5. The prompt, answer and tag columns: columns.go.
//  6. Whether the result looks wrong enough to ask the player: doubts.go.
//  7. The entries: rows.go.
//  8. Whether an answer is whole or holds alternatives: style.go.
package wordfiles

import (
	"iter"
	"strings"

	"typelane/wordfiles/marking"
)

// An Entry is a prompt and the answers that clear it. Its text is in NFC and
// trimmed, and holds no control character, so never a tab or a line break.
type Entry struct {
	Prompt string `json:"prompt"`
	// Answers holds just the prompt for a word that is copied. A gloss is one
	// answer, whole.
	Answers []string `json:"answers"`
}

// A List is a wordfile that has been read. Its prompts are distinct.
type List struct {
	Title string
	// Notes are in order of line. Their number is limited, however bad the file.
	Notes []Note
	// Glosses is set for all but the native format and monkeytype's, and says that an answer may hold several translations.
	Glosses bool
	// Marking says whether the parts of one answer count alone.
	Marking marking.Style
	// Reading tells how the file was read.
	Reading Reading

	// packed has a line for each entry: the prompt, then a tab before each answer.
	// One string costs a fraction of a slice of entries, and holds no pointers.
	packed string
	count  int
}

// Len returns the number of entries.
func (l *List) Len() int { return l.count }

// Accepted returns an entry's answers, and then each part of them that counts too.
func (l *List) Accepted(e Entry) []string {
	if e.Copied() {
		return e.Answers
	}
	return l.Marking.Accepted(e.Prompt, e.Answers)
}

// All yields the entries in file order. It reuses the Answers slice from one
// entry to the next, so clone that to keep it. The strings may be kept.
func (l *List) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		var answers []string
		for rest := l.packed; rest != ""; {
			var record, prompt string
			record, rest, _ = strings.Cut(rest, "\n")
			prompt, answers = unpack(record, answers[:0])
			if !yield(Entry{prompt, answers}) {
				return
			}
		}
	}
}

func (l *List) prompts() (prompts []string) {
	for e := range l.All() {
		prompts = append(prompts, e.Prompt)
	}
	return prompts
}

// unpack returns the prompt of a packed record, and appends its answers.
func unpack(record string, answers []string) (string, []string) {
	prompt, rest, more := strings.Cut(record, "\t")
	if !more {
		return prompt, append(answers, prompt)
	}
	for more {
		var answer string
		answer, rest, more = strings.Cut(rest, "\t")
		answers = append(answers, answer)
	}
	return prompt, answers
}

// Copied reports whether the entry is typed as it stands.
func (e Entry) Copied() bool {
	return len(e.Answers) == 0 || len(e.Answers) == 1 && e.Answers[0] == e.Prompt
}

// keepRange drops the entries outside a range, which may run past the end.
func (l *List) keepRange(first, last int) error {
	if first > l.count {
		return Errorf("there is no entry %d, only %d", first, l.count).With(Reread("check --entries"))
	}
	first = max(first, 1)
	if last == 0 || last > l.count {
		last = l.count
	}
	if first == 1 && last == l.count {
		return nil
	}
	skip := func(records string, n int) string {
		for range n {
			_, records, _ = strings.Cut(records, "\n")
		}
		return records
	}
	from := skip(l.packed, first-1)
	l.count = last - first + 1
	l.packed = strings.Clone(from[:len(from)-len(skip(from, l.count))])
	return nil
}
