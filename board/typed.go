package board

import (
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/wordfiles"
)

// A deckGame is a game that deals the cards of a list or a passage. A daily run and a battle are none, since their lists are
// not the player's.
type deckGame interface {
	Deck() deck.Deck
	Attempts() []learn.Attempt
	Sample() (card wordfiles.Entry, first bool)
	Agenda(memory *learn.Memory, today, newCards int) learn.Agenda
	Rename(from, to string)
}

// Typed returns how the game's latest words were typed, and the deck that they came from. Both are empty in a mode
// without typing.
func (g *Game) Typed() ([]learn.Attempt, deck.Deck) {
	typed, ok := g.game.(deckGame)
	if !ok {
		return nil, deck.Deck{}
	}
	return typed.Attempts(), typed.Deck()
}

// Sample returns a card to show before a game begins, if the game has any. It is one that comes late. Where it has to
// be the first, because there is no other, first is set.
func (g *Game) Sample() (card wordfiles.Entry, first, ok bool) {
	dealing, ok := g.game.(deckGame)
	if ok {
		card, first = dealing.Sample()
	}
	return card, first, ok
}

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
	if typed, ok := g.game.(deckGame); ok {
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

// Agenda returns what the game's deck asks of a learner on a day. It only reads the game.
func (g *Game) Agenda(memory *learn.Memory, today, newCards int) learn.Agenda {
	scheduled, ok := g.game.(deckGame)
	if !ok {
		return learn.Agenda{}
	}
	return scheduled.Agenda(memory, today, newCards)
}

// OverruleLast is the action Overrule for a game that is over. It changes what the game has shown, but not its result.
func (g *Game) OverruleLast() { g.game.Do(game.Command{Action: game.Overrule}) }

// Dispute returns the last wrong verdict, for as long as the action Overrule would change it. A quiz has none.
func (g *Game) Dispute() (game.Dispute, bool) {
	if current, ok := g.game.(game.Disputable); ok {
		dispute, disputed := current.Dispute()
		dispute.Reading = g.spec.Reading
		return dispute, disputed
	}
	return game.Dispute{}, false
}

// CatchUp runs the ticks that a line took to type. It drops those in which a prompt would be lost that the player has
// not been shown. A game that line mode cannot play is left as it is.
func (g *Game) CatchUp(ticks int) {
	current, ok := g.game.(game.LineByLine)
	if !ok || g.Over() {
		return
	}
	before := g.game.Summary().Ticks
	current.CatchUp(ticks)
	for range g.game.Summary().Ticks - before {
		g.view.Step()
	}
	g.showEvents()
}

// Choices returns what is worth offering before the game begins.
func (g *Game) Choices() game.Choices {
	if short, ok := g.game.(game.Short); ok {
		return short.Choices()
	}
	return 0
}

// TabRestarts reports whether Tab should start a new run: the game is short, and has no hint to give or line to indent.
func (g *Game) TabRestarts() bool {
	short, ok := g.game.(game.Short)
	return ok && short.TabRestarts()
}
