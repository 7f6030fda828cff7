package typing

import (
	"fmt"
	"strconv"

	"typelane/board/internal/rules"
)

// Paces lists the values of the pace option.
func Paces() []string { return []string{"gentle", "normal", "fast", "steady"} }

// Whole is the distance that a prompt travels, and the length of the wait between two prompts.
const Whole = 1 << 20

// Tempo is how hard a game starts. It is stored in the save, so retuning the paces leaves old games as they were.
type Tempo struct {
	Pace string `json:"pace"`
	// Seconds is how long an English word first takes to travel.
	Seconds int `json:"seconds"`
	// Rate is how many English words first arrive in ten minutes.
	Rate int `json:"rate"`
}

// MostRise bounds what a game adds to Rate.
const MostRise = 20000

// Speeds returns how far a prompt moves in a tick, and how far the wait for the next one does, once the rate has risen
// by rise. Prompts speed up half as much as they multiply, so they stay readable while the board fills.
func (t Tempo) Speeds(rise, effort int) (travel, arrival int) {
	rate, first := int64(t.Rate+rise), int64(t.Rate)
	travel = int(Whole * (first + rate) * 100 / (first * int64(t.Seconds*rules.TicksPerSecond) * int64(100+effort)))
	arrival = int(Whole * rate * 100 / (600 * rules.TicksPerSecond * int64(effort)))
	return min(max(travel, 1), Whole/Rows), min(max(arrival, 1), Whole)
}

// Valid reports whether a saved tempo can be played.
func (t Tempo) Valid() bool {
	return rules.Within(t.Seconds, 1, 1000) && rules.Within(t.Rate, 1, MostRise)
}

// Level grows by one for each five words a minute that the rate has risen.
func Level(rise int) int { return 1 + rise/50 }

// Caption names the pace and the level.
func (t Tempo) Caption(rise int) string {
	if rise == 0 {
		return t.Pace
	}
	return t.Pace + " · level " + strconv.Itoa(Level(rise))
}

// Remaining is the status item of a game with a finite deck.
func (f *Field) Remaining() rules.Stat {
	return rules.Stat{Label: "LEFT", Value: strconv.Itoa(f.Undealt() + len(f.Words))}
}

// Results is the summary of a game on a field. lost is its verdict unless the deck was played out.
func (f *Field) Results(pace, lost string) rules.Summary {
	summary := f.Summary()
	summary.Pace, summary.Verdict = pace, lost
	summary.Figures = []rules.Figure{
		{Label: "WORDS", Value: strconv.Itoa(f.Cleared)},
		{Label: "BEST STREAK", Value: strconv.Itoa(f.BestStreak)},
	}
	if f.Finished() {
		summary.Verdict = fmt.Sprintf("%d of %d right.", f.Cleared, f.Cleared+len(f.Missed))
		summary.Won = f.Cleared > len(f.Missed)
	}
	return summary
}

// Goal words what to type, and how a game with a finite deck ends. It returns "" for the end of any other.
func (f *Field) Goal() (what, end string) {
	what = "each word"
	if f.HasHidden() {
		what = "the answer to each [prompt]"
	}
	switch {
	case f.Quiz:
		end = fmt.Sprintf("This is a quiz: each of the %d entries comes once.", f.Undealt()+len(f.Words))
	case f.Dealer.Finite:
		end = "This is a drill: your misses return until you get them."
	}
	return what, end
}

// Submitting words how a word is cleared.
func (f *Field) Submitting() string {
	if f.Manual {
		return "Submit each word to clear it. Streaks multiply points."
	}
	return "A word clears as you finish it. Streaks multiply points."
}
