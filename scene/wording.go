package scene

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/store"
	"typelane/scene/internal/widget"
)

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// sentence ends a message with a full stop, and starts it with a capital if its first word is plainly not a name.
func sentence(text string) string {
	first, _, _ := strings.Cut(text, " ")
	switch first {
	case "cannot", "the", "there", "unknown", "no", "too":
		r, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(r)) + text[size:]
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

func keyNames(keys []input.Key, separator string) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = string(key)
	}
	return strings.Join(names, separator)
}

// hint names the first key of an action.
func (a *app) hint(action input.Action, does string) widget.Hint {
	keys := a.keys.Keys(action)
	return widget.Hint{Key: keyNames(keys[:min(len(keys), 1)], ""), Does: does}
}

// pairHint names two actions that are each other's mirror.
func (a *app) pairHint(first, second input.Action, does string) widget.Hint {
	return widget.Hint{Key: strings.Trim(a.hint(first, "").Key+"/"+a.hint(second, "").Key, "/"), Does: does}
}

// moveHint names the arrows, and the first other keys that move the cursor.
func (a *app) moveHint(does string) widget.Hint {
	keys := "↑↓"
	if up, down := a.keys.Keys(input.MenuUp), a.keys.Keys(input.MenuDown); len(up) > 1 && len(down) > 1 {
		keys += " " + string(up[1]) + "/" + string(down[1])
	}
	return widget.Hint{Key: keys, Does: does}
}

// listHints are the keys of a screen that is a list with a filter.
func (a *app) listHints(list *widget.List, own ...widget.Hint) []widget.Hint {
	if list.Filtering() {
		return []widget.Hint{{Key: "Type", Does: "to filter"}, {Key: "↑↓", Does: "move"}, {Key: "Enter", Does: own[0].Does}, {Key: "Esc", Does: "show all"}}
	}
	hints := append(slices.Clone(own), a.hint(input.Back, "back"))
	if list.Text != nil && a.keys.Action(input.Menu, "/") == "" {
		hints = append(hints, widget.Hint{Key: "/", Does: "filter"})
	}
	return append(hints, a.moveHint("move"), a.hint(input.Quit, "quit"))
}

// gameHints are the keys of a game. Actions that differ only in their side share a hint.
func (a *app) gameHints(actions []input.Action) []widget.Hint {
	var hints []widget.Hint
	for i := 0; i < len(actions); i++ {
		does := strings.ToLower(actions[i].Label())
		if verb, left := strings.CutSuffix(does, " left"); left && i+1 < len(actions) {
			hints = append(hints, a.pairHint(actions[i], actions[i+1], verb))
			i++
		} else {
			hints = append(hints, a.hint(actions[i], does))
		}
	}
	return hints
}

// joined puts dots between items, in lines that break only between them.
func joined(items []string, width int) string {
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && cell.Width(lines[last]+" · "+item) <= width {
			lines[last] += " · " + item
		} else {
			lines = append(lines, item)
		}
	}
	return strings.Join(lines, "\n")
}

// savedGame says which game it is, and whose if that is someone else.
func (a *app) savedGame(game *store.Game) string {
	who, summary := "You have", game.Summary()
	if game.Player() != a.Config.Player {
		who = cell.Clip(cell.Clean(game.Player()), 12) + " has"
	}
	return who + " a saved game: " + cell.Clip(cell.Clean(summary.Source), 22) + ", " + board.Clock(summary.Ticks) + "."
}
