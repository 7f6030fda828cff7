package typing_test

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"typelane/board/boardtest"
	"typelane/board/game"
)

// marksRight plays a quiz on a spreadsheet of one card in some mode, and reports whether what was typed cleared the card.
func marksRight(t *testing.T, mode, prompt, key, typed string) bool {
	var sheet strings.Builder
	if err := csv.NewWriter(&sheet).WriteAll([][]string{{prompt, key}}); err != nil {
		t.Fatal(err)
	}
	setup := boardtest.FromFile(t, "quiz.csv", sheet.String())
	setup.Once, setup.Submit = true, "enter"
	p := boardtest.Start(t, mode, setup)
	p.Advance(120)
	if mode == "sprint" {
		p.TypeAt(typed, 1)
		p.Act(game.Submit)
	} else {
		p.Do(game.Command{Line: typed})
	}
	return p.Summary().Typing.Right == 1
}

func TestEveryModeMarksAlike(t *testing.T) {
	for _, c := range []struct {
		prompt, key, typed string
		right              bool
	}{
		{"Derivative of exp(x)?", "exp(x)", "exp", false},
		{"The first landing?", "July 20, 1969", "1969", false},
		{"The first landing?", "July 20, 1969", "july 20  1969", true},
		{"A quarter?", "0.25", ".25", true},
		{"Katze", "cat, kitty", "kitty", true},
	} {
		for _, mode := range []string{"sprint", "fly", "fall"} {
			if got := marksRight(t, mode, c.prompt, c.key, c.typed); got != c.right {
				t.Errorf("%s: %q for %q is right: %v", mode, c.typed, c.key, got)
			}
		}
	}
}

func TestASaveWithGlossesTakesTheirPartsStill(t *testing.T) {
	p := boardtest.Start(t, "sprint", boardtest.FromFile(t, "words.csv", `Katze,"cat, kitty"`))
	released := bytes.Replace(p.Saved(), []byte(`"marking":"by-prompt"`), []byte(`"glosses":true`), 1)
	if bytes.Equal(released, p.Saved()) {
		t.Fatalf("the save names no style of marking: %s", released)
	}
	p = boardtest.Restore(t, "sprint", released, p.Material())
	p.Type("kitty")
	if p.Summary().Typing.Right != 1 {
		t.Error("a part of the answer is refused")
	}
}

func TestWhatClearsAnEntry(t *testing.T) {
	for _, c := range []struct {
		entry, match, keys string
		clears             bool
	}{
		{"it’s", "auto", "it's", true},
		{"it's", "exact", "it´s", true},
		{"“a”—b…", "exact", `"a"-b...`, true},
		{norm.NFD.String("ÅÄÖ"), "auto", "ÅÄÖ", true},
		{"ÅÄÖ", "auto", norm.NFD.String("ÅÄÖ"), true},
		{"ľad", "ignore-accents", "lad", true},
		{"Łódź", "ignore-accents", "lodz", true},
		{"ľad", "ignore-case", "lad", false},
		{"が", "ignore-accents", "か", false},
		{"Straße", "ignore-case", "STRASSE", true},
		{"None", "auto", "none", false},
		{"None", "ignore-case", "none", true},
		{"dog,Hund", "auto", "hund", true},
		{"dog,Hund", "exact", "hund", false},
		{"dog,Hund", "auto", "dog", false},
		{"taxi,cab,taxi", "auto", "taxi", true},
		{"beatle,john,ringo", "auto", "ringo", true},
		{"Just type me", "auto", "Just type me", true},
		{"น้ำ", "auto", "น้ำ", true},
	} {
		setup := boardtest.Words(t, c.entry)
		setup.Match = c.match
		p := boardtest.Start(t, "fly", setup)
		p.Type(c.keys)
		if s := p.Summary(); (s.Score > 0) != c.clears || c.clears && s.Typing.Accuracy != 100 {
			t.Errorf("%q under %s by %q: score %d, accuracy %g", c.entry, c.match, c.keys, s.Score, s.Typing.Accuracy)
		}
	}
}

func TestEachPartOfAGlossCountsInSpreadsheetsOnly(t *testing.T) {
	const row = "会う,\"to meet, to see; (to) visit\"\n"
	for _, keys := range []string{"to meet\n", "to see", "visit", "to visit", "to meet, to see; (to) visit"} {
		p := boardtest.Start(t, "fall", boardtest.FromFile(t, "n5.csv", row))
		p.Type(keys)
		p.Scored(len(strings.TrimSpace(keys)))
	}
	p := boardtest.Start(t, "fall", boardtest.FromFile(t, "n5.txt", "Title\n"+row))
	p.Type("visit\n")
	p.Scored(0)
}

func TestWhatAKeyboardCannotTypeIsNotRequired(t *testing.T) {
	for _, c := range []struct {
		answer, typed, match string
		clears               bool
	}{
		{"«oui»", `"oui"`, "auto", true}, {"« oui »", `"oui"`, "auto", true}, {"cœur", "coeur", "exact", true}, {"¿qué?", "qué?", "auto", true},
		{"соба́ка", "собака", "auto", true}, {"ёж", "еж", "auto", true}, {"еж", "ёж", "auto", true}, {"שָׁלוֹם", "שלום", "auto", true},
		{"schön", "schoen", "ignore-accents", true}, {"schön", "schon", "ignore-accents", true}, {"schön", "schoen", "auto", false},
		{"мой", "мои", "ignore-accents", false}, {"café", "cafe", "auto", false},
	} {
		setup := boardtest.Words(t, "q\t"+c.answer)
		setup.Match, setup.Once = c.match, true
		p := boardtest.Start(t, "fly", setup)
		p.Type(c.typed + "\n")
		if p.Over() != c.clears {
			t.Errorf("%+v", c)
		}
	}
	setup := boardtest.Defaults()
	setup.Passage, setup.Match = "schön «cœur» schön", "ignore-accents"
	p := boardtest.Start(t, "sprint", setup)
	p.Type(`schoen "coeur" schon`)
	p.Ends(3, 3, 100)
}
