package scene

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"typelane/scene/player"

	"typelane/input"
	"typelane/scene/keeper"
	"typelane/wordfiles"
)

// addElsewhere does what `words add` in another window does.
func (h *home) addElsewhere(list, prompt string, answers ...string) {
	h.Helper()
	library := keeper.New(h.dirs, func(err error) { h.Error(err) }).Library()
	if _, err := library.Add(context.Background(), list, wordfiles.Entry{Prompt: prompt, Answers: answers}, wordfiles.Options{}); err != nil {
		h.Fatal(err)
	}
}

func (h *home) browse(list string) *session {
	h.Helper()
	s := h.launch("wordfile=" + list)
	s.open("Wordfile Select")
	s.press("b")
	return s
}

// replaceField types other text into the field that has the focus.
func (s *session) replaceField(text string) {
	s.press("Ctrl-U")
	s.write(text)
}

func (h *home) ownLists() (names []string) {
	files, _ := os.ReadDir(h.dirs.Wordfiles())
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names
}

func TestBrowseEditsCellsAsTheyAreWritten(t *testing.T) {
	h := newHome(t)
	const deck = "#html:true\n猫[ねこ]\tcat[sound:a.mp3]\tan extra\n{{c1::Paris}} is big\ta remark\nbank\tUfer\nbank\tBank\n"
	path := h.sheet("deck.txt", deck)
	s := h.browse("deck")
	s.sees("3 entries in 4 rows")
	s.press(input.Enter)
	s.sees("猫[ねこ]", "cat[sound:a.mp3], an extra")
	s.write(" field")
	s.press(input.Enter, input.Down, input.Enter, input.Up)
	s.write("ger")
	s.press(input.Enter, input.End, input.Enter)
	s.write("haus")
	s.press(input.Enter)
	h.expectFile(path, strings.NewReplacer("an extra", "an extra field", "big", "bigger", "Bank", "Bankhaus").Replace(deck))
	s.press("d", "y")
	s.seesLine(`\* bank +Ufer`)
}

func TestARowTakesAnotherCardsPromptAfterASecondEnter(t *testing.T) {
	h := newHome(t)
	path := h.sheet("verbs.txt", "My verbs\nbyu,kaufen\nbuy,erwerben\n")
	s := h.browse("verbs")
	s.press(input.Enter, input.Up)
	s.replaceField("buy")
	s.press(input.Enter)
	s.sees("already in the list")
	h.expectFile(path, "My verbs\nbyu,kaufen\nbuy,erwerben\n")
	s.press(input.Enter)
	h.expectFile(path, "My verbs\nbuy,kaufen\nbuy,erwerben\n")
}

func TestAnOpenBrowseLosesNothingOfAnotherWindows(t *testing.T) {
	h := newHome(t)
	path := h.sheet("german.csv", lessons)
	s := h.browse("german")
	h.addElsewhere("german", "Hund", "hound")
	s.press(input.Enter)
	s.write("gy")
	s.press(input.Enter)
	h.expectFile(path, strings.Replace(lessons, "dog", "doggy", 1)+"Hund,hound,1\r\n")

	h.addElsewhere("german", "Ei", "egg")
	s.press("u")
	s.sees(`Undid editing "Hund" in german`, `u undo adding "Ei" to german`)
	now := lessons + "Hund,hound,1\r\nEi,egg,\r\n"
	h.expectFile(path, now)

	now = strings.Replace(now, "dog", "cur", 1)
	h.write(path, now)
	s.press(input.Enter)
	s.write("gy")
	s.press(input.Enter)
	s.sees("Not saved")
	s.seesLine(`\* Hund +cur`)
	h.expectFile(path, now)
}

