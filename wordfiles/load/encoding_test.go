package load_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/load"
)

// spellingsOf returns what is offered for a file that must not be read without a question.
func spellingsOf(t *testing.T, data, line string) []wordfiles.Spelling {
	t.Helper()
	_, err := load.List(strings.NewReader(data), "a.csv", wordfiles.Options{})
	listtest.WantError(t, err, "a.csv: "+line, "--encoding")
	question, _ := errors.AsType[*wordfiles.Error](err)
	return question.Spellings
}

func TestAFileThatIsNotUTF8IsAskedAboutAndItsOwnSpellingIsOffered(t *testing.T) {
	for encoding, words := range map[string]string{
		"windows-1252": "Käse,cheese\nit’s,5 €\n", "Windows-1251": "кошка,cat\nдом,house\n", "koi8-r": "кошка,cat\nда,yes\n",
		"cp1253": "γάτα,cat\nσπίτι,house\n", "tis-620": "แมว,cat\nบ้าน,house\n", "cp1250": "żółty,yellow\nmąka,flour\n",
		"Shift_JIS": "ねこ,cat\n表示,display\n", "gbk": "房子,house\n猫,cat\n", "euc-kr": "고양이,cat\n집,house\n",
		"big5": "貓咪,cat\n房子,house\n", "macintosh": "café,coffee\nKäse,cheese\n", "cp850": "Tür,door\nfür,for\n",
		"windows-1254": "çay,tea\nışık,light\n", "utf-16le": "кошка,cat\n", "utf-16be": "Hund,dog\n",
	} {
		t.Run(encoding, func(t *testing.T) {
			data, want := listtest.Encoded(t, encoding, words), listtest.Outline(listtest.MustRead(t, "a.csv", words, wordfiles.Options{}))
			if got := listtest.Outline(listtest.MustRead(t, "a.csv", data, wordfiles.Options{Encoding: encoding})); got != want {
				t.Errorf("named, it reads %q", got)
			}
			// The player picks the spelling whose every word is right.
			spellings := slices.DeleteFunc(spellingsOf(t, data, "line 1"), func(s wordfiles.Spelling) bool {
				return slices.ContainsFunc(strings.Fields(s.Text), func(word string) bool { return word != "…" && !strings.Contains(words, word) })
			})
			if len(spellings) == 0 {
				t.Fatal("no spelling is right")
			}
			if got := listtest.Outline(listtest.MustRead(t, "a.csv", data, wordfiles.Options{LegacyEncoding: spellings[0].Encoding})); got != want {
				t.Errorf("as %v it reads %q", spellings[0], got)
			}
		})
	}
}

func TestTheQuestionShowsALaterWordIfTheFirstAccentSettlesNothing(t *testing.T) {
	spellings := spellingsOf(t, listtest.Encoded(t, "windows-1250", "dog,pes\nkáva,coffee\n"+strings.Repeat("a,b\n", 5000)+"večer,evening\n"), "line 2")
	if len(spellings) < 2 || spellings[0].Text != "káva,coffee … veèer" || spellings[1].Text != "káva,coffee … večer" {
		t.Errorf("the spellings are %v", spellings)
	}
}

func TestOneBadByteInUTF8IsAskedAboutAtItsLine(t *testing.T) {
	spellingsOf(t, "żółw,turtle\ncaf\xe9,coffee\n", "line 2")
}

func TestWhatSettlesAnEncoding(t *testing.T) {
	checkReadings(t, []reading{
		{about: "a mark beats the flag", name: "a.csv", text: "\ufeffé\n", opts: wordfiles.Options{Encoding: "gbk"}, want: "é"},
		{about: "saved again as UTF-8", name: "a.csv", text: "Tür\n", opts: wordfiles.Options{LegacyEncoding: "windows-1252"}, want: "Tür"},
		{about: "typespeed's Finnish", name: "/usr/share/typespeed/words/words.fin", text: "Sanat\np\xe4\xe4\n", want: "pää"},
		{about: "typespeed's Thai", name: "/usr/share/typespeed/words/words.tha", text: listtest.Encoded(t, "tis-620", "Thai\nแมว\n"), want: "แมว"},
		{about: "encoded twice", name: "a", text: "My list\ncafÃ©\n", want: "cafÃ©", note: "2: --encoding"},
		{about: "bad bytes in named UTF-8", name: "a", text: "My list\ncaf\xe9\n", opts: wordfiles.Options{Encoding: "utf8"}, want: "caf\ufffd", note: "2: lost"},
	})
}
