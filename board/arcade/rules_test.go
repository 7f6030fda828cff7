package arcade_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"typelane/board/arcade"
	"typelane/board/fall"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/wordfiles"
	"typelane/wordfiles/load"
)

func atWave(t *testing.T, mode *game.Mode, wave int) *arcade.Game {
	t.Helper()
	setup := builtin(t, "english")
	setup.Wave = wave
	return start(t, mode, setup)
}

// atPlace is a game at the first wave of a place, with some upgrades.
func atPlace(t *testing.T, mode *game.Mode, place arcade.Place, upgrades ...string) *arcade.Game {
	t.Helper()
	setup := builtin(t, "english")
	setup.Wave, setup.Outfit = 14, game.Outfit{Place: string(place), Upgrades: upgrades}
	if place == arcade.Orbit {
		setup.Outfit.Place = ""
	}
	return start(t, mode, setup)
}

// toBoss ends the waves of a place, and waits until its boss has come in.
func toBoss(t *testing.T, g *arcade.Game) *arcade.Game {
	t.Helper()
	for g.Wave.Theme != arcade.BossFight {
		// A miss keeps the game from leaping.
		g.Wave.Left, g.Wave.Rest, g.Wave.Misses, g.Words = 0, 0, 1, g.Words[:0]
		g.Step()
	}
	stepUntil(t, g, "the boss", func() bool { return g.Wave.Ticks > 2*second })
	return g
}

func stepUntil(t *testing.T, g *arcade.Game, what string, done func() bool) {
	t.Helper()
	for limit := g.Ticks + 10*minute; !done(); g.Step() {
		if g.Over() || g.Ticks > limit {
			t.Fatalf("the game never came to %s", what)
		}
	}
}

func answer(g *arcade.Game, at int) { g.Do(game.Command{Line: g.Words[at].Card.Answer()}) }

func typeText(g game.Game, text string) {
	for _, r := range text {
		g.Do(game.Command{Char: r})
	}
}

// playUntil answers the most urgent word at each tick.
func playUntil(t *testing.T, g *arcade.Game, what string, done func() bool) {
	t.Helper()
	stepUntil(t, g, what, func() bool {
		if at := slices.IndexFunc(g.Words, func(w typing.Word) bool { return !w.Guarded }); !done() && g.Choosing() {
			typeText(g, "1")
		} else if !done() && at >= 0 {
			answer(g, at)
		}
		return done()
	})
}

// prizeAhead returns a game whose last word carries a prize, behind three others.
func prizeAhead(t *testing.T, mode *game.Mode, prize arcade.Prize) *arcade.Game {
	t.Helper()
	g := atWave(t, mode, 1)
	stepUntil(t, g, "four words", func() bool { return len(g.Words) == 4 })
	for i := range g.Words {
		g.Words[i].Prize = 0
	}
	g.Words[3].Prize = int(prize)
	return g
}

func TestQuizzesDrillsAndTheSteadyPaceAreClassic(t *testing.T) {
	for name, change := range map[string]func(*game.Setup){
		"no rules named": func(s *game.Setup) { s.Rules = "" },
		"a quiz":         func(s *game.Setup) { s.Once = true },
		"steady":         func(s *game.Setup) { s.Pace = "steady" },
		"a drill":        func(s *game.Setup) { s.Drill = &game.Typing{} },
	} {
		setup := builtin(t, "english")
		change(&setup)
		if arcade.Chosen(&setup) {
			t.Errorf("%s has the arcade rules", name)
		}
	}
}

func TestAReturningPlayerStartsBelowTheirBestUnlessAWaveIsGiven(t *testing.T) {
	for _, c := range []struct{ best, wave, want int }{{0, 0, 1}, {8, 0, 1}, {23, 0, 10}, {25, 0, 12}, {23, 20, 20}, {23, 1, 1}} {
		setup := builtin(t, "english")
		setup.Wave, setup.BestWave = c.wave, func(_, _, _ string) int { return c.best }
		if got := start(t, &fall.Mode, setup).Wave.Number; got != c.want {
			t.Errorf("%+v starts at %d", c, got)
		}
	}
}

