// Package report words the briefings and the results of typing games.
package report

import (
	"fmt"
	"strconv"

	"typelane/board/game"
	"typelane/board/typing"
)

// DrillEnd words how a drill, or a game of the due cards, ends.
func DrillEnd(s *typing.Session) string {
	if s.Format == game.Cards {
		return "It ends when you have answered each. A miss comes back."
	}
	return "This is a drill: your misses return until you get them."
}

// Results is the summary of a game on a field. lost is its verdict unless the deck was played out.
func Results(f *typing.Field, pace, lost string) game.Summary {
	summary := f.Summary()
	summary.Pace, summary.Verdict = pace, lost
	summary.Figures = []game.Figure{
		{Label: "WORDS", Value: strconv.Itoa(f.Cleared)},
		{Label: "BEST STREAK", Value: strconv.Itoa(f.BestStreak)},
	}
	if f.Finished() {
		summary.Verdict, summary.Won = Mark(summary.Typing)
	}
	return summary
}

// Mark words how many prompts were answered, and reports whether that was most of them.
func Mark(t *game.Typing) (text string, good bool) {
	text = fmt.Sprintf("%d of %d right", t.Right, t.OutOf())
	if t.Hinted > 0 {
		text += fmt.Sprintf(", and %d more with a hint", t.Hinted)
	}
	return text + ".", 2*t.Right > t.OutOf()
}

// Goal words what to type and by when, with an example if the answers need one.
func Goal(f *typing.Field, deadline string) []string {
	what := "each word"
	if f.HasHidden() {
		what = "the answer to each [prompt]"
	}
	return append([]string{"Type " + what + " " + deadline + "."}, Example(f)...)
}

// End words how a game with a finite deck ends. It returns "" for any other game.
func End(f *typing.Field) string {
	switch {
	case f.Format == game.Quiz:
		return fmt.Sprintf("This is a quiz: each of the %d entries comes once.", f.Undealt()+len(f.Words))
	case f.Format.Finite():
		return DrillEnd(&f.Session)
	}
	return ""
}
