package scene

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/scene/internal/player"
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
	case "cannot", "the", "this", "there", "unknown", "no", "nothing", "too":
		r, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(r)) + text[size:]
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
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
func savedGame(game *player.Game, currentPlayer string) string {
	who, summary := "You have", game.Summary()
	if game.Player() != currentPlayer {
		who = cell.Clip(cell.Clean(game.Player()), 12) + " has"
	}
	return who + " a saved game: " + cell.Clip(cell.Clean(summary.Source), 22) + ", " + board.Clock(summary.Ticks) + "."
}

func leagueName(l player.League) string {
	return strings.Join(slices.DeleteFunc([]string{l.Mode, l.Source, l.Pace, l.Length, l.Variant}, func(part string) bool { return part == "" }), " · ")
}

// sentences puts each notice on a line of its own.
func sentences(notices []string) string {
	lines := make([]string, len(notices))
	for i, notice := range notices {
		lines[i] = sentence(notice)
	}
	return strings.Join(lines, "\n")
}
