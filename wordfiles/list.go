// Package wordfiles has the plain types of the lists that typelane deals its prompts from.
//
// A file becomes a list in steps, each of which is a function of the last one's result:
//
//  1. Package read turns its bytes into text, and the text into a [Table].
//  2. Package guess works out the table's layout, and what is doubtful about it.
//  3. Package load makes the entries of a [List] from the table and its layout.
//
// Each step obeys the [Options] first, then what the file declares, and only then guesses. Package edit changes the
// bytes of a file, and package library finds files and keeps their changes.
package wordfiles

import (
	"iter"
	"slices"

	"typelane/wordfiles/marking"
)

// An Entry is a prompt and the answers that clear it. Its text is in NFC and
// trimmed, and holds no control character, so never a tab or a line break.
type Entry struct {
	Prompt string `json:"prompt"`
	// Answers holds just the prompt for a word that is copied. A gloss is one answer, whole.
	Answers []string `json:"answers"`
	// Options are what a question offers to choose from, with the right ones among them.
	Options []string `json:"options,omitempty"`
}

// Copied reports whether the entry is typed as it stands.
func (e Entry) Copied() bool {
	return len(e.Answers) == 0 || len(e.Answers) == 1 && e.Answers[0] == e.Prompt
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

	// A word that is copied has no answers here, and answers may end before prompts does, so a dictionary needs no room for any.
	prompts []string
	answers [][]string
	options map[string][]string
}

func (l *List) answersAt(i int) []string {
	if i < len(l.answers) {
		return l.answers[i]
	}
	return nil
}

// setAnswers makes room for as many answers as prompts, the first time that an entry has any.
func (l *List) setAnswers(i int, answers []string) {
	if i >= len(l.answers) && answers == nil {
		return
	}
	if i >= len(l.answers) {
		l.answers = slices.Grow(l.answers, cap(l.prompts)-len(l.answers))[:i+1]
	}
	l.answers[i] = answers
}

// Len returns the number of entries.
func (l *List) Len() int { return len(l.prompts) }

// Prompts returns the prompts in file order. The slice is the list's own.
func (l *List) Prompts() []string { return l.prompts }

// Accepted returns an entry's answers, and then each part of them that counts too.
func (l *List) Accepted(e Entry) []string {
	if e.Copied() {
		return e.Answers
	}
	return l.Marking.Accepted(e.Prompt, e.Answers)
}

// All yields the entries in file order. Their slices are the list's own, so clone one to change it.
func (l *List) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for i, prompt := range l.prompts {
			answers := l.answersAt(i)
			if answers == nil {
				answers = l.prompts[i : i+1]
			}
			if !yield(Entry{prompt, slices.Clip(answers), l.options[prompt]}) {
				return
			}
		}
	}
}

// HasOptions reports whether any question offers options.
func (l *List) HasOptions() bool { return len(l.options) > 0 }

// Part returns a list of the entries that keep accepts, with the same title.
func (l *List) Part(keep func(Entry) bool) *List {
	kept := slices.DeleteFunc(slices.Collect(l.All()), func(e Entry) bool { return !keep(e) })
	part := NewList(slices.Values(kept), len(kept), false)
	part.Title = l.Title
	return part
}

// HasSameCards reports whether two lists have the same prompts and answers, in the same order.
func (l *List) HasSameCards(other *List) bool {
	for i := range max(len(l.answers), len(other.answers)) {
		if !slices.Equal(l.answersAt(i), other.answersAt(i)) {
			return false
		}
	}
	return slices.Equal(l.prompts, other.prompts)
}

// KeepRange drops the entries outside a range, which counts from 1 and may run past the end. With 0, that end is open.
func (l *List) KeepRange(first, last int) error {
	if first > l.Len() {
		return Errorf("there is no entry %d, only %d", first, l.Len()).With(Reread("check --entries"))
	}
	if last == 0 || last > l.Len() {
		last = l.Len()
	}
	start := max(first, 1) - 1
	l.prompts, l.answers = l.prompts[start:last], l.answers[min(start, len(l.answers)):min(last, len(l.answers))]
	return nil
}

// NewList makes a list from clean entries, and merges those that share a prompt. About so many are expected. With
// dropCopies, a prompt that comes both with and without answers is a question, which copying does not clear.
func NewList(entries iter.Seq[Entry], expected int, dropCopies bool) *List {
	// A file of one line repeated must not cost room for millions, so more room is made only once the first is filled.
	const firstRoom, maxRoom = 1 << 19, 1 << 22
	l := &List{prompts: make([]string, 0, min(expected, firstRoom)), options: map[string][]string{}}
	// No prompt can repeat while they come in order, as a dictionary's do, so places is made only when one does not.
	var places map[string]int32
	repeated := map[int32]bool{}
	for e := range entries {
		if e.Copied() {
			e.Answers = nil
		}
		if e.Options != nil {
			l.options[e.Prompt] = append(l.options[e.Prompt], e.Options...)
		}
		if places == nil && l.Len() > 0 && e.Prompt <= l.prompts[l.Len()-1] {
			places = make(map[string]int32, min(expected, firstRoom))
			for at, prompt := range l.prompts {
				places[prompt] = int32(at)
			}
		}
		at, isKnown := places[e.Prompt]
		if !isKnown {
			if places != nil {
				places[e.Prompt] = int32(l.Len())
			}
			if l.Len() == firstRoom {
				l.prompts = slices.Grow(l.prompts, max(min(expected, maxRoom)-firstRoom, 0))
			}
			l.prompts = append(l.prompts, e.Prompt)
			l.setAnswers(l.Len()-1, slices.Clip(e.Answers))
		} else if known := l.answersAt(int(at)); !slices.Equal(known, e.Answers) {
			l.setAnswers(int(at), append(orPrompt(known, e.Prompt), orPrompt(e.Answers, e.Prompt)...))
			repeated[at] = true
		}
	}
	for at := range repeated {
		l.answers[at] = slices.DeleteFunc(Distinct(l.answers[at]), func(answer string) bool { return dropCopies && answer == l.prompts[at] })
	}
	for prompt, options := range l.options {
		l.options[prompt] = Distinct(options)
	}
	return l
}

func orPrompt(answers []string, prompt string) []string {
	if answers == nil {
		return []string{prompt}
	}
	return answers
}

// Distinct removes empty and repeated strings in place, keeping the order.
func Distinct(texts []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(texts, func(text string) bool {
		isRepeat := seen[text]
		seen[text] = true
		return isRepeat
	})
}
