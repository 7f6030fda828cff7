package board_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/wordfiles/tracks"
)

func TestMain(m *testing.M) { boardtest.Main(m) }

func anySetup(t *rapid.T, mode string) game.Setup {
	lists := [][]string{{"a", "ab", "abc", "b", "ba", "a b", "cab"}, {"qa,a", "qb,ab,b", "🍄,ba", "c"}}
	if mode == board.CardsMode {
		lists = lists[1:]
	}
	setup := boardtest.Words(t, rapid.SampledFrom(lists).Draw(t, "entries")...)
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
			setup := anySetup(t, mode)
			straight, stopped := boardtest.Start(t, mode, setup), boardtest.Start(t, mode, setup)
			for range 30 {
				ticks, command := rapid.IntRange(0, 5*boardtest.Second).Draw(t, "ticks"), anyCommand.Draw(t, "command")
				at := rapid.IntRange(0, ticks).Draw(t, "stop")
				straight.Advance(ticks)
				stopped.Advance(at)
				if !stopped.Over() {
					stopped = stopped.Resumed()
				}
				stopped.Advance(ticks - at)
				straight.Do(command)
				stopped.Do(command)
			}
			// Effects are not saved, so the pictures are compared once those are over.
			straight.Advance(5 * boardtest.Second)
			stopped.Advance(5 * boardtest.Second)
			if !straight.Over() && straight.Screen() != stopped.Screen() || !reflect.DeepEqual(straight.Summary(), stopped.Summary()) ||
				!bytes.Equal(straight.Saved(), stopped.Saved()) {
				t.Fatalf("without stopping:\n%s%s\nwith:\n%s%s", straight.Screen(), straight.Saved(), stopped.Screen(), stopped.Saved())
			}
		}))
	}
}

func picture(p *boardtest.Player, width, height int) []cell.Cell {
	p.DrawAt(width, height)
	cells := make([]cell.Cell, 0, width*height)
	for y := range height {
		cells = append(cells, p.Grid.Row(y)...)
	}
	return cells
}

// The loop sleeps for as long as Wait says, so anything that changed sooner would be shown late. A picture that
// is always moving has a steady frame rate instead.
func TestThePictureHoldsForAsLongAsWaitSays(t *testing.T) {
	const steadyFrame = 4
	for _, mode := range board.ModeNames() {
		t.Run(mode, rapid.MakeCheck(func(t *rapid.T) {
			p := boardtest.Start(t, mode, anySetup(t, mode))
			p.SetEffects(rapid.SampledFrom([]string{"calm", "off"}).Draw(t, "effects"))
			width, height := rapid.IntRange(60, 100).Draw(t, "width"), rapid.IntRange(20, 35).Draw(t, "height")
			p.Advance(rapid.IntRange(0, 40*boardtest.Second).Draw(t, "ticks"))
			for range 8 {
				p.Do(anyCommand.Draw(t, "command"))
				before, wait := picture(p, width, height), p.Wait(width, height)
				p.Advance(wait - 1)
				if wait != steadyFrame && !slices.Equal(before, picture(p, width, height)) {
					t.Fatalf("changed within %d ticks:\n%s", wait, p.ScreenAt(width, height))
				}
				p.Step()
			}
		}))
	}
}

func TestASaveDoesNotGrowWithTheWordfile(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint"} {
		setup := boardtest.Builtin(t, "english")
		setup.Practice, setup.Rules = true, "arcade"
		if size := len(boardtest.Start(t, mode, setup).Saved()); size > 1500 {
			t.Errorf("%s: %d bytes", mode, size)
		}
	}
}

func busyGame(t boardtest.T, mode, wordfile, rules string) *boardtest.Player {
	setup := boardtest.Builtin(t, wordfile)
	setup.Rules = game.Rules(rules)
	setup.Misses, setup.HitPoints, setup.Seconds, setup.Practice, setup.Pace = 1e5, 1e5, 3600, true, "fast"
	p := boardtest.Start(t, mode, setup)
	p.SetEffects("full")
	p.Type("a")
	return p
}

func TestAStepAllocatesNothing(t *testing.T) {
	// The runtime's own stray allocations are counted too. The mean of several like games is rounded down, which drops
	// those, and keeps any that the game makes.
	const runs = 3
	for _, mode := range board.ModeNames() {
		for i, wordfile := range []string{"english", "english", "emoji-flags", "emoji-flags"} {
			if mode == board.CardsMode && wordfile == "english" {
				continue
			}
			rules := []string{"arcade", "classic"}[i%2]
			var games []*boardtest.Player
			for range runs + 1 {
				games = append(games, busyGame(t, mode, wordfile, rules))
			}
			if allocations := testing.AllocsPerRun(runs, func() {
				games[0].Advance(180 * boardtest.Second)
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
				p.Step()
				if p.Over() {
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

func TestDrawingChangesNothingInTheGame(t *testing.T) {
	for _, p := range gamesInProgress(t) {
		before := p.Saved()
		p.SetEffects("full")
		p.ScreenAt(100, 30)
		p.Wait(100, 30)
		if !bytes.Equal(before, p.Saved()) {
			t.Errorf("%s was\n%s\nand is\n%s", p.Mode().Name, before, p.Saved())
		}
	}
}
