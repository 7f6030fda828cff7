package scene

import (
	"testing"

	"typelane/input"
)

// ready opens a window on the book, at Ready? of a run of two words.
func (h *home) ready() *session {
	h.Helper()
	s := h.launchOn("book.txt", "", "sprintWords=2")
	s.open("Start")
	return s
}

func (h *home) readOn(runs ...string) {
	h.Helper()
	for _, run := range runs {
		s := h.ready()
		s.press(input.Enter)
		s.typeAt(run, 20)
		s.waitFor("Results")
	}
}

func (h *home) goesOnAt(text string) {
	h.Helper()
	s := h.ready()
	s.press(input.Enter)
	s.seesLine(`│ +` + text)
}

const eightWords = "one two three four five six seven eight"

func TestAWindowThatWasOvertakenLeavesTheBookmark(t *testing.T) {
	for name, c := range map[string]struct {
		before, meanwhile []string
		run, want         string
	}{
		"in the middle":        {nil, []string{"one two", "three four"}, "one two", "five six"},
		"past the end":         {[]string{"one two"}, []string{"three four", "five six", "seven eight"}, "three four", "one two"},
		"into a second time":   {[]string{"one two", "three four", "five six"}, []string{"seven eight", "one two"}, "seven eight", "three four"},
		"and one that was not": {[]string{"one two"}, nil, "three four", "five six"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.write("book.txt", eightWords)
			h.readOn(c.before...)
			paused := h.ready()
			paused.press(input.Enter)
			paused.typeAt(c.run[:2], 20)
			h.readOn(c.meanwhile...)
			paused.typeAt(c.run[2:], 20)
			paused.waitFor("Results")
			h.goesOnAt(c.want)
		})
	}
}

func TestARunThatWasDealtEarlierDoesNotStartTheBookOver(t *testing.T) {
	h := newHome(t)
	h.write("book.txt", eightWords)
	waiting := h.ready()
	h.readOn("one two", "three four")
	waiting.press(input.Enter)
	waiting.sees("one two")
	h.goesOnAt("five six")
}

func TestAnEditedBookKeepsItsPlace(t *testing.T) {
	const rest = " and then the story goes on for long enough that an edit can lie well beyond the place"
	for edited, want := range map[string]string{
		"A preface. " + eightWords + rest: "five six", eightWords[4:] + rest: "five six", eightWords + rest + " The end.": "five six",
		"quite another book": "quite another",
	} {
		h := newHome(t)
		h.write("book.txt", eightWords+rest)
		h.readOn("one two", "three four")
		h.write("book.txt", edited)
		h.goesOnAt(want)
	}
}
