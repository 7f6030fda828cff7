package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/track/tracktest"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/wordfiles/tracks"
)

const rowTicks = second / 2

func onRows(t *testing.T, rows ...string) *player {
	setup := defaults()
	setup.StartRows, setup.TrackWidth = 0, len(rows[0])
	setup.Track = `leftPredefinedPart = "` + strings.Join(rows, `" "`) + `"`
	return start(t, "race", setup)
}

func (p *player) act(actions ...*input.Action) {
	for _, action := range actions {
		p.Do(game.Command{Action: action})
	}
}

func (p *player) figures() string { return fmt.Sprint(p.Summary().Figures) }

func (p *player) stands(rows, kills, hp int) {
	p.t.Helper()
	if want := fmt.Sprintf("[{ROWS %d} {KILLS %d} {HP %d}]", rows, kills, hp); p.figures() != want {
		p.t.Fatalf("%s, want %s:\n%s", p.figures(), want, p.screen())
	}
}

func TestABotThatFollowsTheSolverIsNeverHit(t *testing.T) {
	const length = 300
	totalKills := 0
	for _, name := range tracks.BuiltinNames() {
		for width := 3; width <= 15; width++ {
			setup := defaults()
			setup.Track, _ = tracks.Builtin(name)
			setup.TrackWidth, setup.Seed, setup.Level, setup.RowBonus, setup.KillBonus = width, uint64(width), width%7, 3, 17
			preview, err := board.PreviewTrack(setup)
			if err != nil {
				t.Fatal(err)
			}
			var rows [][]byte
			for row := range preview.Rows {
				if rows = append(rows, slices.Clone(row)); len(rows) > length {
					break
				}
			}
			column := (width - 1) / 2
			way, ok := tracktest.Solve(rows, column)
			if !ok {
				t.Fatalf("%s at width %d has no way through", name, width)
			}
			p, kills := start(t, "race", setup), 0
			for i, next := range way[:min(len(way), length)] {
				p.act(map[int]*input.Action{-1: game.StrafeLeft, 1: game.StrafeRight}[next-column], game.SwingLeft, game.SwingRight)
				column = next
				kills += strings.Count(string(rows[i][max(column-1, 0):min(column+2, width)]), "K")
				if i%50 == 25 {
					p = p.resumed()
				}
				p.wait(rowTicks)
			}
			crossed := min(len(rows), length)
			p.stands(crossed, kills, 3)
			p.scored(3*crossed + 17*kills)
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
	p.wait(rowTicks)
	p.stands(1, 0, 2)
	p.act(game.SwingLeft, game.StrafeLeft, game.StrafeRight)
	p.stands(1, 1, 2)
	p.wait(second + rowTicks - 1)
	p.stands(1, 1, 2)
	p.Step()
	p.stands(2, 1, 1)
}

func TestStrafingIntoSomethingHurtsButTheEdgeDoesNot(t *testing.T) {
	p := onRows(t, "K..=", "....")
	p.act(game.StrafeLeft, game.StrafeLeft, game.SwingLeft)
	p.stands(0, 0, 2)
	p.act(game.StrafeRight, game.StrafeRight, game.SwingRight, game.StrafeRight)
	p.stands(0, 0, 1)
}

func TestTheRaceEndsAtNoHitPoints(t *testing.T) {
	p := onRows(t, ".", "=", "K", "=", ".")
	p.wait(20 * second)
	if p.stands(3, 0, 0); !p.Over() || p.Summary().Won {
		t.Errorf("%+v", p.Summary())
	}
}

func TestSwingsAndHitsShow(t *testing.T) {
	p := onRows(t, "..K", ".=.", "...")
	p.act(game.SwingRight)
	p.sees("x ━━━%")
	p.sees("+10")
	p.wait(rowTicks)
	p.sees("HIT!")
	p.sees("HP 2")
	p.sees("FINISH")
}

func TestAsManyRowsAreInViewAsConfigured(t *testing.T) {
	for _, capacity := range []int{1, 4, 10, 17} {
		setup := defaults()
		setup.RowsInView, setup.Track = capacity, `infiniteTailWhere leftPredefinedPart . "%"`
		setup.StartRows = 0
		if got := strings.Count(start(t, "race", setup).screen(), "%"); got != capacity {
			t.Errorf("%d rows in view, want %d", got, capacity)
		}
	}
}

func TestAnArcadeRaceSpeedsUpAndSaysSo(t *testing.T) {
	for rules, rows := range map[string]int{"classic": 120, "arcade": 146} {
		setup := defaults()
		setup.Rules, setup.Track = game.Rules(rules), `infiniteTailWhere leftPredefinedPart . "."`
		p := start(t, "race", setup)
		p.wait(25 * rowTicks)
		if says := strings.Contains(p.screen(), "FASTER!") && strings.Contains(p.screen(), "SPEED 2.2"); says != (rules == "arcade") {
			t.Errorf("%s:\n%s", rules, p.screen())
		}
		p = p.resumed()
		p.wait(95 * rowTicks)
		if p.stands(rows, 0, 3); (p.Summary().Length == "arcade") != (rules == "arcade") {
			t.Errorf("%s is ranked as %q", rules, p.Summary().Length)
		}
	}
}

func TestWithAPaletteTheRoadHasSpritesAndEachTrackItsScenery(t *testing.T) {
	grounds := map[cell.Color]bool{}
	for _, name := range tracks.BuiltinNames() {
		setup := defaults()
		setup.Source = name
		p := start(t, "race", setup)
		p.SetEffects("calm")
		if !strings.Contains(p.screen(), " x ") {
			t.Errorf("the plain symbols are gone:\n%s", p.screen())
		}
		p.grid.Palette = &cell.Palette{}
		if road := strings.SplitN(p.screen(), "\n", 2)[1]; strings.ContainsAny(road, "x=K") || !strings.Contains(road, "▀") {
			t.Errorf("there are no sprites:\n%s", road)
		}
		grounds[p.grid.Row(10)[0].Background] = true
	}
	if len(grounds) != len(tracks.BuiltinNames()) {
		t.Errorf("%d kinds of scenery", len(grounds))
	}
}

func TestABriefingSumsUpManyWarnings(t *testing.T) {
	for _, mode := range []string{"race", "drive"} {
		setup := builtin(t, "english")
		setup.Track = `staticLengthFinitePart 30 leftPredefinedPart = "......" "......" "......" "......"`
		if _, notes := start(t, mode, setup).Briefing(); len(notes) != 2 || notes[1] != "The track has more warnings." {
			t.Errorf("%s: %q", mode, notes)
		}
	}
}
