package main

import (
	"strings"
	"testing"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist"
)

type session struct {
	*testing.T
	*engine.Stack
}

// launch runs the game with no terminal, and saves on the way out as the engine does.
func launch(t *testing.T, dirs persist.Dirs, steps func(session)) {
	err := play(dirs, func(p engine.Program) error {
		steps(session{t, p.Stack})
		p.Save(false)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (s session) press(keys ...input.Key) {
	for _, key := range keys {
		s.Handle(engine.Event{Key: key})
	}
}

func (s session) sees(text string) {
	s.Helper()
	var grid cell.Grid
	s.Draw(&grid)
	if !strings.Contains(grid.String(), text) {
		s.Fatalf("no %q in:\n%s", text, grid.String())
	}
}

func TestTheMouseNeedsNoCode(t *testing.T) {
	launch(t, persist.Dirs{Config: t.TempDir(), State: t.TempDir()}, func(s session) {
		s.sees("* New Game")
		s.Point(cell.Pointer{Gesture: cell.Click, X: 10, Y: 2})
		s.sees("add keys")
	})
}

func TestAChangedKeyAndTheGameGoOnAtTheNextLaunch(t *testing.T) {
	dirs := persist.Dirs{Config: t.TempDir(), State: t.TempDir()}
	launch(t, dirs, func(s session) {
		s.press(input.Down, input.Enter, input.End, input.Backspace, input.Enter, "x", input.Enter, input.Esc, input.Up, input.Enter)
		s.sees("x jump")
		s.Advance(40 * stepTicks)
	})
	launch(t, dirs, func(s session) {
		s.sees("Continue")
		s.press(input.Enter, "x")
		s.Advance(12 * stepTicks)
		s.sees("SCORE 1")
		s.press(input.Space)
		for s.Wait() > 0 {
			s.Advance(s.Wait())
		}
		s.sees("You hit a rock.")
	})
	launch(t, dirs, func(s session) { s.sees("* New Game") })
}
