package lists_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/scenetest"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

func drop(h *scenetest.Home, name, content string) *scenetest.Session {
	h.Helper()
	return h.Visit(player.Page{}, h.NewLaunch(), name, content)
}

// cards returns the list v as it is played.
func cards(h *scenetest.Home) string {
	const fileName = "v.csv"
	h.Helper()
	file := library.Library{Dir: h.Dirs.Wordfiles(), ChoicesFile: h.Dirs.Columns()}.File(h.ListPath(fileName))
	list, err := library.Source{Path: h.ListPath(fileName)}.Load(file.Options)
	if err != nil {
		h.Fatal(err)
	}
	var cards []string
	for e := range list.All() {
		cards = append(cards, e.Prompt+"="+strings.Join(e.Answers, "|"))
	}
	return strings.Join(cards, " ")
}

const (
	firstVersion  = "German,English,Notes\nHund,dog,a\nKatse,cat,b\nMaus,mouse,c\nEsel,donkey,d\n"
	changedInPage = "German,English,Notes\nHund,hound,a\nKatze,cat,b\nEsel,donkey,d\nVogel,bird,\n"
	secondVersion = "German,English,Notes\nHund,dog,A\nKatse,cat,B\nMaus,mouse,C\nKuh,cow,E\n"
)

func TestAnUpdateKeepsThePlayersOwnChangesUnlessTheyGiveThemUp(t *testing.T) {
	for choice, want := range map[string]string{
		"Update v":  "German,English,Notes\nHund,hound,A\nKatze,cat,B\nKuh,cow,E\nVogel,bird,\n",
		"Replace v": secondVersion,
		"Keep both": changedInPage,
	} {
		h := scenetest.NewHome(t)
		drop(h, "v.csv", firstVersion).Sees("Added and selected: v")
		h.WriteFile(h.ListPath("v.csv"), changedInPage)
		drop(h, "v.csv", changedInPage).Sees("selected: v") // a download that comes back does not become the original
		s := drop(h, "v.csv", secondVersion)
		s.Sees("* Update v", "It lacks your changes to", "Vogel", "Hund")
		s.Misses("Esel")
		s.Open(choice)
		h.ExpectFile(h.ListPath("v.csv"), want)
	}
}

func TestOwnChangesLastThroughOneUpdateAfterAnother(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", "Hund,dog\n")
	h.WriteFile(h.ListPath("v.csv"), "Hund,dog\nVogel,bird\n")
	drop(h, "v.csv", "Kuh,cow\n").Press(input.Enter)
	drop(h, "v.csv", "Esel,donkey\n").Press(input.Enter)
	h.ExpectFile(h.ListPath("v.csv"), "Esel,donkey\nVogel,bird\n")
}

func TestAnUpdateOfAnUnchangedListIsJustTheNewFile(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", firstVersion)
	s := drop(h, "v.csv", secondVersion)
	s.Misses("Replace")
	s.Press(input.Enter)
	s.Sees("Updated and selected: v")
	h.ExpectFile(h.ListPath("v.csv"), secondVersion)
}

func TestAnUpdateOfAListWithNoOriginalAsksAboutAllThatItLacks(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.ListPath("v.csv"), "Hund,dog\nVogel,bird\n")
	s := drop(h, "v.csv", "Hund,dog\nKuh,cow\n")
	s.Sees("1 entry here: Vogel", "Replace v")
	s.Press(input.Enter)
	h.ExpectFile(h.ListPath("v.csv"), "Hund,dog\nKuh,cow\nVogel,bird\n")
}

func TestChangesThatANewFileCannotTakeAreNotLostByEnter(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.ListPath("v.md"), "Vogel,bird\nHund,dog\n")
	s := drop(h, "v.md", "| German | English |\n|---|---|\n| Hund | dog |\n")
	s.Sees("* Keep both", "cannot be written")
	s.Misses("Update v")
	s.Press(input.Enter)
	h.ExpectFile(h.ListPath("v.md"), "Vogel,bird\nHund,dog\n")
}

func TestAnUpdateKeepsWhatAnotherTabAddsWhileItAsks(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", "Hund,dog\n")
	s := drop(h, "v.csv", "Kuh,cow\n")
	h.WriteFile(h.ListPath("v.csv"), "Hund,dog\nVogel,bird\n")
	s.Press(input.Enter)
	h.ExpectFile(h.ListPath("v.csv"), "Kuh,cow\nVogel,bird\n")
}

func TestASwapFollowsItsColumnsThroughAnUpdate(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
	h.WriteFile(h.ListPath("v.csv"), "German,English,Lesson\nHund,dog,1\nKuh,cow,2\nVogel,bird,2\n")
	h.Choose("v.csv", `{"promptColumn": 2, "tags": ["2", "1"]}`)
	s := drop(h, "v.csv", "French,German,English,Lesson\nvache,Kuh,cow,2\nâne,Esel,donkey,3\n")
	s.Press(input.Enter)
	s.Sees("no lesson 1")
	if got := cards(h); got != "cow=Kuh bird=Vogel" {
		t.Errorf("the cards are %s", got)
	}
	if got := s.Deck(); !slices.Equal(got, []string{"bird", "cow"}) {
		t.Errorf("the game asks %q", got)
	}
}

func TestAChosenColumnThatHasGoneIsToldOf(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", "German,English,French\nHund,dog,chien\n")
	h.Choose("v.csv", `{"promptColumn": 3, "answerColumns": [1]}`)
	s := drop(h, "v.csv", "German,English\nHund,dog\n")
	s.Open("Update v")
	s.Sees("lacks a column")
	if got := cards(h); got != "Hund=dog" {
		t.Errorf("the cards are %s", got)
	}
}

