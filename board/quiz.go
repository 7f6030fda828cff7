package board

import "typelane/board/internal/rules"

type (
	// Answer is what became of one question of a quiz.
	Answer = rules.Answer
	// Dispute is a wrong verdict that the player may overrule.
	Dispute = rules.Dispute
)

// Dispute returns the last wrong verdict, for as long as the action Overrule would change it. A quiz has none.
func (g *Game) Dispute() (Dispute, bool) {
	if game, ok := g.game.(rules.Disputable); ok {
		dispute, disputed := game.Dispute()
		dispute.Reading = g.reading
		return dispute, disputed
	}
	return Dispute{}, false
}

// CatchUp runs the ticks that a line took to type. It drops those in which a prompt would be lost that the player has
// not been shown. A game that line mode cannot play is left as it is.
func (g *Game) CatchUp(ticks int) {
	game, ok := g.game.(rules.LineByLine)
	if !ok || g.Over() {
		return
	}
	before := g.game.Summary().Ticks
	game.CatchUp(ticks)
	for range g.game.Summary().Ticks - before {
		g.view.Step()
	}
	g.showEvents()
}
