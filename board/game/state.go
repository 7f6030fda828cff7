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
func Within[N int | int64](n, low, high N) bool { return low <= n && n <= high }

// Counts reports whether every n is a plausible counter.
func Counts(ns ...int) bool {
	for _, n := range ns {
		if !Within(n, 0, MaxCount) {
			return false
		}
	}
	return true
}
