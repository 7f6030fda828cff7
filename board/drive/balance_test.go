package drive

import (
	"fmt"
	"slices"
	"testing"

	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/typing/typisttest"
	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/tracks"
)

const (
	second = game.TicksPerSecond
	minute = 60 * second
)

func setupOf(t testing.TB, wordfile, trackName string) game.Setup {
	t.Helper()
	source, err := library.Library{}.Find(wordfile)
	if err != nil {
		t.Fatal(err)
	}
	list, err := source.Load(wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	text, _ := tracks.Builtin(trackName)
	return game.Setup{List: list, Source: wordfile, Seed: 1, Track: text, TrackName: trackName, TrackFile: trackName, Options: game.Options{
		Pace: "normal", Match: "auto", Submit: "auto", HitPoints: 3, Level: 2, StartRows: 3, TrackWidth: 5}}
}

func begin(t testing.TB, setup game.Setup) *run {
	t.Helper()
	g, _, err := start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g.(*run)
}

// nearest returns the prompt to answer next. A bold player takes the side way while its sign is still far.
func (g *run) nearest(bold bool) *typing.Word {
	switch {
	case len(g.Words) == 0:
		return nil
	case bold && len(g.Words) > 1 && g.Words[1].Row == g.Words[0].Row && g.distanceTo(&g.Words[0]) > 4500:
		return &g.Words[1]
	}
	return &g.Words[0]
}

// outcome has the medians of some games.
type outcome struct{ seconds, rows, score, busy, firstCrash, firstNearMiss, nearMissPercent int }

func (o outcome) String() string {
	return fmt.Sprintf("%s, %4d rows, %5d points, busy for %d%%, first crash at %s, first near miss at %s, %d%% near misses",
		game.Clock(o.seconds*second), o.rows, o.score, o.busy, game.Clock(o.firstCrash*second),
		game.Clock(o.firstNearMiss*second), o.nearMissPercent)
}

func playMany(t *testing.T, setup game.Setup, wpm float64, bold bool, games int) outcome {
	var all [7][]int
	for setup.Seed = range uint64(games) {
		g, typist, busy, safe, calm := begin(t, setup), typisttest.New(wpm, 0.03, setup.Seed), 0, 0, 0
		for !g.Over() && g.Ticks < 30*minute {
			g.Step()
			typist.Tick(g, &g.Field, func() *typing.Word { return g.nearest(bold) })
			if typist.Busy() {
				busy++
			}
			if len(g.Missed) == 0 {
				safe++
			}
			if g.NearMisses == 0 {
				calm++
			}
		}
		for i, figure := range [...]int{
			g.Ticks / second, g.Row, g.Score, 100 * busy / g.Ticks, safe / second, calm / second, 100 * g.NearMisses / max(g.Cleared, 1),
		} {
			all[i] = append(all[i], figure)
		}
	}
	median := func(i int) int { return slices.Sorted(slices.Values(all[i]))[games/2] }
	return outcome{median(0), median(1), median(2), median(3), median(4), median(5), median(6)}
}

func TestBalance(t *testing.T) {
	setup := setupOf(t, "english", "default")
	var slower [2]outcome
	for _, wpm := range []float64{30, 60, 100, 140} {
		for i, style := range [...]string{"careful", "bold"} {
			o := playMany(t, setup, wpm, i == 1, testenv.Seeds(5, 50))
			t.Logf("%3.0f WPM, %-7s %v", wpm, style, o)
			if o.busy < 80 || o.seconds < 2*60 || o.seconds > 5*60 || o.rows <= slower[i].rows {
				t.Error("that misses a target")
			}
			if o.firstNearMiss > 30 || o.firstCrash < 90 || o.nearMissPercent > 40 {
				t.Error("the opening must be close, but not deadly, and most answers must be in good time")
			}
			slower[i] = o
		}
		if slower[1].score <= slower[0].score {
			t.Error("the side ways do not pay")
		}
	}
}

func TestBalanceGivesABeginnerAnEarlyNearMiss(t *testing.T) {
	for _, wpm := range []float64{10, 15, 20} {
		o := playMany(t, setupOf(t, "english", "default"), wpm, false, testenv.Seeds(15, 50))
		t.Logf("%.0f WPM: %v", wpm, o)
		if o.firstNearMiss > 30 || o.firstCrash <= o.firstNearMiss {
			t.Error("that misses a target")
		}
	}
}

func TestEveryPaceAndListMakesAGame(t *testing.T) {
	for _, c := range []struct {
		list, pace string
		wpm        float64
	}{
		{"english", "gentle", 5}, {"english", "gentle", 200}, {"english", "fast", 100}, {"emoji-animals", "normal", 40}, {"rust", "normal", 70},
	} {
		setup := setupOf(t, c.list, "default")
		setup.Pace = c.pace
		o := playMany(t, setup, c.wpm, true, testenv.Seeds(1, 9))
		t.Logf("%s, %s, %.0f WPM: %v", c.list, c.pace, c.wpm, o)
		if o.seconds < 2*60 || o.seconds > 12*60 {
			t.Error("too short or too long")
		}
	}
}
