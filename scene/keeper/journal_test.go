package keeper

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/board/game"

	"typelane/board"
	"typelane/persist"
	"typelane/persist/history"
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

// kill leaves the journal's file as a killed host does.
func kill(j *Journal) {
	j.Wait()
	j.letGo()
}

func (l *launch) journals() []string {
	paths, _ := filepath.Glob(filepath.Join(l.dirs.State, journalPrefix+"*"))
	return paths
}

// expectMarks checks the history, and the verdicts of all answers.
func (l *launch) expectMarks(want string) {
	l.t.Helper()
	var got []string
	for _, r := range l.results() {
		got = append(got, fmt.Sprintf("%s %d/%d abandoned=%t", r.Player, r.Right, r.Questions, r.Abandoned))
	}
	_, err := history.ScanAnswers(l.dirs.Answers(), func(_ string, a history.Answer) { got = append(got, a.Verdict) })
	must(l.t, err)
	if strings.Join(got, ", ") != want {
		l.t.Fatalf("got %q, want %q", got, want)
	}
}

func TestTheAnswersOfAKilledHostTurnUpOnceAsAnUnfinishedQuiz(t *testing.T) {
	host, ada, bo := launchIn(t, t.TempDir()), hostedQuiz(t), hostedQuiz(t)
	j := host.NewJournal()
	j.Checkpoint(giveAnswers(ada, "yes"), "ada", noon)
	j.Checkpoint(giveAnswers(bo, "no"), "bo", noon)
	j.Checkpoint(giveAnswers(ada, "no"), "ada", noon)
	j.Record(giveAnswers(bo, "yes", "yes"), "bo", noon, false)
	j.Wait()
	meanwhile := host.again()
	meanwhile.expectSilence()
	meanwhile.expectMarks("bo 2/3 abandoned=false, wrong, right, right")

	kill(j)
	const all = "bo 2/3 abandoned=false, ada 1/3 abandoned=true, wrong, right, right, right, wrong, missed"
	path := host.journals()[0]
	left := readFile(t, path)
	next := host.again()
	if told := next.told(); !strings.Contains(told, "1 unfinished") || len(next.journals()) > 0 {
		t.Errorf("told %q, with %q left", told, next.journals())
	}
	next.expectMarks(all)
	writeFile(t, path, left) // that launch was killed too, before it could delete the file
	host.again().expectMarks(all)
}

func TestAnEndedGameIsInTheJournalWhileTheHistoryIsLocked(t *testing.T) {
	host, copied := launchIn(t, t.TempDir()), t.TempDir()
	j := host.NewJournal()
	must(t, persist.Locked(t.Context(), host.dirs.History(), func(persist.WriteFunc) error {
		j.Record(giveAnswers(hostedQuiz(t), "yes", "yes", "yes"), "ada", noon, false)
		j.Checkpoint(giveAnswers(hostedQuiz(t), "yes"), "bo", noon)
		j.mutex.Lock()
		defer j.mutex.Unlock()
		for j.writing {
			j.idle.Wait()
		}
		writeFile(t, filepath.Join(copied, filepath.Base(j.path)), readFile(t, j.path))
		return nil
	}))
	kill(j)
	launchIn(t, copied).expectMarks("ada 3/3 abandoned=false, bo 1/3 abandoned=true, right, right, right, right, missed")
}

func TestAJournalIsWrittenOnlyForNewAnswersAndLeavesNoFile(t *testing.T) {
	host, ada := launchIn(t, t.TempDir()), hostedQuiz(t)
	j := host.NewJournal()
	j.Checkpoint(giveAnswers(ada, "yes"), "ada", noon)
	j.Wait()
	before := readFile(t, j.path)
	typeIn(ada, "ye", 60)
	j.Checkpoint(ada.Game, "ada", noon.Add(time.Second))
	j.Wait()
	if readFile(t, j.path) != before {
		t.Error("the journal was written again")
	}
	j.Record(giveAnswers(ada, "s"), "ada", noon, true)
	j.Close()
	host.expectSilence()
	host.expectMarks("ada 2/3 abandoned=true, right, right, missed")
	if left := host.journals(); len(left) > 0 {
		t.Error(left)
	}
}

func TestAnOutdatedCheckpointAddsNothingToAFinishedQuiz(t *testing.T) {
	host, ada := launchIn(t, t.TempDir()), hostedQuiz(t)
	j := host.NewJournal()
	j.Checkpoint(giveAnswers(ada, "yes"), "ada", noon)
	j.Wait()
	path, outdated := j.path, readFile(t, j.path)
	j.Record(giveAnswers(ada, "yes", "no"), "ada", noon, false)
	j.Close()
	writeFile(t, path, outdated) // as if the later writes of the journal had failed
	host.again().expectMarks("ada 2/3 abandoned=false, right, right, wrong")
}

func TestACheckpointThatFailedIsToldOnceAndTriedAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state")
	writeFile(t, dir, "a file in the folder's place")
	host, ada := launchIn(t, dir), giveAnswers(hostedQuiz(t), "yes")
	j := host.NewJournal()
	for range 2 {
		j.Checkpoint(ada, "ada", noon)
		j.Wait()
	}
	if told := host.told(); strings.Count(told, "cannot save") != 1 {
		t.Errorf("told %q", told)
	}
	must(t, os.Remove(dir))
	j.Checkpoint(ada, "ada", noon)
	kill(j)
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
	results, err := readJournal(path)
	must(t, err)
	expectWhole(t, readFile(t, path), journalFile{1, results})
	must(t, os.Remove(blocked))
	launchIn(t, dir).expectMarks("Ada 2/4 abandoned=true, right, wrong, right, missed")
}

func TestAnUnusableJournalIsSetAside(t *testing.T) {
	for _, text := range []string{`{"version":1,"results":[{"mo`, `{"version":2}`, `{"version":1,"results":[null]}`, `{"version":1,"results":[{}]}`} {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "room-1.json"), text)
		l := launchIn(t, dir)
		if told := l.told(); !strings.Contains(told, "kept as") || !slices.Equal(fileNames(dir), []string{"room-1.json.kept-1"}) {
			t.Errorf("%s: told %q, with %q", text, told, fileNames(dir))
		}
		l.again().expectSilence()
	}
}

func TestAHostedSprintThatWasWalkedAwayFromSetsNoBest(t *testing.T) {
	host := launchIn(t, t.TempDir())
	g := newGame(t, "sprint", "Words\ncat\n", func(s *game.Setup) { s.Seconds, s.Together = 30, true })
	typeIn(g, "cat ", 10)
	for !g.Over() {
		g.Step()
	}
	j := host.NewJournal()
	j.Record(g.Game, "ada", noon, false)
	j.Close()
	if games := host.results(); len(games) != 1 || games[0].Ranked() {
		t.Errorf("%+v", games)
	}
}
