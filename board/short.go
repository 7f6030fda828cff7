package board

import "typelane/board/game"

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
