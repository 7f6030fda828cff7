package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"typelane/input"
)

func load(entries []input.Entry) (*input.Bindings, []error) {
	b := NewBindings()
	return b, b.Load(entries)
}

func contextsOf(b *input.Bindings, action *input.Action) string {
	var names []string
	for _, context := range b.Contexts(action) {
		names = append(names, context.Name)
	}
	return strings.Join(names, ", ")
}

func TestWhatAddRefuses(t *testing.T) {
	for _, c := range []struct {
		action *input.Action
		key    input.Key
		reason string
	}{
		{StrafeLeft, "l", "stays with Strafe right"},
		{StrafeLeft, "q", "stays with Quit"},
		{input.Quit, "w", "stays with Up"},
		{input.Quit, "h", "stays with Strafe left"},
		{Hint, input.Esc, "stays with Pause"},
		{Hint, "?", "needed for typing"},
		{Pause, input.Space, "needed for typing"},
		{input.ClearLine, input.Backspace, "needed for typing"},
		{SwingLeft, "Ctrl-H", "Backspace"},
		{SwingLeft, "Ctrl-I", "Tab"},
		{SwingLeft, "Ctrl-M", "Enter"},
		{SwingLeft, "Ctrl-[", "Esc"},
		{SwingLeft, input.CtrlC, "leaves"},
	} {
		b := NewBindings()
		if err := b.Add(c.action, c.key); err == nil || !strings.Contains(err.Error(), c.reason) || slices.Contains(b.Keys(c.action), c.key) {
			t.Errorf("%s for %s: %v", c.key, c.action, err)
		}
	}
}

func TestAKeyCanServeInTwoContexts(t *testing.T) {
	b := NewBindings()
	if err := b.Add(SwingLeft, "w"); err != nil || b.Action(RaceKeys, "w") != SwingLeft || b.Action(input.Menu, "w") != input.MenuUp || b.Action(TypingKeys, "q") != nil {
		t.Errorf("%v: %v", err, b)
	}
}

func TestNobodyGetsLockedOut(t *testing.T) {
	var entries []input.Entry
	for _, action := range NewBindings().Actions() {
		entries = append(entries, input.Entry{Action: action.Name})
	}
	b, _ := load(append([]input.Entry{{Action: "quit", Keys: []string{"Enter", "Esc", "Up"}}}, entries...))
	var left []input.Key
	for _, action := range NewBindings().Actions() {
		left = append(left, b.Keys(action)...)
	}
	if !slices.Equal(left, []input.Key{input.Up, input.Down, input.Enter, input.Esc, input.Backspace, input.Esc, input.Enter}) || len(b.Keys(input.Quit)) > 0 {
		t.Errorf("%v", b)
	}
}

func TestInAFileTheActionListedFirstKeepsAKey(t *testing.T) {
	b, problems := load([]input.Entry{{Action: "swing-right", Keys: []string{"x", "h", "Left"}}, {Action: "swing-left", Keys: []string{"x"}}, {Action: "swing-rihgt", Keys: nil}})
	if b.Action(RaceKeys, "x") != SwingRight || b.Action(RaceKeys, "h") != SwingRight {
		t.Errorf("%v", b)
	}
	for _, want := range []string{"x stays with Swing right", "did you mean swing-right", "strafe-left has no key"} {
		if !strings.Contains(errors.Join(problems...).Error(), want) {
			t.Errorf("no %q in %v", want, problems)
		}
	}
}

func TestCtrlBackspaceDeletesAWordUnlessThePlayerChoseOtherwise(t *testing.T) {
	oldDefaults := input.Entry{Action: "delete-word", Keys: []string{"Ctrl-W", "Alt-Backspace"}}
	taken := input.Entry{Action: "clear-line", Keys: []string{"Ctrl-Backspace"}}
	for _, c := range []struct {
		file []input.Entry
		want *input.Action
	}{
		{nil, input.DeleteWord},
		{[]input.Entry{oldDefaults}, input.DeleteWord},
		{[]input.Entry{{Action: "delete-word", Keys: []string{"Ctrl-W", "Alt-Backspace", "F2"}}}, input.DeleteWord},
		{[]input.Entry{taken}, input.ClearLine},
		{[]input.Entry{oldDefaults, taken}, input.ClearLine},
		{[]input.Entry{{Action: "delete-word", Keys: []string{"Ctrl-W"}}}, nil},
		{[]input.Entry{{Action: "delete-word", Keys: nil}}, nil},
	} {
		b, problems := load(c.file)
		if got := b.Action(TypingKeys, "Ctrl-Backspace"); got != c.want || problems != nil {
			t.Errorf("with %v it does %q, want %q; problems: %v", c.file, got, c.want, problems)
		}
	}
}

func TestArrowsStrafeAndCapsLockChangesNothingUnlessThePlayerChoseOtherwise(t *testing.T) {
	for _, c := range []struct {
		file []input.Entry
		key  input.Key
		want *input.Action
	}{
		{nil, input.Left, StrafeLeft}, {nil, input.Right, StrafeRight}, {nil, "H", StrafeLeft}, {nil, "Q", input.Quit},
		{[]input.Entry{{Action: "strafe-left", Keys: []string{"h"}}}, input.Left, StrafeLeft},
		{[]input.Entry{{Action: "swing-left", Keys: []string{"Left"}}}, input.Left, SwingLeft},
		{[]input.Entry{{Action: "strafe-left", Keys: []string{"h"}}, {Action: "swing-left", Keys: []string{"Left"}}}, input.Left, SwingLeft},
		{[]input.Entry{{Action: "swing-left", Keys: []string{"H"}}}, "H", SwingLeft},
		{[]input.Entry{{Action: "swing-left", Keys: []string{"Ö"}}}, "ö", SwingLeft},
	} {
		b, problems := load(c.file)
		if got := b.Action(RaceKeys, c.key); got != c.want || len(problems) > 0 {
			t.Errorf("with %v, %s does %q: %v", c.file, c.key, got, problems)
		}
	}
}

func TestListingAnAliasOfAnActionsOwnKeyIsNoMistake(t *testing.T) {
	if _, problems := load([]input.Entry{{Action: "pause", Keys: []string{"Esc", "Ctrl-["}}}); problems != nil {
		t.Error(problems)
	}
}

func manual(t *testing.T) string {
	text, err := os.ReadFile("../../docs/reference/keys.md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func TestTheManualListsEveryActionWithItsKeys(t *testing.T) {
	b := NewBindings()
	table := "|---|\n"
	for _, action := range NewBindings().Actions() {
		var keys []string
		for _, key := range b.Keys(action) {
			keys = append(keys, string(key))
		}
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", action.Name, action.Label, contextsOf(b, action), strings.Join(keys, ", "))
	}
	if !strings.Contains(manual(t), table+"\n") {
		t.Errorf("docs/reference/keys.md lacks this table:\n%s", table)
	}
}

func TestTheManualsExampleHasNoMistake(t *testing.T) {
	_, example, _ := strings.Cut(manual(t), "```json")
	example, _, _ = strings.Cut(example, "```")
	var file map[string][]string
	if err := json.Unmarshal([]byte(example), &file); err != nil {
		t.Fatal(err)
	}
	var entries []input.Entry
	for action, keys := range file {
		entries = append(entries, input.Entry{Action: action, Keys: keys})
	}
	if b, problems := load(entries); problems != nil || b.Action(TypingKeys, "Ctrl-T") != Hint {
		t.Error(problems)
	}
}
