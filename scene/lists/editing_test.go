package lists_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/keeper"
	"typelane/scene/scenetest"
	"typelane/wordfiles"
)

// addElsewhere does what `words add` in another window does.
func addElsewhere(h *scenetest.Home, list, prompt string, answers ...string) {
	h.Helper()
	library := keeper.New(h.Dirs, func(err error) { h.Error(err) }).Library()
	if _, err := library.Add(context.Background(), list, wordfiles.Entry{Prompt: prompt, Answers: answers}, wordfiles.Options{}); err != nil {
		h.Fatal(err)
	}
}

func browse(h *scenetest.Home, list string) *scenetest.Session {
	h.Helper()
	s := h.Launch("wordfile=" + list)
	s.Open("Wordfile Select")
	s.Press("b")
	return s
}

// replaceField types other text into the field that has the focus.
func replaceField(s *scenetest.Session, text string) {
	s.Press("Ctrl-U")
	s.Type(text)
}

func ownLists(h *scenetest.Home) (names []string) {
	files, _ := os.ReadDir(h.Dirs.Wordfiles())
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names
}

func TestBrowseEditsCellsAsTheyAreWritten(t *testing.T) {
	h := scenetest.NewHome(t)
	const deck = "#html:true\n猫[ねこ]\tcat[sound:a.mp3]\tan extra\n{{c1::Paris}} is big\ta remark\nbank\tUfer\nbank\tBank\n"
	path := h.Sheet("deck.txt", deck)
	s := browse(h, "deck")
	s.Sees("3 entries in 4 rows")
	s.Press(input.Enter)
	s.Sees("猫[ねこ]", "cat[sound:a.mp3], an extra")
	s.Type(" field")
	s.Press(input.Enter, input.Down, input.Enter, input.Up)
	s.Type("ger")
	s.Press(input.Enter, input.End, input.Enter)
	s.Type("haus")
	s.Press(input.Enter)
	h.ExpectFile(path, strings.NewReplacer("an extra", "an extra field", "big", "bigger", "Bank", "Bankhaus").Replace(deck))
	s.Press("d", "y")
	s.SeesLine(`\* bank +Ufer`)
}

func TestARowTakesAnotherCardsPromptAfterASecondEnter(t *testing.T) {
	h := scenetest.NewHome(t)
	path := h.Sheet("verbs.txt", "My verbs\nbyu,kaufen\nbuy,erwerben\n")
	s := browse(h, "verbs")
	s.Press(input.Enter, input.Up)
	replaceField(s, "buy")
	s.Press(input.Enter)
	s.Sees("already in the list")
	h.ExpectFile(path, "My verbs\nbyu,kaufen\nbuy,erwerben\n")
	s.Press(input.Enter)
	h.ExpectFile(path, "My verbs\nbuy,kaufen\nbuy,erwerben\n")
}

func TestAnOpenBrowseLosesNothingOfAnotherWindows(t *testing.T) {
	h := scenetest.NewHome(t)
	path := h.Sheet("german.csv", lessons)
	s := browse(h, "german")
	addElsewhere(h, "german", "Hund", "hound")
	s.Press(input.Enter)
	s.Type("gy")
	s.Press(input.Enter)
	h.ExpectFile(path, strings.Replace(lessons, "dog", "doggy", 1)+"Hund,hound,1\r\n")

	addElsewhere(h, "german", "Ei", "egg")
	s.Press("u")
	s.Sees(`Undid editing "Hund" in german`, `u undo adding "Ei" to german`)
	now := lessons + "Hund,hound,1\r\nEi,egg,\r\n"
	h.ExpectFile(path, now)

	now = strings.Replace(now, "dog", "cur", 1)
	h.WriteFile(path, now)
	s.Press(input.Enter)
	s.Type("gy")
	s.Press(input.Enter)
	s.Sees("Not saved")
	s.SeesLine(`\* Hund +cur`)
	h.ExpectFile(path, now)
}

