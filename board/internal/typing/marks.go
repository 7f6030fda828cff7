package typing

import (
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Mark is how one character of running text stands to what was typed.
type Mark uint8

// The marks.
const (
	Untyped Mark = iota
	Next
	Right
	// Mistyped is also a character that was skipped, in a word that is over.
	Mistyped
)

// Marks yields each cluster of the current word, or of one that went wrong, and then the space after it.
func (f *Flow) Marks(word int) iter.Seq2[string, Mark] {
	return func(yield func(string, Mark) bool) {
		card, current, typed := f.Card(f.Text[word]), word == len(f.Typed), string(f.Line)
		if !current {
			typed = f.Typed[word]
		}
		got, want := f.compare(word, typed)
		at := 0
		for rest := card.Prompt; rest != ""; {
			var cluster string
			cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
			next := at + utf8.RuneCountInString(fold(cluster, f.matchFor(card)))
			reached := min(next, len(got))
			mark := Untyped
			switch {
			case at < reached && !slices.Equal(got[at:reached], want[at:reached]), !current && reached < next:
				mark = Mistyped
			case reached == next:
				mark = Right
			case at <= len(got):
				mark = Next
			}
			if !yield(cluster, mark) {
				return
			}
			at = next
		}
		switch {
		case len(got) > len(want):
			yield(" ", Mistyped)
		case current && len(got) == len(want):
			yield(" ", Next)
		default:
			yield(" ", Untyped)
		}
	}
}
