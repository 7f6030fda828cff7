package scene

import (
	"strings"
	"testing"
)

// sprintOn types a list of one word, and stops at the results.
func (h *home) sprintOn(ticksPerKey int, flags ...string) *session {
	h.wordfile("one", "fox")
	s := h.launch(append(flags, "mode=sprint", "wordfile=one", "sprintWords=5")...)
	s.begin()
	s.typeAt("fox fox fox fox fox", ticksPerKey)
	s.waitFor("Results")
	return s
}

func TestUnlikeGamesShareNoBestAndNoGhost(t *testing.T) {
	h := newHome(t)
	h.sprintOn(10).sees("your first game")
	h.sprintOn(20, "maxWordLength=3").sees("your first game", "pace car")
	h.sprintOn(15, "maxWordLength=3").sees("#1 of 2", "You beat your ghost")
	h.sprintOn(15).sees("#2 of 2", "You lost to your ghost")
	if games := h.history(); games[0].Variant != "" || games[1].Variant != "max word length 3" || games[1].Source != games[0].Source || games[1].Length != games[0].Length {
		t.Errorf("%+v", games)
	}
}

func TestAPasteIsListedButSetsNoBestAndNoGhost(t *testing.T) {
	h := newHome(t)
	h.wordfile("one", "fox")
	s := h.launch("mode=sprint", "wordfile=one", "sprintWords=5")
	s.begin()
	for _, part := range strings.SplitAfter("fox fox fox fox fox", " ") {
		s.tick(1)
		s.write(part)
	}
	s.waitFor("like a paste: no best, no ghost")
	h.sprintOn(10).sees("your first game", "pace car")
	if games := h.history(); len(games) != 2 || !games[0].Pasted || games[1].Pasted {
		t.Errorf("%+v", games)
	}
	s = h.launch()
	s.open("Statistics")
	s.sees("1 game here, 2 in all")
}
