package play_test

import (
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

func TestOnlyEmulationTurnsKeysIntoThoseOfTheLayout(t *testing.T) {
	for emulate, keys := range map[string]string{"true": "yw=e;", "false": "zwéö"} {
		h := scenetest.NewHome(t)
		h.Wordfile("one", "zwéö")
		s := h.Launch("mode=sprint", "wordfile=one", "sprintWords=1", "layout=qwertz", "emulate="+emulate)
		s.Begin()
		s.TypeAt(keys, 10)
		s.WaitFor("Results")
		if games := h.History(); len(games) != 1 || games[0].Accuracy != 100 {
			t.Errorf("with emulate=%s the history is %+v, want one game with no mistake", emulate, games)
		}
	}
}

func TestEmulationLeavesMenusAlone(t *testing.T) {
	s := scenetest.NewHome(t).Launch("layout=dvorak", "emulate=true")
	s.Begin()
	s.Press(input.Esc, "q")
	if !s.Stack.Done() {
		t.Errorf("q did not quit:\n%s", s.Screen())
	}
}
