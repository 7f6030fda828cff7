package play

import (
	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// finale is the animation between the end of a game and its results. The result is already recorded when it plays.
type finale struct {
	keys *input.Bindings

	game          *board.Game
	results       engine.Scene
	ticksLeft     int
	width, height int
}

// ending returns the finale of a game that is over, or its results if it has none. The last key may have overruled a verdict.
func (open Screens) ending(game *board.Game, result *player.Result, overruled game.Dispute) engine.Scene {
	results := open.results(result)
	results.overruler.overruled = overruled
	results.dispute, results.disputed = game.Dispute()
	results.tabRestarts = game.TabRestarts()
	results.waitForQuiet()
	if game.Finale() == 0 {
		return results.scene()
	}
	return &finale{
		keys: open.Player.Keys, game: game, results: results.scene(), ticksLeft: game.Finale(), width: engine.MinWidth, height: engine.MinHeight,
	}
}

func (s *finale) Advance(ticks int) engine.Transition {
	if ticks >= s.ticksLeft {
		return engine.Restart(s.results)
	}
	s.ticksLeft -= ticks
	for range ticks {
		s.game.Step()
	}
	return engine.Transition{}
}

func (s *finale) MinSize() (width, height int) { return screen.MinSize(s.game.Mode()) }

func (s *finale) Wait() int {
	if wait := s.game.Wait(s.width, s.height); wait > 0 {
		return min(wait, s.ticksLeft)
	}
	return s.ticksLeft
}

func (s *finale) Handle(e engine.Event) engine.Transition {
	if e.Away || s.keys.Action(s.game.Mode().Keys, e.Key) == game.Pause {
		return engine.Restart(s.results)
	}
	return engine.Transition{}
}

func (s *finale) Draw(g *cell.Grid) {
	s.width, s.height = g.Size()
	s.game.Draw(g)
	g.SetCursor(-1, -1)
}
