package play_test

import (
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/scenetest"
)

// sprinting begins a sprint on a list of one word.
func sprinting(h *scenetest.Home, flags ...string) *scenetest.Session {
	h.Wordfile("one", "badge")
	s := h.Launch(append([]string{"mode=sprint", "wordfile=one"}, flags...)...)
	s.Press(input.Enter, input.Enter)
	return s
}

func TestTabAndCtrlRStartANewRunAtOnce(t *testing.T) {
	for _, key := range []input.Key{input.Tab, "Ctrl-R"} {
		s := sprinting(scenetest.NewHome(t))
		s.TypeAt("badge ba", 20)
		s.Sees("LEFT 24")
		s.Press(key)
		s.Sees("LEFT 25", "TIME 0:00")
		s.Type("badge ")
		if len(s.History()) > 0 {
			t.Error("the run that was given up is in the history")
		}
		s.Sees("LEFT 24")
	}
}

func TestAKeyThatIsBoundAlreadyDoesNotRestart(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Keys(), `{"clear-line": ["Ctrl-R", "Tab"], "hint": ["F1"]}`)
	s := sprinting(h)
	s.Type("badge ba")
	s.Press("Ctrl-R", input.Tab)
	s.Type("badge ")
	s.Sees("LEFT 23", "ACC 100%")
	if len(s.Player.Notices.All()) > 0 {
		t.Error(s.Player.Notices.All())
	}
}

func TestTabStillHintsAndNeverEndsAGameOfFly(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("cards", "Hund,dog")
	s := h.Launch("mode=sprint", "wordfile=cards")
	s.Press(input.Enter, input.Enter, input.Tab)
	s.Sees("hint: Hund = d")
	s = scenetest.NewHome(t).Launch()
	s.Press(input.Enter, input.Enter)
	s.Wait(3)
	s.Press(input.Tab)
	s.Sees("TIME 0:03")
}

func TestReadyChangesTheRunAndRemembers(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("mode=sprint", "sprintWords=70")
	s.Press(input.Enter, input.Right)
	s.Sees("← 100 words →", "[ ] punctuation")
	s.Press(input.Right, input.Right, "p", "n")
	s.Sees("← 30 seconds →", "[x] punctuation", "[x] numbers")
	s = h.Launch("mode=sprint", "seed=1")
	s.Press(input.Enter, input.Left, input.Left, input.Left, input.Enter)
	s.Sees("LEFT 50")
	s.SeesLine(`[a-z][.!?] `)
}

func TestTheSpaceAfterAPauseEndsTheWord(t *testing.T) {
	s := sprinting(scenetest.NewHome(t))
	s.Type("badge")
	s.Stack.Handle(engine.Event{Away: true})
	s.Type(" badge ")
	s.Sees("LEFT 23", "ACC 100%")
}

func TestResultsMarkTheErrors(t *testing.T) {
	s := sprinting(scenetest.NewHome(t), "sprintWords=4")
	s.TypeAt("badge bxdge badge badge", 20)
	s.Sees("× errors")
	if strings.Count(s.Screen(), "×") < 2 {
		t.Error(s.Screen())
	}
}

func TestTabAndCtrlRRestartFromTheResultsWithNoWait(t *testing.T) {
	for _, key := range []input.Key{input.Tab, "Ctrl-R"} {
		s := sprinting(scenetest.NewHome(t), "sprintWords=2")
		s.TypeAt("badge badge", 20)
		s.Sees("Results")
		s.Press(key, input.Enter)
		s.Sees("LEFT 2", "TIME 0:00")
	}
}

func TestASprintIsPlacedByItsSpeed(t *testing.T) {
	s := sprinting(scenetest.NewHome(t), "sprintWords=2")
	s.TypeAt("badge badge", 20)
	s.Press(input.Tab)
	s.TypeAt("badge badge", 10)
	s.Sees("a new best, up from 39.6 WPM!")
	s.Press(input.Tab)
	s.TypeAt("badge badge", 30)
	s.Sees("Your best is 79.2 WPM.")
}
