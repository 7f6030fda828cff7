package menu

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

// drawSpeed shows the player's progress in one kind.
func (s *statistics) drawSpeed(area ui.Area) ui.Hint {
	if len(s.stats.Progress) == 0 {
		return drawEmpty(area, "No speeds yet.", "Go back, choose Start, and finish a typing game.")
	}
	progress := s.stats.Progress[s.wrapRow(len(s.stats.Progress))]
	drawKind(area, progress.Kind, s.row, len(s.stats.Progress))
	days := progress.Days()
	_, area = area.Cut(2)
	area = area.CenterLines(ui.Flow(progressFigures(progress, len(days)), area.W))
	if area.H > 16 {
		_, area = area.Cut(1)
	}
	if len(days) > 1 {
		drawProgress(area, "by date", days, dateFormatter(days[0].Day, s.stats.Today))
		return s.Keys.MoveHint("other lists")
	}
	// One day would be one bar, so its games take the place of days.
	games := make([]player.Run, len(progress.Runs))
	for i, run := range progress.Runs {
		games[i], games[i].Day = run, i+1
	}
	drawProgress(area, "by game on "+dateOf(days[0].Day).Format(time.DateOnly), games, strconv.Itoa)
	return s.Keys.MoveHint("other lists")
}

func trendFigure(progress *player.Progress) ui.Line {
	trend, tone := "from the second day", cell.Muted
	switch rise, span := progress.Trend(); {
	case span == 0:
	case math.Round(rise) > 0:
		trend, tone = fmt.Sprintf("%+.0f WPM in %d days", rise, span), cell.Good
	case math.Round(rise) < 0:
		trend, tone = fmt.Sprintf("%+.0f WPM in %d days", rise, span), cell.Warn
	default:
		trend, tone = fmt.Sprintf("level for %d days", span), cell.Plain
	}
	return screen.Figure("TREND", trend, tone)
}

func progressFigures(progress *player.Progress, days int) []ui.Line {
	lately := progress.Lately()
	return []ui.Line{
		screen.Figure("LATELY", fmt.Sprintf("%.0f WPM, %s", lately.WPM, screen.Percent(lately.Accuracy)), cell.Accent),
		screen.Figure("BEST", fmt.Sprintf("%.0f", progress.Best()), cell.Accent),
		screen.Figure("GAMES", strconv.Itoa(len(progress.Runs)), cell.Plain),
		screen.Figure("DAYS PLAYED", strconv.Itoa(days), cell.Plain),
		trendFigure(progress),
	}
}

func drawProgress(area ui.Area, by string, runs []player.Run, name func(int) string) {
	const minChartRows = 3
	var speeds, accuracies []widget.Point
	for _, run := range runs {
		speeds = append(speeds, widget.Point{At: run.Day, Value: run.WPM})
		accuracies = append(accuracies, widget.Point{At: run.Day, Value: run.Accuracy})
	}
	timeline := widget.NewTimeline(area.W, runs[0].Day, runs[len(runs)-1].Day)
	area, axis := area.Cut(-1)
	if area.H < minChartRows {
		return
	}
	speed, accuracy := area.Cut(-max(area.H/3, 4))
	if speed.H < minChartRows {
		speed, accuracy = area.Cut(area.H)
	}
	speed.Rule(0, "WPM "+by)
	accuracy.Rule(0, "Accuracy")
	_, speed = speed.Cut(1)
	_, accuracy = accuracy.Cut(1)
	timeline.Speeds(speed, speeds)
	timeline.Shares(accuracy, accuracies)
	timeline.Axis(axis, name)
}

func dateOf(day int) time.Time { return time.Unix(int64(day)*24*60*60, 0).UTC() }

// dateFormatter returns a function that formats a day. It leaves out the year if the first day is less than a year ago.
func dateFormatter(first, today int) func(day int) string {
	layout := "Jan 2"
	if today-first >= 365 {
		layout = time.DateOnly
	}
	return func(day int) string { return dateOf(day).Format(layout) }
}
