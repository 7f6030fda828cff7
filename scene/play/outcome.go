package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/persist/history"
	"typelane/scene/gradebook"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// FigureRows returns the headline figures, and those of the others that are not 0.
func FigureRows(summary game.Summary) [2][]game.Figure {
	rows := [2][]game.Figure{{{Label: "SCORE", Value: strconv.Itoa(summary.Score)}, {Label: "TIME", Value: game.Clock(summary.Ticks)}}}
	switch t := summary.Typing; {
	case t != nil && summary.Spec.Mode == board.QuizMode:
		mark := gradebook.Mark{Percent: 100 * float64(t.Right) / float64(t.OutOf()), Known: t.OutOf() > 0}
		rows[0][0] = game.Figure{Label: "MARK", Value: mark.String()}
	case t != nil:
		accuracy := "--" // No key was pressed.
		if t.RawWPM > 0 || t.Accuracy > 0 {
			accuracy = screen.Percent(t.Accuracy)
			rows[1] = []game.Figure{{Label: "RAW", Value: fmt.Sprintf("%.0f", t.RawWPM)}}
		}
		if t.Consistency > 0 {
			rows[1] = append(rows[1], game.Figure{Label: "CONSISTENCY", Value: screen.Percent(t.Consistency)})
		}
		rows[0] = append(rows[0], speedFigure(t), game.Figure{Label: "ACCURACY", Value: accuracy})
	}
	rows[1] = slices.DeleteFunc(append(rows[1], summary.Figures...), func(figure game.Figure) bool { return figure.Value == "0" })
	return rows
}

func speedFigure(t *game.Typing) game.Figure {
	return game.Figure{Label: "WPM", Value: fmt.Sprintf("%.0f", t.WPM)}
}

// Placing returns the message about a game's place among the player's best.
func Placing(s history.Placement, summary game.Summary) ui.Message {
	best := strconv.Itoa(s.Best)
	if summary.ScoresSpeed {
		best = fmt.Sprintf("%.1f WPM", float64(s.Best)/10) // Such a game scores ten times its speed.
	}
	switch {
	case summary.Typing != nil && summary.Typing.Pasted:
		return ui.Message{Text: "Text came in a burst, like a paste: no best, no ghost.", Style: cell.Warn}
	case summary.WalkedAway:
		return ui.Message{Text: "The clock ran on without you: no best, no ghost.", Style: cell.Warn}
	case s.Games == 0:
		return ui.Message{}
	case s.Games == 1:
		return ui.Message{Text: "#1: your first game of its kind.", Style: cell.Special}
	case s.Place == 1:
		return ui.Message{Text: fmt.Sprintf("#1 of %d: a new best, up from %s!", s.Games, best), Style: cell.Special | cell.Bold}
	}
	return ui.Message{Text: fmt.Sprintf("#%d of %d. Your best is %s.", s.Place, s.Games, best), Style: cell.Special}
}

// MissLines returns each missed prompt, with its answers unless it was only to be copied. A miss that is wider than
// width has its answers on lines of their own.
func MissLines(t *game.Typing, width int) (lines []ui.Line) {
	for _, miss := range t.Missed {
		answers := strings.Join(miss.Answers, ", ")
		whole := ui.Line{{Text: miss.Prompt, Style: cell.Warn}, {Text: " = ", Style: cell.Muted}, {Text: answers, Style: cell.Bold}}
		switch {
		case miss.Copied():
			lines = append(lines, ui.Wrap(miss.Prompt, cell.Warn, width)...)
		case whole.Width() <= width:
			lines = append(lines, whole)
		default:
			lines = append(append(lines, ui.Wrap(miss.Prompt, cell.Warn, width)...), ui.Wrap("= "+answers, cell.Bold, width)...)
		}
	}
	return lines
}

// coachLines returns a line for the words that went badly in a game, and one for what the coach names. Both are blank
// until the coach has answered, so that nothing moves then.
func coachLines(c *player.Coaching, width int) (lines [2]ui.Line) {
	if c == nil {
		return lines
	}
	const space = 3
	lines[0] = labelled("Slow", c.Slow, width)
	if len(c.Mistyped) > 0 && len(c.Slow) > 0 {
		lines[0] = append(labelled("Slow", c.Slow, width/2), ui.Line{{Text: strings.Repeat(" ", space)}}...)
	}
	lines[0] = append(lines[0], labelled("Mistyped", c.Mistyped, width-lines[0].Width())...)
	var named []string
	for _, f := range c.Weaknesses {
		cost := fmt.Sprintf(" +%d%%", f.Now)
		if f.Fault == learn.Typos {
			cost = " typos"
		}
		named = append(named, f.Text+cost)
	}
	lines[1] = labelled("Coach", named, width)
	if lines[0] == nil {
		lines[0], lines[1] = lines[1], nil
	}
	return lines
}

// labelled returns a label with as many items as fit, or nothing if there are none.
func labelled(label string, items []string, width int) ui.Line {
	if len(items) == 0 {
		return nil
	}
	width -= len(label) + 2
	text, _, _ := strings.Cut(screen.Joined(items, width), "\n")
	return ui.Line{{Text: label + "  ", Style: cell.Special | cell.Bold}, {Text: cell.Clip(cell.Clean(text), width)}}
}
