package play_test

import (
	"os"
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

// launchOn is launch with a text or code in place of the wordfile.
func launchOn(h *scenetest.Home, text, code string, flags ...string) *scenetest.Session {
	h.Helper()
	launch := h.NewLaunch(append(flags, "mode=sprint")...)
	launch.Text, launch.Code = text, code
	return h.LaunchAs(launch)
}

func TestABookGoesOnWhereItStoppedUnlessItIsStartedOver(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("book.txt", "one two three four five six")
	s := launchOn(h, "book.txt", "", "sprintWords=2")
	s.Press(input.Enter, input.Enter)
	s.TypeAt("one two", 20)
	s = launchOn(h, "book.txt", "", "sprintWords=2")
	s.Press(input.Enter)
	s.Sees("where you stopped", "b [ ] start over")
	s.Press("b", "b", input.Enter)
	s.Sees("three four")
	s.Press(input.Esc)
	s.MoveTo("Start")
	s.Press(input.Enter, "b", input.Enter, input.Tab)
	s.Sees("one two")
}

func TestRunsOnBooksAndCodeResumeWithTheirSourceGone(t *testing.T) {
	for _, c := range []struct{ text, code, content, first, rest string }{
		{text: "book.txt", content: "one two three", first: "one t", rest: "wo"},
		{code: "a.py", content: "def f():\n  a = 1\n  b = 2\n  c = 3\n  return a\n", first: "def f():", rest: "\na = 1\nb = 2\nc = 3\nreturn a"},
	} {
		h := scenetest.NewHome(t)
		h.WriteFile(c.text+c.code, c.content)
		s := launchOn(h, c.text, c.code, "sprintWords=2")
		s.Press(input.Enter, input.Enter)
		s.TypeAt(c.first, 20)
		s.Press(input.Esc)
		if err := os.Remove(c.text + c.code); err != nil {
			t.Fatal(err)
		}
		s = h.Launch()
		s.Press(input.Enter)
		for _, r := range c.rest {
			s.Tick(20)
			s.Press(map[bool]input.Key{true: input.Enter, false: input.Char(r)}[r == '\n'])
		}
		s.Sees("Results", "ACCURACY 100%")
	}
}
