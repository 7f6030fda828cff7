package learn

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/persist/threeway"
)

// These stand in Attempt.Millis for a key that has no delay.
const (
	Untimed  = 0
	Mistyped = -1
)

const (
	// MaxWordLength is the most characters that an attempt has.
	MaxWordLength = 40
	// MaxDelay is the longest wait before a key, in milliseconds, that is the key's own and not thinking or reading.
	MaxDelay = 2000
	// logbookKeys is the most keys that a logbook keeps. That is about half an hour at 50 WPM.
	logbookKeys = 8000
)

// Attempt is how one word was typed.
type Attempt struct {
	Text string `json:"text"`
	// Millis has the delay before each character, as far as the player came, and may have one more for the key after the word.
	Millis []int `json:"ms"`
	// Fragment marks two letters of a hidden answer, which is never kept whole.
	Fragment bool `json:"fragment,omitempty"`
}

// Valid reports whether the attempt could have come from play.
func (a Attempt) Valid() bool {
	length := utf8.RuneCountInString(a.Text)
	return length <= MaxWordLength && len(a.Millis) <= length+1 && !strings.ContainsFunc(a.Text, unicode.IsControl) &&
		!slices.ContainsFunc(a.Millis, func(millis int) bool { return millis < Mistyped || millis > MaxDelay })
}

// Stretch is the attempts of one game, or of its part between two pauses. They are taken to share a pace.
type Stretch struct {
	Day int `json:"day"`
	// Attempts are in alphabetical order, so that no text or hidden answer can be read back from them.
	Attempts []Attempt `json:"attempts"`
}

// Logbook is the player's latest typing, oldest first. The coach works from it.
type Logbook []Stretch

// With returns the logbook with the attempts of one more stretch.
func (j Logbook) With(attempts []Attempt, day int) Logbook {
	if len(attempts) == 0 {
		return j
	}
	attempts = slices.Clone(newest(attempts, func(a Attempt) int { return len(a.Millis) }))
	slices.SortStableFunc(attempts, func(a, b Attempt) int { return cmp.Compare(a.Text, b.Text) })
	return newest(append(slices.Clip(j), Stretch{day, attempts}), Stretch.keys)
}

func (s Stretch) keys() (keys int) {
	for _, a := range s.Attempts {
		keys += len(a.Millis)
	}
	return keys
}

// newest returns as much of the end of a list as a logbook has room for.
func newest[S ~[]E, E any](list S, keys func(E) int) S {
	room := logbookKeys
	for i, element := range slices.Backward(list) {
		room -= keys(element)
		if room < 0 {
			return list[i+1:]
		}
	}
	return list
}

func (j Logbook) valid() bool {
	return !slices.ContainsFunc(j, func(s Stretch) bool {
		return s.Day < -maxDay || s.Day > maxDay || slices.ContainsFunc(s.Attempts, func(a Attempt) bool { return !a.Valid() })
	})
}

// mergeLogbooks adds the stretches that only the other version has gained.
func mergeLogbooks(logbooks threeway.Versions[Logbook]) Logbook {
	known, merged := slices.Concat(logbooks.Base, logbooks.Mine), slices.Clone(logbooks.Mine)
	for _, theirs := range logbooks.Theirs {
		if !slices.ContainsFunc(known, func(s Stretch) bool { return reflect.DeepEqual(s, theirs) }) {
			merged = append(merged, theirs)
		}
	}
	slices.SortStableFunc(merged, func(a, b Stretch) int { return cmp.Compare(a.Day, b.Day) })
	return newest(merged, Stretch.keys)
}
