package ui

import (
	"fmt"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

type session struct {
	*testing.T
	*engine.Stack
}

func (s session) press(keys ...input.Key) {
	for _, key := range keys {
		s.Handle(engine.Event{Key: key})
	}
}

func (s session) sees(texts ...string) {
	s.Helper()
	var grid cell.Grid
	s.Draw(&grid)
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(grid.String()), " "), text) {
			s.Fatalf("no %q in:\n%s", text, grid.String())
		}
	}
}

var (
	jump    = &input.Action{Name: "jump", Label: "Jump", Keys: []input.Key{input.Space}}
	playing = &input.Context{Name: "game", Actions: []*input.Action{jump, input.Back}}
)

func TestAMenuScrollsChoosesAndObeysTheBindings(t *testing.T) {
	keys, chosen := Keys{input.NewBindings()}, 0
	if err := keys.Add(input.MenuDown, "j"); err != nil {
		t.Fatal(err)
	}
	s := session{t, engine.NewStack(&Menu{Title: "Levels", Keys: keys, Items: func() (items []Item) {
		for level := 1; level <= 40; level++ {
			items = append(items, Item{Label: fmt.Sprint("Level ", level), About: fmt.Sprint("About ", level), Choose: func() engine.Transition {
				chosen = level
				return engine.Transition{}
			}})
		}
		return items
	}})}
	s.press("j", "j")
	s.sees("Levels", "* Level 3", "About 3", "3/40", "Enter select")
	s.press(input.End, input.Up, input.Enter)
	s.sees("* Level 39")
	s.press(input.Esc)
	if chosen != 39 || !s.Done() {
		t.Errorf("chose %d, and left: %v", chosen, s.Done())
	}
}

func TestTheBindingsScreenChangesAnyProgramsKeys(t *testing.T) {
	keys := Keys{input.NewBindings(playing)}
	s := session{t, engine.NewStack(KeyBindings(keys, nil))}
	s.press("/", "j", "u", input.Enter, "x", input.Esc)
	s.sees("* Jump Space, x game", "Esc stays with Back. Press Enter to stop.")
	s.press(input.Enter, input.Backspace)
	s.sees("Jump (none)", "Jump is cleared.")
	s.press(input.Esc, input.Home, input.Backspace)
	s.sees("Up cannot be cleared", "Back Esc menu, game")
	if keys.Action(playing, input.Space) != nil || keys.Action(input.Menu, "w") != nil {
		t.Error("a cleared key still acts")
	}
}

func TestAFormEditsTheFieldWithTheFocus(t *testing.T) {
	keys, form := Keys{input.NewBindings()}, Form{Fields: []Field{{Label: "Name"}, {Label: "Town"}, {Label: "Pet"}}}
	for _, e := range []engine.Event{{Key: "A"}, {Key: input.Tab}, {Paste: "New York"}, {Key: "Ctrl-W"}, {Key: input.Up}, {Key: "Shift-Tab"}, {Key: "q"}} {
		if !form.Handle(keys, e) {
			t.Errorf("%v is left over", e)
		}
	}
	var grid cell.Grid
	grid.Reset(30, 2)
	form.Draw(Area{Grid: &grid, W: 30, H: 2})
	x, y := grid.Cursor()
	if want := "  Town      New\n* Pet       q\n"; grid.String() != want || x != 13 || y != 1 || form.Fields[0].Text != "A" {
		t.Errorf("the cursor is at %d,%d of:\n%s", x, y, grid.String())
	}
	if form.Handle(keys, engine.Event{Key: input.Enter}) {
		t.Error("Enter is not left to the screen")
	}
}

func TestAShortcutGivesWayToAnAction(t *testing.T) {
	keys, remove := Keys{input.NewBindings()}, Shortcut{Keys: []input.Key{"d", "Delete"}, Does: "remove"}
	if err := keys.Add(input.Select, "d"); err != nil {
		t.Fatal(err)
	}
	if keys.Pressed(remove, engine.Event{Key: "d"}) || !keys.Pressed(remove, engine.Event{Key: "Delete"}) || keys.ShortcutHint(remove) != (Hint{"Delete", "remove"}) {
		t.Errorf("the hint is %v", keys.ShortcutHint(remove))
	}
}
