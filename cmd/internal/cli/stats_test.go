package cli

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/persist/history"
)

var sampleGame = history.Record{
	Time: time.Date(2025, 3, 14, 12, 0, 0, 0, time.UTC), Mode: "fly", Source: "english", Player: "ada", Score: 120,
	Seconds: 61.5, WPM: 40.25, Accuracy: 97.5, RawWPM: 42, Consistency: 80, Pace: "normal", Length: "arcade", ID: "first", Wave: 23,
}

func (s *shell) record(games ...history.Record) {
	s.t.Helper()
	for _, game := range games {
		s.must(history.Add(s.t.Context(), s.dirs, history.Game{Record: game}))
	}
}

func (s *shell) table() [][]string {
	s.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(s.output("stats", "--csv"))).ReadAll()
	s.must(err)
	return rows
}

func TestAnEmptyHistoryInEveryForm(t *testing.T) {
	s := newShell(t)
	expectText(t, s.output("stats"), "No games yet")
	if out, rows := s.output("stats", "--json"), s.table(); out != "[]\n" || len(rows) != 1 {
		t.Error(out, rows)
	}
}

func TestStatsListEveryGameOldestFirst(t *testing.T) {
	s := newShell(t)
	var games []history.Record
	for i := range 25 {
		game := sampleGame
		game.ID, game.Score, game.Time = fmt.Sprint(i), 1000+i, game.Time.Add(time.Duration(i)*time.Minute)
		games = append(games, game)
	}
	s.record(games...)
	if got := decoded[[]history.Record](s, "stats", "--json"); !slices.Equal(got, games) {
		t.Errorf("%+v", got)
	}
	if rows := s.table(); len(rows) != 26 || strings.Join(rows[25], ",") != "2025-03-14T12:24:00Z,fly,english,ada,1024,61.5,40.25,97.5,42,80,0,0,0,0,normal,arcade,24,23,false,,false,0,false,0" {
		t.Error(rows)
	}
	out := s.output("stats")
	expectText(t, out, "2025-03-14 12:05 fly english ada 1005 1:01 40 97% - 23", "RIGHT WAVE", "1024", "Games: 25", "25:37", "the last 20")
	if strings.Contains(out, "1004") {
		t.Errorf("more than the last twenty:\n%s", out)
	}
}

func TestStatsShowNoScoreOrSpeedForAPasteAndNoAccuracyWithoutAKey(t *testing.T) {
	s := newShell(t)
	pasted, idle := sampleGame, sampleGame
	pasted.Pasted, pasted.Variant = true, "max word length 3"
	idle.ID, idle.WPM, idle.RawWPM, idle.Accuracy = "idle", 0, 0, 0
	s.record(pasted, idle)
	expectText(t, s.output("stats"), "ada pasted 1:01 - 97% - 23 max word length 3", "ada 120 1:01 - - - 23 -")
}

func TestNoCellRunsAsAFormula(t *testing.T) {
	s := newShell(t)
	for _, text := range []string{"=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", " =1", "\x1b=1", `"=1`, "a;=1", "a\n=1", "a\t=1"} {
		game := sampleGame
		game.Mode, game.Source, game.Player, game.Pace, game.Length, game.ID, game.Variant = text, text, text, text, text, text, text
		s.record(game)
	}
	for _, row := range s.table() {
		for _, text := range row {
			// A spreadsheet may split at any of these.
			for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(";\t\r\n", r) }) {
				if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
					t.Errorf("%q", text)
				}
			}
		}
	}
}

func TestADamagedLineIsAWarningBesideCleanOutput(t *testing.T) {
	s := newShell(t)
	s.write(s.dirs.History(), `{"version":1,"ti`)
	s.record(sampleGame)
	out, errOut, status := s.run("stats", "--json")
	expectText(t, errOut, "warning", "history.jsonl:1")
	if status != 0 || strings.Count(out, `"mode"`) != 1 {
		t.Errorf("status %d:\n%s", status, out)
	}
}

