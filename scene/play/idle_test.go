package play_test

import (
	"os"
	"strings"
	"testing"

	"typelane/input"
	"typelane/persist/history"
	"typelane/scene/scenetest"
)

// timedRun types some keys in a sprint of 15 seconds, at 60 WPM, and stops at the results.
func timedRun(h *scenetest.Home, keys string) *scenetest.Session {
	h.Wordfile("one", "fox")
	s := h.Launch("mode=sprint", "wordfile=one", "sprintSeconds=15")
	s.Begin()
	s.TypeAt(keys, 12)
	s.WaitFor("Results")
	return s
}

func TestARunThatWasWalkedAwayFromSetsNothing(t *testing.T) {
	h := scenetest.NewHome(t)
	timedRun(h, "fox fox f").Sees("The clock ran on without you")
	if ghosts, _ := os.ReadDir(h.Dirs.GhostFolder()); len(ghosts) > 0 {
		t.Error(ghosts)
	}
	timedRun(h, strings.Repeat("fox ", 19)[:75]).Sees("your first game", "pace car (40 WPM)")
	timedRun(h, "f").Misses("#2")
	games := h.History()
	if len(games) != 3 || games[0].Ranked() || !games[1].Ranked() || !games[2].Idle {
		t.Fatalf("%+v", games)
	}

	// Neither do a run with one key that was stored with no mark, and a quiz that was left for a while.
	unmarked, quiz := games[2], games[0]
	unmarked.ID, unmarked.Idle, unmarked.Abandoned = "unmarked", false, false
	quiz.ID, quiz.Abandoned = "quiz", false
	for _, game := range []history.Record{unmarked, quiz} {
		if err := history.Add(t.Context(), h.Dirs, history.Game{Record: game}); err != nil {
			t.Fatal(err)
		}
	}
	s := h.Launch("mode=sprint", "wordfile=one", "sprintSeconds=15")
	s.Open("Start")
	s.Sees("The pace car does 60 WPM")
	s = h.Launch()
	s.Open("Statistics")
	s.Press(input.Right)
	s.SeesLine(`LATELY 60\b`)
}

func TestGamesThatWereLeftToThemselvesDoNotLowerTheFirstWave(t *testing.T) {
	h := scenetest.NewHome(t)
	reached(h, nil, 25)
	reached(h, func(game *history.Record) { game.Idle = true }, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
	s := h.Launch()
	s.Open("Start")
	s.Sees("You start at wave")
}
