package main

import (
	"strings"
	"testing"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

func TestALetterScoresOrLandsAndTheGameStartsAgain(t *testing.T) {
	g := new(game).drop()
	stack := engine.NewStack(g)
	sees := func(text string) {
		t.Helper()
		var grid cell.Grid
		stack.Draw(&grid)
		if !strings.Contains(grid.String(), text) {
			t.Fatalf("no %q in:\n%s", text, grid.String())
		}
	}
	stack.Handle(engine.Event{Key: input.Char(g.letter)})
	sees("SCORE 1")
	for stack.Wait() > 0 {
		stack.Advance(stack.Wait())
	}
	sees("It landed")
	stack.Handle(engine.Event{Key: input.Enter})
	sees("SCORE 0")
	stack.Handle(engine.Event{Key: input.Esc})
	if !stack.Done() {
		t.Error("Esc did not quit")
	}
}
