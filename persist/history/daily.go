package history

import "bytes"

// Daily is what a record of the daily run has besides its score.
type Daily struct {
	// Date is the one that the run was dealt for, in days from 1970-01-01.
	Date     int `json:"date"`
	LastWave int `json:"lastWave"`
	// Misses has those of each place, in order.
	Misses   []int    `json:"misses"`
	Upgrades []string `json:"upgrades,omitempty"`
}

// FirstTries returns a player's first record of each date's run. Lines are added under a lock, so all windows agree on
// which that is. It decodes no other game, and passes over damage in silence, which is left to Scan.
func FirstTries(path, player string) map[int]Record {
	first := map[int]Record{}
	_, _ = scanLines(path, func(text []byte) bool {
		if !bytes.Contains(text, []byte(`"daily"`)) {
			return true
		}
		if r, ok := parse(text); ok && r.Daily != nil && r.Player == player {
			if _, tried := first[r.Daily.Date]; !tried {
				first[r.Daily.Date] = r
			}
		}
		return true
	})
	return first
}
