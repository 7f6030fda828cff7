// Package learn holds the rules of practice: which keys, pairs and words are weak, and when a card is due. It has no clock and no files.
package learn

import (
	"cmp"
	"slices"
	"unicode"
)

// KeyStat sums up the attempts at one key.
type KeyStat struct {
	Right int `json:"right"`
	Wrong int `json:"wrong"`
	// Timed counts the right presses that followed another key closely, and Millis adds up their delays.
	Timed  int `json:"timed"`
	Millis int `json:"millis"`
}

// Delay is the mean time that the key takes, in milliseconds, or 0 if it was never timed.
func (s KeyStat) Delay() int { return s.Millis / max(s.Timed, 1) }

// Plus adds two sets of figures.
func (s KeyStat) Plus(other KeyStat) KeyStat {
	return KeyStat{s.Right + other.Right, s.Wrong + other.Wrong, s.Timed + other.Timed, s.Millis + other.Millis}
}

// Keys has the figures of each key, by its character in lower case.
type Keys map[string]KeyStat

// Add counts attempts at the key that types r.
func (k Keys) Add(r rune, stat KeyStat) {
	key := string(unicode.ToLower(r))
	k[key] = k[key].Plus(stat)
}

// Valid reports whether the figures could have come from play.
func (k Keys) Valid() bool {
	for _, s := range k {
		if min(s.Right, s.Wrong, s.Timed, s.Millis) < 0 || max(s.Right, s.Wrong, s.Timed, s.Millis) > 1e9 {
			return false
		}
	}
	return true
}

// Weakness says how much one key holds the player back.
type Weakness struct {
	Key string
	KeyStat
	// Cost is the key's delay plus a penalty for its mistakes, in percent of the player's average key.
	Cost int
}

// WeakCost is the Cost from which a key counts as weak.
const WeakCost = 120

const (
	// Every key starts with this many imagined presses of average speed, so that a few slow ones cannot make it weak.
	priorPresses = 4
	// It also starts with this many tries of average accuracy. Mistakes are rare, so they need more evidence.
	priorTries = 20
	// A mistake takes about as long as this many keys: the wrong one, noticing it, and Backspace.
	mistakeKeys = 4
)

// Ranked lists the keys, the weakest first.
func (k Keys) Ranked() []Weakness {
	var all KeyStat
	for _, stat := range k {
		all = all.Plus(stat)
	}
	delay := float64(max(all.Delay(), 1))
	mistakes := float64(all.Wrong) / float64(max(all.Right+all.Wrong, 1))
	ranked := make([]Weakness, 0, len(k))
	for key, s := range k {
		slowness := (float64(s.Millis)/delay + priorPresses) / float64(s.Timed+priorPresses)
		rate := (float64(s.Wrong) + mistakes*priorTries) / float64(s.Right+s.Wrong+priorTries)
		ranked = append(ranked, Weakness{key, s, int(100*(slowness+mistakeKeys*rate)/(1+mistakeKeys*mistakes) + 0.5)})
	}
	slices.SortFunc(ranked, func(a, b Weakness) int { return cmp.Or(b.Cost-a.Cost, cmp.Compare(a.Key, b.Key)) })
	return ranked
}
