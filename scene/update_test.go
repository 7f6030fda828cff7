package scene

import (
	"os"
	"slices"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/player"
	"typelane/wordfiles"
)

func (h *home) drop(name, content string) *session {
	h.Helper()
	return h.visit(player.Page{}, h.newLaunch(), name, content)
}

// cards returns the list v as it is played.
func (h *home) cards() string {
	const fileName = "v.csv"
	h.Helper()
	file := wordfiles.Library{Dir: h.dirs.Wordfiles(), ChoicesFile: h.dirs.Columns()}.File(h.listPath(fileName))
	list, err := wordfiles.Source{Path: h.listPath(fileName)}.Load(file.Options)
	if err != nil {
		h.Fatal(err)
	}
	var cards []string
	for e := range list.All() {
		cards = append(cards, e.Prompt+"="+strings.Join(e.Answers, "|"))
	}
	return strings.Join(cards, " ")
}

func (h *home) hasFile(path, want string) {
	h.Helper()
	if got := h.read(path); got != want {
		h.Errorf("%s holds %q, want %q", path, got, want)
	}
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
		h := newHome(t)
		h.drop("v.csv", firstVersion).sees("Added and selected: v")
		h.write(h.listPath("v.csv"), changedInPage)
		h.drop("v.csv", changedInPage).sees("selected: v") // a download that comes back does not become the original
		s := h.drop("v.csv", secondVersion)
		s.sees("* Update v", "It lacks your changes to", "Vogel", "Hund")
		s.misses("Esel")
		s.open(choice)
		h.hasFile(h.listPath("v.csv"), want)
	}
}

func TestOwnChangesLastThroughOneUpdateAfterAnother(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", "Hund,dog\n")
	h.write(h.listPath("v.csv"), "Hund,dog\nVogel,bird\n")
	h.drop("v.csv", "Kuh,cow\n").press(input.Enter)
	h.drop("v.csv", "Esel,donkey\n").press(input.Enter)
	h.hasFile(h.listPath("v.csv"), "Esel,donkey\nVogel,bird\n")
}

func TestAnUpdateOfAnUnchangedListIsJustTheNewFile(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", firstVersion)
	s := h.drop("v.csv", secondVersion)
	s.misses("Replace")
	s.press(input.Enter)
	s.sees("Updated and selected: v")
	h.hasFile(h.listPath("v.csv"), secondVersion)
}

func TestAnUpdateOfAListWithNoOriginalAsksAboutAllThatItLacks(t *testing.T) {
	h := newHome(t)
	h.write(h.listPath("v.csv"), "Hund,dog\nVogel,bird\n")
	s := h.drop("v.csv", "Hund,dog\nKuh,cow\n")
	s.sees("1 entry here: Vogel", "Replace v")
	s.press(input.Enter)
	h.hasFile(h.listPath("v.csv"), "Hund,dog\nKuh,cow\nVogel,bird\n")
}

func TestChangesThatANewFileCannotTakeAreNotLostByEnter(t *testing.T) {
	h := newHome(t)
	h.write(h.listPath("v.md"), "Vogel,bird\nHund,dog\n")
	s := h.drop("v.md", "| German | English |\n|---|---|\n| Hund | dog |\n")
	s.sees("* Keep both", "cannot be written")
	s.misses("Update v")
	s.press(input.Enter)
	h.hasFile(h.listPath("v.md"), "Vogel,bird\nHund,dog\n")
}

func TestAnUpdateKeepsWhatAnotherTabAddsWhileItAsks(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", "Hund,dog\n")
	s := h.drop("v.csv", "Kuh,cow\n")
	h.write(h.listPath("v.csv"), "Hund,dog\nVogel,bird\n")
	s.press(input.Enter)
	h.hasFile(h.listPath("v.csv"), "Kuh,cow\nVogel,bird\n")
}

func TestASwapFollowsItsColumnsThroughAnUpdate(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
	h.write(h.listPath("v.csv"), "German,English,Lesson\nHund,dog,1\nKuh,cow,2\nVogel,bird,2\n")
	h.choose("v.csv", `{"promptColumn": 2, "tags": ["2", "1"]}`)
	s := h.drop("v.csv", "French,German,English,Lesson\nvache,Kuh,cow,2\nâne,Esel,donkey,3\n")
	s.press(input.Enter)
	s.sees("no lesson 1")
	if got := h.cards(); got != "cow=Kuh bird=Vogel" {
		t.Errorf("the cards are %s", got)
	}
	if got := s.deck(); !slices.Equal(got, []string{"bird", "cow"}) {
		t.Errorf("the game asks %q", got)
	}
}

func TestAChosenColumnThatHasGoneIsToldOf(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", "German,English,French\nHund,dog,chien\n")
	h.choose("v.csv", `{"promptColumn": 3, "answerColumns": [1]}`)
	s := h.drop("v.csv", "German,English\nHund,dog\n")
	s.open("Update v")
	s.sees("lacks a column")
	if got := h.cards(); got != "Hund=dog" {
		t.Errorf("the cards are %s", got)
	}
}

