package deck

import (
	"math/bits"
	"slices"

	"typelane/board/game"
)

const (
	// retryGap is how many other prompts come before a missed one returns.
	retryGap   = 3
	maxRetries = 128
)

// Dealer goes through the deck in rounds, each in a new order. The order is computed, not stored, so a save is the same
// size for any deck.
type Dealer struct {
	Seed  uint64 `json:"seed,string"`
	Dealt int    `json:"dealt"`
	// Ordered takes the first round in the deck's own order, and Finite makes it the last.
	Ordered bool    `json:"ordered"`
	Finite  bool    `json:"finite"`
	Retries []retry `json:"retries"`
}

// retry is a missed entry that returns once Wait more prompts have been dealt.
type retry struct {
	Entry int `json:"entry"`
	Wait  int `json:"wait"`
}

// Peek returns the next entry from a deck of this size, and whether it is a retry. If none is left, ok is false.
func (d *Dealer) Peek(size int) (entry int, again, ok bool) {
	spent := d.Finite && d.Dealt >= size
	switch {
	case len(d.Retries) > 0 && (spent || d.Retries[0].Wait == 0):
		return d.Retries[0].Entry, true, true
	case spent:
		return 0, false, false
	case d.Ordered && d.Dealt < size:
		return d.Dealt, false, true
	}
	return shuffled(d.Dealt%size, size, mix(d.Seed)+uint64(d.Dealt/size)), false, true
}

// Deal returns the entry that Peek does, and moves on.
func (d *Dealer) Deal(size int) (entry int, ok bool) {
	entry, again, ok := d.Peek(size)
	if again {
		d.Retries = slices.Delete(d.Retries, 0, 1)
	} else if ok {
		d.Dealt++
	}
	for i := range d.Retries {
		d.Retries[i].Wait = max(d.Retries[i].Wait-1, 0)
	}
	return entry, ok
}

// Retry has a missed entry dealt again soon.
func (d *Dealer) Retry(entry int) {
	waiting := slices.ContainsFunc(d.Retries, func(r retry) bool { return r.Entry == entry })
	if !waiting && len(d.Retries) < maxRetries {
		d.Retries = append(d.Retries, retry{entry, retryGap})
	}
}

// CancelRetry undoes Retry.
func (d *Dealer) CancelRetry(entry int) {
	d.Retries = slices.DeleteFunc(d.Retries, func(r retry) bool { return r.Entry == entry })
}

// Reserve makes room for all retries, so that Retry allocates nothing.
func (d *Dealer) Reserve() { d.Retries = slices.Grow(d.Retries, maxRetries-len(d.Retries)) }

// Valid reports whether a saved dealer can deal from a deck of this size.
func (d *Dealer) Valid(size int) bool {
	return game.Counts(d.Dealt) && (!d.Finite || d.Dealt <= size) && len(d.Retries) <= maxRetries &&
		!slices.ContainsFunc(d.Retries, func(r retry) bool {
			return !game.Within(r.Entry, 0, size-1) || !game.Counts(r.Wait)
		})
}

// shuffled returns element i of the permutation of 0..size-1 that key selects. It is a Feistel network over a few more
// bits than size needs, applied again until the result is in range. Saves depend on it, so it cannot change.
func shuffled(i, size int, key uint64) int {
	half := max((bits.Len(uint(size-1))+1)/2, 3)
	mask := uint64(1)<<half - 1
	key = mix(key)
	for n := uint64(i); ; {
		left, right := n>>half, n&mask
		for round := range uint64(6) {
			left, right = right, left^mix(key+round<<32+right)&mask
		}
		n = left<<half | right
		if n < uint64(size) {
			return int(n)
		}
	}
}

// mix is the finaliser of SplitMix64.
func mix(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
