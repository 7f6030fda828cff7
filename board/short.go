package board

import "typelane/board/internal/rules"

// Choices is a set of the things about a new game that the player is offered to change.
type Choices = rules.Choices

// The choices: the length of a sprint, its punctuation and numbers, and going back to the start of a book.
const (
	ChooseLength    = rules.ChooseLength
	ChooseSentences = rules.ChooseSentences
	ChooseStart     = rules.ChooseStart
)

// Choices returns what is worth offering before the game begins.
func (g *Game) Choices() Choices {
	if short, ok := g.game.(rules.Short); ok {
		return short.Choices()
	}
	return 0
}

// TabRestarts reports whether Tab should start a new run: the game is short, and has no hint to give or line to indent.
func (g *Game) TabRestarts() bool {
	short, ok := g.game.(rules.Short)
	return ok && short.TabRestarts()
}
