package board

import "typelane/board/game"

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
