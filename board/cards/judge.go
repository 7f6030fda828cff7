package cards

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"typelane/wordfiles/marking"
)

// A verdict is how a turn went. The values are stored in the save.
type verdict string

// The verdicts. A card is taught when it is new, and shown when the player gives up on it.
const (
	right   verdict = "right"
	almost  verdict = "almost"
	hinted  verdict = "hinted"
	wrong   verdict = "wrong"
	mixedUp verdict = "mixedUp"
	shown   verdict = "shown"
	taught  verdict = "taught"
)

func (v verdict) valid() bool {
	return slices.Contains([]verdict{"", right, almost, hinted, wrong, mixedUp, shown, taught}, v)
}

// A mistake is a first try that was not right.
type mistake struct {
	Verdict verdict `json:"verdict"`
	Typed   string  `json:"typed"`
	// Other is the card whose answer was typed, if they were mixed up.
	Other int `json:"other,omitempty"`
	// Retyped is the latest try at copying the answer, which was not right either.
	Retyped string `json:"retyped,omitempty"`
}

// judge tells what kind of mistake a text is. Another card's answer is never a slip, however like this one it is.
func (s *sitting) judge(typed string) mistake {
	if typed == "" {
		return mistake{Verdict: shown}
	}
	if other, found := s.cardAnsweredBy(s.answerKey().Shown(typed)); found && other != s.Queue[0].Entry {
		return mistake{Verdict: mixedUp, Typed: typed, Other: other}
	}
	lenient := s.keyOf(s.card(), marking.IgnoreAccents)
	if s.lacksOnlyAccents(typed) || slices.ContainsFunc(lenient.Spellings, func(answer string) bool { return isOneSlip(lenient.Fold(typed), answer) }) {
		return mistake{Verdict: almost, Typed: typed}
	}
	return mistake{Verdict: wrong, Typed: typed}
}

func (s *sitting) lacksOnlyAccents(typed string) bool {
	key := s.keyOf(s.card(), marking.IgnoreAccents)
	fits, _ := key.Fit(typed)
	return fits
}

// isOneSlip reports whether two texts differ by one letter, or by two that are swapped, in a word that is long. In a
// short word, such as an article, or in a number, one character is the very thing that is asked.
func isOneSlip(typed, answer string) bool {
	const longWord = 6
	got, want := strings.Fields(typed), strings.Fields(answer)
	slips := 0
	for i := 0; i < len(want) && len(got) == len(want); i++ {
		switch {
		case got[i] == want[i]:
		case len([]rune(want[i])) < longWord, strings.ContainsFunc(got[i]+want[i], unicode.IsDigit):
			return false
		case levenshtein.ComputeDistance(got[i], want[i]) == 1, isSwap([]rune(got[i]), []rune(want[i])):
			slips++
		default:
			return false
		}
	}
	return slips == 1
}

func isSwap(got, want []rune) bool {
	for i := 0; i+1 < len(got) && len(got) == len(want); i++ {
		if got[i] != want[i] {
			got[i], got[i+1] = got[i+1], got[i]
			return slices.Equal(got, want)
		}
	}
	return false
}

// An answerIndex has the first entry for each answer of a deck, and for each part of one that counts alone.
type answerIndex map[string]int

// cardAnsweredBy makes the index when it is first needed, since many a sitting has no wrong answer.
func (s *sitting) cardAnsweredBy(text string) (entry int, found bool) {
	if s.answers == nil {
		s.answers = make(answerIndex, s.Deck().Size())
		for entry := s.Deck().Size() - 1; entry >= 0; entry-- {
			if card := s.Card(entry); card.Hidden() {
				for _, answer := range s.Origin.Marking.Accepted(card.Prompt, card.Entry().Answers) {
					s.answers[marking.IgnoreCase.Fold(answer)] = entry
				}
			}
		}
	}
	entry, found = s.answers[marking.IgnoreCase.Fold(text)]
	return entry, found
}

// nearestAnswer returns the answer that a text was most likely meant for. One that is like none gets the first.
func (s *sitting) nearestAnswer(text string) string {
	card := s.card()
	nearest, least := card.Answer(), len([]rune(text))/2+1
	for _, answer := range s.Origin.Marking.Accepted(card.Prompt, card.Entry().Answers) {
		if distance := levenshtein.ComputeDistance(strings.ToLower(text), strings.ToLower(answer)); distance < least {
			nearest, least = answer, distance
		}
	}
	return nearest
}
