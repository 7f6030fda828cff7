package play_test

import (
	"strings"
	"testing"

	"typelane/scene/scenetest"
)

// sprintOn types a list of one word, and stops at the results.
func sprintOn(h *scenetest.Home, ticksPerKey int, flags ...string) *scenetest.Session {
	h.Wordfile("one", "fox")
	s := h.Launch(append(flags, "mode=sprint", "wordfile=one", "sprintWords=5")...)
	s.Begin()
	s.TypeAt("fox fox fox fox fox", ticksPerKey)
	s.WaitFor("Results")
	return s
}

func TestUnlikeGamesShareNoBestAndNoGhost(t *testing.T) {
	h := scenetest.NewHome(t)
	sprintOn(h, 10).Sees("your first game")
	sprintOn(h, 20, "maxWordLength=3").Sees("your first game", "pace car")
	sprintOn(h, 15, "maxWordLength=3").Sees("#1 of 2", "You beat your ghost")
	sprintOn(h, 15).Sees("#2 of 2", "You lost to your ghost")
	if games := h.History(); games[0].Variant != "" || games[1].Variant != "max word length 3" || games[1].Source != games[0].Source || games[1].Length != games[0].Length {
		t.Errorf("%+v", games)
	}
}

func TestAPasteIsListedButSetsNoBestAndNoGhost(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "fox")
	s := h.Launch("mode=sprint", "wordfile=one", "sprintWords=5")
	s.Begin()
	for _, part := range strings.SplitAfter("fox fox fox fox fox", " ") {
		s.Tick(1)
		s.Type(part)
	}
	s.WaitFor("like a paste: no best, no ghost")
	sprintOn(h, 10).Sees("your first game", "pace car")
	if games := h.History(); len(games) != 2 || !games[0].Pasted || games[1].Pasted {
		t.Errorf("%+v", games)
	}
	s = h.Launch()
	s.Open("Statistics")
	s.Sees("1 game here, 2 in all")
}
