package menu_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"typelane/input"
	"typelane/persist/history"
	"typelane/scene/scenetest"
)

var monday = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

func record(h *scenetest.Home, game history.Game) {
	game.ID = fmt.Sprint(game.Player, game.Time, game.Length)
	if err := history.Add(h.Context(), h.Dirs, game); err != nil {
		h.Fatal(err)
	}
}

// sit records a quiz in which Katze is answered rightly, and Hund with some text.
func sit(h *scenetest.Home, player string, week int, typed string) {
	at := monday.AddDate(0, 0, 7*week)
	game := history.Game{Record: history.Record{
		Time: at, Sitting: at, Mode: "sprint", Source: "animals", Player: player, Length: "once", Variant: "hosted",
		Asked: 2, Right: 1, Questions: 2, Seconds: 30, WPM: 9,
	}}
	verdict := "wrong"
	if typed == "dog" {
		verdict, game.Right = "right", 2
	}
	game.Answers = []history.Answer{{Time: at, Prompt: "Katze", Typed: "cat", Verdict: "right"}, {Time: at, Prompt: "Hund", Typed: typed, Verdict: verdict}}
	record(h, game)
}

func classroom(t *testing.T) *scenetest.Home {
	h := scenetest.NewHome(t)
	h.Now = monday.AddDate(0, 1, 0)
	h.Sheet("animals.csv", "German,English\nHund,dog\nKatze,cat\n")
	sit(h, "Ana Li", 0, "dog")
	sit(h, "ana li", 1, "hound")
	sit(h, "Ben", 1, "Hound")
	sit(h, "Cy", 1, "dog")
	for week, name := range []string{"ANA LI", "anali"} {
		record(h, history.Game{Record: history.Record{
			Time: monday.AddDate(0, 0, 7*week), Mode: "sprint", Source: "english", Player: name, Variant: "hosted", Seconds: 30, WPM: float64(30 + 6*week),
		}})
	}
	return h
}

func openLatestQuiz(s *scenetest.Session) *scenetest.Session {
	s.Open("Statistics")
	s.Press(input.Left, input.Enter)
	return s
}

func TestStatisticsShowTheClassAndEachPupilOverTheWeeks(t *testing.T) {
	s := classroom(t).Launch()
	s.Open("Statistics")
	s.Press(input.Left)
	s.SeesLine(`(?s)Mar 9 +09:00 +animals +3/3 +67%.*Mar 2 +09:00 +animals +1/3 +100%`)
	s.Press(input.Left)
	s.SeesLine(`(?s)3 PUPILS +Mar 2 +Mar 9 +AVG +WPM.*Ana Li +100% +50% +75% +36.*Ben +- +50% +50% +\(9\) .*Class +100% +67% +75%.*- absent`)
	s.Press(input.Enter)
	s.Sees("AVERAGE 75%", "WPM 36", "+6 WPM in 8 days", "Marks", "█")
	s.SeesLine(`(?s)Mar 9 +animals +1/2 +50%.*Mar 9 +typing .* 36 WPM.*Mar 2 +animals +2/2 +100%`)
	s.Press(input.Right)
	s.Sees("Ben", "WPM in quizzes", "absent")
	s.Press(input.Esc)
	s.Type("/cy")
	s.Press(input.Enter)
	s.Sees("AVERAGE 100%")
}

func TestAnAcceptedAnswerChangesTheMarksUntilItIsTakenBack(t *testing.T) {
	h := classroom(t)
	s := openLatestQuiz(h.Launch())
	s.Sees("AVERAGE 67%", "2/3 missed · Hund", "2× hound", "Hund = dog", "Ana Li, Ben", "a accept")
	s.Press(input.Enter, "n", "/", "a", input.Esc)
	s.Sees("AVERAGE 67%")
	s.Press("a")
	s.Sees("AVERAGE 100%", "0/3 missed", "hound (accepted)", "Accepted for 2 pupils.")
	s.Press(input.Esc, input.Left, input.Enter)
	s.SeesLine(`1 accepted, 2/2 +100%`)
	h.ExpectFile(h.ListPath("animals.csv"), "German,English\nHund,dog\nKatze,cat\n")

	s = openLatestQuiz(h.Launch())
	s.Sees("AVERAGE 100%", "a take back")
	s.Press("n")
	s.Sees("Added to animals: Hund = hound")
	s.Press("a")
	s.Sees("AVERAGE 67%", "Taken back for 2 pupils.")
}

