// Package syllabus has the rules of the touch-typing course: the order of its keys, when the next is earned, and the text
// of a lesson. It has no clock and no files.
package syllabus

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"typelane/board/keyboard"
)

// A Stage is a part of the course.
type Stage int

// The stages, in their order.
const (
	Letters Stage = iota
	Capitals
	Punctuation
	Digits
	Symbols

	Stages
)

func (s Stage) String() string {
	return [...]string{"Letters", "Capitals", "Punctuation", "Digits", "Symbols"}[s]
}

// A Step is the keys that are taught together.
type Step struct {
	Stage Stage
	Keys  string
}

// lettersOf returns the letters of a language, roughly the commonest first, so that real words come soon.
func lettersOf(language string) string {
	switch language {
	case "german":
		return "einrtsahudlcgmobwfkzpvüäößjyxq"
	case "french":
		return "eaisrtnulodcmpévfbghqjàxèyêzçùâîôûkw"
	case "spanish":
		return "eaorsnidltcumpbgvyqhfzjñáéíóúxkwü"
	case "russian":
		return "оаеитнсрвлкмдпуяыьгзбчйхжшюцщэфъё"
	}
	return "eairtonhsldcumgpwybfvkxjqz"
}

// knownSteps has what sharedSteps has returned, since a course is opened several times for each game.
var knownSteps sync.Map

func sharedSteps(layout *keyboard.Layout, emulated bool) []Step {
	key := struct {
		layout   string
		emulated bool
	}{layout.Name, emulated}
	steps, known := knownSteps.Load(key)
	if !known {
		steps, _ = knownSteps.LoadOrStore(key, stepsOf(layout, emulated))
	}
	return steps.([]Step)
}

// stepsOf returns the steps on a layout, of the characters that can be typed.
func stepsOf(layout *keyboard.Layout, emulated bool) (steps []Step) {
	taken := ""
	add := func(stage Stage, keys string) {
		keys = strings.Map(func(r rune) rune {
			if layout.Strokes(r) == nil || emulated && !layout.CanEmulate(r) || strings.ContainsRune(taken, r) {
				return -1
			}
			return r
		}, keys)
		if keys != "" {
			steps, taken = append(steps, Step{stage, keys}), taken+keys
		}
	}
	// The fingers first learn where they rest, a pair at a time from the index fingers outwards.
	for outwards := range keyboard.Finger(4) {
		pair := []rune{layout.Home(keyboard.LeftIndex - outwards).Base, layout.Home(keyboard.RightIndex + outwards).Base}
		add(Letters, string(slices.DeleteFunc(pair, func(r rune) bool { return !unicode.IsLetter(r) })))
	}
	for _, letter := range lettersOf(layout.Language) {
		add(Letters, string(letter))
	}
	// Each Shift key serves the letters of the other hand.
	var left, right strings.Builder
	for _, letter := range lettersOf(layout.Language) {
		switch strokes := layout.Strokes(unicode.ToUpper(letter)); {
		case len(strokes) != 1 || unicode.ToUpper(letter) == letter:
		case strokes[0].Key.Finger < keyboard.Thumb:
			left.WriteRune(unicode.ToUpper(letter))
		default:
			right.WriteRune(unicode.ToUpper(letter))
		}
	}
	add(Capitals, left.String())
	add(Capitals, right.String())
	marks := `., '- ?! ": ;`
	if layout.Language == "spanish" {
		marks += " ¿¡"
	}
	for offset, groups := range []string{marks, "47 38 29 10 56", "() =+ /* _# [] {} <> &| $% @\\ ^~ `"} {
		for keys := range strings.FieldsSeq(groups) {
			add(Punctuation+Stage(offset), keys)
		}
	}
	return steps
}
