package library

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

func builtinEntries(t *testing.T, name string) []wordfiles.Entry {
	t.Helper()
	return listtest.EntriesOf(mustLoad(t, Source{Name: name, Origin: OriginBuiltin}, wordfiles.Options{}))
}

func TestAFileKeepsTheNameOfADeck(t *testing.T) {
	for name := range strings.FieldsSeq("hiragana katakana spanish-pictures french-pictures german-pictures") {
		l := newLibrary(t)
		if found, err := l.Find(name); found.Origin != OriginBuiltin || err != nil {
			t.Errorf("%s is %v, %v", name, found, err)
		}
		mine := Source{name, listtest.WriteFile(t, l.Dir, name+".csv", ""), OriginYours}
		if found, err := l.Find(name); found != mine || err != nil {
			t.Errorf("beside a file, %s is %v, %v", name, found, err)
		}
	}
}

func TestKanaGoFromTheGojuonToTheCombinations(t *testing.T) {
	for name, places := range map[string]map[int]string{
		"hiragana": {0: "あ a", 11: "し shi si ci", 45: "ん n nn", 46: "が ga", 57: "ぢ ji zi di", 71: "きゃ kya", 103: "ぴょ pyo"},
		"katakana": {0: "ア a", 17: "ツ tsu tu", 45: "ン n nn", 71: "キャ kya", 104: "ファ fa", 109: "ティ ti thi", 128: "ヴォ vo"},
	} {
		entries := builtinEntries(t, name)
		for place, want := range places {
			if got := entries[place].Prompt + " " + strings.Join(entries[place].Answers, " "); got != want {
				t.Errorf("card %d of %s is %q, want %q", place, name, got, want)
			}
		}
	}
}

func TestEachPictureIsOneWideCharacterWithANameOfItsOwn(t *testing.T) {
	for name, dog := range map[string]string{
		"spanish-pictures": "perro,el perro,un perro",
		"french-pictures":  "chien,le chien,un chien",
		"german-pictures":  "Hund,der Hund,ein Hund",
	} {
		entries, seen := builtinEntries(t, name), map[string]bool{}
		for _, e := range entries {
			if utf8.RuneCountInString(e.Prompt) != 1 || uniseg.StringWidth(e.Prompt) != 2 || seen[e.Answers[0]] {
				t.Errorf("%s has %v", name, e)
			}
			seen[e.Answers[0]] = true
		}
		place := slices.IndexFunc(entries, func(e wordfiles.Entry) bool { return e.Prompt == "🐕" })
		if got := strings.Join(entries[place].Answers, ","); got != dog || place > 50 || len(entries) < 290 {
			t.Errorf("card %d of %d in %s is %s", place, len(entries), name, got)
		}
	}
}
