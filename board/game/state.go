package game

import (
	"encoding/json"
	"errors"
	"fmt"
)

// MaxCount bounds every counter in a save: far above what play reaches, and below overflow.
const MaxCount = 1 << 30

// ErrImpossible is returned for a save that no game could have produced.
var ErrImpossible = errors.New("it holds impossible values")

// SavedUnder returns the rules that a save began under. One that names none is classic.
func SavedUnder(state []byte) (Rules, error) {
	saved := struct {
		Rules Rules `json:"rules"`
	}{Classic}
	if err := json.Unmarshal(state, &saved); err != nil {
		return Classic, err
	}
	if saved.Rules != Arcade && saved.Rules != Classic {
		return Classic, fmt.Errorf("it has the unknown rules %.40q", saved.Rules)
	}
	return saved.Rules, nil
}

// Within reports whether low <= n <= high.
func Within(n, low, high int) bool { return low <= n && n <= high }

// Counts reports whether every n is a plausible counter.
func Counts(ns ...int) bool {
	for _, n := range ns {
		if !Within(n, 0, MaxCount) {
			return false
		}
	}
	return true
}

// TicksUntil returns how many ticks it takes to cover distance at speed, and at least one.
func TicksUntil(distance, speed int) int { return max((distance+speed-1)/speed, 1) }

// NextSecond returns the ticks until a clock that shows ticks turns over.
func NextSecond(ticks int) int { return TicksPerSecond - ticks%TicksPerSecond }
