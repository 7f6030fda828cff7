// Package history keeps the list of finished games: one JSON object a line, each added at the end.
package history

import (
	"bytes"
	"encoding/json"
	"time"
)

const (
	version     = 1
	maxLineSize = 64 << 10
)

// Record is one finished game. A mode with no typing has 0 for the figures of typing.
type Record struct {
	Time     time.Time `json:"time"`
	Mode     string    `json:"mode"`
	Source   string    `json:"source"`
	Player   string    `json:"player"`
	Score    int       `json:"score"`
	Seconds  float64   `json:"seconds"`
	WPM      float64   `json:"wpm"`
	Accuracy float64   `json:"accuracy"`

	RawWPM      float64 `json:"rawWpm"`
	Consistency float64 `json:"consistency"`
	// Of the prompts Asked, Right were answered without a hint and Hinted with one. The rest were missed.
	Asked      int `json:"asked"`
	Right      int `json:"right"`
	Hinted     int `json:"hinted"`
	WrongTries int `json:"wrongTries"`
	// Pace and Length tell apart games whose scores cannot be compared. Either may be empty.
	Pace   string `json:"pace"`
	Length string `json:"length"`
	// ID stays the same however often the game was resumed.
	ID string `json:"id"`
	// Wave is the wave that counts for the player, or 0 in a game without waves.
	Wave int `json:"wave"`
	// Pasted marks a game whose text arrived in a burst. It has no place among the others.
	Pasted bool `json:"pasted"`
	// Variant names whatever else tells it from a standard game, such as its options or its file's path.
	Variant string `json:"variant"`
	// Abandoned marks a game that was given up, or a sprint that was walked away from. It has no place either.
	Abandoned bool `json:"abandoned"`
	// Questions is the size of the whole quiz, however far the player came. It is 0 for any other game.
	Questions int `json:"questions"`
	// Idle marks a game whose clock ran on without the player, so that its speed is not theirs.
	Idle bool `json:"idle"`
	// Edition counts the changes of rules that made scores incomparable. It is 0 where there has been none.
	Edition int `json:"edition"`
	// Daily is set for a daily run.
	Daily *Daily `json:"daily,omitempty"`
	// Sitting is when a hosted round began, which is the same for all who took part. It is zero for any other game.
	Sitting time.Time `json:"sitting,omitzero"`
}

// OutOf is what Right is a mark out of. That is not known for an unfinished quiz that was stored without its size.
func (r Record) OutOf(isQuiz bool) (prompts int, known bool) {
	return max(r.Questions, r.Asked), r.Questions > 0 || !r.Abandoned || !isQuiz
}

// Ranked reports whether the game counts among the others of its kind.
func (r Record) Ranked() bool { return !r.Pasted && !r.Abandoned }

type line struct {
	Version int `json:"version"`
	Record
	Finishes string `json:"finishes,omitempty"`
}

// Kind is what games must share for their scores to be compared.
type Kind struct {
	Mode, Source, Pace, Length, Variant string
	Edition                             int
}

// Kind returns the record's kind.
func (r Record) Kind() Kind { return Kind{r.Mode, r.Source, r.Pace, r.Length, r.Variant, r.Edition} }

func trim(text []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))) }

func parse(text []byte) (r Record, ok bool) {
	var l line
	ok = json.Unmarshal(text, &l) == nil && l.valid()
	return l.Record, ok
}

// writable refuses offsets of a day or more, which Go reads but cannot write again.
func writable(t time.Time) bool {
	const day = 24 * 60 * 60
	_, offset := t.Zone()
	return !t.IsZero() && -day < offset && offset < day
}

func (l line) valid() bool {
	return l.Version == version && l.Mode != "" && min(l.Score, l.Asked, l.Right, l.Hinted, l.WrongTries, l.Wave, l.Questions, l.Edition) >= 0 &&
		writable(l.Time) && (l.Sitting.IsZero() || writable(l.Sitting)) &&
		min(l.Seconds, l.WPM, l.RawWPM, l.Accuracy, l.Consistency) >= 0 &&
		max(l.Accuracy, l.Consistency) <= 100 && max(l.Seconds, l.WPM, l.RawWPM) < 1e9
}

// Scan calls visit with each game once, oldest first. Lines that are torn, damaged or from a newer version stay in the
// file, and warning tells of them. A missing file is an empty history.
func Scan(path string, visit func(Record)) (warning string, err error) {
	finished, seen := finishedIn(path), seenGames{}
	return scanLines(path, func(text []byte) bool {
		r, ok := parse(text)
		fresh := ok && seen.admit(r)
		if fresh && (!r.Abandoned || !finished(r.ID)) {
			visit(r)
		}
		return ok
	})
}
