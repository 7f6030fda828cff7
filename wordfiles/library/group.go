package library

import (
	"slices"
	"strings"
)

// A Group is a heading in a menu of wordfiles. The groups are in the order in which menus show them.
type Group int

// The player's own lists are Ungrouped. Installed has those of the system and of other games.
const (
	Ungrouped Group = iota
	Words
	Code
	Flashcards
	Emoji
	Installed
)

func (g Group) String() string {
	return [...]string{"", "Words", "Code", "Flashcards", "Emoji", "Installed"}[g]
}

// Group returns the heading that a wordfile stands under.
func (s Source) Group() Group {
	switch {
	case s.Origin == OriginYours, s.Origin == OriginFile:
		return Ungrouped
	case s.Origin != OriginBuiltin:
		return Installed
	case strings.HasPrefix(s.Name, "emoji-"):
		return Emoji
	case strings.HasSuffix(s.Name, "-pictures"), s.Name == "hiragana", s.Name == "katakana":
		return Flashcards
	case slices.Contains([]string{"python", "rust", "go"}, s.Name):
		return Code
	}
	return Words
}
