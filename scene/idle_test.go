package scene

import (
	"os"
	"strings"
	"testing"

	"typelane/input"
	"typelane/persist/history"
)

// timedRun types some keys in a sprint of 15 seconds, at 60 WPM, and stops at the results.
func (h *home) timedRun(keys string) *session {
	h.wordfile("one", "fox")
	s := h.launch("mode=sprint", "wordfile=one", "sprintSeconds=15")
	s.begin()
	s.typeAt(keys, 12)
	s.waitFor("Results")
	return s
}

func TestARunThatWasWalkedAwayFromSetsNothing(t *testing.T) {
	h := newHome(t)
	h.timedRun("fox fox f").sees("The clock ran on without you")
	if ghosts, _ := os.ReadDir(h.dirs.GhostFolder()); len(ghosts) > 0 {
		t.Error(ghosts)
	}
	h.timedRun(strings.Repeat("fox ", 19)[:75]).sees("your first game", "pace car (40 WPM)")
	h.timedRun("f").misses("#2")
	games := h.history()
	if len(games) != 3 || games[0].Ranked() || !games[1].Ranked() || !games[2].Idle {
		t.Fatalf("%+v", games)
	}

	// Neither do a run with one key that was stored with no mark, and a quiz that was left for a while.
	unmarked, quiz := games[2], games[0]
	unmarked.ID, unmarked.Idle, unmarked.Abandoned = "unmarked", false, false
	quiz.ID, quiz.Abandoned = "quiz", false
	for _, game := range []history.Record{unmarked, quiz} {
		if err := history.Add(t.Context(), h.dirs, history.Game{Record: game}); err != nil {
			t.Fatal(err)
		}
	}
	s := h.launch("mode=sprint", "wordfile=one", "sprintSeconds=15")
	s.open("Start")
	s.sees("The pace car does 60 WPM")
	s = h.launch()
	s.open("Statistics")
	s.press(input.Right)
	s.seesLine(`LATELY 60\b`)
}

func TestGamesThatWereLeftToThemselvesDoNotLowerTheFirstWave(t *testing.T) {
	h := newHome(t)
	h.reached(nil, 25)
	h.reached(func(game *history.Record) { game.Idle = true }, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
	s := h.launch()
	s.open("Start")
	s.sees("You start at wave")
}
