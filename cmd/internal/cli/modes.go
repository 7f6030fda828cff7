package cli

import (
	"strings"

	"typelane/board"
	"typelane/board/game"
)

// sourceKey is the option that the SOURCE of a play command sets.
func sourceKey(mode game.Mode) string {
	if mode.Takes(game.Track) && !mode.Takes(game.Wordfile) {
		return "trackName"
	}
	return "wordfile"
}

func sourceIsTrack(mode game.Mode) bool { return sourceKey(mode) == "trackName" }
func takesPassage(mode game.Mode) bool  { return mode.Takes(game.Passage) }
func takesWords(mode game.Mode) bool    { return mode.Takes(game.Wordfile) }

// dealsEntries reports whether a mode plays a list as it stands, and does not choose from it what it has to teach.
func dealsEntries(mode game.Mode) bool { return takesWords(mode) && !mode.Solo }

func hasLineMode(mode game.Mode) bool { return mode.Plain }

// modesThat lists the names of the modes that pass a test.
func modesThat(pass func(game.Mode) bool) []string {
	var names []string
	for _, mode := range board.Modes() {
		if pass(mode) {
			names = append(names, mode.Name)
		}
	}
	return names
}

// anyOf words a choice, as in "fly, fall or race".
func anyOf(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// modeTable has an indented line about each mode.
func modeTable() string {
	var rows [][]string
	for _, mode := range board.Modes() {
		rows = append(rows, []string{"", mode.Name, mode.About})
	}
	return table(rows) + "\n"
}
