package screen

import (
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/engine/ui"
	"typelane/input"
)

// GameHints are the keys of a game. Actions that differ only in their side share a hint.
func GameHints(keys ui.Keys, actions []*input.Action) []ui.Hint {
	var hints []ui.Hint
	for _, action := range actions {
		switch action {
		case game.StrafeLeft:
			hints = append(hints, pairHint(keys, action, game.StrafeRight, "strafe"))
		case game.SwingLeft:
			hints = append(hints, pairHint(keys, action, game.SwingRight, "swing"))
		case game.StrafeRight, game.SwingRight:
		default:
			hints = append(hints, keys.Hint(action, strings.ToLower(action.Label)))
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
