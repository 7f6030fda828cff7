package cli

import (
	"fmt"
	"slices"
	"strings"

	"typelane/board"
)

// sourceKey is the option that the SOURCE of a play command sets.
func sourceKey(mode board.Mode) string {
	if mode.Takes(board.Track) && !mode.Takes(board.Wordfile) {
		return "trackName"
	}
	return "wordfile"
}

func sourceIsTrack(mode board.Mode) bool { return sourceKey(mode) == "trackName" }
func takesPassage(mode board.Mode) bool  { return mode.Takes(board.Passage) }
func takesWords(mode board.Mode) bool    { return mode.Takes(board.Wordfile) }
func hasLineMode(mode board.Mode) bool   { return mode.Plain }

// modesThat lists the names of the modes that pass a test.
func modesThat(pass func(board.Mode) bool) []string {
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
	width := len(slices.MaxFunc(board.ModeNames(), func(a, b string) int { return len(a) - len(b) }))
	var table strings.Builder
	for _, mode := range board.Modes() {
		fmt.Fprintf(&table, "  %-*s  %s\n", width, mode.Name, mode.About)
	}
	return table.String()
}
