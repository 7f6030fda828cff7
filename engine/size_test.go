package engine

import (
	"strings"
	"testing"

	"typelane/engine/cell"
	"typelane/input"
)

// door is a compact scene that opens one of the usual size.
type door struct {
	Compact
	counter
	behind Scene
}

func (d *door) Handle(e Event) Transition {
	if e.Away {
		return Transition{}
	}
	return Push(d.behind)
}

// hall is a scene that Esc leaves.
type hall struct{ counter }

func (h *hall) Handle(e Event) Transition {
	if e.Key == input.Esc {
		return Pop()
	}
	return h.counter.Handle(e)
}

func TestEachSceneHasItsOwnSmallestScreen(t *testing.T) {
	behind := &hall{}
	stack := NewStack(&door{behind: behind})
	var grid cell.Grid
	sees := func(text string) {
		t.Helper()
		stack.Draw(&grid)
		if !strings.Contains(grid.String(), text) {
			t.Fatalf("no %q in:\n%s", text, grid.String())
		}
	}
	stack.Resize(31, 12)
	sees("make it 32x12")
	stack.Resize(32, 12)
	sees("0 keys")
	stack.Handle(Event{Key: input.Enter})
	stack.Handle(Event{Key: "a"})
	sees("It is 32x12; make it 60x20.")
	if behind.aways != 1 || grid.MinWidth != 60 {
		t.Errorf("%d aways, and a width of %d", behind.aways, grid.MinWidth)
	}
	grid.Touch = true
	for size, want := range map[[2]int]string{{39, 40}: "turn your phone", {80, 12}: "turn your phone", {32, 12}: "than this screen has"} {
		stack.Resize(size[0], size[1])
		sees(want)
	}
	stack.Resize(32, 12)
	stack.Point(cell.Pointer{Gesture: cell.Click, X: 16, Y: 11})
	sees("0 keys")
}

func TestATouchScreenMayMakeRoomBeforeASceneIsPaused(t *testing.T) {
	for width, wantAways := range map[int]int{60: 0, 40: 1} {
		behind := &hall{}
		stack := NewStack(&door{behind: behind})
		stack.Resize(40, 20)
		stack.Draw(&cell.Grid{Touch: true})
		stack.Handle(Event{Key: input.Enter})
		stack.Advance(0)
		stack.Resize(width, 20)
		if behind.aways != wantAways {
			t.Errorf("%d aways at a width of %d", behind.aways, width)
		}
	}
}
