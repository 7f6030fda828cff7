package typing_test

import (
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestEveryModeTakesRomajiAndToneNumbers(t *testing.T) {
	for _, mode := range []string{"sprint", "fly", "fall"} {
		if !marksRight(t, mode, "tea", "まっちゃ", "matcha") || !marksRight(t, mode, "hello", "nǐ hǎo", "ni3 hao3") ||
			marksRight(t, mode, "hello", "nǐ hǎo", "ni2 hao3") {
			t.Errorf("%s marks a romanization wrongly", mode)
		}
	}
}

func TestACopiedWordIsTypedInRomajiOrToneNumbersWithoutASlip(t *testing.T) {
	for word, keys := range map[string]string{"きって": "kitte", "コーヒー": "ko-hi-", "しんぶん": "shimbun", "lǜsè": "lv4se4", "shì": "shi4"} {
		p := boardtest.StartPassage(t, game.Whole, word)
		p.TypeAt(keys, 5)
		p.Ends(1, 1, 100)
		setup := boardtest.Words(t, word)
		setup.Once = true
		p = boardtest.Start(t, "fly", setup)
		p.TypeAt(keys, 5)
		p.Ends(1, 1, 100)
	}
}

func TestRunningTextMarksWrongRomaji(t *testing.T) {
	p := boardtest.StartPassage(t, game.Whole, "ほん ねこ いぬ")
	p.TypeAt("honn neka inu", 5)
	p.Ends(2, 3, 100*11/13)
}

func TestTheSecondNOfAWordThatHasClearedIsNoSlip(t *testing.T) {
	setup := boardtest.Words(t, "ほん", "ぱん")
	setup.Once = true
	p := boardtest.Start(t, "fly", setup)
	p.Advance(5 * game.TicksPerSecond)
	p.TypeAt("honnpan", 5)
	p.Ends(2, 2, 100)
}
