package screen

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board/career"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/keeper"
	"typelane/scene/player"
	"typelane/wordfiles"
)

// GiveUpQuestion is asked before a saved quiz is given up.
const GiveUpQuestion = "Give up the saved quiz? It keeps the mark that it has now."

// Count writes a number with the singular or the plural of its noun.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// Sentence ends a message with a full stop, and starts it with a capital if its first word is plainly not a name.
func Sentence(text string) string {
	text = player.Shown(text)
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

// Joined puts dots between items, in lines that break only between them.
func Joined(items []string, width int) string {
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

// SavedGame says which game it is, and whose if that is someone else.
func SavedGame(g *keeper.Game, currentPlayer string) string {
	who, summary := "You have", g.Summary()
	if g.Player() != currentPlayer {
		who = cell.Clip(cell.Clean(g.Player()), 12) + " has"
	}
	return who + " a saved game: " + cell.Clip(cell.Clean(summary.Source), 22) + ", " + game.Clock(summary.Ticks) + "."
}

// KindName names a kind of game by all that sets it apart.
func KindName(l game.Kind) string {
	if l.BeforeUpgrades() {
		l.Length += " before upgrades"
	}
	return strings.Join(slices.DeleteFunc([]string{l.Mode, l.Source, l.Pace, l.Length, l.Variant}, func(part string) bool { return part == "" }), " · ")
}

// Sentences puts each notice on a line of its own.
func Sentences(notices []string) string {
	lines := make([]string, len(notices))
	for i, notice := range notices {
		lines[i] = Sentence(notice)
	}
	return strings.Join(lines, "\n")
}

// WithoutPath words an error without the folders of the wordfile that it names, since a row has no room for them.
func WithoutPath(err error) string {
	return wordfiles.Reworded(err, func(e *wordfiles.Error) { _, e.File = filepath.Split(e.File) }).Error()
}

// Percent rounds down, so that 100% means flawless.
func Percent(share float64) string { return strconv.Itoa(int(share+1e-9)) + "%" }

// NoteText words one of the reader's notes or doubts for a screen.
func NoteText(secrecy player.Secrecy, note wordfiles.Note) string {
	return Sentence(secrecy.Note(note).String())
}

// Figure returns a label and its value, which stands out in a tone.
func Figure(label, value string, tone cell.Style) ui.Line {
	return ui.Line{{Text: label + " ", Style: cell.Muted}, {Text: value, Style: tone | cell.Bold}}
}

// Reward names what a feat unlocks.
func Reward(feat career.Feat) string {
	if feat.UnlocksShip() {
		return "ship " + feat.Unlocks
	}
	return feat.Unlocks
}
