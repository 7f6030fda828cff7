package drive

import (
	"fmt"
	"slices"
	"strconv"

	"typelane/board/game"
	"typelane/board/report"
)

func (g *run) source() string {
	list, reversed := game.CutListName(g.Source)
	return game.Spec{List: list, Reversed: reversed, Track: g.Track}.Source()
}

// ghostCourse names what is raced. A quiz or a drill is no race.
func (g *run) ghostCourse() string {
	if g.Format.Finite() {
		return ""
	}
	return "drive, " + g.source() + ", " + g.Pace
}

func (g *run) Summary() game.Summary {
	summary := report.Results(&g.Field, g.Pace, fmt.Sprintf("You crashed out after %d rows.", g.Row))
	summary.Source, summary.Course = g.source(), g.ghostCourse()
	summary.Figures = append([]game.Figure{
		{Label: "ROWS", Value: strconv.Itoa(g.Row)}, {Label: "KILLS", Value: strconv.Itoa(g.Kills)},
	}, summary.Figures...)
	if g.NearMisses > 0 {
		summary.Figures = append(summary.Figures, game.Figure{Label: "NEAR MISSES", Value: strconv.Itoa(g.NearMisses)})
	}
	trace := game.Ghost{Millis: slices.Clone(g.Trace.Millis), Chars: slices.Clone(g.Trace.Chars), Score: g.Score}
	summary.Ghost = trace.Traced(game.Millis(g.Ticks), g.ghostDistance())
	if g.arrived() {
		summary.Verdict, summary.Won = fmt.Sprintf("Finished, with %d HP left for %d points!", g.HP, g.HP*finishPoints), true
	}
	switch {
	case g.Ghost.Score == 0:
	case summary.Ghost.Beats(g.Ghost):
		summary.Verdict, summary.Won = summary.Verdict+" You beat your ghost!", true
	default:
		summary.Verdict += fmt.Sprintf(" Your ghost wins by %d.", g.Ghost.Score-g.Score)
	}
	return summary
}

// ghostEnd is how far the ghost came, in ghostSteps, or 0 if there is none.
func (g *run) ghostEnd() int {
	if len(g.Ghost.Chars) == 0 {
		return 0
	}
	return g.Ghost.Chars[len(g.Ghost.Chars)-1]
}

func (g *run) Briefing() (text, notes []string) {
	text = append(report.Goal(&g.Field, "before you reach it"), "A sign steers you, and an enemy is struck.")
	if g.Manual {
		text = append(text, "Submit each word to clear it.")
	}
	notes = slices.Concat(g.Notes(), g.warnings)
	if end := report.End(&g.Field); end != "" {
		return append(text, end), notes
	}
	goal := "Go as far as you can."
	if !g.Course.generator.Track.Endless() {
		goal = "Reach the finish to win."
	}
	text = append(text,
		"At a fork, the long word leads to a heart <3 or gems $$.",
		fmt.Sprintf("A crash costs 1 of your %d HP. %s", g.HP, goal))
	if rows := g.ghostEnd() / ghostSteps; rows > 0 {
		text = append(text, fmt.Sprintf("Your ghost drove %d rows, for %d points.", rows, g.Ghost.Score))
	}
	return text, notes
}