func TestEveryChangeIsUndoneWithU(t *testing.T) {
	h := newHome(t)
	path := h.sheet("german.csv", lessons)
	h.write(h.dirs.Configuration(), `{"wordfile": "german"}`)
	s := h.launch()
	s.open("Add Words")
	s.paste("Ei\tegg\t3\n")
	s.press(input.Esc)
	s.open("Wordfile Select")
	s.press("b", "d", "y", input.Enter)
	s.write("s")
	s.press(input.Enter, input.Esc, "r")
	s.replaceField("deutsch")
	s.press(input.Enter, "d", "y")
	s.sees("Deleted deutsch", "* english *", "u undo deleting deutsch")
	s.press("u")
	s.sees("Undid deleting deutsch", "* deutsch *")
	s.press("d", "y")
	s.quit()

	s = h.launch()
	s.open("Wordfile Select")
	s.press("u", "u")
	s.sees("Undid renaming german to deutsch", "* german")
	h.expectFile(path, strings.NewReplacer("Hund,dog,1\r\n", "", "cat", "cats").Replace(lessons)+"Ei,egg,3\r\n")
	s.press("b", "u", "u")
	s.seesLine(`Hund +dog`)
	s.press("u")
	h.expectFile(path, lessons)
	s.press("u")
	s.sees("no change to undo")
}

func TestUndoingTheFirstChangeTakesACopyOrANewListAway(t *testing.T) {
	h := newHome(t)
	s := h.browse("go")
	s.press("d", "y")
	s.sees("239 entries")
	s.press("u")
	s.sees("240 entries")

	h.addElsewhere("mine", "cat")
	s = h.browse("mine")
	s.press("u")
	s.sees(`Undid adding "cat" to mine`)
	s.press(input.Esc)
	s.sees("* english *")
	if s.misses("mine"); h.ownLists() != nil {
		t.Error(h.ownLists())
	}
}

func TestDuringAQuizNothingTellsWhetherAnAddedAnswerWasRight(t *testing.T) {
	screensAfter := func(rows, guess string) string {
		h := newHome(t)
		h.sheet("german.csv", lessons)
		s := h.launch("wordfile=german", "once=true")
		s.open("Add Words")
		s.paste(strings.Replace(rows, "?", guess, 1))
		seen := strings.ReplaceAll(s.screen(), guess, "")
		s.press(input.Esc)
		s.open("Wordfile Select")
		seen += s.screen()
		s.press("b", "u")
		return seen + s.screen()
	}
	for _, rows := range []string{"Hund\t?\n", "Zoo\tzoo park\nHund\t?\nAal\teel\n"} {
		if right, wrong := screensAfter(rows, "dog"), screensAfter(rows, "cow"); right != wrong {
			t.Errorf("a right guess shows\n%s\nand a wrong one\n%s", right, wrong)
		}
	}
}

// dispute types a wrong answer in a sprint, and says that it was right.
func (s *session) dispute(answer string) {
	s.write(answer)
	s.press(input.Enter, "Ctrl-Y")
}

func TestIWasRightWritesIntoTheColumnsThatWerePlayed(t *testing.T) {
	h := newHome(t)
	h.write("words.csv", "German,English\nGeschenk,Gift\n")
	launch := h.newLaunch("mode=sprint", "wordfile=words.csv", "sprintWords=5")
	launch.Reading.PromptColumn = 2
	s := h.launchAs(launch)
	s.begin()
	s.dispute("Gabe")
	s.quit()

	// The next launch has no flags, and goes on with the game.
	s = h.launch()
	s.open("Continue")
	s.wait(5)
	s.dispute("Spende")
	h.expectFile("words.csv", "German,English\nGeschenk,Gift\nGabe,Gift\nSpende,Gift\n")
}

func TestAddWordsObeysTheLaunchsFlagsUnderAnyNameOfTheFile(t *testing.T) {
	h := newHome(t)
	h.write("words.csv", lessons)
	launch := h.newLaunch("wordfile=words.csv")
	launch.Reading.PromptColumn = 2
	s := h.launchAs(launch)
	s.open("Add Words")
	s.paste("Apfel\tapple\t3\n")
	s.press(input.Up)
	s.replaceField("~/words.csv")
	s.press(input.Enter)
	s.write("egg")
	s.press(input.Enter)
	s.write("Ei")
	s.press(input.Enter)
	s.sees("apple = Apfel")
	h.expectFile("words.csv", lessons+"Apfel,apple,3\r\nEi,egg,\r\n")
}

