// Package ui has the parts that menus are made from: areas, lists, forms and key hints, and two whole screens, a menu and
// the key bindings. All of them obey the player's bindings.
package ui

import (
	"slices"
	"strings"

	"typelane/engine"
	"typelane/input"
)

// Keys reads events by the player's bindings, and names those keys in hints.
type Keys struct{ *input.Bindings }

// MenuAction returns what an event does in a menu, or nil.
func (k Keys) MenuAction(e engine.Event) *input.Action { return k.Action(input.Menu, e.Key) }

// Edit applies a key or a paste to a line of text, and reports whether the event was an edit.
func (k Keys) Edit(line *input.Line, e engine.Event) bool {
	switch r, printable := e.Key.Char(); {
	case e.Paste != "":
		*line = line.Insert(e.Paste)
	case printable:
		*line = line.Insert(string(r))
	case e.Key == input.Backspace:
		*line = line.Backspace()
	case slices.Contains(k.Keys(input.DeleteWord), e.Key):
		*line = line.DeleteWord()
	case slices.Contains(k.Keys(input.ClearLine), e.Key):
		*line = ""
	default:
		return false
	}
	return true
}

// Hint names the first key of an action.
func (k Keys) Hint(action *input.Action, does string) Hint {
	keys := k.Keys(action)
	return Hint{Key: KeyNames(keys[:min(len(keys), 1)], ""), Does: does}
}

// MoveHint names the arrows, and the first other keys that move the cursor.
func (k Keys) MoveHint(does string) Hint {
	keys := upDown
	if up, down := k.Keys(input.MenuUp), k.Keys(input.MenuDown); len(up) > 1 && len(down) > 1 {
		keys += " " + string(up[1]) + "/" + string(down[1])
	}
	return Hint{Key: keys, Does: does}
}

// ListHints are the keys of a screen that is a list: its own, of which the first is for Select, and then those of any list.
func (k Keys) ListHints(list *List, own ...Hint) []Hint {
	if list.Filtering() {
		return []Hint{{"Type", "to filter"}, {"↑↓", "move"}, {"Enter", own[0].Does}, {"Esc", "show all"}}
	}
	hints := append(slices.Clone(own), k.Hint(input.Back, "back"))
	if list.Text != nil {
		hints = append(hints, k.ShortcutHint(Filter))
	}
	return append(hints, k.MoveHint("move"), k.Hint(input.Quit, "quit"))
}

// KeyNames joins the names of some keys.
func KeyNames(keys []input.Key, separator string) string {
	return strings.Join(namesOf(keys), separator)
}

func namesOf(keys []input.Key) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = string(key)
	}
	return names
}

// A Shortcut is a key of one screen, which the player cannot change.
type Shortcut struct {
	// Keys are alike, and a hint names the first.
	Keys []input.Key
	// Does is a word or two for the hint.
	Does string
}

// Has reports whether a key is one of the shortcut's, whatever else it is bound to.
func (s Shortcut) Has(key input.Key) bool { return slices.Contains(s.Keys, key) }

// Hint names the shortcut's first key, whatever else that is bound to.
func (s Shortcut) Hint() Hint { return Hint{Key: string(s.Keys[0]), Does: s.Does} }

// Filter begins the filter of a list.
var Filter = Shortcut{Keys: []input.Key{"/"}, Does: "filter"}

// Pressed reports whether an event is a shortcut's key. The shortcut gives way to a menu's action on that key.
func (k Keys) Pressed(s Shortcut, e engine.Event) bool {
	return s.Has(e.Key) && k.MenuAction(e) == nil
}

// ShortcutHint names the first key of a shortcut that has not given way.
func (k Keys) ShortcutHint(s Shortcut) Hint {
	for _, key := range s.Keys {
		if k.Action(input.Menu, key) == nil {
			return Hint{Key: string(key), Does: s.Does}
		}
	}
	return Hint{}
}

// Sideways returns -1 for Left, 1 for Right, and 0 for any other key.
func Sideways(key input.Key) int {
	switch key {
	case input.Left:
		return -1
	case input.Right:
		return 1
	}
	return 0
}
