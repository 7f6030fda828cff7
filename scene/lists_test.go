package scene

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles/tracks"

	"typelane/input"
)

const lessons = "German,English,Lesson\r\nHund,dog,1\r\nKatze,cat,1\r\nBrot,bread,2\r\nMilch,milk,2\r\n"

// sheet writes a file among the player's wordfiles, and returns its path.
func (h *home) sheet(name, text string) string {
	path := filepath.Join(h.dirs.Wordfiles(), name)
	h.write(path, text)
	return path
}

func (h *home) expectFile(path, want string) {
	h.Helper()
	if got := h.read(path); got != want {
		h.Fatalf("%s holds %q, want %q", filepath.Base(path), got, want)
	}
}

func TestAnEntryIsEditedAndRemovedInBrowse(t *testing.T) {
	h := newHome(t)
	path := h.sheet("german.csv", lessons)
	s := h.launch("wordfile=german")
	s.open("Wordfile Select")
	s.press("b")
	s.seesLine(`\* Hund +dog`)
	s.press(input.Enter)
	s.write(", hound")
	s.press(input.Enter)
	s.sees("Saved: Hund = dog, hound")
	edited := strings.Replace(lessons, "dog", `"dog, hound"`, 1)

	s.write("/bread")
	s.press(input.Esc, "d")
	s.sees("Remove Brot = bread?")
	s.press(input.Enter, "d", "d", input.Enter)
	s.write(" roll")
	s.press(input.Esc)
	h.expectFile(path, edited)
	s.press("d", "y")
	h.expectFile(path, strings.Replace(edited, "Brot,bread,2\r\n", "", 1))
	s.seesLine(`\* Milch`)

	s.press(input.Enter, input.Up, "Ctrl-U")
	s.write("Katze")
	s.press(input.Enter)
	s.sees("already in the list", "* Prompt")
	s.press(input.Esc, input.Esc)
	s.sees("Wordfile Select", "3 entries")
}

func TestABuiltinListIsCopiedOnlyWhenItIsChanged(t *testing.T) {
	h := newHome(t)
	s := h.launch("wordfile=go")
	s.open("Wordfile Select")
	s.press("d")
	s.sees("Only a list among your own")
	s.press("b", input.Enter, input.Enter)
	if files, _ := os.ReadDir(h.dirs.Wordfiles()); len(files) > 0 {
		t.Fatal(files)
	}
	s.press("d", "y", input.Esc)
	s.sees("239 entries · yours")
	s.press("d", "y")
	s.sees("Deleted go", "* go *")
	s.seesLine(`go \*.* 240`)
}

func TestTheSelectionAndTheColumnsFollowARename(t *testing.T) {
	for _, flags := range [][]string{nil, {"wordfile=german"}, {"wordfile=rust"}} {
		h := newHome(t)
		h.sheet("german.csv", lessons)
		h.write(h.dirs.Configuration(), `{"wordfile": "german"}`)
		s := h.launch(flags...)
		s.open("Wordfile Select")
		s.moveTo("german")
		s.press("o", input.Right, input.Enter, "r", "Ctrl-U")
		s.write("go")
		s.press(input.Enter)
		s.sees("exists already", "New name")
		s.write("ethe")
		s.press(input.Enter)
		s.sees("Renamed german to goethe", "* goethe")
		s.press(input.Up, input.Down)
		s.sees("dog = Hund")
		s.press(input.Home)
		s.misses("german")
		if stays := slices.Contains(flags, "wordfile=rust"); stays != (s.player.Settings.Values().Wordfile == "rust") {
			t.Errorf("%v: %s is selected", flags, s.player.Settings.Values().Wordfile)
		}
		s.quit()
		s = h.launch()
		s.open("Wordfile Select")
		s.sees("* goethe *", "dog = Hund")
	}
}

func TestAListIsDeletedOnlyAfterAYes(t *testing.T) {
	h := newHome(t)
	path := h.sheet("german.csv", lessons)
	h.write(h.dirs.Configuration(), `{"wordfile": "german"}`)
	s := h.launch()
	s.open("Wordfile Select")
	s.press("Delete", input.Enter, "d", "d", "d", input.Esc)
	h.expectFile(path, lessons)
	s.press("d")
	s.sees("Delete german")
	s.press("y")
	s.sees("* english *")
	if _, err := os.Stat(path); err == nil {
		t.Error("the file is still there")
	}
	s.quit()
	h.launch().begin()
}

