package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	maxSuggestions = 3
	maxChoices     = 16
	maxNameSize    = 200 // A longer name is no typo, and would be slow to compare.
)

// Nearest returns the known names that a mistyped name most resembles, best first. There may be none.
func Nearest(name string, known []string) []string {
	if len(name) > maxNameSize {
		return nil
	}
	name = strings.ToLower(name)
	length := utf8.RuneCountInString(name)
	var near []string
	distances := map[string]int{}
	for _, k := range known {
		lower := strings.ToLower(k)
		if lower == name {
			return []string{k}
		}
		distance := levenshtein.ComputeDistance(name, lower)
		if distance <= min(max(2, length/3), length-1) || length >= 3 && strings.Contains(lower, name) {
			near, distances[k] = append(near, k), distance
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return distances[a] - distances[b] })
	return near[:min(len(near), maxSuggestions)]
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
