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
	// Unfinished is a letter that still lacks its accent.
	Unfinished
)

// attempt returns what has been typed for a word, unless the word is over and right.
func (f *Flow) attempt(word int) string {
	switch {
	case word < len(f.Typed):
		return f.Typed[word]
	case word == len(f.Typed):
		return string(f.Line)
	}
	return ""
}

// Surplus returns the first few characters that were typed past the end of a word.
func (f *Flow) Surplus(word int) string {
	const maxShown = 8
	if f.attempt(word) == "" {
		return ""
	}
	got, want := f.compare(word, f.attempt(word))
	return string(got[min(len(want), len(got)):min(len(want)+maxShown, len(got))])
}

// Marks yields each cluster of a word and of its Surplus, and then a space for the place after it.
func (f *Flow) Marks(word int) iter.Seq2[string, Mark] {
	return func(yield func(string, Mark) bool) {
		card, current, typed := f.Card(f.Text[word]), word == len(f.Typed), f.attempt(word)
		var got, want []rune
		if current || typed != "" {
			got, want = f.compare(word, typed)
		}
		at, match := 0, f.matchOf(word, typed)
		for rest := card.Prompt + f.Surplus(word); rest != ""; {
			var cluster string
			cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
			next := at + utf8.RuneCountInString(match.Fold(cluster))
			mark := Untyped
			if want != nil {
				mark = markOf(got, want, at, next, current)
			}
			if !yield(cluster, mark) {
				return
			}
			at = next
		}
		if current && len(got) >= len(want) {
			yield(" ", Next)
		} else {
			yield(" ", Untyped)
		}
	}
}

// markOf marks the characters of a word from one up to another.
func markOf(got, want []rune, from, to int, current bool) Mark {
	reached := min(to, len(got))
	differs := to > len(want) || from < reached && !slices.Equal(got[from:reached], want[from:reached])
	switch {
	case differs && current && composing(got, want):
		return Unfinished
	case differs, !current && reached < to:
		return Mistyped
	case reached == to:
		return Right
	case from <= len(got):
		return Next
	}
	return Untyped
}
