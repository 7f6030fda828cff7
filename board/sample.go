package board

import "typelane/wordfiles"

// Sample returns a card to show before a game begins, if the game has any. It is one that comes late. Where it has to
// be the first, because there is no other, first is set.
func (g *Game) Sample() (card wordfiles.Entry, first, ok bool) {
	deck, ok := g.game.(interface {
		Sample() (wordfiles.Entry, bool)
	})
	if ok {
		card, first = deck.Sample()
	}
	return card, first, ok
}
