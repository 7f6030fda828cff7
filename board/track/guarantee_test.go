package track_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/board/track"
	"typelane/board/track/tracktest"
	"typelane/persist/testenv"
)

// TestMain gives the property tests a fixed seed, which -rapid.seed on the command line overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func checkSolvable(t failer, r run, about string) {
	t.Helper()
	if _, ok := tracktest.Solve(r.rows, middle(len(r.rows[0]))); !ok {
		t.Fatalf("%s: no way through\n%s", about, r)
	}
}

// checkCaps holds generated rows to their level. One corridor may be two cells wide, where it bends.
func checkCaps(t failer, r run, about string) {
	t.Helper()
	for i, row := range r.rows {
		room := len(row) - r.levels[i]
		trails, passes := bytes.Count(row, []byte(".")), bytes.Count(row, []byte(","))
		if room == 0 && bytes.Contains(row, []byte("..")) {
			trails--
		}
		if passes > room || trails < 1 || trails > max(1, room) {
			t.Fatalf("%s: row %d, %s, breaks level %d", about, i, row, r.levels[i])
		}
	}
}

// checkNoDeadEnds works back from the last row, to show that every trail cell leads there without a hit.
func checkNoDeadEnds(t failer, r run, about string) {
	t.Helper()
	leadsOn := ^uint32(0)
	for i := len(r.rows) - 1; i >= 0; i-- {
		var free, trail uint32
		for column, cell := range r.rows[i] {
			if cell != track.Obstacle && cell != track.Enemy {
				free |= 1 << column
			}
			if cell == track.Trail {
				trail |= 1 << column
			}
		}
		exits := leadsOn & free
		leadsOn = (exits | exits<<1 | exits>>1) & free
		if trail&^leadsOn != 0 {
			t.Fatalf("%s: a trail in row %d is a dead end\n%s", about, i, r)
		}
	}
}

func TestGeneratedRowsLeaveAWayAtEveryWidthAndLevel(t *testing.T) {
	parsed := parse(t, "infiniteTailWhere staticLengthFinitePart 50")
	seed := uint64(0)
	for width := 1; width <= track.MaxWidth; width++ {
		for level := range width + 1 {
			for round := range testenv.Seeds(6, 20) {
				seed++
				c := track.Config{Width: width, Level: level, StartLength: round % 3}
				r, about := generate(t, parsed, c, seed, 60), fmt.Sprintf("%+v, seed %d", c, seed)
				checkSolvable(t, r, about)
				checkCaps(t, r, about)
				checkNoDeadEnds(t, r, about)
			}
		}
	}
}

func TestTrailsMergeBeforeTheLevelJumps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, track.MaxWidth).Draw(t, "width")
		source := "infiniteTailWhere"
		for range rapid.IntRange(1, 8).Draw(t, "parts") {
			source += fmt.Sprintf(" withDifficultyLevelAmount %s dynamicLengthFinitePart 1 %d",
				rapid.SampledFrom([]string{"0", "0.5", "0.8", "1"}).Draw(t, "amount"), rapid.IntRange(1, 90).Draw(t, "most"))
		}
		r := generate(t, parse(t, source), track.Config{Width: width}, rapid.Uint64().Draw(t, "seed"), 600)
		checkSolvable(t, r, source)
		checkCaps(t, r, source)
		checkNoDeadEnds(t, r, source)
	})
}

func TestEveryTrailLeadsToTheNextOpening(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(3, track.MaxWidth).Draw(t, "width")
		gate := func() string {
			return fmt.Sprintf(`leftPredefinedPart = "%s."`, strings.Repeat("=", rapid.IntRange(0, width-1).Draw(t, "gate")))
		}
		// The rows before a gate come from a repeat, and the gate from an either in the tail's next round.
		source := fmt.Sprintf(`staticLengthFinitePart %[1]d infiniteTailWhere
			eitherSequenceWhere %s eitherSequenceWhere %s eitherSequenceWhere %s eitherSequenceEnd
			repeatedSequenceWhere %[1]d dynamicLengthFinitePart 1 %[5]d sequenceEnd`,
			width-1, gate(), gate(), gate(), rapid.IntRange(1, 4).Draw(t, "most"))
		c := track.Config{Width: width, Level: rapid.IntRange(0, width).Draw(t, "level")}
		r := generate(t, parse(t, source), c, rapid.Uint64().Draw(t, "seed"), 500)
		checkSolvable(t, r, source)
		checkCaps(t, r, source)
		checkNoDeadEnds(t, r, source)
	})
}

// Generated rows can do no better than wholly open ones, and must do no worse.
func TestGeneratedRowsFindAWayWheneverOpenRowsWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(2, 9).Draw(t, "width")
		cells := rapid.SliceOfN(rapid.SampledFrom([]byte("...,,==K%")), width, width)
		var source string
		var open [][]byte
		for range rapid.IntRange(1, 7).Draw(t, "parts") {
			gap := rapid.IntRange(0, 5).Draw(t, "gap")
			first, last := cells.Draw(t, "first"), cells.Draw(t, "last")
			last[rapid.IntRange(0, width-1).Draw(t, "trail")] = track.Trail
			source += fmt.Sprintf("staticLengthFinitePart %d leftPredefinedPart = %q %q\n", gap, first, last)
			for range gap {
				open = append(open, bytes.Repeat([]byte{track.Trail}, width))
			}
			open = append(open, first, last)
		}
		c := track.Config{Width: width, Level: rapid.IntRange(0, width).Draw(t, "level")}
		r := generate(t, parse(t, source), c, rapid.Uint64().Draw(t, "seed"), 100)
		for length := 1; length <= len(open); length++ {
			if _, ok := tracktest.Solve(open[:length], middle(width)); ok {
				checkSolvable(t, run{rows: r.rows[:length]}, source)
			}
		}
	})
}

func TestGeneratedRowsRecoverFromAWall(t *testing.T) {
	parsed := parse(t, `leftPredefinedPart = "=" "." staticLengthFinitePart 8 rightPredefinedPart = "."`)
	for level := range 10 {
		r := generate(t, parsed, track.Config{Width: 9, Level: level}, 1, 100)
		if _, ok := tracktest.Solve(r.rows[1:], 0); !ok {
			t.Errorf("level %d: no way on after the wall\n%s", level, r)
		}
	}
}
