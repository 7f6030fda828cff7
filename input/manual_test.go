package input

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

func manual(t *testing.T) string {
	text, err := os.ReadFile("../docs/keys.md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func TestTheManualListsEveryActionWithItsKeys(t *testing.T) {
	b, _ := NewBindings(nil)
	table := "|---|\n"
	for _, action := range Actions() {
		var keys []string
		for _, key := range b.Keys(action) {
			keys = append(keys, string(key))
		}
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", action, action.Label(), action.Context(), strings.Join(keys, ", "))
	}
	if !strings.Contains(manual(t), table+"\n") {
		t.Errorf("docs/keys.md lacks this table:\n%s", table)
	}
}

func TestTheManualsExampleHasNoMistake(t *testing.T) {
	_, example, _ := strings.Cut(manual(t), "```json")
	example, _, _ = strings.Cut(example, "```")
	var file map[string][]string
	if err := json.Unmarshal([]byte(example), &file); err != nil {
		t.Fatal(err)
	}
	var entries []Binding
	for action, keys := range file {
		entries = append(entries, Binding{action, keys})
	}
	if b, problems := NewBindings(entries); problems != nil || b.Action(Typing, "Ctrl-T") != Hint {
		t.Error(problems)
	}
}