func TestAFileWithNoEntriesIsRefused(t *testing.T) {
	for name, content := range map[string]string{
		"header.csv": "German,English\n", "both.csv": "Unit 3\nGerman,English\n", "title.txt": "My words\n", "comment.csv": "# soon\n",
		"blank.csv": "German,English\n,\n,\n", "table.md": "| German | English |\n|---|---|\n", "words.json": `{"words": []}`,
	} {
		h := newHome(t)
		h.drop(name, content).sees("Not added")
		if _, err := os.Stat(h.listPath(name)); err == nil {
			t.Errorf("%s is stored", name)
		}
		h.write(h.listPath(name), "Hund,dog\nKuh,cow\n")
		s := h.drop(name, content)
		s.sees("Not added")
		s.press(input.Enter)
		h.hasFile(h.listPath(name), "Hund,dog\nKuh,cow\n")
	}
}

func TestAHeaderThatOnlyThePlayerKnowsIsNoEntryEither(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", "foo,bar\nHund,dog\n")
	h.choose("v.csv", `{"header": true}`)
	h.drop("v.csv", "foo,bar\n").sees("Not added", "no entries")
	h.hasFile(h.listPath("v.csv"), "foo,bar\nHund,dog\n")
}

func TestTheQuestionHidesWhatAQuizAsksFor(t *testing.T) {
	h := newHome(t)
	h.write(h.listPath("v.csv"), "Hund,dog\nVogel,bird\n")
	s := h.visit(player.Page{}, h.newLaunch("once=on", "reverse=on"), "v.csv", "Hund,dog\n")
	s.sees("1 entry here")
	s.misses("Vogel")
}

func TestTheOriginalOfADeletedListGoesToo(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", "Hund,dog\n")
	h.drop("w.csv", "Kuh,cow\n")
	h.visit(player.Page{Deleted: []string{h.listPath("v.csv")}}, h.newLaunch()).sees("Deleted v")
	library := wordfiles.Library{Dir: h.dirs.Wordfiles()}
	if gone, kept := library.Original(h.listPath("v.csv")), library.Original(h.listPath("w.csv")); gone != nil || string(kept) != "Kuh,cow\n" {
		t.Errorf("the originals are %q and %q", gone, kept)
	}
}

func TestColumnsStartsFromWhatAnotherTabHasChosen(t *testing.T) {
	h := newHome(t)
	h.write(h.listPath("v.csv"), "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
	changed := make(chan struct{})
	s := h.visit(player.Page{ColumnsChanged: changed}, h.newLaunch("wordfile=v"))
	columns := s.player.Library.Columns("v")
	s.settle()
	columns.Change(player.Tags, wordfiles.Options{Tags: []string{"1"}})
	s.settle()

	h.choose("v.csv", `{"promptColumn": 2}`)
	changed <- struct{}{}
	changed <- struct{}{} // which is taken only once the first has been passed on
	s.settle()
	columns = s.player.Library.Columns("v")
	s.settle()
	columns.Change(player.Tags, wordfiles.Options{Tags: []string{"2"}})
	s.settle()
	if got := h.cards(); got != "cow=Kuh" {
		t.Errorf("the cards are %s", got)
	}
}

func TestAnUpdateIsUndoneWithItsColumns(t *testing.T) {
	const old = "German,English\nHund,dog\n"
	h := newHome(t)
	h.drop("v.csv", old)
	h.choose("v.csv", `{"promptColumn": 2}`)
	s := h.drop("v.csv", "French,German,English\nvache,Kuh,cow\n")
	s.press(input.Enter)
	s.open("Wordfile Select")
	s.sees("undo updating v")
	s.press("u")
	h.hasFile(h.listPath("v.csv"), old)
	if got := h.cards(); got != "dog=Hund" {
		t.Errorf("the cards are %s", got)
	}
	h.drop("v.csv", "German,English\nKuh,cow\n").sees("1 entry here: dog")
}

func TestAnUpdateNeverLeavesAListEmpty(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", firstVersion)
	h.write(h.listPath("v.csv"), "German,English,Notes\n")
	h.drop("v.csv", firstVersion).press(input.Enter)
	h.hasFile(h.listPath("v.csv"), firstVersion)
}

func TestThePagesDeleteIsUndone(t *testing.T) {
	h := newHome(t)
	h.drop("v.csv", "Hund,dog\n")
	s := h.visit(player.Page{Deleted: []string{h.listPath("v.csv")}}, h.newLaunch())
	s.open("Wordfile Select")
	s.press("u")
	h.hasFile(h.listPath("v.csv"), "Hund,dog\n")
}

func TestAnOpenColumnsScreenKeepsWhatAnotherWindowChooses(t *testing.T) {
	for want, leave := range map[string]func(*player.Columns){
		"cow=Kuh":          func(c *player.Columns) { c.Change(player.Tags, wordfiles.Options{Tags: []string{"2"}}) },
		"dog=Hund cow=Kuh": func(c *player.Columns) { c.Reading.Doubts = []string{"any"}; c.Accept() },
	} {
		h := newHome(t)
		h.write(h.listPath("v.csv"), "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
		s := h.launch("wordfile=v")
		columns := s.player.Library.Columns("v")
		s.settle()
		h.choose("v.csv", `{"promptColumn": 2}`)
		leave(columns)
		if s.settle(); h.cards() != want {
			t.Errorf("the cards are %s, want %s", h.cards(), want)
		}
	}
}