func TestIWasRightFollowsARenameAndMakesNoList(t *testing.T) {
	h := newHome(t)
	h.sheet("animals.txt", "My animals\nHund,dog\n")
	playing := h.launch("mode=sprint", "wordfile=animals", "sprintWords=5")
	playing.begin()

	other := h.launch("wordfile=animals")
	other.open("Wordfile Select")
	other.press("r")
	other.replaceField("zoo")
	other.press(input.Enter)
	playing.dispute("hound")
	h.expectFile(filepath.Join(h.dirs.Wordfiles(), "zoo.txt"), "My animals\nHund,dog\nHund,hound\n")

	other.press("d", "y")
	playing.dispute("cur")
	if playing.sees("Right for this time only"); h.ownLists() != nil {
		t.Error(h.ownLists())
	}
}

func TestARenamedListKeepsItsBestsAndItsSavedGame(t *testing.T) {
	h := newHome(t)
	h.sheet("animals.txt", "My animals\nHund,dog\n")
	s := h.launch("mode=sprint", "wordfile=animals", "sprintWords=2")
	s.begin()
	s.typeAt("dogdog", 30)
	s.wait(5)
	s.press("r")
	s.typeAt("dog", 60)
	s.press(input.Esc)
	s.open("Wordfile Select")
	s.press("r")
	s.replaceField("zoo")
	s.press(input.Enter, input.Esc)
	if source := s.player.Saves.Current().Summary().Source; source != "zoo" {
		t.Errorf("the menu offers a game of %s", source)
	}
	s.open("Continue")
	s.wait(5)
	s.sees("zoo")
	s.typeAt("dog", 60)
	s.wait(5)
	s.sees("Results", "of 2")
	s.quit()

	games, topics := h.history(), h.memory().Topics
	if len(games) != 2 || games[0].Kind() != games[1].Kind() || games[0].Source != "zoo" || len(topics) != 1 || len(topics["zoo"].Cards) != 1 || h.hasSave("sprint") {
		t.Errorf("%+v, %+v", games, topics)
	}
}

func TestAListRenamedToItsFirstWordKeepsThatWord(t *testing.T) {
	h := newHome(t)
	h.sheet("pets.txt", "cat\ndog\ncow\n")
	s := h.launch("wordfile=pets")
	s.open("Wordfile Select")
	s.press("r")
	s.replaceField("cat")
	s.press(input.Enter, "b")
	s.sees("cat · 3 entries")
	h.browse("cat").sees("cat · 3 entries")
}

func TestAWordThatIsReportedAsAddedCanBeFound(t *testing.T) {
	h := newHome(t)
	s := h.launch()
	s.open("Add Words")
	s.press(input.Up)
	s.replaceField("Unit 1/2")
	s.press(input.Enter)
	s.paste("gato\tcat\n")
	s.sees("Added to Unit 1-2: gato = cat")
	s.press(input.Up)
	s.replaceField("./elsewhere.txt")
	s.press(input.Enter)
	s.paste("sol\tsun\n")
	s.seesLine(`Added to .*[/\\]elsewhere.txt: sol`)
	s.press(input.Esc)
	s.open("Wordfile Select")
	s.moveTo("Unit 1-2")
	s.sees("gato = cat")
}

func TestAWordForAReadOnlyFileIsPlayedFromItsCopy(t *testing.T) {
	h := newHome(t)
	h.write("class.csv", lessons)
	if err := os.Chmod("class.csv", 0o444); err != nil {
		t.Fatal(err)
	}
	s := h.launch("wordfile=./class.csv")
	s.open("Add Words")
	s.paste("Ei\tegg\n")
	s.press(input.Esc)
	s.open("Wordfile Select")
	s.sees("* class *", "5 entries")
	s.press("u")
	s.sees("class.csv *")
}

func TestNoWordIsReportedAsAddedToALinksList(t *testing.T) {
	list := &player.Carried{Name: "vocab.csv", Data: []byte(lessons)}
	s := follow(t, player.Link{List: list, Options: map[string]string{}})
	s.open("Add Words")
	s.sees("* Wordfile")
	s.write(list.Key())
	s.press(input.Enter)
	s.paste("Ei\tegg\n")
	if s.sees("Not added: this list came in a link"); s.ownLists() != nil {
		t.Error(s.ownLists())
	}
	s.press(input.Up)
	s.replaceField("~/mine/1")
	s.press(input.Enter)
	s.paste("Ei\tegg\n")
	if lists := s.ownLists(); len(lists) != 1 || !strings.HasSuffix(lists[0], "mine-1.txt") {
		t.Error(lists)
	}
}
