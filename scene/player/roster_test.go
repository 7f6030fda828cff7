package player

import (
	"os"
	"strings"
	"testing"
	"time"

	"typelane/persist"
	"typelane/scene/config"
	"typelane/wordfiles/listtest"
)

// teacher launches a player who has a home folder, and stores things in the folder given.
func teacher(t *testing.T, home, stored string) *Player {
	options, err := config.Load("", false, nil)
	if err != nil {
		t.Fatal(err)
	}
	dirs := persist.Dirs{Config: stored, State: stored, Data: stored}
	p := New(Setup{Environment: Environment{Now: time.Now, Random: func() uint64 { return 1 }, Home: home}, Dirs: dirs, Config: options})
	t.Cleanup(func() { _ = p.Close() })
	return p
}

func TestAClassThatCannotBeReadSaysWhy(t *testing.T) {
	home := t.TempDir()
	listtest.WriteFile(t, home, "twins.txt", "Sam\nsam\n")
	for path, want := range map[string]string{
		"~/gone.txt": "check the path", home: "this is a folder", os.DevNull: "is a device", "~/twins.txt": "twins.txt: line 2",
	} {
		_, err := teacher(t, home, "").Readings.class(path)
		listtest.WantError(t, err, want)
	}
}

func TestTheEncodingOfAClassIsAskedOnce(t *testing.T) {
	for _, canStore := range []bool{true, false} {
		home, stored := t.TempDir(), t.TempDir()
		path := listtest.WriteFile(t, home, "7b.txt", "Ana\nJos\xe9\n")
		if !canStore {
			stored = path // Nothing can be stored below a file.
		}
		wantNames := func(p *Player) {
			t.Helper()
			if names, err := p.Readings.class(path); strings.Join(names, "|") != "Ana|José" {
				t.Errorf("stored %v: got %q and %v", canStore, names, err)
			}
		}
		p := teacher(t, home, stored)
		_, err := p.Readings.class("~/7b.txt")
		q := QuestionIn(err)
		if q == nil || !q.IsPassage || !q.IsClass || !q.Remembered || !strings.HasSuffix(err.Error(), "line 2: the text is not UTF-8; save it as UTF-8") {
			t.Fatalf("got %+v and %v", q, err)
		}
		if err := q.settle("windows-1252"); (err == nil) != canStore {
			t.Errorf("stored %v: %v", canStore, err)
		}
		wantNames(p)
		if canStore {
			wantNames(teacher(t, home, stored))
		}
		listtest.WriteFile(t, home, "7b.txt", "Ana\nJosé\n")
		wantNames(p)
	}
}
