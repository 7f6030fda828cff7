package typing

import (
	"slices"
	"strings"

	"typelane/board/deck"
	"typelane/wordfiles"
)

// Length says whether a short or a long word is wanted.
type Length int

// The lengths.
const (
	Shortest Length = 1
	Longest  Length = -1
)

// maySkip is false where every card matters: in practice, among hidden answers, and in a small deck.
func (s *Session) maySkip() bool {
	const minDeckSize = 100
	return !s.Retry && s.Origin.Cards == 0 && !s.Format.Finite() && s.deck.Size() >= minDeckSize
}

// SkipToLetter passes over cards to one that holds a letter, if one comes soon.
func (s *Session) SkipToLetter(letter rune) {
	const reach = 200
	for ahead := s.Dealer; s.maySkip() && ahead.Dealt < s.Dealer.Dealt+reach; ahead.Dealt++ {
		if entry, _, _ := ahead.Peek(s.deck.Size()); strings.ContainsRune(s.Card(entry).Prompt, letter) {
			s.Dealer.Dealt = ahead.Dealt
			return
		}
	}
}

// SkipTo passes over a few cards, to the shortest or the longest of them.
func (s *Session) SkipTo(length Length) {
	const choices = 5
	if !s.maySkip() {
		return
	}
	ahead, best, bestLength := s.Dealer, 0, 0
	for i := range choices {
		entry, _, _ := ahead.Peek(s.deck.Size())
		if n := int(length) * s.Card(entry).Length(); i == 0 || n < bestLength {
			best, bestLength = i, n
		}
		ahead.Dealt++
	}
	s.Dealer.Dealt += best
}

// SkipLive passes over cards that are on the board already, as they soon are in a small deck. It gives up where all are.
func (f *Field) SkipLive() {
	if f.Format.Finite() || len(f.Words) >= f.deck.Size() {
		return
	}
	for range 2 * len(f.Words) {
		entry, again, _ := f.Dealer.Peek(f.deck.Size())
		if again || !slices.ContainsFunc(f.Words, func(w Word) bool { return w.Entry == entry }) {
			return
		}
		f.Dealer.Dealt++
	}
}

// Sample returns the last card of the first round, or the last with a hidden answer, and whether it is also the first.
func (s *Session) Sample() (card wordfiles.Entry, first bool) {
	at := func(place int) deck.Card {
		entry, _, _ := (&deck.Dealer{Seed: s.Dealer.Seed, Ordered: s.Dealer.Ordered, Dealt: place}).Peek(s.deck.Size())
		return s.Card(entry)
	}
	last := s.deck.Size() - 1
	for place := last; place > 0 && s.hidden > 0; place-- {
		if c := at(place); c.Hidden() {
			return c.Entry(), false
		}
	}
	return at(last).Entry(), last == 0
}
