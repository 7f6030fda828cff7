package board

import (
	"typelane/board/deck"
	"typelane/board/learn"
)

// Typed returns how the game's latest words were typed, and the deck that they came from. Both are empty in a mode
// without typing.
func (g *Game) Typed() ([]learn.Attempt, deck.Deck) {
	typed, ok := g.game.(interface {
		Attempts() []learn.Attempt
		Deck() deck.Deck
	})
	if !ok {
		return nil, deck.Deck{}
	}
	return typed.Attempts(), typed.Deck()
}