func TestAnEasyWaveEarnsALeapAndRunsOnIntoTheNext(t *testing.T) {
	g := atWave(t, &fly.Mode, 1)
	playUntil(t, g, "a leap", func() bool { return g.Wave.Number > 1 })
	paid := slices.ContainsFunc(g.TakeEvents(), func(e game.Event) bool { return e.Kind == game.WaveCleared && e.Amount > 0 && e.Variety == 6 })
	if g.Wave.Number != 8 || !paid || g.Wave.Rest > 0 || len(g.Words) == 0 || g.Route[0].Waves > 0 {
		t.Fatalf("%+v at %+v, with %d words", g.Wave, g.Route, len(g.Words))
	}
}

func TestAHighStartEarnsNothingByItself(t *testing.T) {
	g := atWave(t, &fly.Mode, 60)
	stepUntil(t, g, "its end", g.Over)
	if s := g.Summary(); s.Score != 0 || s.Wave != 1 || s.Rank != "Recruit" {
		t.Errorf("%+v", s)
	}
}

func TestATypoHalvesTheCombo(t *testing.T) {
	g := atWave(t, &fly.Mode, 14)
	playUntil(t, g, "a combo", func() bool { return g.Streak == 8 })
	before := g.Multiplier()
	g.Do(game.Command{Char: '#'})
	if before != 3 || g.Multiplier() != 2 || g.Streak != 4 {
		t.Errorf("×%d became ×%d, at a combo of %d", before, g.Multiplier(), g.Streak)
	}
}

func TestAWholeWordCountsAfterASlipThatWasNotErased(t *testing.T) {
	g := atWave(t, &fly.Mode, 1)
	stepUntil(t, g, "a word", func() bool { return len(g.Words) > 0 })
	word := g.Words[0].Card.Answer()
	for _, r := range word[:2] + "##" + word {
		g.Do(game.Command{Char: r})
	}
	if g.Cleared != 1 || g.Line != "" || g.Meter.Wrong != 2 || g.Meter.Right != 2+len(word) {
		t.Errorf("%d cleared, with %q on the line and the meter at %+v", g.Cleared, g.Line, g.Meter)
	}
}

func TestAFreezeStopsTheWords(t *testing.T) {
	g := prizeAhead(t, &fly.Mode, arcade.Freeze)
	answer(g, 3)
	along, since := g.Words[0].Along, g.Ticks
	stepUntil(t, g, "a thaw", func() bool { return g.Words[0].Along != along })
	if g.Ticks-since < 2*second {
		t.Errorf("it lasted %d ticks", g.Ticks-since)
	}
}

func TestABombTakesTheUrgentWordsAndTheyAreNoMisses(t *testing.T) {
	g := prizeAhead(t, &fly.Mode, arcade.Bomb)
	answer(g, 3)
	if slices.ContainsFunc(g.Words, func(w typing.Word) bool { return w.Along > 0 }) || len(g.Missed) > 0 || g.Cleared != 1 {
		t.Errorf("%d cleared, %d missed, and these left: %+v", g.Cleared, len(g.Missed), g.Words)
	}
}

func TestAShieldForgivesOneLanding(t *testing.T) {
	g := prizeAhead(t, &fall.Mode, arcade.Shield)
	answer(g, 3)
	stepUntil(t, g, "its end", g.Over)
	if len(g.Missed) != 2 {
		t.Errorf("it ended after %d landings", len(g.Missed))
	}
}

func TestAPrizeIsLostHalfWay(t *testing.T) {
	g := prizeAhead(t, &fly.Mode, arcade.Shield)
	entry := g.Words[3].Entry
	at := func() int { return slices.IndexFunc(g.Words, func(w typing.Word) bool { return w.Entry == entry }) }
	stepUntil(t, g, "half way", func() bool { return g.Words[at()].Along >= arcade.Halfway })
	answer(g, at())
	if g.Prizes != 0 {
		t.Error("it was still won")
	}
}

func TestASplitterLeavesTwoWords(t *testing.T) {
	g := atPlace(t, &fly.Mode, arcade.Belt)
	splitter := func() int {
		return slices.IndexFunc(g.Words, func(w typing.Word) bool { return arcade.Kind(w.Kind) == arcade.Splitter })
	}
	stepUntil(t, g, "a splitter", func() bool { return splitter() >= 0 })
	before := len(g.Words)
	g.Wave.Left = 0
	answer(g, splitter())
	if len(g.Words) != before+1 {
		t.Errorf("%d words became %d", before, len(g.Words))
	}
}

