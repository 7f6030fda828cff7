package play_test

import (
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

const coachedText = "the cloud found our house because young people would sit and run until their music is over "

// typeCoached types a text evenly, but for "ou" and "because", and with a corrected typo in "people".
func typeCoached(s *scenetest.Session, text string) {
	for word := range strings.SplitAfterSeq(text, " ") {
		for i, r := range word {
			ticks := 8
			if word == "because " || strings.HasSuffix(word[:i+1], "ou") {
				ticks = 20
			}
			if word == "people " && i == 2 {
				s.TypeAt("x", ticks)
				s.Press(input.Backspace)
			}
			s.TypeAt(string(r), ticks)
		}
	}
}

func TestResultsCoachAndPDrillsWhatTheyName(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("words", strings.TrimSpace(coachedText))
	s := h.Launch("mode=sprint", "wordfile=words", "sprintWords=2")
	s.Begin()
	typeCoached(s, coachedText+coachedText)
	s.Wait(3)
	s.Sees("Slow  because", "Mistyped  people", "Coach  because +150% · ou +150%  ", "p practise")
	s.Misses("drill misses")
	s.Type("p")
	s.Sees("LEFT 5", "because", "people")
}

func TestAnEvenTypistHearsNothingFromTheCoach(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("words", strings.TrimSpace(coachedText))
	s := h.Launch("mode=sprint", "wordfile=words", "sprintWords=2")
	s.Begin()
	s.TypeAt(coachedText+coachedText, 8)
	s.Wait(3)
	s.Type("p")
	s.Sees("Results")
	s.Misses("Coach")
	s.Misses("practise")
}

func TestBothDrillsAreOfferedOnTheSmallestScreen(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("words", "red")
	s := h.Launch("mode=sprint", "wordfile=words", "sprintWords=2")
	s.Begin()
	s.TypeAt("rxd red", 10)
	s.Wait(3)
	s.Sees("Mistyped  red", "Missed: 1", "d drill misses", "p practise")
}

func TestStopOnErrorIsAKindOfSprintOfItsOwn(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("words", "red")
	s := h.Launch("mode=sprint", "wordfile=words", "sprintWords=2", "stopOnError=true")
	s.Begin()
	s.Misses("delete word")
	s.TypeAt("rx ed red", 10)
	s.Sees("Mistyped  red")
	s.Misses("Missed")
	if games := h.History(); len(games) != 1 || games[0].Variant != "stop on error" || games[0].Right != 2 {
		t.Errorf("%+v", games)
	}
}
