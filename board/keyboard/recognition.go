package keyboard

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// A Probe is a key that the player is asked to press, because layouts with the same home row differ there.
type Probe struct {
	Row, Column int
	Shift       bool
	// Request asks for the key in a sentence.
	Request string
}

var (
	rightOfL = Probe{Row: HomeRow, Column: 9, Request: "Press the key to the right of L."}
	shiftTwo = Probe{Row: 0, Column: 2, Shift: true, Request: "Hold Shift, and press the 2 above the letters."}
	rightOfT = Probe{Row: 1, Column: 5, Request: "Press the key to the right of T."}
)

func (p Probe) symbolIn(l *Layout) rune {
	return l.symbols[Stroke{Key: l.Rows[p.Row][p.Column], Shift: p.Shift}]
}

// Recognition works out a player's layout from what their keys type.
type Recognition struct {
	// Candidates are the layouts that fit so far, in the order of Names.
	Candidates []*Layout
	answered   Probe
}

const (
	// MinHomeRow is the fewest keys that can pass for a home row: the nine up to L, less one that was missed.
	MinHomeRow = 8
	// maxSlips is the most keys that may be missed, wrong or extra.
	maxSlips = 2
)

// Recognise starts from what a finger typed as it ran along the home row. Caps Lock and doubled keys do not matter.
func Recognise(typed string) Recognition {
	row := slices.Compact([]rune(strings.ToLower(typed)))
	var r Recognition
	fewest := maxSlips
	for _, name := range Names() {
		switch slips := countSlips(row, Named(name).Rows[HomeRow]); {
		case slips < fewest:
			r.Candidates, fewest = []*Layout{Named(name)}, slips
		case slips == fewest:
			r.Candidates = append(r.Candidates, Named(name))
		}
	}
	return r
}

// countSlips returns the edit distance from what was typed to a row of keys. The finger may stop anywhere from L on.
func countSlips(typed []rune, keys []Key) int {
	row, slips := "", math.MaxInt
	for i, key := range keys {
		row += string(key.Base)
		if i+1 >= rightOfL.Column {
			slips = min(slips, levenshtein.ComputeDistance(string(typed), row))
		}
	}
	return slips
}

// Probe returns the key to ask for next, unless there is no doubt left.
func (r *Recognition) Probe() (Probe, bool) {
	for _, probe := range []Probe{rightOfL, shiftTwo} {
		if slices.ContainsFunc(r.Candidates, func(l *Layout) bool { return probe.symbolIn(l) != probe.symbolIn(r.Candidates[0]) }) {
			return probe, true
		}
	}
	// Swedish and Finnish keyboards have the German home row.
	return rightOfT, slices.Contains(r.Candidates, Named("qwertz")) && r.answered != rightOfT
}

// Answer takes in what the probe typed. If no candidate has that there, it changes nothing and returns false.
func (r *Recognition) Answer(typed rune) bool {
	probe, _ := r.Probe()
	fitting := slices.DeleteFunc(slices.Clone(r.Candidates), func(l *Layout) bool { return probe.symbolIn(l) != unicode.ToLower(typed) })
	if len(fitting) > 0 {
		r.Candidates, r.answered = fitting, probe
	}
	return len(fitting) > 0
}
