package typing

import (
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
)

// Schedules returns what is known of the cards that a setup's list has now, wherever they were learnt, and how many
// cards with hidden answers the list has.
func Schedules(setup *game.Setup, index learn.Index) (cards learn.Cards, size int) {
	all, _, err := deck.Build(setup.List.All(), setup, maxWrappedWidth)
	if err != nil {
		return nil, 0 // The options leave no card to ask.
	}
	cards, keys := learn.Cards{}, map[string]bool{}
	for entry := range all.Size() {
		if !all.Card(entry).Hidden() {
			continue
		}
		review := all.Card(entry).Review(false)
		keys[review.Card] = true
		if card, known := index.Find(review.Card, review.Others); known {
			cards[review.Card] = card
		}
	}
	return cards, len(keys)
}
