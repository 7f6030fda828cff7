//go:build unix

package scene_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/menu"
	"typelane/scene/scenetest"
)

// These tests use named pipes, which also make a load last exactly as long as a test wants.

func fifo(h *scenetest.Home, path string) {
	h.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		h.Fatal(err)
	}
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		h.Fatal(err)
	}
}

// feed waits until the game opens a pipe, and sends it a text.
func feed(h *scenetest.Home, path, text string) {
	h.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		h.Fatal(err)
	}
}

var pipedSources = []struct{ mode, option, list, text, described string }{
	{"fly", "wordfile", "Wordfile Select", "Piped title\nalpha\n", "Piped title"},
	{"race", "trackName", "Track Select", "# Piped track.\nstaticLengthFinitePart 40\n", "Piped track."},
}

func TestAPictureThatIsBehindTheKeysTakesNoClicks(t *testing.T) {
	h := scenetest.NewHome(t)
	fifo(h, "fifo.txt")
	s := h.Launch("wordfile=./fifo.txt")
	for _, key := range []input.Key{input.Enter, input.Enter, "a"} {
		pressAhead(s, key)
		s.Sees("Loading")
		if s.Grid.WantsPointer() == (key == "a") {
			t.Errorf("after %s, it is %t that the picture takes clicks", key, key == "a")
		}
	}
	feed(h, "fifo.txt", "Title\nalpha\n")
	await(s, "SCORE")
}

func TestAScreenLeavesOnceWhenTheWorkThatKeysWaitForIsDone(t *testing.T) {
	h := scenetest.NewHome(t)
	fifo(h, "fifo.txt")
	s := h.Launch("wordfile=./fifo.txt")
	base := menu.For(s.Player).Base()
	s.Player.Dealer.New().HoldKeys()
	base.Then(engine.Pop)
	early := base.Advance(0)
	feed(h, "fifo.txt", "Title\nalpha\n")
	s.Settle()
	if got := [...]engine.Transition{early, base.Advance(0), base.Advance(0)}; got != [...]engine.Transition{{}, engine.Pop(), {}} {
		t.Errorf("the transitions are %v", got)
	}
}

func TestAPipeIsReadOnceAndOnlyForAGame(t *testing.T) {
	for _, source := range pipedSources {
		h := scenetest.NewHome(t)
		fifo(h, "fifo.txt")
		s := h.Launch("mode="+source.mode, source.option+"=./fifo.txt")
		s.Open(source.list)
		s.Sees("This is a pipe")
		s.Press(input.Enter, input.Esc)

		s.MoveTo("Start")
		pressAhead(s, input.Enter)
		s.Sees("Loading")
		feed(h, "fifo.txt", source.text)
		await(s, "Ready?")
		s.Press(input.Esc)
		s.Open(source.list)
		s.Sees(source.described)
		s.Press(input.Esc)

		// It is known under another name too, and after it has gone.
		s.Open("Options", map[string]string{"wordfile": "Wordfile", "trackName": "Track name"}[source.option])
		absolute, _ := filepath.Abs("fifo.txt")
		s.Paste(absolute)
		s.Press(input.Enter, input.Esc)
		s.Open("Start")
		s.Sees("Ready?")
		s.Press(input.Esc)
		if err := os.Remove("fifo.txt"); err != nil {
			t.Fatal(err)
		}
		s.Open("Start")
		s.Sees("Ready?")
	}
}

func TestASilentPipeHoldsUpNoScreen(t *testing.T) {
	for _, source := range pipedSources {
		h := scenetest.NewHome(t)
		fifo(h, "fifo.txt")
		s := h.Launch("mode="+source.mode, source.option+"=./fifo.txt")
		pressAhead(s, input.Enter, input.Enter, "x")
		s.Sees("Loading")
		pressAhead(s, input.Esc)
		s.Sees("* Start")
		for range 20 {
			if !strings.Contains(s.Screen(), "* "+source.list) {
				pressAhead(s, input.Down)
			}
		}
		pressAhead(s, input.Enter)
		await(s, "This is a pipe")
		feed(h, "fifo.txt", source.text)
		s.Settle()
		if s.HasSave(source.mode) {
			t.Errorf("%s began after it was given up", source.mode)
		}
	}
}

func TestADeviceIsRefused(t *testing.T) {
	for _, source := range pipedSources {
		s := scenetest.NewHome(t).Launch("mode="+source.mode, source.option+"="+os.DevNull)
		s.Open("Start")
		s.Sees("cannot start", "is a device")
		s.Press(input.Esc)
		s.Open(source.list)
		s.Sees("error", "is a device")
	}
}

// eachSpeed runs a test with a wordfile that loads at once, and with one that loads only when arrive is called.
func eachSpeed(t *testing.T, text string, test func(h *scenetest.Home, arrive func())) {
	t.Run("file", func(t *testing.T) {
		h := scenetest.NewHome(t)
		h.WriteFile("list.txt", text)
		test(h, func() {})
	})
	t.Run("pipe", func(t *testing.T) {
		h := scenetest.NewHome(t)
		fifo(h, "list.txt")
		test(h, func() { feed(h, "list.txt", text) })
	})
}

func TestPlayAgainDealsTheSameWithoutWaitingForTheListThatIsSelected(t *testing.T) {
	eachSpeed(t, "Other words\nalpha\n", func(h *scenetest.Home, _ func()) {
		s := h.Launch("wordfile=rust", "pace=fast")
		s.Begin()
		s.Quit()
		s = h.Launch("wordfile=./list.txt")
		s.Open("Continue")
		s.Lose()
		s.Wait(1)
		pressAhead(s, "r", "q")
		s.Settle()
		s.Sees("rust · fast", "TIME 0:00", "> q")
	})
}

func TestKeysTypedWhileAGameLoadsReachTheGame(t *testing.T) {
	eachSpeed(t, "One word\nquick\n", func(h *scenetest.Home, arrive func()) {
		s := h.Launch("wordfile=./list.txt")
		pressAhead(s, input.Enter, input.Enter, "q", "u", "i", "c")
		arrive()
		s.Settle()
		s.Sees("> quic")
	})
}

func TestEnterLeavesAGameThatFailsHoweverLongItLoads(t *testing.T) {
	eachSpeed(t, "", func(h *scenetest.Home, arrive func()) {
		s := h.Launch("wordfile=./list.txt")
		pressAhead(s, input.Enter, input.Enter, input.End)
		arrive()
		s.Settle()
		s.Sees("* Quit")
	})
}

func TestABrokenWordfileIsNotChosenBeforeItHasBeenRead(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("broken")
	s := h.Launch()
	s.MoveTo("Wordfile Select")
	pressAhead(s, input.Enter, input.End, input.Enter, input.Esc)
	s.Settle()
	s.SeesLine(`Wordfile Select +english`)
}

// pressAhead presses keys without waiting for any background work.
func pressAhead(s *scenetest.Session, keys ...input.Key) {
	for _, key := range keys {
		s.Stack.Handle(engine.Event{Key: key})
	}
}

// await applies the results of background work until the screen shows a text.
func await(s *scenetest.Session, text string) {
	s.Helper()
	for !strings.Contains(s.Screen(), text) {
		select {
		case work := <-s.Player.Work.Inbox():
			work()
			s.Stack.Advance(0)
		case <-time.After(scenetest.Patience):
			s.Sees(text)
		}
	}
}
