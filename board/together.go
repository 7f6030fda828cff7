package board

import (
	"typelane/board/game"
	"typelane/engine/cell"
)

// Standing returns how the player stands among rivals. It is cheap enough to ask at every frame.
func (g *Game) Standing() game.Standing { return g.game.Standing() }

// ShowRivals puts others in the picture of a game that was set up to be played Together. It never changes the game.
func (g *Game) ShowRivals(rivals game.Rivals) { g.view.SetRivals(rivals) }

// TakeThrows returns the words that the player has thrown at rivals since the last call.
func (g *Game) TakeThrows() int {
	if duel, ok := g.game.(game.Duel); ok {
		return duel.TakeThrows()
	}
	return 0
}

// Receive adds a word that a rival has thrown, in a mode that has those.
func (g *Game) Receive(sender string) {
	if duel, ok := g.game.(game.Duel); ok && !g.Over() {
		duel.Receive(sender)
	}
}

// Reorder gives a game of Quiz that has not been begun an order of its own. Any other game stays as it is.
func (g *Game) Reorder(seed uint64) {
	if paper, ok := g.game.(interface{ Reorder(seed uint64) }); ok {
		paper.Reorder(seed)
	}
}

// Onlooker returns a function that draws the game for somebody else's screen, without its passing effects. Like a method,
// it must not run while the game is being used.
func (g *Game) Onlooker(effects string) func(*cell.Grid, game.Rivals) {
	other := Game{view: g.game.NewView()}
	other.SetEffects(effects)
	return func(grid *cell.Grid, rivals game.Rivals) {
		other.view.Step()
		other.ShowRivals(rivals)
		other.Draw(grid)
	}
}
