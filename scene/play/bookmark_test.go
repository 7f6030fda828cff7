package play_test

import (
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

// ready opens a window on the book, at Ready? of a run of two words.
func ready(h *scenetest.Home) *scenetest.Session {
	h.Helper()
	s := launchOn(h, "book.txt", "", "sprintWords=2")
	s.Open("Start")
	return s
}

func readOn(h *scenetest.Home, runs ...string) {
	h.Helper()
	for _, run := range runs {
		s := ready(h)
		s.Press(input.Enter)
		s.TypeAt(run, 20)
		s.WaitFor("Results")
	}
}

func goesOnAt(h *scenetest.Home, text string) {
	h.Helper()
	s := ready(h)
	s.Press(input.Enter)
	s.SeesLine(`│ +` + text)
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
			h := scenetest.NewHome(t)
			h.WriteFile("book.txt", eightWords)
			readOn(h, c.before...)
			paused := ready(h)
			paused.Press(input.Enter)
			paused.TypeAt(c.run[:2], 20)
			readOn(h, c.meanwhile...)
			paused.TypeAt(c.run[2:], 20)
			paused.WaitFor("Results")
			goesOnAt(h, c.want)
		})
	}
}

func TestARunThatWasDealtEarlierDoesNotStartTheBookOver(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("book.txt", eightWords)
	waiting := ready(h)
	readOn(h, "one two", "three four")
	waiting.Press(input.Enter)
	waiting.Sees("one two")
	goesOnAt(h, "five six")
}

func TestAnEditedBookKeepsItsPlace(t *testing.T) {
	const rest = " and then the story goes on for long enough that an edit can lie well beyond the place"
	for edited, want := range map[string]string{
		"A preface. " + eightWords + rest: "five six", eightWords[4:] + rest: "five six", eightWords + rest + " The end.": "five six",
		"quite another book": "quite another",
	} {
		h := scenetest.NewHome(t)
		h.WriteFile("book.txt", eightWords+rest)
		readOn(h, "one two", "three four")
		h.WriteFile("book.txt", edited)
		goesOnAt(h, want)
	}
}
