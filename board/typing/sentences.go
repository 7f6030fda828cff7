package typing

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"typelane/board/game"
)

// Sentences deals some words from a session of copied ones, and mixes in the punctuation and numbers that a setup asks for.
func Sentences(s Session, count int, setup *game.Setup) Text {
	dice := game.NewRand(setup.Seed, 3)
	var t Text
	untilStop, untilNumber := 0, dice.Below(min(count, 6))
	for i := range count {
		var word string
		if setup.Numbers && untilNumber == 0 {
			word, untilNumber = strconv.Itoa(dice.Below([...]int{10, 100, 1000, 10000}[dice.Below(4)])), 4+dice.Below(7)
		} else if entry, ok := s.Deal(); ok {
			word = s.Card(entry).Prompt
			untilNumber--
		} else {
			break
		}
		if setup.Punctuation {
			if untilStop == 0 {
				word, untilStop = capitalised(word), 4+dice.Below(7)
			}
			untilStop--
			word = punctuated(word, untilStop == 0 || i == count-1, &dice)
		}
		t.Words = append(t.Words, word)
	}
	return t
}

func capitalised(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToTitle(first)) + word[size:]
}

func punctuated(word string, last bool, dice *game.Rand) string {
	switch luck := dice.Below(100); {
	case last:
		return word + [...]string{".", ".", ".", ".", "?", "!"}[luck%6]
	case luck < 14:
		return word + ","
	case luck < 17:
		return word + [...]string{";", ":"}[luck%2]
	case luck < 20:
		return `"` + word + `"`
	case luck < 22:
		return "(" + word + ")"
	}
	return word
}
