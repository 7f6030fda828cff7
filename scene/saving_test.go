package scene

import (
	"os"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
)

func TestQuittingJustAfterAnAutosaveStillTeaches(t *testing.T) {
	h := newHome(t)
	h.wordfile("one", "cat")
	s := h.launch("wordfile=one")
	s.begin()
	s.waitFor("cat")
	s.write("cat")
	s.waitFor("TIME 0:04")
	if s.quit(); h.memory().Keys["a"].Right != 1 {
		t.Error("nothing was learnt")
	}
}

func TestAGameThatCouldNotBeSavedIsTriedAgainOnTheWayOut(t *testing.T) {
	h := newHome(t)
	h.write(h.dirs.Saves(), "a file in the folder's place")
	s := h.launch()
	s.begin()
	s.sees("Cannot save")
	s.press(input.Esc)
	if err := os.Remove(h.dirs.Saves()); err != nil {
		t.Fatal(err)
	}
	s.open("Mode", "Fall")
	s.press(input.Esc)
	s.begin()
	if s.quit(); !h.hasSave("fly") {
		t.Error("the game of Fly is gone")
	}
}

func TestEachLostResultIsReported(t *testing.T) {
	h := newHome(t)
	if err := os.MkdirAll(h.dirs.History(), 0o755); err != nil {
		t.Fatal(err)
	}
	s := h.launch("misses=1")
	for range 2 {
		s.begin()
		s.lose()
		s.sees("Cannot save the result")
		s.wait(1)
		s.press(input.Enter)
	}
}

func TestTheKeyThatEndsAPauseDoesNotSubmit(t *testing.T) {
	s := newHome(t).launch()
	s.begin()
	s.write("ab")
	s.stack.Handle(engine.Event{Away: true})
	s.press(input.Enter)
	s.sees("> ab", "Get ready")
}

func TestPlayAgainRepeatsAGameFromAnEarlierLaunch(t *testing.T) {
	h := newHome(t)
	s := h.launch("wordfile=rust", "pace=fast")
	s.begin()
	s.quit()
	s = h.launch()
	s.open("Continue")
	s.lose()
	s.wait(1)
	s.press("r")
	s.sees("rust · fast", "TIME 0:00")
}

func TestReadyNamesSomeoneElsesSavedGame(t *testing.T) {
	h := newHome(t)
	s := h.launch("player=desk 1", "wordfile=rust")
	s.begin()
	s.wait(3)
	s.quit()
	s = h.launch("player=desk 2")
	s.open("Start")
	s.sees("desk 2 · ", "desk 1 has a saved game: rust, 0:03")
}

func TestAHeldBackspaceInAFilterResetsNothing(t *testing.T) {
	h := newHome(t)
	h.write(h.dirs.Configuration(), `{"pace": "fast"}`)
	s := h.launch()
	s.open("Options")
	s.press("/", "t", input.Backspace, input.Backspace, input.Backspace)
	if s.player.Settings.Values().Pace != "fast" {
		t.Error(s.screen())
	}
}

func TestALongPasteIsRefusedWhole(t *testing.T) {
	s := newHome(t).launch()
	s.open("Add Words")
	s.paste(strings.Repeat("dog,Hund\r", 1<<17))
	s.sees("Too long to paste")
	if files, _ := os.ReadDir(s.dirs.Wordfiles()); len(files) > 0 {
		t.Error("something was added")
	}
}
