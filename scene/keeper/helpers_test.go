package keeper

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/persist/store"
	"typelane/persist/testenv"
	"typelane/scene/config"
	"typelane/wordfiles"
	"typelane/wordfiles/load"
	"typelane/wordfiles/tracks"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var noon = time.Date(2025, 3, 14, 12, 0, 0, 0, time.UTC)

const (
	pets  = "Pets\ncat\ndog\nhorse\nrabbit\nparrot\n"
	cards = "German\ncat,Katze\ndog,Hund\nhorse,Pferd,Ross\n"
)

// launch is a store, as one run of the program has it, and what it has told the player.
type launch struct {
	*Keeper
	t     testing.TB
	mutex sync.Mutex
	news  []error
}

func launchIn(t testing.TB, dir string) *launch {
	l := &launch{t: t}
	l.Keeper = New(persist.Dirs{Config: dir, State: dir, Data: dir}, func(err error) {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.news = append(l.news, err)
	})
	l.LockWait = time.Minute // A busy machine must not look like a stopped process.
	t.Cleanup(l.Wait)
	return l
}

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

// newGame starts a game on the text of a wordfile, or a race on the default track.
func newGame(t testing.TB, mode, wordfile string, adjust ...func(*game.Setup)) *Game {
	t.Helper()
	list, err := load.List(strings.NewReader(wordfile), "list", wordfiles.Options{})
	must(t, err)
	setup := game.Setup{Options: config.Defaults().Options, Seed: 7, Source: "list", List: list, TrackFile: "default.track"}
	setup.Track, _ = tracks.Builtin("default")
	for _, change := range adjust {
		change(&setup)
	}
	g, err := board.Start(mode, setup)
	must(t, err)
	return NewGame(g, "ada")
}

// typeIn types text, with some ticks before each key.
func typeIn(g *Game, text string, ticks int) {
	for _, r := range text {
		for range ticks {
			g.Step()
		}
		g.Do(game.Command{Char: r})
	}
}

func picture(g *Game) string {
	var grid cell.Grid
	grid.Reset(80, 24)
	g.Draw(&grid)
	return grid.String()
}

var actions = game.NewBindings().Actions()

// exercise does all that the screens would do with a game.
func exercise(g *Game) error {
	var grid cell.Grid
	for round := 0; round < len(actions) && !g.Over(); round++ {
		grid.Reset(80, 24)
		g.Draw(&grid)
		g.Wait(60, 20)
		if _, err := g.Save(); err != nil {
			return err
		}
		g.Do(game.Command{Action: actions[round]})
		g.Do(game.Command{Backspace: true})
		typeIn(g, [...]string{"cat ", "Hund ", "x"}[round%3], 20)
	}
	g.Summary()
	g.TakeEvidence()
	return nil
}

// Bindings returns the keys that the launch finds.
func (l *launch) Bindings() *input.Bindings {
	bindings := game.NewBindings()
	l.LoadBindings(bindings)
	return bindings
}

// The paths below are spelt out, since a change to any of them would lose what players have stored.

func (l *launch) savePath(mode string) string {
	return filepath.Join(l.Dirs.State, "saves", mode+".json")
}

func (l *launch) pendingFolder() string { return filepath.Join(l.Dirs.State, "pending") }

func (l *launch) decks(mode string) []string {
	paths, _ := filepath.Glob(filepath.Join(l.Dirs.State, "saves", mode+"-*.deck"))
	return paths
}

func (l *launch) ghostPath(key store.GhostKey) string {
	_, path := (&store.Ghost[game.Ghost]{GhostKey: key}).Describe(l.Store)
	return path
}

// saveFile is the part of a save that tests look into.
type saveFile struct {
	Saved time.Time       `json:"saved"`
	Game  json.RawMessage `json:"game"`
}

func savedAt(t testing.TB, path string) time.Time {
	var file saveFile
	must(t, json.Unmarshal([]byte(readFile(t, path)), &file))
	return file.Saved
}
