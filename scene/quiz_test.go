package scene

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"typelane/input"
	"typelane/persist/history"
)

func (h *home) answers() (rows []string) {
	h.Helper()
	if warning, err := history.ScanAnswers(h.dirs.Answers(), func(_ string, a history.Answer) {
		rows = append(rows, fmt.Sprint(a.Player, " ", a.Typed, " ", a.Verdict))
	}); warning != "" || err != nil {
		h.Fatal(warning, err)
	}
	return rows
}

func TestAnAbandonedQuizIsRecordedAndTheNextPupilEntersTheirName(t *testing.T) {
	h := newHome(t)
	h.wordfile("quiz", "qa,yes", "qb,yes", "qc,yes")
	s := h.launch("mode=sprint", "wordfile=quiz", "once=true", "sprintWords=2")
	s.press(input.Enter, input.Enter)
	s.typeAt("no", 20)
	s.press(input.Enter, "Ctrl-R")
	for range 2 {
		s.typeAt("yes", 20)
		s.press(input.Enter)
	}
	s.wait(5)
	s.sees("2 of 2 right", "#1: your first")
	s.press("r", "e")
	s.write("Ben")
	s.press(input.Enter)
	s.sees("Name: Ben")
	s.press(input.Enter, "x", input.Enter, "y", input.Enter)
	want := "tester no wrong, tester  missed, tester yes right, tester yes right, Ben x wrong, Ben y wrong"
	if games := s.history(); len(games) != 3 || !games[0].Abandoned || games[1].Abandoned || strings.Join(s.answers(), ", ") != want {
		t.Errorf("%+v\n%q", games, s.answers())
	}
}

func TestReadyNamesTheStoredOptionsThatChangeAQuiz(t *testing.T) {
	h := newHome(t)
	h.wordfile("quiz", "qa,yes", "qb,no", "qc,maybe")
	h.write(h.dirs.Configuration(), `{"reverse": true, "match": "exact", "sprintWords": 2, "theme": "mono"}`)
	s := h.launch("mode=sprint", "wordfile=quiz", "once=true", "pace=fast")
	s.press(input.Enter)
	s.seesLine(`(?s)Stored options change this quiz: Reverse on, Match.*exact\.`)
	s.sees("each of the 3 entries")
}

func TestIWasRightAddsTheAnswerToTheFile(t *testing.T) {
	h := newHome(t)
	path := filepath.Join(filepath.Dir(h.dirs.Config), "german", "animals.txt")
	h.write(path, "Animals\nHund,dog\n")
	s := h.launch("mode=sprint", "wordfile="+path, "sprintWords=2")
	s.press(input.Enter, input.Enter)
	s.write("hound")
	s.press(input.Enter)
	s.sees("Ctrl-Y I was right: Hund = hound")
	s.press("Ctrl-Y")
	s.write("cur")
	s.press(input.Enter, "Ctrl-Y")
	s.wait(5)
	s.sees("Results", "1 of 2 right")
	if text := h.read(path); !strings.Contains(text, "hound") || !strings.Contains(text, "cur") {
		t.Error(text)
	}
}

func TestOnceAPupilHasEnteredTheirNameTheNextIsAskedForTheirs(t *testing.T) {
	h := newHome(t)
	h.wordfile("quiz", "qa,yes", "qb,yes")
	s := h.launch("mode=sprint", "wordfile=quiz", "once=true", "sprintWords=1")
	s.press(input.Enter, "e")
	for _, name := range []string{"Ann", "Ben", ""} {
		s.sees("Your name:", "go on as")
		s.write(name)
		s.press(input.Enter, input.Enter, "x", input.Enter)
		s.wait(5)
		s.press("r")
	}
	if got := strings.Join(s.answers(), ", "); got != "Ann x wrong, Ben x wrong, Ben x wrong" {
		t.Error(got)
	}
}

func TestAHeaderIsNoWarningAndHidesNone(t *testing.T) {
	h := newHome(t)
	path := filepath.Join(filepath.Dir(h.dirs.Config), "german.csv")
	h.write(path, "German,English\nHund,dog\nKatze,cat\n")
	s := h.launch("mode=sprint", "wordfile="+path)
	s.press(input.Enter)
	s.sees(`The prompts come from "German"`)
	s.misses("Read with")

	h.write(path, "German,English\nHund,dog\nKatze,cat\n,mouse\n")
	s = h.launch("mode=sprint", "wordfile="+path)
	s.press(input.Enter)
	s.sees("Read with 1 note. Line 4")
}

func TestIWasRightStillCountsWhereTheListIsOnlyRead(t *testing.T) {
	h := newHome(t)
	path := filepath.Join(filepath.Dir(h.dirs.Config), "animals.json")
	h.write(path, `[{"german": "Hund", "english": "dog"}]`)
	s := h.launch("mode=sprint", "wordfile="+path, "sprintWords=2")
	s.press(input.Enter, input.Enter)
	s.write("hound")
	s.press(input.Enter, "Ctrl-Y")
	s.sees("Right for this time only", "STREAK 1")
}

func TestOnlyALengthThatWasChosenShortensAStoredQuiz(t *testing.T) {
	var rows []string
	for i := range 30 {
		rows = append(rows, fmt.Sprintf("q%d,yes", i))
	}
	for length, left := range map[string]string{"25": "LEFT 30", "10": "LEFT 10"} {
		h := newHome(t)
		h.wordfile("quiz", rows...)
		h.write(h.dirs.Configuration(), `{"once": true, "sprintWords": `+length+`}`)
		s := h.launch("mode=sprint", "wordfile=quiz")
		s.press(input.Enter, input.Enter)
		s.sees(left)
	}
}

func TestTheMenuSaysWhenStartLeadsToAQuizOrToDueCards(t *testing.T) {
	const quiz, due = "A quiz: each question comes once.", "The cards that are due today."
	h := newHome(t)
	h.wordfile("quiz", "qa,yes", "qb,no")
	h.launch("mode=sprint", "wordfile=quiz", "once=true").sees(quiz)
	h.launch("mode=sprint", "wordfile=quiz", "due=true").sees(due)
	h.launch("mode=sprint", "wordfile=quiz").misses(quiz)
	h.launch("mode=race", "wordfile=quiz", "once=true").misses(quiz)
}
