package input

import (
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

func TestAnyProgramsActionsCanBeBound(t *testing.T) {
	jump, duck := &Action{Name: "jump", Label: "Jump", Keys: []Key{Space}}, &Action{Name: "duck", Label: "Duck"}
	playing := &Context{Name: "game", Actions: []*Action{jump, Back}}
	b, changes := NewBindings(playing), []*Action{}
	b.Changed = func(action *Action) { changes = append(changes, action) }
	if err := b.Add(jump, "w"); err != nil || b.Action(playing, "w") != jump || b.Action(Menu, "w") != MenuUp {
		t.Errorf("a key of another context cannot jump: %v", err)
	}
	if b.Add(jump, Esc) == nil || b.Add(Back, Space) == nil || b.Add(duck, "x") == nil {
		t.Error("a key that is taken, or an action that was not declared, is bound")
	}
	b.Clear(jump)
	b.Reset()
	if !slices.Equal(changes, []*Action{jump, jump, nil}) || !slices.Equal(b.Keys(jump), []Key{Space}) {
		t.Errorf("the changes were %v, and jump has %v", changes, b.Keys(jump))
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
