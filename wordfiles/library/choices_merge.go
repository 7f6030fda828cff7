package library

import (
	"reflect"
	"strings"

	"typelane/persist/threeway"
)

// WithoutChoices takes the choices for some of the player's files out of the content of a [Library.ChoicesFile], and
// counts those that are left. Content that has none of them, or is damaged, comes back as it is.
func WithoutChoices(data []byte, fileNames []string) (rest []byte, left int) {
	choices, err := decodeChoices(data)
	if err != nil {
		return data, 1
	}
	before := len(choices)
	for _, name := range fileNames {
		delete(choices, "./"+name)
	}
	if len(choices) == before {
		return data, before
	}
	return encodeChoices(choices), len(choices)
}

// MergeChoices merges two versions of a [Library.ChoicesFile], list by list. takeTheirs decides for a list whose choices
// contradict each other.
func MergeChoices(files threeway.Versions[[]byte], takeTheirs func(list string) bool) ([]byte, error) {
	choices, err := threeway.Convert(files, decodeChoices)
	if err != nil {
		return nil, err
	}
	merged := threeway.Maps(choices, func(key string, choice threeway.Versions[storedChoice]) storedChoice {
		if both, fits := mergeChoice(choice); fits {
			return both
		}
		if takeTheirs(strings.TrimPrefix(key, "./")) {
			return choice.Theirs
		}
		return choice.Mine
	})
	return encodeChoices(merged), nil
}

// mergeChoice merges two choices of which at most one has changed how the file is read, and at most one its lessons.
// The other settings depend on each other, so they are never mixed.
func mergeChoice(choices threeway.Versions[storedChoice]) (merged storedChoice, fits bool) {
	fits = true
	parts := threeway.Part(choices, func(c storedChoice) map[string]storedChoice {
		layout := c
		layout.Tags = nil
		return map[string]storedChoice{"layout": layout, "lessons": {Tags: c.Tags}}
	})
	both := threeway.Maps(parts, func(_ string, part threeway.Versions[storedChoice]) storedChoice {
		fits = false
		return part.Mine
	})
	merged = both["layout"]
	merged.Tags = both["lessons"].Tags
	// Another sheet has other lessons.
	sameRows := func(side storedChoice) bool { return side.Sheet == merged.Sheet && side.Separator == merged.Separator }
	picksLessons := func(side storedChoice) bool { return reflect.DeepEqual(side.Tags, merged.Tags) && sameRows(side) }
	return merged, fits && (merged.Tags == nil || picksLessons(choices.Mine) || picksLessons(choices.Theirs))
}