func TestAFileWithNoEntriesIsRefused(t *testing.T) {
	for name, content := range map[string]string{
		"header.csv": "German,English\n", "both.csv": "Unit 3\nGerman,English\n", "title.txt": "My words\n", "comment.csv": "# soon\n",
		"lessons.csv": "Lesson,German,English\n",
		"blank.csv":   "German,English\n,\n,\n", "table.md": "| German | English |\n|---|---|\n", "words.json": `{"words": []}`,
	} {
		h := scenetest.NewHome(t)
		drop(h, name, content).Sees("Not added", "no entries")
		if _, err := os.Stat(h.ListPath(name)); err == nil {
			t.Errorf("%s is stored", name)
		}
		h.WriteFile(h.ListPath(name), "Hund,dog\nKuh,cow\n")
		s := drop(h, name, content)
		s.Sees("Not added")
		s.Press(input.Enter)
		h.ExpectFile(h.ListPath(name), "Hund,dog\nKuh,cow\n")
	}
}

func TestAHeaderThatOnlyThePlayerKnowsIsNoEntryEither(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", "foo,bar\nHund,dog\n")
	h.Choose("v.csv", `{"header": true}`)
	drop(h, "v.csv", "foo,bar\n").Sees("Not added", "no entries")
	h.ExpectFile(h.ListPath("v.csv"), "foo,bar\nHund,dog\n")
}

func TestTheQuestionHidesWhatAQuizAsksFor(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.ListPath("v.csv"), "Hund,dog\nVogel,bird\n")
	s := h.Visit(player.Page{}, h.NewLaunch("once=on", "reverse=on"), "v.csv", "Hund,dog\n")
	s.Sees("1 entry here")
	s.Misses("Vogel")
}

func TestTheOriginalOfADeletedListGoesToo(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", "Hund,dog\n")
	drop(h, "w.csv", "Kuh,cow\n")
	h.Visit(player.Page{Deleted: []string{h.ListPath("v.csv")}}, h.NewLaunch()).Sees("Deleted v")
	library := library.Library{Dir: h.Dirs.Wordfiles()}
	if gone, kept := library.Original(h.ListPath("v.csv")), library.Original(h.ListPath("w.csv")); gone != nil || string(kept) != "Kuh,cow\n" {
		t.Errorf("the originals are %q and %q", gone, kept)
	}
}

func TestColumnsStartsFromWhatAnotherTabHasChosen(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.ListPath("v.csv"), "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
	changed := make(chan struct{})
	s := h.Visit(player.Page{ColumnsChanged: changed}, h.NewLaunch("wordfile=v"))
	columns := s.Player.Readings.Columns("v")
	s.Settle()
	columns.Change(player.Tags, wordfiles.Options{Tags: []string{"1"}})
	s.Settle()

	h.Choose("v.csv", `{"promptColumn": 2}`)
	changed <- struct{}{}
	changed <- struct{}{} // which is taken only once the first has been passed on
	s.Settle()
	columns = s.Player.Readings.Columns("v")
	s.Settle()
	columns.Change(player.Tags, wordfiles.Options{Tags: []string{"2"}})
	s.Settle()
	if got := cards(h); got != "cow=Kuh" {
		t.Errorf("the cards are %s", got)
	}
}

func TestAnUpdateIsUndoneWithItsColumns(t *testing.T) {
	const old = "German,English\nHund,dog\n"
	h := scenetest.NewHome(t)
	drop(h, "v.csv", old)
	h.Choose("v.csv", `{"promptColumn": 2}`)
	s := drop(h, "v.csv", "French,German,English\nvache,Kuh,cow\n")
	s.Press(input.Enter)
	s.Open("Wordfile Select")
	s.Sees("undo updating v")
	s.Press("u")
	h.ExpectFile(h.ListPath("v.csv"), old)
	if got := cards(h); got != "dog=Hund" {
		t.Errorf("the cards are %s", got)
	}
	drop(h, "v.csv", "German,English\nKuh,cow\n").Sees("1 entry here: dog")
}

func TestAnUpdateNeverLeavesAListEmpty(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", firstVersion)
	h.WriteFile(h.ListPath("v.csv"), "German,English,Notes\n")
	drop(h, "v.csv", firstVersion).Press(input.Enter)
	h.ExpectFile(h.ListPath("v.csv"), firstVersion)
}

func TestThePagesDeleteIsUndone(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", "Hund,dog\n")
	s := h.Visit(player.Page{Deleted: []string{h.ListPath("v.csv")}}, h.NewLaunch())
	s.Open("Wordfile Select")
	s.Press("u")
	h.ExpectFile(h.ListPath("v.csv"), "Hund,dog\n")
}

func TestAnOpenColumnsScreenKeepsWhatAnotherWindowChooses(t *testing.T) {
	for want, leave := range map[string]func(*player.Columns){
		"cow=Kuh":          func(c *player.Columns) { c.Change(player.Tags, wordfiles.Options{Tags: []string{"2"}}) },
		"dog=Hund cow=Kuh": func(c *player.Columns) { c.Reading.Doubts = make([]wordfiles.Note, 1); c.Accept() },
	} {
		h := scenetest.NewHome(t)
		h.WriteFile(h.ListPath("v.csv"), "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
		s := h.Launch("wordfile=v")
		columns := s.Player.Readings.Columns("v")
		s.Settle()
		h.Choose("v.csv", `{"promptColumn": 2}`)
		leave(columns)
		s.Settle()
		if cards(h) != want {
			t.Errorf("the cards are %s, want %s", cards(h), want)
		}
	}
}
