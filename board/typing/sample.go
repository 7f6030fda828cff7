package typing

import "typelane/wordfiles"

// Sample returns the last card of the first round, or the last with a hidden answer, and whether it is also the first.
func (s *Session) Sample() (card wordfiles.Entry, first bool) {
	at := func(place int) Card {
		entry, _, _ := (&dealer{Seed: s.Dealer.Seed, Ordered: s.Dealer.Ordered, Dealt: place}).peek(s.deck.size())
		return s.Card(entry)
	}
	last := s.deck.size() - 1
	for place := last; place > 0 && s.hidden > 0; place-- {
		if c := at(place); c.Hidden() {
			return c.entry(), false
		}
	}
	return at(last).entry(), last == 0
}
