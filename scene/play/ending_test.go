package play_test

import (
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestTheFinalePlaysAfterTheResultIsRecorded(t *testing.T) {
	s := scenetest.NewHome(t).JustLost()
	if len(s.History()) != 1 || s.HasSave("fly") {
		t.Errorf("save: %t, history: %v", s.HasSave("fly"), s.History())
	}
	first := s.Screen()
	s.Press("r", input.Enter, input.Space)
	s.Wait(1)
	s.Sees("MISSES 1/1")
	if s.Screen() == first {
		t.Error("the picture stands still")
	}
	s.Wait(1)
	s.Sees("Results")
	s.Wait(1)
	if s.Stack.Wait() != 0 {
		t.Error("the results have a timer")
	}
}

func TestQuittingInTheFinaleLosesNothing(t *testing.T) {
	h := scenetest.NewHome(t)
	h.JustLost().Quit()
	h.Launch().Misses("Continue")
	if len(h.History()) != 1 {
		t.Error(h.History())
	}
}

func TestTheFinaleIsSkipped(t *testing.T) {
	for _, e := range []engine.Event{{Key: input.Esc}, {Away: true}} {
		s := scenetest.NewHome(t).JustLost()
		s.Stack.Handle(e)
		s.Sees("Results")
	}
	scenetest.NewHome(t).JustLost("effects=off").Sees("Results")
}

func TestResultsWaitUntilTheTypingHasStopped(t *testing.T) {
	for _, effects := range []string{"full", "off"} {
		s := scenetest.NewHome(t).JustLost("effects=" + effects)
		s.TypeAt("error quarter dread rare ", 20)
		s.Press(input.Enter)
		s.Sees("Results", "Stop typing")
		s.Wait(1)
		s.Misses("Stop typing")
		s.Press("r")
		s.Sees("TIME 0:00")
	}
}

func TestResultsWaitLongerForASlowTypist(t *testing.T) {
	s := scenetest.NewHome(t).Launch("misses=1")
	s.Begin()
	for s.Player.Saves.Current() != nil {
		s.TypeAt("0", 80)
	}
	s.TypeAt("a rare error", 80)
	s.Sees("Results", "Stop typing")
}

func TestPressingOnlyRSoonPlaysAgain(t *testing.T) {
	for _, keys := range []string{"rrrr", "wordsrrrrrr"} {
		s := scenetest.NewHome(t).JustLost("effects=off")
		s.TypeAt(keys, 15)
		s.Sees("TIME 0:00")
	}
}

func TestTheMenuReopensTheLastResults(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Launch().Misses("Last Results")
	s := h.JustLost()
	s.WaitFor("play again")
	before := s.Screen()
	s.Press(input.Enter)
	s.Open("Mode", "Race")
	s.Press(input.Esc)
	s.Open("Last Results")
	if s.Screen() != before {
		t.Errorf("they were\n%s\nand are\n%s", before, s.Screen())
	}
	s.Press("r")
	s.Sees("TIME 0:00", "MISSES 0/1")
	if len(h.History()) != 1 {
		t.Error(h.History())
	}
}
