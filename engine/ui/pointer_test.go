package ui

import (
	"fmt"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

// keysAlong returns what a click on each column of a row presses, without repeats.
func keysAlong(y int, draw func(*cell.Grid)) string {
	var grid cell.Grid
	var all []string
	for x := range 200 {
		keys := strings.Join(grid.KeysFor(cell.Pointer{Gesture: cell.Click, X: x, Y: y}, func(g *cell.Grid) {
			g.Reset(200, 20)
			draw(g)
		}), "+")
		if keys != "" && (all == nil || all[len(all)-1] != keys) {
			all = append(all, keys)
		}
	}
	return strings.Join(all, " ")
}

func TestAClickOnAHintPressesTheKeyThatItNames(t *testing.T) {
	for names, want := range map[string]string{
		"Enter": "Enter", "/": "/", "Ctrl-W": "Ctrl-W", "↑↓ w/s": "Up Down w s", "←→ Enter": "Left Right Enter", "Enter or Esc": "Enter Esc",
		"ä/Space": "ä Space", "Type": "", "Any key": "", "1-5": "", "Watching Esc": "",
	} {
		if got := keysAlong(19, func(g *cell.Grid) { Hints(g, Hint{names, "does"}) }); got != want {
			t.Errorf("%q presses %q", names, got)
		}
		if got := (Hint{names, "does"}).Line().Text(); got != names+" does" {
			t.Errorf("%q reads %q", names, got)
		}
	}
}

func TestAHintBarFollowsTheWidth(t *testing.T) {
	bar := NewHintBar(Hint{"Enter", "play"}, Hint{"Esc", "menu"})
	var grid cell.Grid
	for _, width := range []int{60, 14, 60} {
		grid.Reset(width, 1)
		bar.Draw(&grid)
		if got := grid.String(); !strings.Contains(got, "Enter play") || strings.Contains(got, "Esc menu") != (width == 60) {
			t.Errorf("%d columns: %q", width, got)
		}
	}
}

func TestAClickOnARowBringsTheCursorFirst(t *testing.T) {
	list := List{Count: 4, Group: func(int) string { return "All" }}
	list.MoveTo(2)
	draw := func(g *cell.Grid) {
		list.Draw(Area{g, 5, 1, 40, 10}, func(row Area, i int, _ cell.Style) {
			if i >= 2 {
				row.Setting(10, Span{Text: "value", Key: input.Space}, i == 2)
			}
		})
	}
	for y, want := range []string{"", "", "Up+Up Up+Up+Enter", "Up Up+Enter", "Left Space Right", "Down Down+Space Down", ""} {
		if got := keysAlong(y, draw); got != want {
			t.Errorf("row %d presses %q", y, got)
		}
	}
	if got := keysAlong(2, func(g *cell.Grid) { draw(g); g.IgnorePointer() }); got != "" {
		t.Errorf("a list that is ignored presses %q", got)
	}
}

func TestAClickOnAFieldMovesTheFocus(t *testing.T) {
	form := Form{Fields: make([]Field, 4)}
	for y, want := range []string{"", "Down", "Down+Down", ""} {
		if got := keysAlong(y, func(g *cell.Grid) { form.Draw(Area{g, 0, 0, 40, 3}) }); got != want {
			t.Errorf("row %d presses %q", y, got)
		}
	}
}

func TestTheWheelScrollsAtOnceAndStopsAtTheEnds(t *testing.T) {
	s := session{t, engine.NewStack(&Menu{Keys: Keys{input.NewBindings()}, Items: func() (items []Item) {
		for level := 1; level <= 40; level++ {
			items = append(items, Item{Label: fmt.Sprint("Level ", level)})
		}
		return items
	}})}
	s.sees("* Level 1 ")
	s.Point(cell.Pointer{Gesture: cell.WheelUp})
	s.sees("* Level 1 ")
	s.Point(cell.Pointer{Gesture: cell.WheelDown})
	s.sees("* Level 16 ")
	for range 50 {
		s.Point(cell.Pointer{Gesture: cell.WheelDown})
	}
	s.sees("* Level 40 ")
	s.Point(cell.Pointer{Gesture: cell.WheelUp})
	s.sees("* Level 25 ")
}
