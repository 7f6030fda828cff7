package daily

import (
	"fmt"
	"strconv"
	"strings"
)

// A Try is how a run went.
type Try struct {
	// ID is that of its game.
	ID          string
	Wave, Score int
	// Misses has those of each place, in order.
	Misses            []int
	Upgrades          []string
	Abandoned, Pasted bool
}

// A Log is what one player has done in Daily, by date.
type Log struct {
	// First has the try that counts.
	First map[int]Try
	// Paused has the runs that are begun and not yet recorded.
	Paused map[int]bool
}

// Tried reports whether a date's first try has been begun.
func (l Log) Tried(date int) bool {
	_, recorded := l.First[date]
	return recorded || l.Paused[date]
}

// Streak counts the days in a row that were tried, up to a date. It is not broken while that date can still be tried.
func (l Log) Streak(date int) (days int) {
	if !l.Tried(date) {
		date--
	}
	for l.Tried(date - days) {
		days++
	}
	return days
}

// Lines returns what a player pastes to friends about a date's first try, or nil if none is recorded.
func (l Log) Lines(date int, ascii bool) []string {
	try, recorded := l.First[date]
	if !recorded {
		return nil
	}
	outcome := fmt.Sprintf("Wave %d, %d points", try.Wave, try.Score)
	if try.Abandoned {
		outcome += ", given up"
	}
	if try.Pasted {
		outcome += ", pasted"
	}
	lines := []string{"typelane daily " + DateText(date) + ": " + TwistOn(date).Name, outcome, try.squares(ascii)}
	if len(try.Upgrades) > 0 {
		lines = append(lines, "Upgrades: "+strings.Join(try.Upgrades, ", "))
	}
	return append(lines, "Streak: "+strconv.Itoa(l.Streak(date)))
}

// squares has one square for each place.
func (t Try) squares(ascii bool) string {
	var row strings.Builder
	for i, misses := range t.Misses {
		square, plain := "🟧", "["+strconv.Itoa(misses)+"]"
		switch {
		case i == len(t.Misses)-1 && t.Abandoned:
			square, plain = "⬜", "[-]"
		case i == len(t.Misses)-1:
			square, plain = "🟥", "[x]"
		case misses == 0:
			square = "🟩"
		case misses == 1:
			square = "🟨"
		}
		if ascii {
			square = plain
		}
		row.WriteString(square)
	}
	return row.String()
}
