package board

import (
	"typelane/board/cards"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/learn"
)

// The names of the mode that reviews cards, and of the one in which the day's cards are then played.
const (
	CardsMode    = cards.Name
	RevisionMode = fly.Name
)

// Agenda returns what the game's deck asks of a learner on a day. It only reads the game.
func (g *Game) Agenda(memory *learn.Memory, today, newCards int) learn.Agenda {
	scheduled, ok := g.game.(interface {
		Agenda(memory *learn.Memory, today, newCards int) learn.Agenda
	})
	if !ok {
		return learn.Agenda{}
	}
	return scheduled.Agenda(memory, today, newCards)
}

// OverruleLast is the action Overrule for a game that is over. It changes what the game has shown, but not its result.
func (g *Game) OverruleLast() { g.game.Do(game.Command{Action: game.Overrule}) }