func TestARulingThatCannotBeStoredIsNotCalledAccepted(t *testing.T) {
	h := classroom(t)
	s := openLatestQuiz(h.Launch())
	if err := os.Mkdir(h.Dirs.Rulings(), 0o700); err != nil {
		t.Fatal(err)
	}
	s.Press("a")
	s.Sees("Cannot save the change of marks", "AVERAGE 67%")
	s.Misses("Accepted for")
	if err := os.Remove(h.Dirs.Rulings()); err != nil {
		t.Fatal(err)
	}
	openLatestQuiz(h.Launch()).Sees("AVERAGE 100%")
}

func TestASavedQuizHidesTheAnswersOfItsSittings(t *testing.T) {
	h := classroom(t)
	s := h.Launch("mode=sprint", "wordfile=animals", "once=true")
	s.Begin()
	s.Quit()
	s = openLatestQuiz(h.Launch())
	s.Press("a")
	s.Sees("Answers are hidden", "AVERAGE 67%")
	s.Misses("dog")
	s.Misses("hound")
}

func TestTheClassFitsAPhoneAndIsRuledByTaps(t *testing.T) {
	s := classroom(t).Launch()
	s.Open("Statistics")
	s.Stack.Resize(32, 12)
	s.Sees("[Best]")
	s.Press(input.Left)
	s.Click("Class")
	s.SeesLine(`Ana Li +75% +36`)
	s.Click("Ben")
	s.Sees("absent", "Esc back")
	s.Click("50%")
	s.Click("hound")
	s.Sees("AVERAGE 67%")
	s.Click("accept")
	s.Sees("AVERAGE 100%", "hound (accepted)", "Esc back")
}

func TestAnAnswerToAReversedQuizIsAddedAsAPrompt(t *testing.T) {
	h := classroom(t)
	at := monday.AddDate(0, 0, 20)
	record(h, history.Game{
		Record:  history.Record{Time: at, Mode: "sprint", Source: "animals (reversed)", Player: "Cy", Length: "once", Asked: 1, Questions: 1},
		Answers: []history.Answer{{Time: at, Prompt: "cat", Typed: "Kater", Verdict: "wrong"}},
	})
	s := openLatestQuiz(h.Launch())
	s.Press("a", "n")
	h.ExpectFile(h.ListPath("animals.csv"), "German,English\nHund,dog\nKatze,cat\nKater,cat\n")
}

func TestNoAnswerCannotBeAccepted(t *testing.T) {
	h := classroom(t)
	sit(h, "Ben", 2, "")
	s := openLatestQuiz(h.Launch())
	s.Press("a")
	s.Sees("1× (no answer)", "AVERAGE 50%")
	s.Misses("accept")
	if _, err := os.Stat(h.Dirs.Rulings()); err == nil {
		t.Error("a ruling was stored")
	}
}

func TestTheNextQuizHidesTheAnswersOfASharedComputerButNotOfARoom(t *testing.T) {
	h := classroom(t)
	openLatestQuiz(h.Launch("once=true")).Sees("2× hound")
	at := monday.AddDate(0, 0, 20)
	record(h, history.Game{
		Record:  history.Record{Time: at, Mode: "sprint", Source: "animals", Player: "Cy", Length: "once", Asked: 1, Questions: 1},
		Answers: []history.Answer{{Time: at, Prompt: "Hund", Typed: "hound", Verdict: "wrong"}},
	})
	openLatestQuiz(h.Launch("once=true")).Sees("Answers are hidden")
}
