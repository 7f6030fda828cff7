package play_test

import (
	"os"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestQuittingJustAfterAnAutosaveStillTeaches(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "cat")
	s := h.Launch("wordfile=one")
	s.Begin()
	s.WaitFor("cat")
	s.Type("cat")
	s.WaitFor("TIME 0:04")
	s.Quit()
	if h.Memory().Keys["a"].Right != 1 {
		t.Error("nothing was learnt")
	}
}

func TestAGameThatCouldNotBeSavedIsTriedAgainOnTheWayOut(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Saves(), "a file in the folder's place")
	s := h.Launch()
	s.Begin()
	s.Sees("Cannot save")
	s.Press(input.Esc)
	if err := os.Remove(h.Dirs.Saves()); err != nil {
		t.Fatal(err)
	}
	s.Open("Mode", "Fall")
	s.Press(input.Esc)
	s.Begin()
	s.Quit()
	if !h.HasSave("fly") {
		t.Error("the game of Fly is gone")
	}
}

func TestEachLostResultIsReported(t *testing.T) {
	h := scenetest.NewHome(t)
	if err := os.MkdirAll(h.Dirs.History(), 0o755); err != nil {
		t.Fatal(err)
	}
	s := h.Launch("misses=1")
	for range 2 {
		s.Begin()
		s.Lose()
		s.Sees("Cannot save the result")
		s.Wait(1)
		s.Press(input.Enter)
	}
}

func TestTheKeyThatEndsAPauseDoesNotSubmit(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Begin()
	s.Type("ab")
	s.Stack.Handle(engine.Event{Away: true})
	s.Press(input.Enter)
	s.Sees("> ab", "Get ready")
}

func TestPlayAgainRepeatsAGameFromAnEarlierLaunch(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("wordfile=rust", "pace=fast")
	s.Begin()
	s.Quit()
	s = h.Launch()
	s.Open("Continue")
	s.Lose()
	s.Wait(1)
	s.Press("r")
	s.Sees("rust · fast", "TIME 0:00")
}

func TestReadyNamesSomeoneElsesSavedGame(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("player=desk 1", "wordfile=rust")
	s.Begin()
	s.Wait(3)
	s.Quit()
	s = h.Launch("player=desk 2")
	s.Open("Start")
	s.Sees("desk 2 · ", "desk 1 has a saved game: rust, 0:03")
}

func TestAHeldBackspaceInAFilterResetsNothing(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Configuration(), `{"pace": "fast"}`)
	s := h.Launch()
	s.Open("Options")
	s.Press("/", "t", input.Backspace, input.Backspace, input.Backspace)
	if s.Player.Settings.Values().Pace != "fast" {
		t.Error(s.Screen())
	}
}

func TestALongPasteIsRefusedWhole(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Add Words")
	s.Paste(strings.Repeat("dog,Hund\r", 1<<17))
	s.Sees("Too long to paste")
	if files, _ := os.ReadDir(s.Dirs.Wordfiles()); len(files) > 0 {
		t.Error("something was added")
	}
}
