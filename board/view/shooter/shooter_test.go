package shooter_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"typelane/board"
	"typelane/board/arcade"
	"typelane/board/boardtest"
	"typelane/board/view/shooter"
	"typelane/engine/cell"
)

func TestMain(m *testing.M) { boardtest.Main(m) }

func TestPromptsNeverOverlapAndAlwaysFit(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		t.Run(mode, rapid.MakeCheck(func(t *rapid.T) {
			var lines []string
			for i := range 40 {
				filler := rapid.SampledFrom([]string{"m", "字"}).Draw(t, "filler")
				length := rapid.SampledFrom([]int{0, 1, 3, 8, 20, 54}).Draw(t, "length") / cell.Width(filler)
				lines = append(lines, fmt.Sprintf("<%02d%s>", i, strings.Repeat(filler, length)))
			}
			setup := boardtest.Words(t, lines...)
			setup.Seed, setup.Pace, setup.Once = rapid.Uint64().Draw(t, "seed"), "fast", true
			if rapid.Bool().Draw(t, "arcade") {
				setup.Once, setup.Rules, setup.Wave, setup.MaxWords = false, "arcade", rapid.IntRange(1, 20).Draw(t, "wave"), 20
				setup.MinWords = rapid.IntRange(0, 20).Draw(t, "minWords")
			}
			p := boardtest.Start(t, mode, setup)
			p.SetEffects(rapid.SampledFrom(board.Effects()).Draw(t, "effects"))
			width, height := rapid.IntRange(60, 130).Draw(t, "width"), rapid.IntRange(20, 40).Draw(t, "height")
			for range 6 {
				p.Advance(rapid.IntRange(1, 10*boardtest.Second).Draw(t, "ticks"))
				if p.Over() {
					break
				}
				p.DrawAt(width, height)
				stage := p.Grid.Stage()
				rows := strings.Split(stage.String(), "\n")
				rows, whole := rows[2:len(rows)-4], 0
				for _, line := range lines {
					whole += strings.Count(strings.Join(rows, "\n"), line)
				}
				if live := bytes.Count(p.Saved(), []byte(`"hints"`)); whole != live {
					t.Fatalf("%d of %d prompts are whole:\n%s", whole, live, p.ScreenAt(width, height))
				}
			}
		}))
	}
}

func TestTheFrameOfAKeyTakesThePlaceOfTheNext(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "cat"))
	p.SetEffects("full")
	p.WaitFor("cat")
	p.Type("c")
	afterKey := p.Wait(80, 24)
	p.Advance(afterKey)
	if later := p.Wait(80, 24); afterKey != 3 || later != 2 {
		t.Errorf("frames of %d and %d ticks", afterKey, later)
	}
}

func TestEffectsAreDrawnButNeverSaved(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "cat"))
	p.SetEffects("calm")
	p.Type("cat")
	p.Sees("+3")
	again := p.Resumed()
	again.SetEffects("calm")
	if strings.Contains(again.Screen(), "+3") || !bytes.Equal(again.Saved(), p.Saved()) {
		t.Errorf("%s\n%s", again.Screen(), again.Saved())
	}
}

func TestOnlyFullEffectsHaveAFinale(t *testing.T) {
	for effects, want := range map[string]bool{"full": true, "calm": false, "off": false} {
		p := boardtest.Start(t, "fall", boardtest.Words(t, "zebra", "zebu", "zebec"))
		p.SetEffects(effects)
		p.WaitForAMiss()
		p.Advance(p.Finale())
		// Once the board is swept, only the notice of the miss has a word.
		if swept := strings.Count(p.Screen(), "zeb") == 1; swept != want || (p.Finale() > 0) != want {
			t.Errorf("%s: a finale of %d ticks:\n%s", effects, p.Finale(), p.Screen())
		}
	}
}

func TestEveryPrizeHasABadgeThatFitsAndCannotBeTyped(t *testing.T) {
	for prize := arcade.Freeze; prize < arcade.PrizeCount; prize++ {
		look := shooter.Prizes[prize]
		if cell.Width(look.Badge) != 3 || strings.ContainsFunc(look.Badge, unicode.IsLetter) || look.Name == "" || look.Effect == "" {
			t.Errorf("prize %d: %+v", prize, look)
		}
	}
}
