package race_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/track/tracktest"
	"typelane/input"
	"typelane/wordfiles/tracks"
)

const rowTicks = boardtest.Second / 2

func onRows(t *testing.T, rows ...string) *boardtest.Player {
	setup := boardtest.Defaults()
	setup.StartRows, setup.TrackWidth = 0, len(rows[0])
	setup.Track = `leftPredefinedPart = "` + strings.Join(rows, `" "`) + `"`
	return boardtest.Start(t, "race", setup)
}

func figures(p *boardtest.Player) string { return fmt.Sprint(p.Summary().Figures) }

func stands(p *boardtest.Player, rows, kills, hp int) {
	p.T.Helper()
	if want := fmt.Sprintf("[{ROWS %d} {KILLS %d} {HP %d}]", rows, kills, hp); figures(p) != want {
		p.T.Fatalf("%s, want %s:\n%s", figures(p), want, p.Screen())
	}
}

func TestABotThatFollowsTheSolverIsNeverHit(t *testing.T) {
	const length = 300
	totalKills := 0
	for _, name := range tracks.BuiltinNames() {
		for width := 3; width <= 15; width++ {
			setup := boardtest.Defaults()
			setup.Track, _ = tracks.Builtin(name)
			setup.TrackWidth, setup.Seed, setup.Level, setup.RowBonus, setup.KillBonus = width, uint64(width), width%7, 3, 17
			preview, err := board.PreviewTrack(setup)
			if err != nil {
				t.Fatal(err)
			}
			var rows [][]byte
			for row := range preview.Rows {
				rows = append(rows, slices.Clone(row))
				if len(rows) > length {
					break
				}
			}
			column := (width - 1) / 2
			way, ok := tracktest.Solve(rows, column)
			if !ok {
				t.Fatalf("%s at width %d has no way through", name, width)
			}
			p, kills := boardtest.Start(t, "race", setup), 0
			for i, next := range way[:min(len(way), length)] {
				p.Act(map[int]*input.Action{-1: game.StrafeLeft, 1: game.StrafeRight}[next-column], game.SwingLeft, game.SwingRight)
				column = next
				kills += strings.Count(string(rows[i][max(column-1, 0):min(column+2, width)]), "K")
				if i%50 == 25 {
					p = p.Resumed()
				}
				p.Advance(rowTicks)
			}
			crossed := min(len(rows), length)
			stands(p, crossed, kills, 3)
			p.Scored(3*crossed + 17*kills)
			if won := p.Over() && p.Summary().Won; won != (len(rows) <= length) {
				t.Errorf("%s: won is %t after %d rows", name, won, crossed)
			}
			totalKills += kills
		}
	}
	if totalKills == 0 {
		t.Error("the bot never met an enemy")
	}
}

func TestAHitBreaksWhatWasHitAndStopsTheRunnerForASecond(t *testing.T) {
	p := onRows(t, "...", "K==", "===", "...", "...")
	p.Advance(rowTicks)
	stands(p, 1, 0, 2)
	p.Act(game.SwingLeft, game.StrafeLeft, game.StrafeRight)
	stands(p, 1, 1, 2)
	p.Advance(boardtest.Second + rowTicks - 1)
	stands(p, 1, 1, 2)
	p.Step()
	stands(p, 2, 1, 1)
}

func TestStrafingIntoSomethingHurtsButTheEdgeDoesNot(t *testing.T) {
	p := onRows(t, "K..=", "....")
	p.Act(game.StrafeLeft, game.StrafeLeft, game.SwingLeft)
	stands(p, 0, 0, 2)
	p.Act(game.StrafeRight, game.StrafeRight, game.SwingRight, game.StrafeRight)
	stands(p, 0, 0, 1)
}

func TestTheRaceEndsAtNoHitPoints(t *testing.T) {
	p := onRows(t, ".", "=", "K", "=", ".")
	p.Advance(20 * boardtest.Second)
	stands(p, 3, 0, 0)
	if !p.Over() || p.Summary().Won {
		t.Errorf("%+v", p.Summary())
	}
}

func TestSwingsAndHitsShow(t *testing.T) {
	p := onRows(t, "..K", ".=.", "...")
	p.Act(game.SwingRight)
	p.Sees("x ━━━%")
	p.Sees("+10")
	p.Advance(rowTicks)
	p.Sees("HIT!")
	p.Sees("HP 2")
	p.Sees("FINISH")
}

func TestAsManyRowsAreInViewAsConfigured(t *testing.T) {
	for _, capacity := range []int{1, 4, 10, 17} {
		setup := boardtest.Defaults()
		setup.RowsInView, setup.Track = capacity, `infiniteTailWhere leftPredefinedPart . "%"`
		setup.StartRows = 0
		if got := strings.Count(boardtest.Start(t, "race", setup).Screen(), "%"); got != capacity {
			t.Errorf("%d rows in view, want %d", got, capacity)
		}
	}
}

func TestAnArcadeRaceSpeedsUpAndSaysSo(t *testing.T) {
	for rules, rows := range map[string]int{"classic": 120, "arcade": 146} {
		setup := boardtest.Defaults()
		setup.Rules, setup.Track = game.Rules(rules), `infiniteTailWhere leftPredefinedPart . "."`
		p := boardtest.Start(t, "race", setup)
		p.Advance(25 * rowTicks)
		if says := strings.Contains(p.Screen(), "FASTER!") && strings.Contains(p.Screen(), "SPEED 2.2"); says != (rules == "arcade") {
			t.Errorf("%s:\n%s", rules, p.Screen())
		}
		p = p.Resumed()
		p.Advance(95 * rowTicks)
		stands(p, rows, 0, 3)
		if (p.Summary().Length == "arcade") != (rules == "arcade") {
			t.Errorf("%s is ranked as %q", rules, p.Summary().Length)
		}
	}
}

func TestABriefingSumsUpManyWarnings(t *testing.T) {
	for _, mode := range []string{"race", "drive"} {
		setup := boardtest.Builtin(t, "english")
		setup.Track = `staticLengthFinitePart 30 leftPredefinedPart = "......" "......" "......" "......"`
		if _, notes := boardtest.Start(t, mode, setup).Briefing(); len(notes) != 2 || notes[1] != "The track has more warnings." {
			t.Errorf("%s: %q", mode, notes)
		}
	}
}
