package input

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	maxSuggestions = 3
	maxChoices     = 16
	maxNameSize    = 200 // a longer name is no typo, and would be slow to compare
)

// Nearest returns the known names that a mistyped name most resembles, best first. There may be none.
func Nearest(name string, known []string) []string {
	if len(name) > maxNameSize {
		return nil
	}
	type candidate struct {
		name     string
		distance int
	}
	name = strings.ToLower(name)
	length := utf8.RuneCountInString(name)
	var near []candidate
	for _, k := range known {
		lower := strings.ToLower(k)
		if lower == name {
			return []string{k}
		}
		distance := levenshtein.ComputeDistance(name, lower)
		if distance <= min(max(2, length/3), length-1) || length >= 3 && strings.Contains(lower, name) {
			near = append(near, candidate{k, distance})
		}
	}
	slices.SortStableFunc(near, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
	var names []string
	for _, c := range near[:min(len(near), maxSuggestions)] {
		names = append(names, c.name)
	}
	return names
}

// Suggest returns advice for an unknown name: the nearest known names, or else the list to choose from.
func Suggest(name string, known []string) string {
	if near := Nearest(name, known); len(near) > 0 {
		return "did you mean " + strings.Join(near, " or ") + "?"
	}
	if len(known) > maxChoices {
		return "choose from " + strings.Join(known[:maxChoices], ", ") + ", ..."
	}
	return "choose from " + strings.Join(known, ", ")
}
