package lists_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

const lessons = "German,English,Lesson\r\nHund,dog,1\r\nKatze,cat,1\r\nBrot,bread,2\r\nMilch,milk,2\r\n"

func TestAnEntryIsEditedAndRemovedInBrowse(t *testing.T) {
	h := scenetest.NewHome(t)
	path := h.Sheet("german.csv", lessons)
	s := h.Launch("wordfile=german")
	s.Open("Wordfile Select")
	s.Press("b")
	s.SeesLine(`\* Hund +dog`)
	s.Press(input.Enter)
	s.Type(", hound")
	s.Press(input.Enter)
	s.Sees("Saved: Hund = dog, hound")
	edited := strings.Replace(lessons, "dog", `"dog, hound"`, 1)

	s.Type("/bread")
	s.Press(input.Esc, "d")
	s.Sees("Remove Brot = bread?")
	s.Press(input.Enter, "d", "d", input.Enter)
	s.Type(" roll")
	s.Press(input.Esc)
	h.ExpectFile(path, edited)
	s.Press("d", "y")
	h.ExpectFile(path, strings.Replace(edited, "Brot,bread,2\r\n", "", 1))
	s.SeesLine(`\* Milch`)

	s.Press(input.Enter, input.Up, "Ctrl-U")
	s.Type("Katze")
	s.Press(input.Enter)
	s.Sees("already in the list", "* Prompt")
	s.Press(input.Esc, input.Esc)
	s.Sees("Wordfile Select", "3 entries")
}

func TestABuiltinListIsCopiedOnlyWhenItIsChanged(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("wordfile=go")
	s.Open("Wordfile Select")
	s.Press("d")
	s.Sees("Only a list among your own")
	s.Press("b", input.Enter, input.Enter)
	if files, _ := os.ReadDir(h.Dirs.Wordfiles()); len(files) > 0 {
		t.Fatal(files)
	}
	s.Press("d", "y", input.Esc)
	s.Sees("239 entries · yours")
	s.Press("d", "y")
	s.Sees("Deleted go", "* go *")
	s.SeesLine(`go \*.* 240`)
}

func TestTheSelectionAndTheColumnsFollowARename(t *testing.T) {
	for _, flags := range [][]string{nil, {"wordfile=german"}, {"wordfile=rust"}} {
		h := scenetest.NewHome(t)
		h.Sheet("german.csv", lessons)
		h.WriteFile(h.Dirs.Configuration(), `{"wordfile": "german"}`)
		s := h.Launch(flags...)
		s.Open("Wordfile Select")
		s.MoveTo("german")
		s.Press("o", input.Right, input.Enter, "r", "Ctrl-U")
		s.Type("go")
		s.Press(input.Enter)
		s.Sees("exists already", "New name")
		s.Type("ethe")
		s.Press(input.Enter)
		s.Sees("Renamed german to goethe", "* goethe")
		s.Press(input.Up, input.Down)
		s.Sees("dog = Hund")
		s.Press(input.Home)
		s.Misses("│   german ")
		if stays := slices.Contains(flags, "wordfile=rust"); stays != (s.Player.Settings.Values().Wordfile == "rust") {
			t.Errorf("%v: %s is selected", flags, s.Player.Settings.Values().Wordfile)
		}
		s.Quit()
		s = h.Launch()
		s.Open("Wordfile Select")
		s.Sees("* goethe *", "dog = Hund")
	}
}

func TestAListIsDeletedOnlyAfterAYes(t *testing.T) {
	h := scenetest.NewHome(t)
	path := h.Sheet("german.csv", lessons)
	h.WriteFile(h.Dirs.Configuration(), `{"wordfile": "german"}`)
	s := h.Launch()
	s.Open("Wordfile Select")
	s.Press("Delete", input.Enter, "d", "d", "d", input.Esc)
	h.ExpectFile(path, lessons)
	s.Press("d")
	s.Sees("Delete german")
	s.Press("y")
	s.Sees("* english *")
	if _, err := os.Stat(path); err == nil {
		t.Error("the file is still there")
	}
	s.Quit()
	h.Launch().Begin()
}

func TestPastedRowsAreReadAsAFileWouldBe(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("french", "one,un")
	s := h.Launch("wordfile=french")
	s.Open("Add Words")
	s.Paste(`"Hello, you",salut`)
	s.Paste("dog;chien")
	s.Paste("cat;chat\rone;un\rcow;vache\r")
	s.Sees("Added 2 entries to french, and left out 1 duplicate.")
	s.Paste("Well, well\n")
	s.Press(input.Enter)
	s.Type(`"tiens, tiens", eh bien`)
	s.Press(input.Enter)
	h.ExpectFile(filepath.Join(h.Dirs.Wordfiles(), "french.txt"),
		"Title of french\none,un\n\"Hello, you\",salut\ndog,chien\ncat,chat\ncow,vache\n\"Well, well\",\"tiens, tiens\",eh bien\n")
}

func TestANewListWithAnExtensionIsInTheMenu(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Add Words")
	s.Press(input.Up, "Ctrl-U")
	s.Type("spanish.csv")
	s.Press(input.Enter)
	s.Paste("gato\tcat\r")
	s.Paste("sol\tsun\r")
	s.Sees("Added to spanish: sol = sun")
	s.Press(input.Esc)
	s.Open("Wordfile Select")
	s.MoveTo("spanish")
	s.Sees("gato = cat", "sol = sun", "yours")
}

func TestSeveralAnswersShareATablesOnlyAnswerColumn(t *testing.T) {
	h := scenetest.NewHome(t)
	path := h.Sheet("german.csv", lessons)
	s := h.Launch("wordfile=german")
	s.Open("Add Words")
	s.Type("Apfel")
	s.Press(input.Enter)
	s.Type("apple, pome")
	s.Press(input.Enter)
	h.ExpectFile(path, lessons+"Apfel,\"apple, pome\",\r\n")
}

func TestARefusalOnAScreenAdvisesNoCommand(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("old.txt", "My pets\nK\xe4fer\n")
	h.Choose("old.txt", `{"legacyEncoding": "windows-1252"}`)
	s := h.Launch("wordfile=old")
	s.Open("Add Words")
	s.Type("żółw")
	s.Press(input.Enter, input.Enter)
	s.Sees("Not added", "UTF-8")
	s.Misses("import")
}

// A cell that came back as anything else would be changed by an edit of its neighbour.

func TestHavingNothingDueIsGoodNews(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("animals", "Hund,dog")
	s := h.Launch("mode=sprint", "wordfile=animals", "due=true")
	s.Press(input.Enter, input.Enter)
	for range 3 {
		s.Type("dog")
		s.Press(input.Enter)
	}
	s.Wait(1)
	s.Press(input.Enter)
	s.Open("Start")
	s.Sees("You are done for today", "tomorrow")
	s.Misses("cannot start")
	s.Type("f")
	s.Sees("Fly", "Ready?")
}
