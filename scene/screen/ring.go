package screen

import "slices"

// Next returns the neighbour of a value in a ring. One that is not in it has the two ends for neighbours.
func Next[T comparable](ring []T, value T, direction int) T {
	at := slices.Index(ring, value)
	if at < 0 && direction < 0 {
		at = 0
	}
	return ring[(at+direction+len(ring))%len(ring)]
}
