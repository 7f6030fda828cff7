package keeper

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist/history"
	"typelane/persist/store"
)

func hostedQuiz(t *testing.T) *Game {
	return newGame(t, "sprint", "Quiz\nqa,yes\nqb,yes\nqc,yes\n", func(s *game.Setup) { s.Once, s.Together = true, true })
}

func giveAnswers(g *Game, answers ...string) *board.Game {
	for _, answer := range answers {
		typeIn(g, answer, 10)
		g.Do(game.Command{Action: game.Submit})
	}
	return g.Game
}

func (l *launch) journals() []string {
	paths, _ := filepath.Glob(filepath.Join(l.Dirs.State, "room-*.json*"))
	return paths
}

// expectMarks checks the history, and the verdicts of all answers.
func (l *launch) expectMarks(want string) {
	l.t.Helper()
	var got []string
	for _, r := range l.results() {
		got = append(got, fmt.Sprintf("%s %d/%d abandoned=%t", r.Player, r.Right, r.Questions, r.Abandoned))
	}
	_, err := history.ScanAnswers(l.Dirs.Answers(), func(_ string, a history.Answer) { got = append(got, a.Verdict) })
	must(l.t, err)
	if strings.Join(got, ", ") != want {
		l.t.Fatalf("got %q, want %q", got, want)
	}
}

func atNoon() time.Time { return noon }

func TestTheAnswersOfAKilledHostTurnUpOnceAsAnUnfinishedQuiz(t *testing.T) {
	host, ada, bo := launchIn(t, t.TempDir()), hostedQuiz(t), hostedQuiz(t)
	j := host.NewJournal(atNoon)
	j.Checkpoint(giveAnswers(ada, "yes"), "ada", sitting)
	j.Checkpoint(giveAnswers(bo, "no"), "bo", sitting)
	j.Checkpoint(giveAnswers(ada, "no"), "ada", sitting)
	j.Record(giveAnswers(bo, "yes", "yes"), "bo", sitting, false)
	j.Wait()
	meanwhile := host.again()
	meanwhile.expectSilence()
	meanwhile.expectMarks("bo 2/3 abandoned=false, wrong, right, right")

	j.Close() // It leaves the checkpoints on disk, as a kill does.
	const all = "bo 2/3 abandoned=false, ada 1/3 abandoned=true, wrong, right, right, right, wrong, missed"
	path := host.journals()[0]
	left := readFile(t, path)
	next := host.again()
	if told := next.told(); !strings.Contains(told, "1 unfinished") || len(next.journals()) > 0 {
		t.Errorf("told %q, with %q left", told, next.journals())
	}
	next.expectMarks(all)
	writeFile(t, path, left) // That launch was killed too, before it could delete the file.
	host.again().expectMarks(all)
}

func TestAJournalIsWrittenOnlyForNewAnswersAndLeavesNoFile(t *testing.T) {
	host, ada := launchIn(t, t.TempDir()), hostedQuiz(t)
	now := noon
	j := host.NewJournal(func() time.Time { return now })
	j.Checkpoint(giveAnswers(ada, "yes"), "ada", sitting)
	j.Wait()
	before := readFile(t, host.journals()[0])
	typeIn(ada, "ye", 60)
	now = noon.Add(time.Second)
	j.Checkpoint(ada.Game, "ada", sitting)
	j.Wait()
	if readFile(t, host.journals()[0]) != before {
		t.Error("the journal was written again")
	}
	j.Record(giveAnswers(ada, "s"), "ada", sitting, true)
	j.Close()
	host.expectSilence()
	host.expectMarks("ada 2/3 abandoned=true, right, right, missed")
	if left := host.journals(); len(left) > 0 {
		t.Error(left)
	}
}

func TestAnOutdatedCheckpointAddsNothingToAFinishedQuiz(t *testing.T) {
	host, ada := launchIn(t, t.TempDir()), hostedQuiz(t)
	j := host.NewJournal(atNoon)
	j.Checkpoint(giveAnswers(ada, "yes"), "ada", sitting)
	j.Wait()
	path, outdated := host.journals()[0], readFile(t, host.journals()[0])
	j.Record(giveAnswers(ada, "yes", "no"), "ada", sitting, false)
	j.Close()
	writeFile(t, path, outdated) // It is as if the later writes of the journal had failed.
	host.again().expectMarks("ada 2/3 abandoned=false, right, right, wrong")
}

func TestACheckpointThatFailedIsToldOnceAndTriedAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state")
	writeFile(t, dir, "a file in the folder's place")
	host, ada := launchIn(t, dir), giveAnswers(hostedQuiz(t), "yes")
	j := host.NewJournal(atNoon)
	for range 2 {
		j.Checkpoint(ada, "ada", sitting)
		j.Wait()
	}
	if told := host.told(); strings.Count(told, "cannot save") != 1 {
		t.Errorf("told %q", told)
	}
	must(t, os.Remove(dir))
	j.Checkpoint(ada, "ada", sitting)
	j.Close() // It leaves the checkpoints on disk, as a kill does.
	host.again().expectMarks("ada 1/3 abandoned=true, right, missed")
}

func TestAJournalOfVersion1WaitsForTheHistoryAndThenOpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "v1-room"))))
	blocked := filepath.Join(dir, "history.jsonl")
	must(t, os.Mkdir(blocked, 0o700))
	first := launchIn(t, dir)
	if told := first.told(); !strings.Contains(told, "cannot yet record") {
		t.Errorf("told %q", told)
	}
	path := first.journals()[0]
	var file struct {
		Version int            `json:"version"`
		Results []store.Result `json:"results"`
	}
	must(t, json.Unmarshal([]byte(readFile(t, path)), &file))
	expectWhole(t, readFile(t, path), file)
	must(t, os.Remove(blocked))
	launchIn(t, dir).expectMarks("Ada 2/4 abandoned=true, right, wrong, right, missed")
}

func TestAHostedSprintThatWasWalkedAwayFromSetsNoBest(t *testing.T) {
	host := launchIn(t, t.TempDir())
	g := newGame(t, "sprint", "Words\ncat\n", func(s *game.Setup) { s.Seconds, s.Together = 30, true })
	typeIn(g, "cat ", 10)
	for !g.Over() {
		g.Step()
	}
	j := host.NewJournal(atNoon)
	j.Record(g.Game, "ada", sitting, false)
	j.Close()
	if games := host.results(); len(games) != 1 || games[0].Ranked() {
		t.Errorf("%+v", games)
	}
}

var sitting = time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)
