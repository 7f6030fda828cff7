package rules

import (
	"encoding/json"
	"errors"
	"math/bits"
	"math/rand/v2"
)

// MostCount bounds every counter in a save: far above what play reaches, and below overflow.
const MostCount = 1 << 30

// ErrImpossible is returned for a save that no game could have produced.
var ErrImpossible = errors.New("it holds impossible values")

// Within reports whether low <= n <= high.
func Within(n, low, high int) bool { return low <= n && n <= high }

// Counts reports whether every n is a plausible counter.
func Counts(ns ...int) bool {
	for _, n := range ns {
		if !Within(n, 0, MostCount) {
			return false
		}
	}
	return true
}

// Rand is a seeded generator that can be saved.
type Rand struct{ pcg rand.PCG }

// NewRand returns one of several independent generators for a seed.
func NewRand(seed, stream uint64) Rand { return Rand{*rand.NewPCG(seed, stream)} }

// Below returns a number from 0 to n-1.
func (r *Rand) Below(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// MarshalJSON stores the generator's position.
func (r *Rand) MarshalJSON() ([]byte, error) {
	position, err := r.pcg.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return json.Marshal(position)
}

// UnmarshalJSON restores the generator's position.
func (r *Rand) UnmarshalJSON(data []byte) error {
	var position []byte
	if err := json.Unmarshal(data, &position); err != nil {
		return err
	}
	return r.pcg.UnmarshalBinary(position)
}

// TicksUntil returns how many ticks it takes to cover distance at speed, and at least one.
func TicksUntil(distance, speed int) int { return max((distance+speed-1)/speed, 1) }

// NextSecond returns the ticks until a clock that shows ticks turns over.
func NextSecond(ticks int) int { return TicksPerSecond - ticks%TicksPerSecond }
