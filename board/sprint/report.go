package sprint

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"typelane/board/game"
	"typelane/board/report"
)

// isQuiz reports whether the run is scored by its right answers, and not by its speed.
func (g *run) isQuiz() bool { return g.Ask != nil && g.Format == game.Quiz }

// score is ten times the speed, so that the best score is the best run. A quiz is scored as in the other modes.
func (g *run) score() int {
	if g.isQuiz() {
		return g.Score
	}
	return int(math.Round(10 * g.Speed(g.progress())))
}

func (g *run) Summary() game.Summary {
	var summary game.Summary
	if g.Flow != nil {
		summary = g.Flow.Summary()
	} else {
		summary = g.Ask.Summary()
	}
	summary.Typing.WPM = g.Speed(g.progress() + g.Revealed)
	summary.Score, summary.Course = g.score(), g.Course
	summary.ScoresSpeed = !g.isQuiz()
	if g.Course != "" {
		summary.Length = g.Length
	}
	// The last point is the end of the run, so the ghost's speed is the run's.
	summary.Ghost = game.Ghost{
		Millis: append(slices.Clone(g.Trace.Millis), g.millis()),
		Chars:  append(slices.Clone(g.Trace.Chars), g.progress()),
	}
	summary.Figures = []game.Figure{{Label: "WORDS", Value: strconv.Itoa(g.Cleared)}}
	speed, ghost := summary.Ghost.WPM(), g.Ghost.WPM()
	summary.Won = speed > ghost
	switch {
	case ghost > 0 && summary.Won:
		summary.Verdict = fmt.Sprintf("You beat your ghost (%.0f WPM): a new ghost!", ghost)
	case ghost > 0:
		summary.Verdict = fmt.Sprintf("You lost to your ghost (%.0f WPM).", ghost)
	case speed >= float64(g.PaceWPM):
		summary.Verdict = fmt.Sprintf("You beat the pace car (%d WPM).", g.PaceWPM)
	default:
		summary.Verdict, summary.Won = fmt.Sprintf("The pace car won (%d WPM).", g.PaceWPM), false
	}
	if g.Ask != nil {
		mark, good := report.Mark(summary.Typing)
		if g.Format.Finite() || ghost == 0 {
			summary.Verdict, summary.Won = mark, good
		} else {
			summary.Verdict = mark + " " + summary.Verdict
		}
	}
	// A quiz is not scored by its speed, so its mark stands however long it took.
	if summary.Typing.Idle && g.Format != game.Quiz {
		summary.Verdict, summary.Won, summary.WalkedAway = "You stopped typing.", false, true
	}
	if r := &g.Book; r.Fingerprint != "" {
		summary.Bookmark = game.Bookmark{Text: r.Fingerprint, Place: g.place() % r.Size, Source: g.Source, From: r.Start, Anchor: r.Anchor}
		summary.StartsOver = r.StartsOver
		summary.Figures = append(summary.Figures, game.Figure{Label: "READ", Value: strconv.Itoa(g.percentRead()) + "%"})
		if g.place() == g.Book.Size {
			summary.Verdict += " That was the end of the text."
		}
	}
	return summary
}

func (g *run) Briefing() (text, notes []string) {
	if g.isQuiz() {
		text = append([]string{"One prompt at a time, one try each. Enter submits."}, report.Example(g.Ask)...)
		return append(text, report.End(g.Ask)), g.Notes()
	}
	span := g.Length
	if g.Seconds == 0 {
		span = length(g.Words, "word")
	}
	switch {
	case g.Ask != nil:
		text = append([]string{"Answer one prompt at a time: " + span + "."}, report.Example(g.Ask)...)
	case g.typesCode():
		text = []string{"Type the code. Enter ends a line, and indents the next."}
	default:
		text = []string{"Type the text: " + span + ". Space ends a word."}
	}
	if g.Flow != nil && g.Flow.StopOnError {
		text = append(text, "A wrong key holds the cursor until you find the right one.")
	}
	rival := "Your best run will come back as a ghost."
	if speed := g.Ghost.WPM(); speed > 0 {
		rival = fmt.Sprintf("Your ghost ran it at %.0f WPM.", speed)
	}
	if g.Book.Start > 0 {
		text = append(text, fmt.Sprintf("You go on where you stopped, %d%% of the way through.", g.percentRead()))
	}
	if g.Format.UntilAnswered() {
		// A drill or a game of the due cards leaves no ghost.
		rival = report.DrillEnd(g.Session)
	}
	return append(text, "The clock starts at your first key.", fmt.Sprintf("The pace car does %d WPM.", g.PaceWPM), rival), slices.Concat(g.notes, g.Notes())
}