func TestPastedRowsAreReadAsAFileWouldBe(t *testing.T) {
	h := newHome(t)
	h.wordfile("french", "one,un")
	s := h.launch("wordfile=french")
	s.open("Add Words")
	s.paste(`"Hello, you",salut`)
	s.paste("dog;chien")
	s.paste("cat;chat\rone;un\rcow;vache\r")
	s.sees("Added 2 entries to french, and left out 1 duplicate.")
	s.paste("Well, well\n")
	s.press(input.Enter)
	s.write(`"tiens, tiens", eh bien`)
	s.press(input.Enter)
	h.expectFile(filepath.Join(h.dirs.Wordfiles(), "french.txt"),
		"Title of french\none,un\n\"Hello, you\",salut\ndog,chien\ncat,chat\ncow,vache\n\"Well, well\",\"tiens, tiens\",eh bien\n")
}

func TestLineModeAddsRowsAsAFileWouldBeRead(t *testing.T) {
	h := newHome(t)
	h.wordfile("french", "one,un")
	h.stdin = "a\n\"Hello, you\",salut\ndog;chien\n\nn\n"
	if err := runPlain(t.Context(), h.newLaunch("mode=fall", "wordfile=french"), h.environment()); err != nil {
		t.Fatal(err)
	}
	h.expectFile(filepath.Join(h.dirs.Wordfiles(), "french.txt"), "Title of french\none,un\n\"Hello, you\",salut\ndog,chien\n")
}

func TestANewListWithAnExtensionIsInTheMenu(t *testing.T) {
	s := newHome(t).launch()
	s.open("Add Words")
	s.press(input.Up, "Ctrl-U")
	s.write("spanish.csv")
	s.press(input.Enter)
	s.paste("gato\tcat\r")
	s.paste("sol\tsun\r")
	s.sees("Added to spanish: sol = sun")
	s.press(input.Esc)
	s.open("Wordfile Select")
	s.moveTo("spanish")
	s.sees("gato = cat", "sol = sun", "yours")
}

func TestSeveralAnswersShareATablesOnlyAnswerColumn(t *testing.T) {
	h := newHome(t)
	path := h.sheet("german.csv", lessons)
	s := h.launch("wordfile=german")
	s.open("Add Words")
	s.write("Apfel")
	s.press(input.Enter)
	s.write("apple, pome")
	s.press(input.Enter)
	h.expectFile(path, lessons+"Apfel,\"apple, pome\",\r\n")
}

func TestARefusalOnAScreenAdvisesNoCommand(t *testing.T) {
	h := newHome(t)
	h.sheet("old.txt", "My pets\nK\xe4fer\n")
	s := h.launch("wordfile=old")
	s.open("Add Words")
	s.write("żółw")
	s.press(input.Enter, input.Enter)
	s.sees("Not added", "UTF-8")
	s.misses("import")
}

// A cell that came back as anything else would be changed by an edit of its neighbour.

func TestATrackThatIsInstalledForEveryoneCanBeChosenAndPlayed(t *testing.T) {
	h := newHome(t)
	h.dirs.Shared = []string{t.TempDir()}
	track, _ := tracks.Builtin("default")
	h.write(filepath.Join(h.dirs.Shared[0], "typelane", "tracks", "school.track"), track)
	s := h.launch("mode=race", "trackName=school")
	s.open("Track Select")
	s.sees("school")
	s.press(input.Esc)
	s.open("Start")
	s.sees("Ready?", "school")
}

func TestHavingNothingDueIsGoodNews(t *testing.T) {
	h := newHome(t)
	h.wordfile("animals", "Hund,dog")
	s := h.launch("mode=sprint", "wordfile=animals", "due=true")
	s.press(input.Enter, input.Enter)
	s.typeAt("dog", 20)
	s.wait(5)
	s.press("r")
	s.sees("You are done for today", "tomorrow")
	s.misses("cannot start")
}
