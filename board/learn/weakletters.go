package learn

import (
	"slices"
	"unicode"
)

// WeakLetters returns the letters that a player most needs to practise, in lower case. The coach's keys and the second
// letters of its pairs come first, and then the keys that the heat map shows to be clearly weak.
func (m Memory) WeakLetters() string {
	// The heat map has no test for chance, so it must show more than the coach, and on many presses.
	const clearCost, enoughPresses = WeakCost + 15, 40
	var letters []rune
	addLast := func(text string) {
		runes := []rune(text)
		if len(runes) == 0 {
			return
		}
		if letter := unicode.ToLower(runes[len(runes)-1]); unicode.IsLetter(letter) && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	for _, f := range m.Logbook.Weaknesses() {
		if f.Unit != Word {
			addLast(f.Text)
		}
	}
	for _, key := range m.Keys.Ranked() {
		if key.Cost >= clearCost && key.Right+key.Wrong >= enoughPresses {
			addLast(key.Key)
		}
	}
	return string(letters)
}