func TestEveryChangeIsUndoneWithU(t *testing.T) {
	h := scenetest.NewHome(t)
	path := h.Sheet("german.csv", lessons)
	h.WriteFile(h.Dirs.Configuration(), `{"wordfile": "german"}`)
	s := h.Launch()
	s.Open("Add Words")
	s.Paste("Ei\tegg\t3\n")
	s.Press(input.Esc)
	s.Open("Wordfile Select")
	s.Press("b", "d", "y", input.Enter)
	s.Type("s")
	s.Press(input.Enter, input.Esc, "r")
	replaceField(s, "deutsch")
	s.Press(input.Enter, "d", "y")
	s.Sees("Deleted deutsch", "* english *", "u undo deleting deutsch")
	s.Press("u")
	s.Sees("Undid deleting deutsch", "* deutsch *")
	s.Press("d", "y")
	s.Quit()

	s = h.Launch()
	s.Open("Wordfile Select")
	s.Press("u", "u")
	s.Sees("Undid renaming german to deutsch", "* german")
	h.ExpectFile(path, strings.NewReplacer("Hund,dog,1\r\n", "", "cat", "cats").Replace(lessons)+"Ei,egg,3\r\n")
	s.Press("b", "u", "u")
	s.SeesLine(`Hund +dog`)
	s.Press("u")
	h.ExpectFile(path, lessons)
	s.Press("u")
	s.Sees("no change to undo")
}

func TestUndoingTheFirstChangeTakesACopyOrANewListAway(t *testing.T) {
	h := scenetest.NewHome(t)
	s := browse(h, "go")
	s.Press("d", "y")
	s.Sees("239 entries")
	s.Press("u")
	s.Sees("240 entries")

	addElsewhere(h, "mine", "cat")
	s = browse(h, "mine")
	s.Press("u")
	s.Sees(`Undid adding "cat" to mine`)
	s.Press(input.Esc)
	s.Sees("* english *")
	s.Misses("mine")
	if ownLists(h) != nil {
		t.Error(ownLists(h))
	}
}

func TestDuringAQuizNothingTellsWhetherAnAddedAnswerWasRight(t *testing.T) {
	screensAfter := func(rows, guess string) string {
		h := scenetest.NewHome(t)
		h.Sheet("german.csv", lessons)
		s := h.Launch("wordfile=german", "once=true")
		s.Open("Add Words")
		s.Paste(strings.Replace(rows, "?", guess, 1))
		seen := strings.ReplaceAll(s.Screen(), guess, "")
		s.Press(input.Esc)
		s.Open("Wordfile Select")
		seen += s.Screen()
		s.Press("b", "u")
		return seen + s.Screen()
	}
	for _, rows := range []string{"Hund\t?\n", "Zoo\tzoo park\nHund\t?\nAal\teel\n"} {
		if right, wrong := screensAfter(rows, "dog"), screensAfter(rows, "cow"); right != wrong {
			t.Errorf("a right guess shows\n%s\nand a wrong one\n%s", right, wrong)
		}
	}
}

// dispute types a wrong answer in a sprint, and says that it was right.
func dispute(s *scenetest.Session, answer string) {
	s.Type(answer)
	s.Press(input.Enter, "Ctrl-Y", "Ctrl-K")
}

func TestIWasRightWritesIntoTheColumnsThatWerePlayed(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("words.csv", "German,English\nGeschenk,Gift\n")
	launch := h.NewLaunch("mode=sprint", "wordfile=words.csv", "sprintWords=5")
	launch.Reading.PromptColumn = 2
	s := h.LaunchAs(launch)
	s.Begin()
	dispute(s, "Gabe")
	s.Quit()

	// The next launch has no flags, and goes on with the game.
	s = h.Launch()
	s.Open("Continue")
	s.Wait(5)
	dispute(s, "Spende")
	h.ExpectFile("words.csv", "German,English\nGeschenk,Gift\nGabe,Gift\nSpende,Gift\n")
}

