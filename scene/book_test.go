package scene

import (
	"os"
	"testing"

	"typelane/input"
)

// launchOn is launch with a text or code in place of the wordfile.
func (h *home) launchOn(text, code string, flags ...string) *session {
	h.Helper()
	launch := h.newLaunch(append(flags, "mode=sprint")...)
	launch.Text, launch.Code = text, code
	return h.launchAs(launch)
}

func TestABookGoesOnWhereItStoppedUnlessItIsStartedOver(t *testing.T) {
	h := newHome(t)
	h.write("book.txt", "one two three four five six")
	s := h.launchOn("book.txt", "", "sprintWords=2")
	s.press(input.Enter, input.Enter)
	s.typeAt("one two", 20)
	s = h.launchOn("book.txt", "", "sprintWords=2")
	s.press(input.Enter)
	s.sees("where you stopped", "b [ ] start over")
	s.press("b", "b", input.Enter)
	s.sees("three four")
	s.press(input.Esc)
	s.moveTo("Start")
	s.press(input.Enter, "b", input.Enter, input.Tab)
	s.sees("one two")
}

func TestRunsOnBooksAndCodeResumeWithTheirSourceGone(t *testing.T) {
	for _, c := range []struct{ text, code, content, first, rest string }{
		{text: "book.txt", content: "one two three", first: "one t", rest: "wo"},
		{code: "a.py", content: "def f():\n  a = 1\n  b = 2\n  c = 3\n  return a\n", first: "def f():", rest: "\na = 1\nb = 2\nc = 3\nreturn a"},
	} {
		h := newHome(t)
		h.write(c.text+c.code, c.content)
		s := h.launchOn(c.text, c.code, "sprintWords=2")
		s.press(input.Enter, input.Enter)
		s.typeAt(c.first, 20)
		s.press(input.Esc)
		if err := os.Remove(c.text + c.code); err != nil {
			t.Fatal(err)
		}
		s = h.launch()
		s.press(input.Enter)
		for _, r := range c.rest {
			s.tick(20)
			s.press(map[bool]input.Key{true: input.Enter, false: input.Char(r)}[r == '\n'])
		}
		s.sees("Results", "ACCURACY 100%")
	}
}
