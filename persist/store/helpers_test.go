package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"typelane/board/game"
	"typelane/engine/crash"
	"typelane/input"
	"typelane/persist"
	"typelane/persist/history"
)

var noon = time.Date(2025, 3, 14, 12, 0, 0, 0, time.UTC)

const pets, cards = "cat\ndog\n", "cat\tKatze\n"

// clock is a game that only counts its ticks.
type clock struct {
	Ticks    int `json:"ticks"`
	material string
}

func (c *clock) Save() ([]byte, error) { return json.Marshal(c) }
func (c *clock) Material() string      { return c.material }

func newGame(material string) *Game { return NewGame(&clock{material: material}, "fly", "ada") }

func ticksOf(g *Game) *int {
	c, _ := g.State.(*clock)
	return &c.Ticks
}

func resultOf(mode, player string, answers ...string) *Result {
	result := &Result{Game: history.Game{Record: history.Record{Time: noon, Mode: mode, Player: player}}}
	for _, typed := range answers {
		result.Answers = append(result.Answers, history.Answer{Time: noon, Player: player, Typed: typed, Verdict: "right"})
	}
	return result
}

// launch is a store, as one run of the program has it, and what it has told the player.
type launch struct {
	*Store
	t     testing.TB
	mutex sync.Mutex
	news  []error
}

func launchIn(t testing.TB, dir string) *launch {
	l := &launch{t: t}
	l.Store = New(Setup{
		Dirs: persist.Dirs{Config: dir, State: dir, Data: dir}, Guard: crash.Guard, Modes: []string{"fly", "fall"},
		Report: func(err error) {
			l.mutex.Lock()
			defer l.mutex.Unlock()
			l.news = append(l.news, err)
		},
		Restore: func(_ string, state []byte, material string) (State, error) {
			c := &clock{material: material}
			return c, json.Unmarshal(state, c)
		},
		BlankChanges: func() []Change { return nil },
		Revise:       func(_ *Store, c Change) Change { return c },
	})
	l.LockWait = time.Minute // A busy machine must not look like a stopped process.
	t.Cleanup(l.Wait)
	return l
}

func (l *launch) finish(g *Game) { l.Saves.Finish(g, resultOf(g.Mode, g.Player)) }

func (l *launch) again() *launch { return launchIn(l.t, l.Dirs.State) }

// told waits for the background work, and returns what was reported since the last call.
func (l *launch) told() string {
	l.Wait()
	var lines []string
	for _, err := range l.news {
		lines = append(lines, err.Error())
	}
	l.news = nil
	return strings.Join(lines, "\n")
}

func (l *launch) expectSilence() {
	l.t.Helper()
	if told := l.told(); told != "" {
		l.t.Fatal("the player was told:", told)
	}
}

func (l *launch) results() (records []history.Record) {
	l.t.Helper()
	l.Wait()
	if warning, err := history.Scan(l.Dirs.History(), func(r history.Record) { records = append(records, r) }); warning != "" || err != nil {
		l.t.Fatal(warning, err)
	}
	return records
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func writeFile(t testing.TB, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o644))
}

func fileNames(dir string) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// Bindings returns the keys that the launch finds.
func (l *launch) Bindings() *input.Bindings {
	bindings := game.NewBindings()
	l.LoadBindings(bindings)
	return bindings
}
