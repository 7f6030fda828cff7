package scene

import (
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
)

// sprinting begins a sprint on a list of one word.
func sprinting(h *home, flags ...string) *session {
	h.wordfile("one", "badge")
	s := h.launch(append([]string{"mode=sprint", "wordfile=one"}, flags...)...)
	s.press(input.Enter, input.Enter)
	return s
}

func TestTabAndCtrlRStartANewRunAtOnce(t *testing.T) {
	for _, key := range []input.Key{input.Tab, "Ctrl-R"} {
		s := sprinting(newHome(t))
		s.typeAt("badge ba", 20)
		s.sees("LEFT 24")
		s.press(key)
		s.sees("LEFT 25", "TIME 0:00")
		if s.write("badge "); len(s.history()) > 0 {
			t.Error("the run that was given up is in the history")
		}
		s.sees("LEFT 24")
	}
}

func TestAKeyThatIsBoundAlreadyDoesNotRestart(t *testing.T) {
	h := newHome(t)
	h.write(h.dirs.Keys(), `{"clear-line": ["Ctrl-R", "Tab"], "hint": ["F1"]}`)
	s := sprinting(h)
	s.write("badge ba")
	s.press("Ctrl-R", input.Tab)
	s.write("badge ")
	if s.sees("LEFT 23", "ACC 100%"); len(s.player.Notices.All()) > 0 {
		t.Error(s.player.Notices.All())
	}
}

func TestTabStillHintsAndNeverEndsAGameOfFly(t *testing.T) {
	h := newHome(t)
	h.wordfile("cards", "Hund,dog")
	s := h.launch("mode=sprint", "wordfile=cards")
	s.press(input.Enter, input.Enter, input.Tab)
	s.sees("hint: Hund = d")
	s = newHome(t).launch()
	s.press(input.Enter, input.Enter)
	s.wait(3)
	s.press(input.Tab)
	s.sees("TIME 0:03")
}

func TestReadyChangesTheRunAndRemembers(t *testing.T) {
	h := newHome(t)
	s := h.launch("mode=sprint", "sprintWords=70")
	s.press(input.Enter, input.Right)
	s.sees("← 100 words →", "[ ] punctuation")
	s.press(input.Right, input.Right, "p", "n")
	s.sees("← 30 seconds →", "[x] punctuation", "[x] numbers")
	s = h.launch("mode=sprint")
	s.press(input.Enter, input.Left, input.Left, input.Left, input.Enter)
	s.sees("LEFT 50")
	s.seesLine(`[a-z][.!?] `)
}

func TestTheSpaceAfterAPauseEndsTheWord(t *testing.T) {
	s := sprinting(newHome(t))
	s.write("badge")
	s.stack.Handle(engine.Event{Away: true})
	s.write(" badge ")
	s.sees("LEFT 23", "ACC 100%")
}

func TestResultsMarkTheErrors(t *testing.T) {
	s := sprinting(newHome(t), "sprintWords=4")
	s.typeAt("badge bxdge badge badge", 20)
	if s.sees("× errors"); strings.Count(s.screen(), "×") < 2 {
		t.Error(s.screen())
	}
}

func TestTabAndCtrlRRestartFromTheResultsWithNoWait(t *testing.T) {
	for _, key := range []input.Key{input.Tab, "Ctrl-R"} {
		s := sprinting(newHome(t), "sprintWords=2")
		s.typeAt("badge badge", 20)
		s.sees("Results")
		s.press(key, input.Enter)
		s.sees("LEFT 2", "TIME 0:00")
	}
}

func TestASprintIsPlacedByItsSpeed(t *testing.T) {
	s := sprinting(newHome(t), "sprintWords=2")
	s.typeAt("badge badge", 20)
	s.press(input.Tab)
	s.typeAt("badge badge", 10)
	s.sees("a new best, up from 39.6 WPM!")
	s.press(input.Tab)
	s.typeAt("badge badge", 30)
	s.sees("Your best is 79.2 WPM.")
}