func TestABossTakesItsPromptsInAnyOrder(t *testing.T) {
	for _, mode := range modes {
		g := toBoss(t, atPlace(t, mode, arcade.Orbit))
		for health := g.BossHealth(); health > 0; health-- {
			if g.BossHealth() != health {
				t.Fatalf("%s: the boss has %d left, want %d", mode.Name, g.BossHealth(), health)
			}
			answer(g, len(g.Words)-1)
		}
		if !g.Route[0].Beaten || g.Wave.Theme == arcade.BossFight {
			t.Errorf("%s: it is still %+v", mode.Name, g.Wave)
		}
	}
}

func TestABossAtTheWallCostsOneMissAtATime(t *testing.T) {
	g := toBoss(t, atPlace(t, &fly.Mode, arcade.Orbit))
	stepUntil(t, g, "a miss", func() bool { return g.Lost == 1 })
	since := g.Ticks
	stepUntil(t, g, "another", func() bool { return g.Lost == 2 })
	if g.Ticks-since < 3*second {
		t.Errorf("the second came after %d ticks", g.Ticks-since)
	}
}

func TestTheLimitsOnWordsAndMissesHold(t *testing.T) {
	setup := builtin(t, "english")
	setup.Wave, setup.MinWords, setup.MaxWords, setup.Misses = 16, 4, 6, 7
	g, typist, full := start(t, &fly.Mode, setup), style{40, 0.03, dutiful}.pilot(1), false
	stepUntil(t, g, "its end", func() bool {
		typist.tick(g)
		if len(g.Words) > 6 || len(g.Words) < 4 && g.Wave.Rest == 0 && g.Wave.Left > 0 && g.Wave.Theme != arcade.BossFight && !g.Over() {
			t.Fatalf("%d words at tick %d", len(g.Words), g.Ticks)
		}
		full = full || len(g.Words) == 6
		return g.Over()
	})
	if !full || g.Lost != 7 {
		t.Errorf("the board was full: %t, and the game ended after %d misses", full, g.Lost)
	}
}

func TestASmallDeckPutsNoPromptOnTheBoardTwice(t *testing.T) {
	setup := builtin(t, "english")
	setup.List, _ = load.List(strings.NewReader("Title\nq,a\nr,b\ns,c\nt,d\nu,e\nv,f"), "small.txt", wordfiles.Options{})
	setup.Wave, setup.MinWords, setup.MaxWords = 24, 6, 6
	g := start(t, &fly.Mode, setup)
	stepUntil(t, g, "thirty answers", func() bool {
		for i := range g.Words {
			if slices.ContainsFunc(g.Words[:i], func(w typing.Word) bool { return w.Entry == g.Words[i].Entry }) {
				t.Fatalf("%s is there twice", g.Words[i].Card.Prompt)
			}
		}
		typeText(g, "1"[:min(g.Choice.Count, 1)])
		if len(g.Words) > 0 && g.Ticks%20 == 0 {
			answer(g, len(g.Words)-1)
		}
		return g.Cleared >= 30
	})
}

// Random keys seldom win a prize or beat a boss, so this plays well and resumes again and again.
func TestAWholeGameResumesExactly(t *testing.T) {
	for _, mode := range modes {
		for _, list := range []string{"english", "emoji-animals"} {
			var saves [2][]byte
			for i, every := range []int{30 * minute, 97} {
				game, material, err := mode.Start(builtin(t, list))
				typist := style{70, 0.03, shrewd}.pilot(1)
				for tick := 1; err == nil && !game.Over(); tick++ {
					g := game.(*arcade.Game)
					typist.tick(g)
					if g.Over() || tick%every == 0 {
						saves[i], err = g.Save()
					}
					if err == nil && !g.Over() && tick%every == 0 {
						game, err = mode.Restore(saves[i], material)
					}
				}
				if err != nil {
					t.Fatalf("%s on %s: %v in %s", mode.Name, list, err, saves[i])
				}
			}
			if !bytes.Equal(saves[0], saves[1]) {
				t.Errorf("%s on %s ends as\n%s\nbut with stops as\n%s", mode.Name, list, saves[0], saves[1])
			}
		}
	}
}
