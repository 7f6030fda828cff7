package input

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestKeyNamesAsPeopleWriteThem(t *testing.T) {
	for name, want := range map[string]Key{
		"a": "a", "A": "A", "ä": "ä", "-": "-", "+": "+", " ": Space, "space": Space, "ESCAPE": Esc, " Left ": Left, "f5": "F5",
		"ctrl+w": "Ctrl-W", "Alt-Ctrl-left": "Ctrl-Alt-Left", "alt-backspace": "Alt-Backspace", "Ctrl--": "Ctrl--", "Shift-a": "A",
		"Ctrl-Ф": "Ctrl-A", "ctrl+ф": "Ctrl-A", "Alt-ф": "Alt-ф", "Ctrl-ü": "Ctrl-Ü",
	} {
		if got, err := ParseKey(name); got != want || err != nil {
			t.Errorf("%q is %q, %v", name, got, err)
		}
	}
	for name, want := range map[string]string{"Lefft": "did you mean Left", "Hyper-x": "modifiers", "": "not a key", "\x1b": "not a key"} {
		if _, err := ParseKey(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestWhatAddRefuses(t *testing.T) {
	for _, c := range []struct {
		action Action
		key    Key
		reason string
	}{
		{StrafeLeft, "l", "stays with Strafe right"},
		{StrafeLeft, "q", "stays with Quit"},
		{Quit, "w", "stays with Up"},
		{Quit, "h", "stays with Strafe left"},
		{Hint, Esc, "stays with Pause"},
		{Hint, "?", "needed for typing"},
		{Pause, Space, "needed for typing"},
		{ClearLine, Backspace, "needed for typing"},
		{SwingLeft, "Ctrl-H", "Backspace"},
		{SwingLeft, "Ctrl-I", "Tab"},
		{SwingLeft, "Ctrl-M", "Enter"},
		{SwingLeft, "Ctrl-[", "Esc"},
		{SwingLeft, CtrlC, "leaves"},
	} {
		b, _ := NewBindings(nil)
		if err := b.Add(c.action, c.key); err == nil || !strings.Contains(err.Error(), c.reason) || slices.Contains(b.Keys(c.action), c.key) {
			t.Errorf("%s for %s: %v", c.key, c.action, err)
		}
	}
}

func TestAKeyCanServeInTwoContexts(t *testing.T) {
	b, _ := NewBindings(nil)
	if err := b.Add(SwingLeft, "w"); err != nil || b.Action(Race, "w") != SwingLeft || b.Action(Menu, "w") != MenuUp || b.Action(Typing, "q") != "" {
		t.Errorf("%v: %v", err, b.keys)
	}
}

func TestNobodyGetsLockedOut(t *testing.T) {
	var entries []Binding
	for _, action := range Actions() {
		entries = append(entries, Binding{Action: string(action)})
	}
	b, _ := NewBindings(append([]Binding{{"quit", []string{"Enter", "Esc", "Up"}}}, entries...))
	var left []Key
	for _, action := range Actions() {
		left = append(left, b.Keys(action)...)
	}
	if !slices.Equal(left, []Key{Up, Down, Enter, Esc, Backspace, Esc, Enter}) || len(b.Keys(Quit)) > 0 {
		t.Errorf("%v", b.keys)
	}
}

func TestInAFileTheActionListedFirstKeepsAKey(t *testing.T) {
	b, problems := NewBindings([]Binding{{"swing-right", []string{"x", "h"}}, {"swing-left", []string{"x"}}, {"swing-rihgt", nil}})
	if b.Action(Race, "x") != SwingRight || b.Action(Race, "h") != SwingRight {
		t.Errorf("%v", b.keys)
	}
	for _, want := range []string{"x stays with Swing right", "did you mean swing-right", "strafe-left has no key"} {
		if !strings.Contains(errors.Join(problems...).Error(), want) {
			t.Errorf("no %q in %v", want, problems)
		}
	}
}

func TestCtrlBackspaceDeletesAWordUnlessThePlayerChoseOtherwise(t *testing.T) {
	oldDefaults := Binding{"delete-word", []string{"Ctrl-W", "Alt-Backspace"}}
	taken := Binding{"clear-line", []string{"Ctrl-Backspace"}}
	for _, c := range []struct {
		file []Binding
		want Action
	}{
		{nil, DeleteWord},
		{[]Binding{oldDefaults}, DeleteWord},
		{[]Binding{{"delete-word", []string{"Ctrl-W", "Alt-Backspace", "F2"}}}, DeleteWord},
		{[]Binding{taken}, ClearLine},
		{[]Binding{oldDefaults, taken}, ClearLine},
		{[]Binding{{"delete-word", []string{"Ctrl-W"}}}, ""},
		{[]Binding{{"delete-word", nil}}, ""},
	} {
		b, problems := NewBindings(c.file)
		if got := b.Action(Typing, "Ctrl-Backspace"); got != c.want || problems != nil {
			t.Errorf("with %v it does %q, want %q; problems: %v", c.file, got, c.want, problems)
		}
	}
}

func TestArrowsStrafeAndCapsLockChangesNothingUnlessThePlayerChoseOtherwise(t *testing.T) {
	for _, c := range []struct {
		file []Binding
		key  Key
		want Action
	}{
		{nil, Left, StrafeLeft}, {nil, Right, StrafeRight}, {nil, "H", StrafeLeft}, {nil, "Q", Quit},
		{[]Binding{{"strafe-left", []string{"h"}}}, Left, StrafeLeft},
		{[]Binding{{"swing-left", []string{"Left"}}}, Left, SwingLeft},
		{[]Binding{{"strafe-left", []string{"h"}}, {"swing-left", []string{"Left"}}}, Left, SwingLeft},
		{[]Binding{{"swing-left", []string{"H"}}}, "H", SwingLeft},
		{[]Binding{{"swing-left", []string{"Ö"}}}, "ö", SwingLeft},
	} {
		b, problems := NewBindings(c.file)
		if got := b.Action(Race, c.key); got != c.want || len(problems) > 0 {
			t.Errorf("with %v, %s does %q: %v", c.file, c.key, got, problems)
		}
	}
}

func TestListingAnAliasOfAnActionsOwnKeyIsNoMistake(t *testing.T) {
	if _, problems := NewBindings([]Binding{{"pause", []string{"Esc", "Ctrl-["}}}); problems != nil {
		t.Error(problems)
	}
}

func TestEveryLayoutHasACharacterForEachKey(t *testing.T) {
	for _, layout := range layouts {
		if len(layout) != len(usKeys) {
			t.Errorf("%s has %d, want %d", string(layout), len(layout), len(usKeys))
		}
	}
}

func TestLineEditing(t *testing.T) {
	for _, c := range [][2]Line{
		{Line("e").Insert("\u0301"), "é"},
		{Line("").Insert("a\tb\x1b\xff"), "a b"},
		{Line("a🇸🇪").Backspace(), "a"},
		{Line("a👨‍👩‍👧").Backspace(), "a"},
		{Line("กน้ำ").Backspace(), "ก"},
		{Line("").Backspace(), ""},
		{Line("one two  ").DeleteWord(), "one "},
		{Line("one").DeleteWord(), ""},
		{Line("").Insert(strings.Repeat("ä", MaxLine)), Line(strings.Repeat("ä", MaxLine/2))},
	} {
		if c[0] != c[1] {
			t.Errorf("%q, want %q", c[0], c[1])
		}
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"fly", "fall", "emoji-food", "emoji-flags"}
	for name, want := range map[string]string{
		"fal": "did you mean fall or fly?", "food": "did you mean emoji-food?", "FLY": "did you mean fly?",
		"chess": "choose from fly, fall, emoji-food, emoji-flags",
	} {
		if got := Suggest(name, known); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}
