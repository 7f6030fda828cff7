package scene

import (
	"slices"
	"strings"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// controls reads the player's keys, and names them in hints.
type controls struct{ keys *player.Keys }

func (c controls) menuAction(e engine.Event) input.Action { return c.keys.Action(input.Menu, e.Key) }

// edit applies a key or a paste to a line of text, and reports whether the event was an edit.
func (c controls) edit(line *input.Line, e engine.Event) bool {
	r, printable := e.Key.Char()
	switch action := c.keys.Action(input.Typing, e.Key); {
	case e.Paste != "":
		*line = line.Insert(e.Paste)
	case printable:
		*line = line.Insert(string(r))
	case e.Key == input.Backspace:
		*line = line.Backspace()
	case action == input.DeleteWord:
		*line = line.DeleteWord()
	case action == input.ClearLine:
		*line = ""
	default:
		return false
	}
	return true
}

func keyNames(keys []input.Key, separator string) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = string(key)
	}
	return strings.Join(names, separator)
}

// hint names the first key of an action.
func (c controls) hint(action input.Action, does string) widget.Hint {
	keys := c.keys.Of(action)
	return widget.Hint{Key: keyNames(keys[:min(len(keys), 1)], ""), Does: does}
}

// freeHint names a fixed key of a menu, unless the player has bound it to an action.
func (c controls) freeHint(key input.Key, does string) widget.Hint {
	if c.keys.Action(input.Menu, key) != "" {
		return widget.Hint{}
	}
	return widget.Hint{Key: string(key), Does: does}
}

// pairHint names two actions that are opposites, such as left and right.
func (c controls) pairHint(first, second input.Action, does string) widget.Hint {
	keys := strings.Trim(c.hint(first, "").Key+"/"+c.hint(second, "").Key, "/")
	if slices.Index(c.keys.Of(first), input.Left) > 0 && slices.Index(c.keys.Of(second), input.Right) > 0 {
		keys = "←→ " + keys
	}
	return widget.Hint{Key: keys, Does: does}
}

// moveHint names the arrows, and the first other keys that move the cursor.
func (c controls) moveHint(does string) widget.Hint {
	keys := "↑↓"
	if up, down := c.keys.Of(input.MenuUp), c.keys.Of(input.MenuDown); len(up) > 1 && len(down) > 1 {
		keys += " " + string(up[1]) + "/" + string(down[1])
	}
	return widget.Hint{Key: keys, Does: does}
}

// listHints are the keys of a screen that is a list with a filter.
func (c controls) listHints(list *widget.List, own ...widget.Hint) []widget.Hint {
	if list.Filtering() {
		return []widget.Hint{{Key: "Type", Does: "to filter"}, {Key: "↑↓", Does: "move"}, {Key: "Enter", Does: own[0].Does}, {Key: "Esc", Does: "show all"}}
	}
	hints := append(slices.Clone(own), c.hint(input.Back, "back"))
	if list.Text != nil && c.keys.Action(input.Menu, "/") == "" {
		hints = append(hints, widget.Hint{Key: "/", Does: "filter"})
	}
	return append(hints, c.moveHint("move"), c.hint(input.Quit, "quit"))
}

// gameHints are the keys of a game. Actions that differ only in their side share a hint.
func (c controls) gameHints(actions []input.Action) []widget.Hint {
	var hints []widget.Hint
	for i := 0; i < len(actions); i++ {
		does := strings.ToLower(actions[i].Label())
		if verb, left := strings.CutSuffix(does, " left"); left && i+1 < len(actions) {
			hints = append(hints, c.pairHint(actions[i], actions[i+1], verb))
			i++
		} else {
			hints = append(hints, c.hint(actions[i], does))
		}
	}
	return hints
}
