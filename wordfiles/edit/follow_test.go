package edit

import (
	"strings"
	"testing"

	"typelane/wordfiles"
)

func TestChosenColumnsAreFoundAgainInANewVersion(t *testing.T) {
	const headed, bare = "German,English\nHund,dog\nKuh,cow\n", "Hund,dog\nKuh,cow\n"
	swap, promptOnly, answerOnly := wordfiles.Options{PromptColumn: 2, AnswerColumns: []int{1}}, wordfiles.Options{PromptColumn: 2}, wordfiles.Options{AnswerColumns: []int{1}}
	for name, c := range map[string]struct {
		old     string
		chosen  wordfiles.Options
		next    string
		want    string
		lostOne bool
	}{
		"inserted first":         {headed, swap, "French,German,English\nâne,Esel,donkey\n", "donkey=Esel", false},
		"inserted between":       {headed, swap, "German,French,English\nEsel,âne,donkey\n", "donkey=Esel", false},
		"prompt alone chosen":    {headed, promptOnly, "French,German,English\nâne,Esel,donkey\n", "donkey=Esel", false},
		"answer alone chosen":    {headed, answerOnly, "French,German,English\nâne,Esel,donkey\n", "donkey=Esel", false},
		"moved":                  {headed, swap, "English,German\ndonkey,Esel\n", "donkey=Esel", false},
		"renamed and inserted":   {headed, swap, "French,Deutsch,Englisch\nchien,Hund,dog\n", "dog=Hund", false},
		"no header":              {bare, swap, "chien,Hund,dog\nâne,Esel,donkey\n", "dog=Hund donkey=Esel", false},
		"all rows new":           {bare, swap, "Esel,donkey\n", "donkey=Esel", false},
		"all rows new and wider": {bare, swap, "âne,Esel,donkey\n", "âne=Esel|donkey", true},
		"removed before":         {"French,German,English\nchien,Hund,dog\n", wordfiles.Options{PromptColumn: 3, AnswerColumns: []int{2}}, headed, "dog=Hund cow=Kuh", false},
		"one answer removed":     {"French,German,English\nchien,Hund,dog\n", wordfiles.Options{PromptColumn: 3, AnswerColumns: []int{1, 2}}, headed, "dog=Hund cow=Kuh", true},
		"copied":                 {headed, wordfiles.Options{PromptColumn: 2, AnswerColumns: []int{2}}, "French,German,English\nâne,Esel,donkey\n", "donkey=donkey", false},
		"nothing chosen":         {headed, wordfiles.Options{}, "English,German\ndonkey,Esel\n", "donkey=Esel", false},
		"another separator":      {"Hund;dog\nKuh;cow\n", wordfiles.Options{Separator: "semicolon", PromptColumn: 2}, bare, "dog=Hund cow=Kuh", false},
		"another encoding":       {"\xea\xee\xf2,cat\n", wordfiles.Options{Encoding: "windows-1251"}, "кот,cat\n", "кот=cat", false},
		"the same encoding":      {"\xea\xee\xf2,cat\n", wordfiles.Options{Encoding: "windows-1251"}, "\xe4\xe0,yes\n", "да=yes", false},
	} {
		followed := Follow(File{Name: "v.csv", Data: []byte(c.old), Options: c.chosen}, []byte(c.next))
		list, err := File{Name: "v.csv", Data: []byte(c.next), Options: followed.Choice}.read()
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var cards []string
		for e := range list.All() {
			cards = append(cards, e.Prompt+"="+strings.Join(e.Answers, "|"))
		}
		if got := strings.Join(cards, " "); got != c.want || followed.LostColumns != c.lostOne {
			t.Errorf("%s: the cards are %s, want %s; got %+v", name, got, c.want, followed)
		}
	}
}

func TestWhatWasLeftToTheGuessStaysSoWhileItFits(t *testing.T) {
	old := File{Name: "v.csv", Data: []byte("German,English\nHund,dog\n"), Options: wordfiles.Options{PromptColumn: 2}}
	if got := Follow(old, []byte("German,English\nKuh,cow\n")).Choice; got.PromptColumn != 2 || got.AnswerColumns != nil {
		t.Errorf("the choice is %+v", got)
	}
}
