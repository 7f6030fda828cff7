package game

import (
	"encoding/json"
	"math/bits"
	"math/rand/v2"
)

// Rand is a seeded generator that can be saved. It does its own arithmetic on the raw PCG output, so that the game of a
// seed does not depend on how a release of Go narrows a random number to a range.
type Rand struct{ pcg rand.PCG }

// NewRand returns one of several independent generators for a seed.
func NewRand(seed, stream uint64) Rand { return Rand{*rand.NewPCG(seed, stream)} }

// Below returns a number from 0 to n-1.
func (r *Rand) Below(n int) int { return int(r.Below64(int64(n))) }

// Below64 is Below for numbers that may not fit an int.
func (r *Rand) Below64(n int64) int64 {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int64(high)
}

// Chance returns true this many times in a hundred.
func (r *Rand) Chance(percent int) bool { return r.Below(100) < percent }

// Pick returns one of the numbers from 0 to n-1 that are allowed, each as likely as any other, if there is any.
func (r *Rand) Pick(n int, allowed func(int) bool) (picked int, ok bool) {
	found := 0
	for candidate := range n {
		if allowed(candidate) {
			found++
			if r.Below(found) == 0 {
				picked = candidate
			}
		}
	}
	return picked, found > 0
}

// Position returns the generator's state, for a save.
func (r *Rand) Position() []byte {
	position, _ := r.pcg.MarshalBinary() // It never fails.
	return position
}

// SetPosition restores what Position returned.
func (r *Rand) SetPosition(position []byte) error { return r.pcg.UnmarshalBinary(position) }

// MarshalJSON stores the generator's position.
func (r *Rand) MarshalJSON() ([]byte, error) { return json.Marshal(r.Position()) }

// UnmarshalJSON restores the generator's position.
func (r *Rand) UnmarshalJSON(data []byte) error {
	var position []byte
	if err := json.Unmarshal(data, &position); err != nil {
		return err
	}
	return r.SetPosition(position)
}
