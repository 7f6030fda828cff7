package track

import (
	"math/bits"
	"math/rand/v2"
)

// The route and the cells have dice of their own, so the route can be known before the cells are laid.
const (
	routeStream = 0x9e3779b97f4a7c15
	cellStream  = 0xd1b54a32d192ed03
)

// dice makes random choices. It does its own arithmetic on the raw PCG output, so that the rows of a
// seed do not depend on how a release of Go narrows a random number to a range.
type dice struct{ pcg rand.PCG }

func newDice(seed, stream uint64) dice { return dice{pcg: *rand.NewPCG(seed, stream)} }

// below returns a number from 0 to n-1.
func (d *dice) below(n int64) int64 {
	high, _ := bits.Mul64(d.pcg.Uint64(), uint64(n))
	return int64(high)
}

func (d *dice) chance(percent int) bool { return d.below(100) < int64(percent) }

// pick returns one of the columns, or none if there are none.
func (d *dice) pick(from columns) columns {
	return from.nth(int(d.below(int64(from.count()))))
}

func (d *dice) save() []byte {
	saved, _ := d.pcg.MarshalBinary() // it never fails
	return saved
}
