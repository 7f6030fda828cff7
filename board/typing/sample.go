package typing

import (
	"typelane/board/deck"
	"typelane/wordfiles"
)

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
