package screen

import (
	"slices"
	"strings"

	"typelane/engine/ui"
	"typelane/input"
)

// GameHints are the keys of a game. Actions that differ only in their side share a hint.
func GameHints(keys ui.Keys, actions []*input.Action) []ui.Hint {
	var hints []ui.Hint
	for i := 0; i < len(actions); i++ {
		does := strings.ToLower(actions[i].Label)
		if verb, left := strings.CutSuffix(does, " left"); left && i+1 < len(actions) {
			hints = append(hints, pairHint(keys, actions[i], actions[i+1], verb))
			i++
		} else {
			hints = append(hints, keys.Hint(actions[i], does))
		}
	}
	return hints
}

// pairHint names two actions that are opposites, such as left and right.
func pairHint(keys ui.Keys, first, second *input.Action, does string) ui.Hint {
	names := strings.Trim(keys.Hint(first, "").Key+"/"+keys.Hint(second, "").Key, "/")
	if slices.Index(keys.Keys(first), input.Left) > 0 && slices.Index(keys.Keys(second), input.Right) > 0 {
		names = "←→ " + names
	}
	return ui.Hint{Key: names, Does: does}
}
