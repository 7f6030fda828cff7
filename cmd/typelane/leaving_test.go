//go:build unix

package main_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"typelane/cmd/internal/ptytest"
)

func signalling(signal os.Signal) func(*ptytest.Terminal) {
	return func(screen *ptytest.Terminal) { screen.Signal(signal) }
}

func sending(keys ...string) func(*ptytest.Terminal) {
	return func(screen *ptytest.Terminal) { screen.Send(keys...) }
}

func TestEveryWayOutSavesAndRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*ptytest.Terminal){
		"quit": sending(keyEsc, "q"), "Ctrl-C": sending(keyCtrlC),
		"SIGTERM": signalling(syscall.SIGTERM), "SIGHUP": signalling(syscall.SIGHUP),
		"SIGINT": signalling(syscall.SIGINT), "SIGQUIT": signalling(syscall.SIGQUIT),
	} {
		t.Run(name, func(t *testing.T) {
			inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
				screen := m.begin(h)
				m.leaveMark(t, screen)
				if screen.Cooked() || screen.Normal() {
					t.Fatal("the terminal counts as restored while the game still has it")
				}
				leave(screen)
				expectEnd(t, screen, 0)
				m.expectMarkSaved(h)
			})
		})
	}
}

func TestClosingTheTerminalSaves(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.begin(h)
		m.leaveMark(t, screen)
		screen.Hangup()
		if status := screen.Wait(); status != 0 {
			t.Errorf("status %d", status)
		}
		m.expectMarkSaved(h)
	})
}

func TestATerminalThatStoppedReadingCannotHoldTheGame(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*ptytest.Terminal){
		"SIGTERM": signalling(syscall.SIGTERM), "SIGHUP": signalling(syscall.SIGHUP), "Ctrl-C": sending(keyCtrlC),
	} {
		t.Run(name, func(t *testing.T) {
			inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
				// The warning about this key is printed on the way out, where it must not block either.
				h.write(configurationFile, `{"unheardOf": 1}`)
				screen := m.begin(h)
				m.leaveMark(t, screen)
				screen.Stall()
				screen.Resize(ptytest.Width-1, ptytest.Height) // a whole new frame, which cannot go out
				screen.Send("\x0c")
				screen.AwaitRead()
				leave(screen)
				if status := screen.Wait(); status != 0 || !screen.Cooked() {
					t.Errorf("status %d; modes restored: %t", status, screen.Cooked())
				}
				m.expectMarkSaved(h)
			})
		})
	}
}

func TestContinueBringsBackTheSameScreen(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		// Without its last line, which differs while the game is held.
		picture := func(screen *ptytest.Terminal) string {
			return strings.Join(strings.Split(screen.Screen(), "\n")[:ptytest.Height-1], "\n")
		}
		h.write(configurationFile, `{"effects": "off"}`) // they are no part of a save
		screen := m.begin(h)
		m.leaveMark(t, screen)
		screen.Until("the clock to run", func() bool { return clockAfter(t, screen, "TIME") >= 1 })
		// With no job control Ctrl-Z only pauses, so the picture stays for as long as it takes to read.
		screen.Send(keyCtrlZ)
		screen.Await("Paused")
		before := picture(screen)
		quit(t, screen)

		screen = h.start()
		screen.Await("* Continue")
		screen.Send(keyEnter, keyCtrlZ)
		screen.Await("Paused", "TIME")
		if after := picture(screen); after != before {
			t.Errorf("before:\n%s\nafter:\n%s", before, after)
		}
	})
}

func TestAFinishedGameLeavesAResultAndNoSave(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.beginBrief(h)
		m.finish(t, screen)
		screen.Signal(syscall.SIGHUP)
		expectEnd(t, screen, 0)
		if results, saves := h.results(), h.files(savesDir); len(results) != 1 || results[0] != m.name || len(saves) != 0 {
			t.Errorf("results %v, saves %v", results, saves)
		}
	})
}

func TestALostArcadeGameIsRecordedBeforeItsFinaleEnds(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	// A full board at this speed can outrun the emulator on a busy machine, and the game then takes the terminal for stalled.
	screen := beginGame(t, h.start("play", "fly", "--wave", "99", "--misses", "1", "--min-words", "1", "--max-words", "1"))
	screen.Until("the result", func() bool { return h.read(historyFile) != "" })
	screen.Signal(syscall.SIGTERM)
	expectEnd(t, screen, 0)
	if results, saves := h.results(), h.files(savesDir); len(results) != 1 || len(saves) != 0 {
		t.Errorf("results %v, saves %v", results, saves)
	}
}

func TestLookingAtTheMenuWritesNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	screen := h.start("--pace", "fast")
	openItem(t, screen, "Start")
	screen.Await("Ready?")
	quit(t, screen)
	if entries, err := os.ReadDir(h.dir); err != nil || len(entries) != 0 {
		t.Errorf("%v, %v", entries, err)
	}
}
