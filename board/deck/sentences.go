package deck

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"typelane/board/game"
)

// Sentences deals some words from a deck with no hidden answers, and mixes in the punctuation and numbers that a setup asks for.
func (d Deck) Sentences(dealer Dealer, count int, setup *game.Setup) Text {
	random := game.NewRand(setup.Seed, 3)
	var t Text
	untilStop, untilNumber := 0, random.Below(min(count, 6))
	for i := range count {
		var word string
		if setup.Numbers && untilNumber == 0 {
			word, untilNumber = strconv.Itoa(random.Below([...]int{10, 100, 1000, 10000}[random.Below(4)])), 4+random.Below(7)
		} else if entry, ok := dealer.Deal(d.Size()); ok {
			word = d.Card(entry).Prompt
			untilNumber--
		} else {
			break
		}
		if setup.Punctuation {
			if untilStop == 0 {
				word, untilStop = capitalised(word), 4+random.Below(7)
			}
			untilStop--
			word = punctuated(word, untilStop == 0 || i == count-1, &random)
		}
		t.Words = append(t.Words, word)
	}
	return t
}

func capitalised(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToTitle(first)) + word[size:]
}

func punctuated(word string, last bool, random *game.Rand) string {
	switch roll := random.Below(100); {
	case last:
		return word + [...]string{".", ".", ".", ".", "?", "!"}[roll%6]
	case roll < 14:
		return word + ","
	case roll < 17:
		return word + [...]string{";", ":"}[roll%2]
	case roll < 20:
		return `"` + word + `"`
	case roll < 22:
		return "(" + word + ")"
	}
	return word
}
