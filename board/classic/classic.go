// Package classic has what Fly and Fall share under the classic rules, in which all words move at one rising speed.
package classic

import (
	"cmp"

	"typelane/board/game"
	"typelane/board/report"
	"typelane/board/typing"
)

// Game is the part of a classic game that both modes have. Its exported fields are stored in the save.
type Game struct {
	typing.Field
	Tempo    Tempo `json:"tempo"`
	MaxWords int   `json:"maxWords"`
	// Arrival is how much of the wait for the next word has passed, out of typing.Whole.
	Arrival int       `json:"arrival"`
	Rand    game.Rand `json:"rand"`
}

// New begins a game with an empty board.
func New(setup game.Setup, tempo Tempo) (Game, error) {
	session, err := typing.NewSession(setup)
	if err != nil {
		return Game{}, err
	}
	g := Game{Field: typing.NewField(session), Tempo: tempo, MaxWords: setup.MaxWords, Rand: game.NewRand(setup.Seed, 1)}
	g.AllowThrows(&setup)
	return g, nil
}

// Resume checks a game that was read from a save, and gives it its deck. No word may be further than maxAlong.
func (g *Game) Resume(material string, maxAlong int) error {
	onBoard := func(p typing.Place) bool {
		return game.Within(p.Row, 0, typing.Rows-1) && game.Within(p.Along, 0, maxAlong)
	}
	if err := g.Field.Resume(material, onBoard); err != nil {
		return err
	}
	if !g.Tempo.valid() || g.Strict || !game.Within(g.MaxWords, 1, typing.MaxWords) || !game.Within(g.Arrival, 0, typing.Whole) {
		return game.ErrImpossible
	}
	return nil
}

// WordDue reports whether the wait for the next word is over, or a rival has thrown one, and the board is not full.
func (g *Game) WordDue() bool {
	return (g.Arrival == typing.Whole || g.Incoming()) && len(g.Words) < g.MaxWords
}

// UntilArrival shortens a wait to the tick at which the next word is due, unless that word is only waiting for room.
func (g *Game) UntilArrival(wait, speed int) int {
	if g.Arrival >= typing.Whole {
		return wait
	}
	return min(wait, game.TicksUntil(typing.Whole-g.Arrival, speed))
}

// Brief returns the briefing. The mode says by when a word must be typed, and what ends a game whose deck never does.
func (g *Game) Brief(deadline, defeat string) (text, notes []string) {
	howToClear := "Take them in any order. Streaks multiply points."
	if g.Manual {
		howToClear = "Submit each word to clear it. Streaks multiply points."
	}
	return append(report.Goal(&g.Field, deadline), howToClear, cmp.Or(report.End(&g.Field), defeat)), g.Notes()
}