func TestStatsCanBeNarrowedToOneQuiz(t *testing.T) {
	s := newShell(t)
	quiz := sampleGame
	quiz.ID, quiz.Mode, quiz.Source, quiz.Player, quiz.Asked, quiz.Right = "quiz", "fall", "rivers", "desk 4", 12, 9
	s.record(sampleGame, quiz)
	for _, filter := range []string{"--mode=fall", "--source=rivers", "--player=desk 4"} {
		expectText(t, s.output("stats", filter), "9/12", "Games: 1")
	}
}

func TestStatsListTheAnswersOfQuizzes(t *testing.T) {
	s := newShell(t)
	expectText(t, s.output("stats", "--answers"), "No answers yet")
	for i, source := range []string{"quiz", "quiz (reversed)", "quiz · canyon", "quiz2"} {
		game := sampleGame
		game.ID, game.Source = fmt.Sprint(i), source
		if source == "quiz · canyon" {
			game.Mode = "drive" // In a mode without tracks, that is the name of another list.
		}
		answers := []history.Answer{
			{Time: game.Time, Player: "ada", Source: source, Prompt: "Bär", Typed: "=beer", Verdict: "wrong"},
			{Time: game.Time, Player: "ada", Source: source, Prompt: "Hund", Typed: "dog", Verdict: "right"},
		}
		for range 2 { // as after a kill
			s.must(history.Add(t.Context(), s.dirs, history.Game{Record: game, Answers: answers}))
		}
	}
	if got := decoded[[]history.Answer](s, "stats", "--answers", "--json", "--source", "quiz.csv"); len(got) != 6 || got[0].Typed != "=beer" {
		t.Errorf("%+v", got)
	}
	want := "\ufefftime,player,source,prompt,typed,verdict\n2025-03-14T12:00:00Z,ada,quiz2,Bär,'=beer,wrong\n"
	if got := s.output("stats", "--answers", "--csv", "--bom", "--source", "quiz2"); !strings.HasPrefix(got, want) {
		t.Errorf("%q", got)
	}
	out := s.output("stats", "--answers")
	if expectText(t, out, "1 1 quiz Bär =beer", "Answers: 8"); strings.Contains(out, "Hund") {
		t.Error(out)
	}
}

func TestTheMarksOfAWholeClassAreListedByName(t *testing.T) {
	s := newShell(t)
	quiz := sampleGame
	quiz.Source, quiz.Length, quiz.Asked, quiz.Questions = "rivers", "once", 40, 40
	earlier := quiz
	earlier.Time, earlier.Player = quiz.Time.AddDate(0, 0, -1), "yesterday"
	s.record(earlier)
	for i := range 30 {
		quiz.ID, quiz.Player, quiz.Right, quiz.Abandoned, quiz.Hinted = fmt.Sprint(i), fmt.Sprintf("desk %02d", 30-i), i, i == 29, i/29
		s.record(quiz)
	}
	out := s.output("stats", "--answers")
	expectText(t, out, "NOTE 2025-03-14 12:00 rivers desk 01 29/40 abandoned, 1 more with a hint", "desk 02 28/40 -", "desk 30 0/40")
	if strings.Contains(out, "yesterday") {
		t.Error(out)
	}
}

func TestAnUnfinishedQuizIsMarkedOutOfTheWhole(t *testing.T) {
	s := newShell(t)
	quiz := sampleGame
	quiz.Length, quiz.Asked, quiz.Right, quiz.Questions, quiz.Abandoned = "once", 7, 7, 10, true
	untouched, sizeless := quiz, quiz
	untouched.ID, untouched.Player, untouched.Asked, untouched.Right = "b", "bob", 0, 0
	sizeless.ID, sizeless.Player, sizeless.Questions = "c", "cy", 0
	s.record(quiz, untouched, sizeless)
	expectText(t, s.output("stats"), " 7/10 ", " 0/10 ", " 7/? ")
	expectText(t, s.output("stats", "--answers"), "ada 7/10 abandoned", "bob 0/10 abandoned", "cy 7/? abandoned")
	if rows := s.table(); rows[0][21] != "questions" || rows[1][21] != "10" {
		t.Error(rows)
	}
}
