// Package scenetest plays typelane in a test, with no terminal and a fake clock. A Home is a player's folders, and a Session
// is one launch there.
package scenetest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"typelane/board/learn"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/persist/testenv"
	"typelane/scene"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/scene/merge"
	"typelane/scene/player"
)

// Patience is far above what any step takes, so that a loaded machine fails no test.
const Patience = time.Minute

// Home is a player's folders, and the time of day there.
type Home struct {
	testing.TB
	Dirs persist.Dirs
	Now  time.Time
	// Stdin is given to the next launch.
	Stdin string
	// games counts the seeds that have been drawn, so that each game differs from the last, and a test is the same on every run.
	games atomic.Uint64
}

// Main is the TestMain of a package that uses this one. It fixes the variables that the default options come from.
func Main(m *testing.M) {
	if err := errors.Join(os.Setenv("USER", "tester"), os.Unsetenv("NO_COLOR")); err != nil {
		panic(err)
	}
	testenv.Main(m)
}

// NewHome makes an empty home, which is also the working directory until the test ends.
func NewHome(tb testing.TB) *Home {
	root := tb.TempDir()
	tb.Chdir(root)
	return HomeAt(tb, root)
}

// HomeAt returns a home under root. It suits a parallel test, since the working directory stays as it is.
func HomeAt(tb testing.TB, root string) *Home {
	return &Home{TB: tb, Now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), Dirs: merge.Dirs(root)}
}

// WriteFile also makes the folders that the file needs.
func (h *Home) WriteFile(path, text string) {
	h.Helper()
	if err := persist.Update(context.Background(), path, func([]byte) ([]byte, error) { return []byte(text), nil }); err != nil {
		h.Fatal(err)
	}
}

// ReadFile fails the test if the file cannot be read.
func (h *Home) ReadFile(path string) string {
	h.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		h.Fatal(err)
	}
	return string(data)
}

// Wordfile writes a list with a title among the player's wordfiles.
func (h *Home) Wordfile(name string, lines ...string) {
	h.Sheet(name+".txt", "Title of "+name+"\n"+strings.Join(lines, "\n")+"\n")
}

// History returns the records of all finished games.
func (h *Home) History() []history.Record {
	h.Helper()
	var records []history.Record
	if warning, err := history.Scan(h.Dirs.History(), func(r history.Record) { records = append(records, r) }); warning != "" || err != nil {
		h.Fatal(warning, err)
	}
	return records
}

// HasSave tells whether a game of the mode is stored.
func (h *Home) HasSave(mode string) bool {
	_, err := os.Stat(filepath.Join(h.Dirs.Saves(), mode+".json"))
	return err == nil
}

// NewLaunch takes flags as key=value, with seed=N for the seed.
func (h *Home) NewLaunch(flags ...string) scene.Launch {
	h.Helper()
	launch := scene.Launch{Dirs: h.Dirs, In: strings.NewReader(h.Stdin), Out: io.Discard, Err: io.Discard}
	values := map[string]string{}
	for _, flag := range flags {
		key, value, _ := strings.Cut(flag, "=")
		values[key] = value
		if key == "seed" {
			if err := json.Unmarshal([]byte(value), &launch.Seed); err != nil {
				h.Fatal(err)
			}
		}
	}
	var err error
	launch.Config, err = config.Load(h.Dirs.Configuration(), false, values)
	if err != nil {
		h.Fatal(err)
	}
	return launch
}

// Environment has the home's clock, and a terminal that shows Unicode.
func (h *Home) Environment() player.Environment {
	return player.Environment{
		Now: func() time.Time { return h.Now }, Random: func() uint64 { return h.games.Add(1) }, Unicode: true, Home: filepath.Dir(h.Dirs.Config),
	}
}

// Memory is what practice has stored about the player.
func (h *Home) Memory() learn.Memory {
	return keeper.New(h.Dirs, func(err error) { h.Error(err) }).Memory("tester")
}

// ListPath returns the path of a file among the player's wordfiles.
func (h *Home) ListPath(fileName string) string { return filepath.Join(h.Dirs.Wordfiles(), fileName) }

// Choose stores a choice of columns, given as JSON, for one of the player's lists.
func (h *Home) Choose(fileName, choice string) {
	h.WriteFile(h.Dirs.Columns(), `{"version": 1, "files": {"./`+fileName+`": `+choice+`}}`)
}

// Sheet writes a file among the player's wordfiles, and returns its path.
func (h *Home) Sheet(name, text string) string {
	path := h.ListPath(name)
	h.WriteFile(path, text)
	return path
}

// ExpectFile fails the test unless a file holds exactly the wanted text.
func (h *Home) ExpectFile(path, want string) {
	h.Helper()
	if got := h.ReadFile(path); got != want {
		h.Fatalf("%s holds %q, want %q", filepath.Base(path), got, want)
	}
}

// Answers returns the stored answers of quizzes, each as its player, its text and its verdict.
func (h *Home) Answers() (rows []string) {
	h.Helper()
	if warning, err := history.ScanAnswers(h.Dirs.Answers(), func(_ string, a history.Answer) {
		rows = append(rows, fmt.Sprint(a.Player, " ", a.Typed, " ", a.Verdict))
	}); warning != "" || err != nil {
		h.Fatal(warning, err)
	}
	return rows
}
