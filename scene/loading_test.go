//go:build unix

package scene

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"typelane/engine"
	"typelane/input"
)

// These tests use named pipes, which also make a load last exactly as long as a test wants.

func (h *home) fifo(path string) {
	h.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		h.Fatal(err)
	}
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		h.Fatal(err)
	}
}

// feed waits until the game opens a pipe, and sends it a text.
func (h *home) feed(path, text string) {
	h.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		h.Fatal(err)
	}
}

var pipedSources = []struct{ mode, option, list, text, described string }{
	{"fly", "wordfile", "Wordfile Select", "Piped title\nalpha\n", "Piped title"},
	{"race", "trackName", "Track Select", "# Piped track.\nstaticLengthFinitePart 40\n", "Piped track."},
}

func TestAPipeIsReadOnceAndOnlyForAGame(t *testing.T) {
	for _, source := range pipedSources {
		h := newHome(t)
		h.fifo("fifo.txt")
		s := h.launch("mode="+source.mode, source.option+"=./fifo.txt")
		s.open(source.list)
		s.sees("This is a pipe")
		s.press(input.Enter, input.Esc)

		s.moveTo("Start")
		s.pressAhead(input.Enter)
		s.sees("Loading")
		h.feed("fifo.txt", source.text)
		s.await("Ready?")
		s.press(input.Esc)
		s.open(source.list)
		s.sees(source.described)
		s.press(input.Esc)

		// It is known under another name too, and after it has gone.
		s.open("Options", map[string]string{"wordfile": "Wordfile", "trackName": "Track name"}[source.option])
		absolute, _ := filepath.Abs("fifo.txt")
		s.paste(absolute)
		s.press(input.Enter, input.Esc)
		s.open("Start")
		s.sees("Ready?")
		s.press(input.Esc)
		if err := os.Remove("fifo.txt"); err != nil {
			t.Fatal(err)
		}
		s.open("Start")
		s.sees("Ready?")
	}
}

func TestASilentPipeHoldsUpNoScreen(t *testing.T) {
	for _, source := range pipedSources {
		h := newHome(t)
		h.fifo("fifo.txt")
		s := h.launch("mode="+source.mode, source.option+"=./fifo.txt")
		s.pressAhead(input.Enter, input.Enter, "x")
		s.sees("Loading")
		s.pressAhead(input.Esc)
		s.sees("* Start")
		s.pressAhead(input.Down, input.Down)
		if source.mode == "race" {
			s.pressAhead(input.Down)
		}
		s.pressAhead(input.Enter)
		s.await("This is a pipe")
		h.feed("fifo.txt", source.text)
		s.settle()
		if s.hasSave(source.mode) {
			t.Errorf("%s began after it was given up", source.mode)
		}
	}
}

func TestADeviceIsRefused(t *testing.T) {
	for _, source := range pipedSources {
		s := newHome(t).launch("mode="+source.mode, source.option+"="+os.DevNull)
		s.open("Start")
		s.sees("cannot start", "is a device")
		s.press(input.Esc)
		s.open(source.list)
		s.sees("error", "is a device")
	}
}

// eachSpeed runs a test with a wordfile that loads at once, and with one that loads only when arrive is called.
func eachSpeed(t *testing.T, text string, test func(h *home, arrive func())) {
	t.Run("file", func(t *testing.T) {
		h := newHome(t)
		h.write("list.txt", text)
		test(h, func() {})
	})
	t.Run("pipe", func(t *testing.T) {
		h := newHome(t)
		h.fifo("list.txt")
		test(h, func() { h.feed("list.txt", text) })
	})
}

func TestPlayAgainDealsTheSameWithoutWaitingForTheListThatIsSelected(t *testing.T) {
	eachSpeed(t, "Other words\nalpha\n", func(h *home, _ func()) {
		s := h.launch("wordfile=rust", "pace=fast")
		s.begin()
		s.quit()
		s = h.launch("wordfile=./list.txt")
		s.open("Continue")
		s.lose()
		s.wait(1)
		s.pressAhead("r", "q")
		s.settle()
		s.sees("rust · fast", "TIME 0:00", "> q")
	})
}

func TestKeysTypedWhileAGameLoadsReachTheGame(t *testing.T) {
	eachSpeed(t, "One word\nquick\n", func(h *home, arrive func()) {
		s := h.launch("wordfile=./list.txt")
		s.pressAhead(input.Enter, input.Enter, "q", "u", "i", "c")
		arrive()
		s.settle()
		s.sees("> quic")
	})
}

func TestEnterLeavesAGameThatFailsHoweverLongItLoads(t *testing.T) {
	eachSpeed(t, "", func(h *home, arrive func()) {
		s := h.launch("wordfile=./list.txt")
		s.pressAhead(input.Enter, input.Enter, input.Down)
		arrive()
		s.settle()
		s.sees("* Mode")
	})
}

func TestABrokenWordfileIsNotChosenBeforeItHasBeenRead(t *testing.T) {
	h := newHome(t)
	h.wordfile("broken")
	s := h.launch()
	s.moveTo("Wordfile Select")
	s.pressAhead(input.Enter, input.End, input.Enter, input.Esc)
	s.settle()
	s.seesLine(`Wordfile Select +english`)
}

// pressAhead presses keys without waiting for any background work.
func (s *session) pressAhead(keys ...input.Key) {
	for _, key := range keys {
		s.stack.Handle(engine.Event{Key: key})
	}
}

// await applies the results of background work until the screen shows a text.
func (s *session) await(text string) {
	s.Helper()
	for !strings.Contains(s.screen(), text) {
		select {
		case work := <-s.player.Work.Inbox():
			work()
			s.stack.Advance(0)
		case <-time.After(patience):
			s.sees(text)
		}
	}
}
