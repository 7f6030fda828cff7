package play_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestAnAbandonedQuizIsRecordedAndTheNextPupilEntersTheirName(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,yes", "qb,yes", "qc,yes")
	s := h.Launch("mode=sprint", "wordfile=quiz", "once=true", "sprintWords=2")
	s.Press(input.Enter, input.Enter)
	s.TypeAt("no", 20)
	s.Press(input.Enter, "Ctrl-R")
	for range 2 {
		s.TypeAt("yes", 20)
		s.Press(input.Enter)
	}
	s.Wait(5)
	s.Sees("2 of 2 right", "#1: your first")
	s.Press("r", "e")
	s.Type("Ben")
	s.Press(input.Enter)
	s.Sees("Name: Ben")
	s.Press(input.Enter, "x", input.Enter, "y", input.Enter)
	want := "tester no wrong, tester  missed, tester yes right, tester yes right, Ben x wrong, Ben y wrong"
	if games := s.History(); len(games) != 3 || !games[0].Abandoned || games[1].Abandoned || strings.Join(s.Answers(), ", ") != want {
		t.Errorf("%+v\n%q", games, s.Answers())
	}
}

func TestReadyNamesTheStoredOptionsThatChangeAQuiz(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,yes", "qb,no", "qc,maybe")
	h.WriteFile(h.Dirs.Configuration(), `{"reverse": true, "match": "exact", "sprintWords": 2, "theme": "mono"}`)
	s := h.Launch("mode=sprint", "wordfile=quiz", "once=true", "pace=fast")
	s.Press(input.Enter)
	s.SeesLine(`(?s)Stored options change this quiz: Reverse on, Match.*exact\.`)
	s.Sees("3 questions")
}

func TestAnOverruledAnswerCanBeAddedToTheFileAlsoFromResults(t *testing.T) {
	h := scenetest.NewHome(t)
	path := filepath.Join(filepath.Dir(h.Dirs.Config), "german", "animals.txt")
	h.WriteFile(path, "Animals\nHund,dog\n")
	s := h.Launch("mode=sprint", "wordfile="+path, "sprintWords=2")
	s.Press(input.Enter, input.Enter)
	s.Type("hound")
	s.Press(input.Enter)
	s.Sees("Ctrl-Y I was right: Hund = hound")
	s.Press("Ctrl-Y", "Ctrl-K")
	s.Type("cur")
	s.Press(input.Enter, "Ctrl-Y", "Ctrl-K")
	s.Wait(5)
	s.Sees("Results", "1 of 2 right")
	if text := h.ReadFile(path); !strings.Contains(text, "hound") || !strings.Contains(text, "cur") {
		t.Error(text)
	}
	for _, topic := range h.Memory().Topics {
		if card := topic.Cards["Hund\tdog"]; card.Box != 1 {
			t.Errorf("the card is %+v", card)
		}
	}
}

func TestOnceAPupilHasEnteredTheirNameTheNextIsAskedForTheirs(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,yes", "qb,yes")
	s := h.Launch("mode=sprint", "wordfile=quiz", "once=true", "sprintWords=1")
	s.Press(input.Enter, "e")
	for _, name := range []string{"Ann", "Ben", ""} {
		s.Sees("Your name:", "go on as")
		s.Type(name)
		s.Press(input.Enter, input.Enter, "x", input.Enter)
		s.Wait(5)
		s.Press("r")
	}
	if got := strings.Join(s.Answers(), ", "); got != "Ann x wrong, Ben x wrong, Ben x wrong" {
		t.Error(got)
	}
}

func TestAHeaderIsNoWarningAndHidesNone(t *testing.T) {
	h := scenetest.NewHome(t)
	path := filepath.Join(filepath.Dir(h.Dirs.Config), "german.csv")
	h.WriteFile(path, "German,English\nHund,dog\nKatze,cat\n")
	s := h.Launch("mode=sprint", "wordfile="+path)
	s.Press(input.Enter)
	s.Sees(`The prompts come from "German"`)
	s.Misses("Read with")
	s = h.Launch("mode=sprint", "wordfile="+path, "reverse=true")
	s.Press(input.Enter)
	s.Sees("Ready?")
	s.Misses("The prompts come from")

	h.WriteFile(path, "German,English\nHund,dog\nKatze,cat\n,mouse\n")
	s = h.Launch("mode=sprint", "wordfile="+path)
	s.Press(input.Enter)
	s.Sees("Read with 1 note. Line 4")
}

func TestIWasRightStillCountsWhereTheListIsOnlyRead(t *testing.T) {
	h := scenetest.NewHome(t)
	path := filepath.Join(filepath.Dir(h.Dirs.Config), "animals.json")
	h.WriteFile(path, `[{"german": "Hund", "english": "dog"}]`)
	s := h.Launch("mode=sprint", "wordfile="+path, "sprintWords=2")
	s.Press(input.Enter, input.Enter)
	s.Type("hound")
	s.Press(input.Enter, "Ctrl-Y", "Ctrl-K")
	s.Sees("Right for this time only", "STREAK 1")
}

func TestOnlyALengthThatWasChosenShortensAStoredQuiz(t *testing.T) {
	var rows []string
	for i := range 30 {
		rows = append(rows, fmt.Sprintf("q%d,yes", i))
	}
	for length, left := range map[string]string{"25": "LEFT 30", "10": "LEFT 10"} {
		h := scenetest.NewHome(t)
		h.Wordfile("quiz", rows...)
		h.WriteFile(h.Dirs.Configuration(), `{"once": true, "sprintWords": `+length+`}`)
		s := h.Launch("mode=sprint", "wordfile=quiz")
		s.Press(input.Enter, input.Enter)
		s.Sees(left)
	}
}

