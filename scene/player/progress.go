package player

import (
	"cmp"
	"slices"

	"typelane/board/game"
	"typelane/board/sprint"
	"typelane/persist/history"
	"typelane/scene/keeper"
)

const (
	// minTimedSeconds is the length of game below which a speed is chance, and so is that of less than minTimedWords.
	minTimedSeconds = 2
	minTimedWords   = 0.5
	// trendDays is how many of the latest days played make the trend.
	trendDays = 30
)

// showsSpeed reports whether a game says how fast its player types. An old paste has no mark, but its speed gives it away,
// and so does that of an old run with a key or two in it.
func showsSpeed(r history.Record) bool {
	return r.WPM*r.Seconds/60 >= minTimedWords && r.WPM <= sprint.MaxPaceWPM && r.Seconds >= minTimedSeconds && r.Length != game.Drill.Length() &&
		r.Ranked() && !r.Idle
}

// Progress is a player's typing in one kind.
type Progress struct {
	Kind game.Kind
	// Runs has at least one, and is in order of date.
	Runs []Run
	// latest is the place of its newest game in the history.
	latest int
}

// Run is a game, or the mean of several.
type Run struct {
	// Day is the date where it was played, counted from 1970-01-01.
	Day           int
	WPM, Accuracy float64
}

func (p *Progress) add(r history.Record, place int) {
	p.Runs, p.latest = append(p.Runs, Run{keeper.Date(r.Time), r.WPM, r.Accuracy}), place
}

// Best is the highest WPM.
func (p *Progress) Best() float64 {
	return slices.MaxFunc(p.Runs, func(a, b Run) int { return cmp.Compare(a.WPM, b.WPM) }).WPM
}

// Lately is the mean of the latest games.
func (p *Progress) Lately() Run { return mean(p.Runs[max(len(p.Runs)-recentGames, 0):]) }

// Days has the mean of each day played.
func (p *Progress) Days() []Run {
	var days []Run
	start := 0
	for i, run := range p.Runs {
		if i+1 == len(p.Runs) || p.Runs[i+1].Day != run.Day {
			days, start = append(days, mean(p.Runs[start:i+1])), i+1
		}
	}
	return days
}

// Trend fits a line through the latest days played. It returns how far the line rises, and over how many days of the
// calendar, which is 0 until a second day has been played.
func (p *Progress) Trend() (wpm float64, span int) {
	days := p.Days()
	days = days[max(len(days)-trendDays, 0):]
	if len(days) < 2 {
		return 0, 0
	}
	first, last := days[0].Day, days[len(days)-1].Day
	var sumX, sumY, sumXX, sumXY float64
	for _, day := range days {
		x := float64(day.Day - first)
		sumX, sumY, sumXX, sumXY = sumX+x, sumY+day.WPM, sumXX+x*x, sumXY+x*day.WPM
	}
	n := float64(len(days))
	return (n*sumXY - sumX*sumY) / (n*sumXX - sumX*sumX) * float64(last-first), last - first + 1
}

func mean(runs []Run) Run {
	var wpm, accuracy float64
	for _, run := range runs {
		wpm, accuracy = wpm+run.WPM, accuracy+run.Accuracy
	}
	n := float64(len(runs))
	return Run{runs[len(runs)-1].Day, wpm / n, accuracy / n}
}
