package board

import (
	"slices"

	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

// Effects lists the names that SetEffects takes, from the most to the fewest.
func Effects() []string { return []string{"full", "calm", "off"} }

// SetEffects chooses how much the picture shows besides the game itself. It never changes the game. A new game has "off".
func (g *Game) SetEffects(name string) {
	level := game.NoEffects
	if at := slices.Index(Effects(), name); at >= 0 {
		level = game.FullEffects - game.EffectLevel(at)
	}
	g.view.SetEffects(level)
}

// Finale returns the ticks for which the picture of a game that is over is still worth stepping and drawing.
func (g *Game) Finale() int { return g.view.Finale() }

// DrawSky paints the clouds and the stars that are behind the games, standing still. It leaves text as it is.
func DrawSky(g *cell.Grid) {
	view.DrawNebula(g)
	view.DrawStars(g, view.Drift{})
}

// DrawStill paints a moment of a mode on a grid of 24x6 or more. An unknown mode has none.
func DrawStill(g *cell.Grid, mode string) {
	if m, err := FindMode(mode); err == nil {
		m.Still(g)
	}
}
