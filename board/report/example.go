package report

import (
	"slices"
	"strings"

	"typelane/board/typing"
)

// emojiLists names the built-in lists. Another list of emoji may have other answers.
var emojiLists = []string{
	"emoji-smileys", "emoji-people", "emoji-animals", "emoji-food", "emoji-travel",
	"emoji-activities", "emoji-objects", "emoji-symbols", "emoji-flags",
}

var examples = [...]struct{ list, emoji, shortcode, name string }{
	{"emoji-animals", "🦊", "fox_face", "fox"},
	{"emoji-food", "🍟", "fries", "french fries"},
}

// Example shows how an emoji of the built-in lists is answered. It takes one from another list, and one that the player
// has not added to this one, to give nothing away.
func Example(f *typing.Field) []string {
	if !slices.Contains(emojiLists, f.Source) || !f.HasHidden() {
		return nil
	}
	for _, e := range examples {
		if e.list != f.Source && !strings.Contains(f.Material(), e.emoji) {
			return []string{"For [" + e.emoji + "], type " + e.shortcode + " or its name, " + e.name + "."}
		}
	}
	return nil
}
