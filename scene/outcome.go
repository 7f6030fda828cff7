package scene

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/board"
	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/scene/internal/player"
)

// figureRows returns the headline figures, and the others.
func figureRows(summary board.Summary) [2][]board.Figure {
	rows := [2][]board.Figure{{{Label: "SCORE", Value: strconv.Itoa(summary.Score)}, {Label: "TIME", Value: board.Clock(summary.Ticks)}}}
	if t := summary.Typing; t != nil {
		accuracy, consistency := percent(t.Accuracy), percent(t.Consistency)
		if t.RawWPM == 0 && t.Accuracy == 0 {
			accuracy, consistency = "--", "--" // no key was pressed
		}
		rows[0] = append(rows[0], board.Figure{Label: "WPM", Value: fmt.Sprintf("%.0f", t.WPM)},
			board.Figure{Label: "ACCURACY", Value: accuracy})
		rows[1] = []board.Figure{{Label: "RAW", Value: fmt.Sprintf("%.0f", t.RawWPM)}, {Label: "CONSISTENCY", Value: consistency}}
	}
	rows[1] = append(rows[1], summary.Figures...)
	return rows
}

// percent rounds down, so that 100% means flawless.
func percent(share float64) string { return strconv.Itoa(int(share+1e-9)) + "%" }

// placing words a game's place among the player's best.
func placing(s player.Standing, summary board.Summary) message {
	best := strconv.Itoa(s.Best)
	if summary.Headline == "WPM" {
		best = fmt.Sprintf("%.1f WPM", float64(s.Best)/10) // such a game scores ten times its speed
	}
	switch {
	case summary.Typing != nil && summary.Typing.Pasted:
		return message{"Text came in a burst, like a paste: no best, no ghost.", cell.Warn}
	case summary.WalkedAway:
		return message{"The clock ran on without you: no best, no ghost.", cell.Warn}
	case s.Games == 0:
		return message{}
	case s.Games == 1:
		return message{"#1: your first game of its kind.", cell.Special}
	case s.Place == 1:
		return message{fmt.Sprintf("#1 of %d: a new best, up from %s!", s.Games, best), cell.Special | cell.Bold}
	}
	return message{fmt.Sprintf("#%d of %d. Your best is %s.", s.Place, s.Games, best), cell.Special}
}

func missTexts(t *board.Typing) []string {
	var texts []string
	for _, miss := range t.Missed {
		text := miss.Prompt
		if !miss.Copied() {
			text += " = " + strings.Join(miss.Answers, ", ")
		}
		texts = append(texts, text)
	}
	return texts
}

func slowestKeys(keys learn.Keys, maxKeys int) string {
	timed := slices.DeleteFunc(keys.Ranked(), func(w learn.Weakness) bool { return w.Timed == 0 || w.Key == " " })
	if len(timed) == 0 {
		return "none timed"
	}
	slices.SortStableFunc(timed, func(a, b learn.Weakness) int { return b.Delay() - a.Delay() })
	var texts []string
	for _, w := range timed[:min(len(timed), maxKeys, 5)] {
		texts = append(texts, fmt.Sprintf("%s %d ms", w.Key, w.Delay()))
	}
	return strings.Join(texts, " · ")
}
