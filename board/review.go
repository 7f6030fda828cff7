package board

import (
	"typelane/board/cards"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/quiz"
	"typelane/board/sprint"
)

// The names of the modes that screens lead to: the review of cards, the game on the day's cards, the quiz, and the one
// that drills for a mode that cannot.
const (
	CardsMode    = cards.Name
	RevisionMode = fly.Name
	QuizMode     = quiz.Name
	DrillMode    = sprint.Name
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
