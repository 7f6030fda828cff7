package store

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/persist"
	"typelane/persist/history"
)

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

func TestAnEndedGameIsInTheJournalWhileTheHistoryIsLocked(t *testing.T) {
	host, copied := launchIn(t, t.TempDir()), t.TempDir()
	j := host.NewJournal()
	must(t, persist.Locked(t.Context(), host.Dirs.History(), func(persist.WriteFunc) error {
		j.Record(new(clock), resultOf("fly", "ada", "yes", "yes"))
		j.Checkpoint(new(clock), resultOf("fly", "bo", "no"))
		j.mutex.Lock()
		defer j.mutex.Unlock()
		for j.writing {
			j.idle.Wait()
		}
		writeFile(t, filepath.Join(copied, filepath.Base(j.path)), readFile(t, j.path))
		return nil
	}))
	j.Close()
	next := launchIn(t, copied)
	var got []string
	_, err := history.ScanAnswers(next.Dirs.Answers(), func(_ string, a history.Answer) { got = append(got, a.Player+" "+a.Typed) })
	must(t, err)
	if len(next.results()) != 2 || !slices.Equal(got, []string{"ada yes", "ada yes", "bo no"}) {
		t.Errorf("%+v, %q", next.results(), got)
	}
}