func TestTheMenuSaysWhenStartLeadsToAQuizOrToDueCards(t *testing.T) {
	const quiz, due = "A quiz: each question comes once.", "The cards that are due today."
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,yes", "qb,no")
	h.Launch("mode=sprint", "wordfile=quiz", "once=true").Sees(quiz)
	h.Launch("mode=sprint", "wordfile=quiz", "due=true").Sees(due)
	h.Launch("mode=sprint", "wordfile=quiz").Misses(quiz)
	h.Launch("mode=race", "wordfile=quiz", "once=true").Misses(quiz)
}

func savedQuizHome(t *testing.T) *scenetest.Home {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,zebra", "qb,zebra")
	h.Wordfile("other", "qc,yak", "qd,yak")
	s := h.Launch("mode=quiz", "wordfile=quiz")
	s.Press(input.Enter, input.Enter)
	s.Type("zebra")
	s.Press(input.Enter)
	s.Quit()
	return h
}

func TestASavedQuizCoversOnlyItsOwnListAndCanBeGivenUpFromThere(t *testing.T) {
	h := savedQuizHome(t)
	s := h.Launch("mode=fly", "wordfile=other")
	s.Open("Wordfile Select")
	s.Press("b")
	s.Sees("yak")

	s = h.Launch("mode=fly", "wordfile=quiz")
	s.Open("Wordfile Select")
	s.Press("b", "g", input.Enter)
	s.Sees("Answers are hidden", "g give up the quiz")
	s.Misses("zebra")
	s.Press("g", "y")
	s.Sees("zebra")
	if games := s.History(); len(games) != 1 || !games[0].Abandoned || games[0].Right != 1 || h.HasSave("quiz") {
		t.Errorf("%+v", games)
	}
}

func TestNoOtherGameShowsTheAnswersOfASavedQuiz(t *testing.T) {
	for _, mode := range []string{"cards", "fly", "sprint"} {
		h := savedQuizHome(t)
		s := h.Launch("mode="+mode, "wordfile=quiz")
		s.Open("Start")
		s.Sees("A quiz on quiz is not finished")
		s.Press(input.Enter)
		s.Sees("Question 2 of 2")
		s.Press(input.Esc)
		s.Open("Start")
		s.Press("g", "y")
		s.Sees("Ready?")
		s.Press(input.Esc)
		s.Misses("Continue")
		if games := s.History(); len(games) != 1 || !games[0].Abandoned {
			t.Errorf("%s: %+v", mode, games)
		}
	}
}

func TestAQuizWithOptionsIsTakenWithTheMouseAndEndsWithAMarkAndNoSpeed(t *testing.T) {
	h := scenetest.NewHome(t)
	path := filepath.Join(filepath.Dir(h.Dirs.Config), "planets.txt")
	h.WriteFile(path, "Which planet is red?\nA. Venus\nB. Mars\nANSWER: B\n\nWhich is nearer the sun?\nA. Venus\nB. Mars\nANSWER: A\n")
	h.WriteFile(h.Dirs.Configuration(), `{"sprintWords": 1}`)
	s := h.Launch("mode=quiz", "wordfile="+path)
	s.Press(input.Enter, input.Enter)
	for _, option := range []string{"Venus", "Mars", "Mars", "Mars"} {
		s.Click(option)
	}
	s.Sees("LEFT 1")
	s.Click("Mars")
	s.Wait(5)
	s.Sees("1 of 2 right", "MARK 50%", "Which is nearer the sun? = Venus")
	s.Misses("WPM")
	s.Misses("drill")
}

func TestQuizAsksForAListWithAnswersAndItsMissesCanBeDrilled(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,zebra")
	s := h.Launch("mode=quiz")
	s.Press(input.Enter)
	s.Sees("Choose a Deck")
	s.Type("/quiz")
	s.Press(input.Enter, input.Enter, "x", input.Enter)
	s.Wait(5)
	s.Press("d")
	s.Type("zebra")
	s.Wait(5)
	if games := s.History(); len(games) != 2 || games[1].Right != 1 {
		t.Errorf("%+v\n%s", games, s.Screen())
	}
}

func TestLastResultsKeepTheAnswersFromTheNextPupil(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,zebra")
	s := h.Launch("mode=quiz", "wordfile=quiz")
	s.Press(input.Enter, input.Enter, "x", input.Enter)
	s.WaitForTheEnd()
	s.Sees("qa = zebra")
	s.Wait(2)
	s.Press(input.Enter)
	s.Open("Last Results")
	s.Sees("0 of 1 right", "1 not shown")
	s.Press("d")
	s.Misses("zebra")
}

func TestAKeyThatComesWithTheChoiceOfADeckReachesReady(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "Hund,dog")
	s := h.Launch()
	s.Open("Cards")
	s.Sees("Choose a Deck")
	s.Type("/quiz")
	s.Stack.Handle(engine.Event{Key: input.Enter})
	s.Stack.Handle(engine.Event{Key: input.Enter})
	s.Settle()
	if s.Player.Saves.Current() == nil {
		t.Errorf("no game has begun:\n%s", s.Screen())
	}
}
