package scene

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"typelane/board/learn"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/scene/player"
)

// patience is far above what any step takes, so that a loaded machine fails no test.
const patience = time.Minute

// home is a player's folders, and the time of day there.
type home struct {
	testing.TB
	dirs persist.Dirs
	now  time.Time
	// stdin is given to the next launch.
	stdin string
}

// TestMain fixes the variables that the default options come from.
func TestMain(m *testing.M) {
	if err := errors.Join(os.Setenv("USER", "tester"), os.Unsetenv("NO_COLOR")); err != nil {
		panic(err)
	}
	m.Run()
}

func newHome(tb testing.TB) *home {
	root := tb.TempDir()
	tb.Chdir(root)
	return homeAt(tb, root)
}

func homeAt(tb testing.TB, root string) *home {
	return &home{TB: tb, now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), dirs: persist.Dirs{
		Config: filepath.Join(root, "config"), State: filepath.Join(root, "state"), Data: filepath.Join(root, "data")}}
}

func (h *home) write(path, text string) {
	h.Helper()
	if err := persist.Update(context.Background(), path, func([]byte) ([]byte, error) { return []byte(text), nil }); err != nil {
		h.Fatal(err)
	}
}

func (h *home) read(path string) string {
	h.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		h.Fatal(err)
	}
	return string(data)
}

func (h *home) wordfile(name string, lines ...string) {
	h.write(filepath.Join(h.dirs.Wordfiles(), name+".txt"), "Title of "+name+"\n"+strings.Join(lines, "\n")+"\n")
}

func (h *home) history() []history.Record {
	h.Helper()
	var records []history.Record
	if warning, err := history.Scan(h.dirs.History(), func(r history.Record) { records = append(records, r) }); warning != "" || err != nil {
		h.Fatal(warning, err)
	}
	return records
}

func (h *home) hasSave(mode string) bool {
	_, err := os.Stat(filepath.Join(h.dirs.Saves(), mode+".json"))
	return err == nil
}

// newLaunch takes flags as key=value, with seed=N for the seed.
func (h *home) newLaunch(flags ...string) Launch {
	h.Helper()
	launch := Launch{Dirs: h.dirs, In: strings.NewReader(h.stdin), Out: io.Discard, Err: io.Discard}
	values := map[string]string{}
	for _, flag := range flags {
		key, value, _ := strings.Cut(flag, "=")
		if values[key] = value; key == "seed" {
			if err := json.Unmarshal([]byte(value), &launch.Seed); err != nil {
				h.Fatal(err)
			}
		}
	}
	var err error
	if launch.Config, err = config.Load(h.dirs.Configuration(), false, values); err != nil {
		h.Fatal(err)
	}
	return launch
}

func (h *home) environment() player.Environment {
	return player.Environment{Now: func() time.Time { return h.now }, Unicode: true, Home: filepath.Dir(h.dirs.Config)}
}

// memory is what practice has stored about the player.
func (h *home) memory() learn.Memory {
	return keeper.New(h.dirs, func(err error) { h.Error(err) }).Memory("tester")
}

// session is one launch of the game, driven as the loop would drive it.
type session struct {
	*home
	player *player.Player
	stack  *engine.Stack
	grid   cell.Grid
}

func (h *home) launch(flags ...string) *session {
	h.Helper()
	return h.launchAs(h.newLaunch(flags...))
}

func (h *home) launchAs(launch Launch) *session {
	h.Helper()
	s := &session{home: h, player: newPlayer(launch, h.environment())}
	if err := readSources(s.player, launch); err != nil {
		h.Fatal(err)
	}
	s.stack = program(s.player, firstMenu(s.player, nil)).Stack
	h.Cleanup(s.settle)
	s.settle()
	return s
}

// settle lets all background work finish and report.
func (s *session) settle() {
	for {
		s.player.Work.WaitForAll()
		select {
		case work := <-s.player.Work.Inbox():
			work()
			s.stack.Advance(0)
		default:
			return
		}
	}
}

func (s *session) press(keys ...input.Key) {
	for _, key := range keys {
		s.stack.Handle(engine.Event{Key: key})
		s.settle()
	}
}

func (s *session) write(text string) { s.typeAt(text, 0) }

func (s *session) typeAt(text string, ticksPerKey int) {
	for _, r := range text {
		s.tick(ticksPerKey)
		s.press(input.Char(r))
	}
}

func (s *session) paste(text string) {
	s.stack.Handle(engine.Event{Paste: text})
	s.settle()
}

// tick passes time only while the scene asks for it.
func (s *session) tick(ticks int) {
	for ticks > 0 && s.stack.Wait() > 0 {
		step := min(ticks, s.stack.Wait())
		s.stack.Advance(step)
		ticks -= step
	}
	s.settle()
}

func (s *session) wait(seconds int) { s.tick(seconds * engine.TicksPerSecond) }

func (s *session) screen() string {
	s.stack.Draw(&s.grid)
	return s.grid.String()
}

func (s *session) sees(texts ...string) {
	s.Helper()
	for _, text := range texts {
		if !strings.Contains(s.screen(), text) {
			s.Fatalf("no %q on the screen:\n%s", text, s.screen())
		}
	}
}

// waitFor passes time until a text is on the screen.
func (s *session) waitFor(text string) {
	s.Helper()
	for range 10000 {
		if s.stack.Wait() == 0 || strings.Contains(s.screen(), text) {
			break
		}
		s.tick(s.stack.Wait())
	}
	s.sees(text)
}

func (s *session) seesLine(pattern string) {
	s.Helper()
	if !regexp.MustCompile(pattern).MatchString(s.screen()) {
		s.Fatalf("nothing like %q on the screen:\n%s", pattern, s.screen())
	}
}

func (s *session) misses(text string) {
	s.Helper()
	if strings.Contains(s.screen(), text) {
		s.Fatalf("%q is on the screen:\n%s", text, s.screen())
	}
}

// moveTo takes the cursor down to a label.
func (s *session) moveTo(label string) {
	s.Helper()
	for range 40 {
		if strings.Contains(s.screen(), " * "+label+" ") {
			return
		}
		s.press(input.Down)
	}
	s.Fatalf("the cursor never came to %q:\n%s", label, s.screen())
}

func (s *session) open(labels ...string) {
	s.Helper()
	for _, label := range labels {
		s.moveTo(label)
		s.press(input.Enter)
	}
}

func (s *session) begin() {
	s.Helper()
	s.open("Start")
	s.sees("Ready?")
	s.press(input.Enter)
}

// lose waits for the results, and stops at the moment that they appear.
func (s *session) lose() {
	s.Helper()
	s.waitForTheEnd()
	s.waitFor("Results")
}

// waitForTheEnd stops at the moment that the game is over.
func (s *session) waitForTheEnd() {
	s.Helper()
	for range 100000 {
		if s.player.Saves.Current() == nil {
			s.settle()
			return
		}
		s.stack.Advance(s.stack.Wait())
	}
	s.Fatalf("the game does not end:\n%s", s.screen())
}

func (s *session) quit() {
	s.Helper()
	s.press(input.CtrlC)
	s.player.Saves.SaveAll(false)
	if err := s.player.Close(); err != nil {
		s.Fatal(err)
	}
}

// board is the screen without its last line, which changes while a game is held.
func (s *session) board() string {
	lines := strings.Split(s.screen(), "\n")
	return strings.Join(lines[:len(lines)-2], "\n")
}
