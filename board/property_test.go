package board_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/wordfiles/tracks"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func anySetup(t *rapid.T) game.Setup {
	setup := words(t, rapid.SampledFrom([][]string{
		{"a", "ab", "abc", "b", "ba", "a b", "cab"},
		{"qa,a", "qb,ab,b", "🍄,ba", "c"},
	}).Draw(t, "entries")...)
	setup.Seed = rapid.Uint64().Draw(t, "seed")
	setup.Pace = rapid.SampledFrom(typing.Paces()).Draw(t, "pace")
	setup.MinWords, setup.MaxWords = rapid.IntRange(0, 4).Draw(t, "minWords"), 20
	setup.Practice, setup.Once = rapid.Bool().Draw(t, "practice"), rapid.IntRange(0, 4).Draw(t, "once") == 4
	setup.Rules, setup.Wave = rapid.SampledFrom([]game.Rules{game.Arcade, game.Classic}).Draw(t, "rules"), rapid.IntRange(0, 30).Draw(t, "wave")
	setup.Seconds, setup.HitPoints = rapid.SampledFrom([]int{0, 90}).Draw(t, "seconds"), 30
	setup.Track, _ = tracks.Builtin(rapid.SampledFrom(tracks.BuiltinNames()).Draw(t, "track"))
	return setup
}

var anyCommand = rapid.SampledFrom([]game.Command{
	{Char: 'a'}, {Char: 'b'}, {Char: ' '}, {Char: 'c'}, {Backspace: true}, {Action: game.Submit}, {Action: game.Hint},
	{Action: input.ClearLine}, {Action: game.StrafeLeft}, {Action: game.StrafeRight}, {Action: game.SwingLeft}, {Action: game.SwingRight},
})

func TestSavingAndRestoringAtAnyTickChangesNothing(t *testing.T) {
	for _, mode := range board.ModeNames() {
		t.Run(mode, rapid.MakeCheck(func(t *rapid.T) {
			setup := anySetup(t)
			straight, stopped := start(t, mode, setup), start(t, mode, setup)
			for range 30 {
				ticks, command := rapid.IntRange(0, 5*second).Draw(t, "ticks"), anyCommand.Draw(t, "command")
				at := rapid.IntRange(0, ticks).Draw(t, "stop")
				straight.wait(ticks)
				if stopped.wait(at); !stopped.Over() {
					stopped = stopped.resumed()
				}
				stopped.wait(ticks - at)
				straight.Do(command)
				stopped.Do(command)
			}
			// Effects are not saved, so the pictures are compared once those are over.
			straight.wait(5 * second)
			stopped.wait(5 * second)
			if !straight.Over() && straight.screen() != stopped.screen() || !reflect.DeepEqual(straight.Summary(), stopped.Summary()) ||
				!bytes.Equal(straight.saved(), stopped.saved()) {
				t.Fatalf("without stopping:\n%s%s\nwith:\n%s%s", straight.screen(), straight.saved(), stopped.screen(), stopped.saved())
			}
		}))
	}
}

func picture(p *player, width, height int) []cell.Cell {
	p.screenAt(width, height)
	var cells []cell.Cell
	for y := range height {
		cells = append(cells, p.grid.Row(y)...)
	}
	return cells
}

// The loop sleeps for as long as Wait says, so anything that changed sooner would be shown late. A picture that
// is always moving has a steady frame rate instead.
func TestThePictureHoldsForAsLongAsWaitSays(t *testing.T) {
	const steadyFrame = 4
	for _, mode := range board.ModeNames() {
		t.Run(mode, rapid.MakeCheck(func(t *rapid.T) {
			p := start(t, mode, anySetup(t))
			p.SetEffects(rapid.SampledFrom([]string{"calm", "off"}).Draw(t, "effects"))
			width, height := rapid.IntRange(60, 100).Draw(t, "width"), rapid.IntRange(20, 35).Draw(t, "height")
			p.wait(rapid.IntRange(0, 40*second).Draw(t, "ticks"))
			for range 8 {
				p.Do(anyCommand.Draw(t, "command"))
				before, wait := picture(p, width, height), p.Wait(width, height)
				if p.wait(wait - 1); wait != steadyFrame && !slices.Equal(before, picture(p, width, height)) {
					t.Fatalf("changed within %d ticks:\n%s", wait, p.screenAt(width, height))
				}
				p.Step()
			}
		}))
	}
}

