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

// DateText writes a date, in days from 1970-01-01, as in 2026-03-01. The rules may not import package time, which has a clock.
func DateText(date int) string {
	// The calendar repeats every 400 years.
	const cycle = 146097
	day := (date%cycle + cycle) % cycle
	year, month := 1970+(date-day)/cycle*400, 1
	for day >= daysIn(year, month) {
		day -= daysIn(year, month)
		year, month = year+month/12, month%12+1
	}
	return fmt.Sprintf("%04d-%02d-%02d", year, month, day+1)
}

func daysIn(year, month int) int {
	if month == 2 && year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		return 29
	}
	return [...]int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[month-1]
}
