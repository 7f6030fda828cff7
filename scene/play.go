package scene

import (
	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/store"
	"typelane/scene/internal/widget"
)

const (
	holdTicks     = engine.TicksPerSecond
	autosaveTicks = 4 * engine.TicksPerSecond
)

type play struct {
	*app
	game  *store.Game
	hints []widget.Hint
	// hold counts down while a game that has just come back stands still.
	hold int
	// away holds it until a key is pressed, after the player could not see it.
	away          bool
	sinceSave     int
	width, height int
}

func newPlay(a *app, game *store.Game) *play {
	a.playing = game
	a.save()
	return &play{app: a, game: game, hints: a.gameHints(game.Actions()), width: engine.MinWidth, height: engine.MinHeight}
}

func resumePlay(a *app, game *store.Game) *play {
	s := newPlay(a, game)
	s.hold = holdTicks
	return s
}

func (s *play) Advance(ticks int) engine.Transition {
	held := min(ticks, s.hold)
	if s.hold -= held; !s.away && ticks > held {
		s.moved = true
		s.sinceSave += ticks - held
		for range ticks - held {
			s.game.Step()
		}
	}
	return s.carryOn()
}

func (s *play) carryOn() engine.Transition {
	if s.game.Over() {
		return engine.Restart(newResults(s.app))
	}
	if s.sinceSave >= autosaveTicks {
		s.sinceSave = 0
		s.save()
	}
	return engine.Transition{}
}

func (s *play) Wait() int {
	switch {
	case s.away:
		return 0
	case s.hold > 0:
		return s.hold
	}
	return min(s.game.Wait(s.width, s.height), autosaveTicks-s.sinceSave)
}

func (s *play) Handle(e engine.Event) engine.Transition {
	if e.Away && !s.away {
		s.away = true
		s.rest()
	}
	if e.Key == "" {
		return engine.Transition{} // pasted text is not typing
	}
	context := s.game.Mode().Keys
	command := board.Command{Action: s.keys.Action(context, e.Key)}
	switch command.Action {
	case input.Pause:
		s.rest()
		return engine.Restart(newMainMenu(s.app))
	case input.Quit:
		return engine.Quit()
	}
	if s.away {
		s.away, s.hold = false, holdTicks
		// Passed on, these would submit a half-typed word.
		if e.Key == input.Enter || e.Key == input.Space {
			return engine.Transition{}
		}
	}
	if context == input.Typing && command.Action == "" {
		command.Backspace = e.Key == input.Backspace
		// Typing starts the clock at once, or the held second would be free.
		if r, printable := e.Key.Char(); printable {
			command.Char, s.hold = r, 0
		}
	}
	s.moved = true
	s.game.Do(command)
	return s.carryOn()
}

func (s *play) Draw(g *cell.Grid) {
	s.width, s.height = g.Size()
	s.game.Draw(g)
	switch trouble := s.store.Unsaved(s.game.Mode().Name); {
	case s.away:
		g.Center(s.height-1, " Paused. Press Enter to go on. ", cell.Warn|cell.Bold|cell.Reverse)
	case s.hold > 0:
		g.Center(s.height-1, " Get ready… ", cell.Warn|cell.Bold|cell.Reverse)
	case trouble != nil:
		g.Center(s.height-1, "Cannot save: "+cell.ClipStart(trouble.Error(), s.width-14), cell.Bad|cell.Bold)
	default:
		widget.Hints(g, s.hints...)
	}
}