func TestPromptsNeverOverlapAndAlwaysFit(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		t.Run(mode, rapid.MakeCheck(func(t *rapid.T) {
			var lines []string
			for i := range 40 {
				filler := rapid.SampledFrom([]string{"m", "字"}).Draw(t, "filler")
				length := rapid.SampledFrom([]int{0, 1, 3, 8, 20, 54}).Draw(t, "length") / cell.Width(filler)
				lines = append(lines, fmt.Sprintf("<%02d%s>", i, strings.Repeat(filler, length)))
			}
			setup := words(t, lines...)
			setup.Seed, setup.Pace, setup.Once = rapid.Uint64().Draw(t, "seed"), "fast", true
			if rapid.Bool().Draw(t, "arcade") {
				setup.Once, setup.Rules, setup.Wave, setup.MaxWords = false, "arcade", rapid.IntRange(1, 20).Draw(t, "wave"), 20
				setup.MinWords = rapid.IntRange(0, 20).Draw(t, "minWords")
			}
			p := start(t, mode, setup)
			p.SetEffects(rapid.SampledFrom(board.Effects()).Draw(t, "effects"))
			width, height := rapid.IntRange(60, 130).Draw(t, "width"), rapid.IntRange(20, 40).Draw(t, "height")
			for range 6 {
				p.wait(rapid.IntRange(1, 10*second).Draw(t, "ticks"))
				if p.Over() {
					break
				}
				p.screenAt(width, height)
				stage := p.grid.Stage()
				rows := strings.Split(stage.String(), "\n")
				rows, whole := rows[2:len(rows)-4], 0
				for _, line := range lines {
					whole += strings.Count(strings.Join(rows, "\n"), line)
				}
				if live := bytes.Count(p.saved(), []byte(`"hints"`)); whole != live {
					t.Fatalf("%d of %d prompts are whole:\n%s", whole, live, p.screenAt(width, height))
				}
			}
		}))
	}
}

func TestTheRulesDoNotDependOnTheScreen(t *testing.T) {
	setup := words(t, numbered("q#,a#", 20)...)
	setup.Once, setup.Seed = true, 7
	small, large := start(t, "fall", setup), start(t, "fall", setup)
	for !small.Over() {
		small.screenAt(60, 20)
		large.screenAt(200, 60)
		small.wait(second)
		large.wait(second)
	}
	if !large.Over() || !reflect.DeepEqual(small.Summary(), large.Summary()) {
		t.Errorf("%+v\n%+v", small.Summary(), large.Summary())
	}
}

func TestASaveDoesNotGrowWithTheWordfile(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint"} {
		setup := builtin(t, "english")
		setup.Practice, setup.Rules = true, "arcade"
		if size := len(start(t, mode, setup).saved()); size > 1500 {
			t.Errorf("%s: %d bytes", mode, size)
		}
	}
}

func busyGame(t tester, mode, wordfile, rules string) *player {
	setup := builtin(t, wordfile)
	setup.Rules = game.Rules(rules)
	setup.Misses, setup.HitPoints, setup.Seconds, setup.Practice, setup.Pace = 1e5, 1e5, 3600, true, "fast"
	p := start(t, mode, setup)
	p.SetEffects("full")
	p.keys("a")
	return p
}

func TestAStepAllocatesNothing(t *testing.T) {
	for _, mode := range board.ModeNames() {
		for i, wordfile := range []string{"english", "english", "emoji-flags", "emoji-flags"} {
			rules := []string{"arcade", "classic"}[i%2]
			games := []*player{busyGame(t, mode, wordfile, rules), busyGame(t, mode, wordfile, rules)}
			if allocations := testing.AllocsPerRun(1, func() {
				games[0].wait(180 * second)
				games = games[1:]
			}); allocations > 0 {
				t.Errorf("%s %s on %s: %g allocations in three minutes", rules, mode, wordfile, allocations)
			}
		}
	}
}

func BenchmarkStep(b *testing.B) {
	for _, mode := range []string{"fly", "race"} {
		b.Run(mode, func(b *testing.B) {
			p := busyGame(b, mode, "english", "arcade")
			b.ReportAllocs()
			for b.Loop() {
				if p.Step(); p.Over() {
					p = busyGame(b, mode, "english", "arcade")
				}
			}
		})
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, mode := range []string{"fly", "fall", "drive", "sprint"} {
		b.Run(mode, func(b *testing.B) {
			p, grid := busyGame(b, mode, "english", "arcade"), cell.Grid{Palette: &cell.Palette{}}
			p.SetEffects("full")
			b.ReportAllocs()
			for b.Loop() {
				grid.Reset(80, 24)
				p.Draw(&grid)
			}
		})
	}
}
