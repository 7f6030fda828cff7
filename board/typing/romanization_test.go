package typing_test

import (
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/input"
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

func TestTextWithNoSpacesIsNotCutInsideASyllable(t *testing.T) {
	for passage, keys := range map[string]string{
		"あしたきょうと": "ashitakyouto", "ともだっちとあう": "tomodatchitoau", "にほんごはたのしい": "nihongowatanoshii", "たくさんたべる": "takusanntaberu",
	} {
		p := boardtest.StartPassage(t, game.Whole, passage)
		p.TypeAt(keys, 5)
		p.Ends(2, 2, 100)
	}
}

func TestRomajiLightUpTheKanaThatTheyHaveTyped(t *testing.T) {
	var m typing.Matcher
	m.Match = "auto"
	w := typing.Word{}
	w.Card.Prompt = "きっさてん"
	for line, want := range map[input.Line]string{"k": "き", "kis": "き", "kissa": "きっさ", "kissate": "きっさて", "kisa": "", "x": ""} {
		if got := m.Covered(&w, line); got != want {
			t.Errorf("%q covers %q, not %q", line, got, want)
		}
	}
}

func TestRomajiCanBeErasedWhereErrorsStopTheCursor(t *testing.T) {
	setup := boardtest.Words(t, "ちず")
	setup.Once, setup.StopOnError = true, true
	p := boardtest.Start(t, "sprint", setup)
	p.TypeAt("c\btizu", 5)
	p.Ends(1, 1, 100)
}
