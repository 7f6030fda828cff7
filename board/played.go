package board

import (
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/wordfiles"
)

// Played returns a test for whether a game deals an entry of its list, whoever plays it. A game leaves out the entries
// that are too long or too short for it, and a quiz those beyond its number of questions.
func Played(mode string, setup game.Setup) (func(wordfiles.Entry) bool, error) {
	// Practice deals a different part to each player, and sentences would take the place of the list's own entries.
	setup.Practice, setup.Due, setup.Punctuation, setup.Numbers = false, false, false, false
	g, err := Start(mode, setup)
	if err != nil {
		return nil, err
	}
	prompts := map[string]bool{}
	if typed, ok := g.game.(interface{ Deck() deck.Deck }); ok {
		cards := typed.Deck()
		for entry := range cards.Size() {
			prompts[cards.Card(entry).Prompt] = true
		}
	}
	return func(e wordfiles.Entry) bool {
		if setup.Reverse && !e.Copied() {
			return prompts[e.Answers[0]]
		}
		return prompts[e.Prompt]
	}, nil
}
