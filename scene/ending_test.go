package scene

import (
	"testing"

	"typelane/engine"
	"typelane/input"
)

// justLost is a game of Fly at the moment of its end.
func (h *home) justLost(flags ...string) *session {
	h.Helper()
	s := h.launch(append(flags, "misses=1")...)
	s.begin()
	s.waitForTheEnd()
	return s
}

func TestTheFinalePlaysAfterTheResultIsRecorded(t *testing.T) {
	s := newHome(t).justLost()
	if len(s.history()) != 1 || s.hasSave("fly") {
		t.Errorf("save: %t, history: %v", s.hasSave("fly"), s.history())
	}
	first := s.screen()
	s.press("r", input.Enter, input.Space)
	s.wait(1)
	if s.sees("MISSES 1/1"); s.screen() == first {
		t.Error("the picture stands still")
	}
	s.wait(1)
	s.sees("Results")
	if s.wait(1); s.stack.Wait() != 0 {
		t.Error("the results have a timer")
	}
}

func TestQuittingInTheFinaleLosesNothing(t *testing.T) {
	h := newHome(t)
	h.justLost().quit()
	if h.launch().misses("Continue"); len(h.history()) != 1 {
		t.Error(h.history())
	}
}

func TestTheFinaleIsSkipped(t *testing.T) {
	for _, e := range []engine.Event{{Key: input.Esc}, {Away: true}} {
		s := newHome(t).justLost()
		s.stack.Handle(e)
		s.sees("Results")
	}
	newHome(t).justLost("effects=off").sees("Results")
}

func TestResultsWaitUntilTheTypingHasStopped(t *testing.T) {
	for _, effects := range []string{"full", "off"} {
		s := newHome(t).justLost("effects=" + effects)
		s.typeAt("error quarter dread rare ", 20)
		s.press(input.Enter)
		s.sees("Results", "Stop typing")
		s.wait(1)
		s.misses("Stop typing")
		s.press("r")
		s.sees("TIME 0:00")
	}
}

func TestResultsWaitLongerForASlowTypist(t *testing.T) {
	s := newHome(t).launch("misses=1")
	s.begin()
	for s.player.Saves.Current() != nil {
		s.typeAt("0", 80)
	}
	s.typeAt("a rare error", 80)
	s.sees("Results", "Stop typing")
}

func TestPressingOnlyRSoonPlaysAgain(t *testing.T) {
	for _, keys := range []string{"rrrr", "wordsrrrrrr"} {
		s := newHome(t).justLost("effects=off")
		s.typeAt(keys, 15)
		s.sees("TIME 0:00")
	}
}

func TestTheMenuReopensTheLastResults(t *testing.T) {
	h := newHome(t)
	h.launch().misses("Last Results")
	s := h.justLost()
	s.waitFor("play again")
	before := s.screen()
	s.press(input.Enter)
	s.open("Mode", "Race")
	s.press(input.Esc)
	if s.open("Last Results"); s.screen() != before {
		t.Errorf("they were\n%s\nand are\n%s", before, s.screen())
	}
	s.press("r")
	if s.sees("TIME 0:00", "MISSES 0/1"); len(h.history()) != 1 {
		t.Error(h.history())
	}
}