func TestAddWordsObeysTheLaunchsFlagsUnderAnyNameOfTheFile(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("words.csv", lessons)
	launch := h.NewLaunch("wordfile=words.csv")
	launch.Reading.PromptColumn = 2
	s := h.LaunchAs(launch)
	s.Open("Add Words")
	s.Paste("Apfel\tapple\t3\n")
	s.Press(input.Up)
	replaceField(s, "~/words.csv")
	s.Press(input.Enter)
	s.Type("egg")
	s.Press(input.Enter)
	s.Type("Ei")
	s.Press(input.Enter)
	s.Sees("apple = Apfel")
	h.ExpectFile("words.csv", lessons+"Apfel,apple,3\r\nEi,egg,\r\n")
}

func TestIWasRightFollowsARenameAndMakesNoList(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("animals.txt", "My animals\nHund,dog\n")
	playing := h.Launch("mode=sprint", "wordfile=animals", "sprintWords=5")
	playing.Begin()

	other := h.Launch("wordfile=animals")
	other.Open("Wordfile Select")
	other.Press("r")
	replaceField(other, "zoo")
	other.Press(input.Enter)
	dispute(playing, "hound")
	h.ExpectFile(filepath.Join(h.Dirs.Wordfiles(), "zoo.txt"), "My animals\nHund,dog\nHund,hound\n")

	other.Press("d", "y")
	dispute(playing, "cur")
	playing.Sees("Right for this time only")
	if ownLists(h) != nil {
		t.Error(ownLists(h))
	}
}

func TestARenamedListKeepsItsBestsAndItsSavedGame(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("animals.txt", "My animals\nHund,dog\n")
	s := h.Launch("mode=sprint", "wordfile=animals", "sprintWords=2")
	s.Begin()
	s.TypeAt("dogdog", 30)
	s.Wait(5)
	s.Press("r")
	s.TypeAt("dog", 60)
	s.Press(input.Esc)
	s.Open("Wordfile Select")
	s.Press("r")
	replaceField(s, "zoo")
	s.Press(input.Enter, input.Esc)
	if source := s.Player.Saves.Current().Summary().Source; source != "zoo" {
		t.Errorf("the menu offers a game of %s", source)
	}
	s.Open("Continue")
	s.Wait(5)
	s.Sees("zoo")
	s.TypeAt("dog", 60)
	s.Wait(5)
	s.Sees("Results", "of 2")
	s.Quit()

	games, topics := h.History(), h.Memory().Topics
	if len(games) != 2 || games[0].Kind() != games[1].Kind() || games[0].Source != "zoo" || len(topics) != 1 || len(topics["zoo"].Cards) != 1 || h.HasSave("sprint") {
		t.Errorf("%+v, %+v", games, topics)
	}
}

func TestAListRenamedToItsFirstWordKeepsThatWord(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("pets.txt", "cat\ndog\ncow\n")
	s := h.Launch("wordfile=pets")
	s.Open("Wordfile Select")
	s.Press("r")
	replaceField(s, "cat")
	s.Press(input.Enter, "b")
	s.Sees("cat · 3 entries")
	browse(h, "cat").Sees("cat · 3 entries")
}

func TestAWordThatIsReportedAsAddedCanBeFound(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Open("Add Words")
	s.Press(input.Up)
	replaceField(s, "Unit 1/2")
	s.Press(input.Enter)
	s.Paste("gato\tcat\n")
	s.Sees("Added to Unit 1-2: gato = cat")
	s.Press(input.Up)
	replaceField(s, "./elsewhere.txt")
	s.Press(input.Enter)
	s.Paste("sol\tsun\n")
	s.SeesLine(`Added to .*[/\\]elsewhere.txt: sol`)
	s.Press(input.Esc)
	s.Open("Wordfile Select")
	s.MoveTo("Unit 1-2")
	s.Sees("gato = cat")
}

func TestAWordForAReadOnlyFileIsPlayedFromItsCopy(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("class.csv", lessons)
	if err := os.Chmod("class.csv", 0o444); err != nil {
		t.Fatal(err)
	}
	s := h.Launch("wordfile=./class.csv")
	s.Open("Add Words")
	s.Paste("Ei\tegg\n")
	s.Press(input.Esc)
	s.Open("Wordfile Select")
	s.Sees("* class *", "5 entries")
	s.Press("u")
	s.Sees("class.csv *")
}
