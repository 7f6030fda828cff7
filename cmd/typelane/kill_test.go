//go:build unix

package main_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"typelane/cmd/internal/ptytest"
)

// halfWritten reports whether there is a file that exists only while a save is being written.
func (h *home) halfWritten() bool {
	files, _ := os.ReadDir(h.path(savesDir)) // a missing folder has none
	return slices.ContainsFunc(files, func(file os.DirEntry) bool { return strings.HasSuffix(file.Name(), ".tmp") })
}

// glance pauses for less than a write takes. time.Sleep would pause for a whole millisecond, and looking without a pause
// would take the processor from the game.
func glance() { _, _ = unix.Select(0, nil, nil, nil, &unix.Timeval{Usec: 100}) }

func (h *home) exists(name string) bool {
	_, err := os.Lstat(h.path(name))
	return err == nil
}

func kill(t *testing.T, screen *ptytest.Terminal) {
	t.Helper()
	screen.Signal(syscall.SIGKILL)
	if status := screen.Wait(); status != -1 {
		t.Fatalf("the program had ended by itself, with status %d:\n%s", status, screen.Screen())
	}
	screen.Close()
}

// savesInARow are keys that pause and resume again and again, and each of those saves.
var savesInARow = strings.Repeat(keyEsc, 8)

func TestTheGameResumesAfterAKillAtAnyMoment(t *testing.T) {
	const minKills, minDuringASave, maxKills = 50, 10, 1000
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		moments := rand.New(rand.NewPCG(1, uint64(slices.IndexFunc(gameModes, func(other gameMode) bool { return other.name == m.name }))))
		sources := [][]string{{"--wordfile", "english", "-t", "default"}, {"--wordfile", "rust", "-t", "canyon"}}
		m.lasting = slices.DeleteFunc(slices.Clone(m.lasting), func(option string) bool { return option == "--once" })
		quit(t, m.begin(h))
		history := ""
		// A quiz that is replaced goes into the history, so a kill just then leaves a result and nothing to continue.
		killAndGoOn := func(screen *ptytest.Terminal) {
			kill(t, screen)
			if m.name == quiz.name && !h.exists(m.saveFile()) && h.read(historyFile) != history {
				quit(t, m.begin(h))
			}
			history = h.read(historyFile)
		}
		kills, duringASave := 0, 0
		for ; kills < minKills || duringASave < minDuringASave && kills < maxKills; kills++ {
			screen := h.start(slices.Concat(m.lasting, sources[moments.IntN(len(sources))])...)
			screen.Await("* Continue")
			// Every fourth kill meets a new game, which may be replacing the deck too. Every game of Quiz is a quiz.
			if kills%4 == 3 && m.name != quiz.name {
				openItem(t, screen, "Start")
				screen.Await("Ready?")
			}
			stray := h.halfWritten()
			screen.Send(keyEnter, savesInARow)
			if kills%2 == 1 {
				time.Sleep(time.Duration(moments.IntN(8000)) * time.Microsecond)
				killAndGoOn(screen)
				continue
			}
			// The others aim at a write. The stray file of the last kill has to go first.
			for _, wanted := range []bool{!stray, true} {
				screen.Until("a save", func() bool {
					screen.Send(savesInARow)
					for range 200 {
						if h.halfWritten() == wanted {
							return true
						}
						glance()
					}
					return false
				})
			}
			killAndGoOn(screen)
			if h.halfWritten() {
				duringASave++
			}
		}
		t.Logf("%d kills, at least %d of them during a save", kills, duringASave)
		if duringASave < minDuringASave {
			t.Errorf("only %d of %d kills met a save", duringASave, kills)
		}
		quit(t, h.resume())
		if files := h.files(savesDir); len(files) != 2 || h.read(m.saveFile()) == "" {
			for name := range files {
				t.Errorf("want only a save and its deck, found %s", name)
			}
		}
	})
}

func TestAKillLosesAtMostFiveSeconds(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.begin(h)
		m.leaveMark(t, screen)
		shown := 0
		// From here on, the save made at the start is too old.
		screen.Until("six seconds of play", func() bool {
			shown = clockAfter(t, screen, "TIME")
			return shown >= 6
		})
		kill(t, screen)
		screen = h.start()
		if resumed := clockAfter(t, screen, "Continue"); resumed < shown-5 {
			t.Errorf("killed at %d s, resumes at %d s", shown, resumed)
		}
		screen.Send(keyEnter)
		screen.Match(m.marked)
	})
}

func TestAGameWhoseSaveOutlivedItsEndCountsOnce(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		quit(t, m.beginBrief(h))
		saves := h.files(savesDir)
		for round := range 2 {
			// As a kill between the result and the deletion of the save would leave them.
			for name, content := range saves {
				h.write(name, content)
			}
			screen := h.resume()
			m.finish(t, screen)
			quit(t, screen)
			if results := h.results(); len(results) != 1 || h.exists(m.saveFile()) {
				t.Errorf("round %d: results %v, a save: %t", round, results, h.exists(m.saveFile()))
			}
		}
	})
}
