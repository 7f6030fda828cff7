package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// note is a change that adds its text to a file. Those of one day can be joined.
type note struct {
	Day  int    `json:"day"`
	Text string `json:"text"`
}

func notesPath(s *Store) string { return filepath.Join(s.Dirs.State, "notes") }

func (*note) Kind() string                          { return "note" }
func (*note) Describe(s *Store) (what, path string) { return "a note", notesPath(s) }
func (*note) Valid(*Store) bool                     { return true }
func (*note) Cumulative()                           {}

func (n *note) Apply(s *Store) error {
	before, _ := os.ReadFile(notesPath(s))
	return os.WriteFile(notesPath(s), append(before, n.Text...), 0o644)
}

func (n *note) With(later Change) (Change, bool) {
	next, ok := later.(*note)
	if !ok || next.Day != n.Day {
		return nil, false
	}
	return &note{n.Day, n.Text + next.Text}, true
}

// relaunch makes what a launch has left behind, as the next would after a kill.
func (l *launch) relaunch() {
	l.Wait()
	setup := l.Setup
	setup.BlankChanges = func() []Change { return []Change{new(note)} }
	New(setup).Wait()
}

func (l *launch) expectNotes(want string, backups int) {
	l.t.Helper()
	l.expectSilence()
	got, _ := os.ReadFile(notesPath(l.Store))
	if waiting, _ := filepath.Glob(filepath.Join(l.Dirs.State, backupFolder, "*.json")); string(got) != want || len(waiting) != backups {
		l.t.Errorf("the file has %q, and these wait: %s; want %q and %d", got, strings.Join(waiting, ", "), want, backups)
	}
}

func TestDeferredChangesWaitInOneBackupAndAreMadeOnceAndInOrder(t *testing.T) {
	for name, test := range map[string]struct {
		next    func(*launch)
		want    string
		backups int
	}{
		"settled":               {func(l *launch) { l.Settle() }, "ab", 0},
		"closed":                {func(l *launch) { must(l.t, l.Close()) }, "ab", 0},
		"killed":                {(*launch).relaunch, "ab", 0},
		"another change":        {func(l *launch) { l.Submit(&note{1, "c"}) }, "abc", 0},
		"one that cannot join":  {func(l *launch) { l.Defer(&note{2, "c"}) }, "ab", 1},
		"made by another":       {func(l *launch) { l.relaunch(); l.Settle() }, "ab", 0},
		"more after that other": {func(l *launch) { l.relaunch(); l.Defer(&note{1, "c"}); l.Settle() }, "abc", 0},
	} {
		t.Run(name, func(t *testing.T) {
			l := launchIn(t, t.TempDir())
			l.Defer(&note{1, "a"})
			l.Defer(&note{1, "b"})
			l.expectNotes("", 1)
			test.next(l)
			l.expectNotes(test.want, test.backups)
		})
	}
}

func TestAChangeThatCannotBeBackedUpIsNotDeferred(t *testing.T) {
	l := launchIn(t, t.TempDir())
	writeFile(t, filepath.Join(l.Dirs.State, backupFolder), "a file in the folder's place")
	l.Defer(&note{1, "a"})
	l.expectNotes("a", 0)
}
