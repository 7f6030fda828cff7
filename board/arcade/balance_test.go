package arcade_test

import (
	"fmt"
	"slices"
	"testing"

	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/fall"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

const (
	second = game.TicksPerSecond
	minute = 60 * second
)

const allSeeds = 50

// Games differ so much that the median of a handful says nothing.
var seeds = testenv.Seeds(25, allSeeds)

var modes = []*game.Mode{&fly.Mode, &fall.Mode}

func builtin(t testing.TB, name string) game.Setup {
	t.Helper()
	source, err := library.Library{}.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	list, err := source.Load(wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return game.Setup{List: list, Source: name, Seed: 1, Options: game.Options{
		Rules: game.Arcade, Pace: "normal", Misses: 10, MinWords: 3, MaxWords: 20, Match: "auto", Submit: "auto"}}
}

func start(t testing.TB, mode *game.Mode, setup game.Setup) *arcade.Game {
	t.Helper()
	game, _, err := mode.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return game.(*arcade.Game)
}

// outcome is what one game measured. Times are in seconds.
type outcome struct {
	length, firstDanger, dangerShare, longestCalm, words, lastMisses, wave, score float64
	// leapShare is the percentage of the score that was paid at the end of a wave for leaping or starting high.
	leapShare float64
	// opening is the mean number of words on the board in the first 45 seconds, and firstChoice when an upgrade is offered.
	opening, firstChoice float64
}

func (s style) play(g *arcade.Game, seed uint64) outcome {
	p := s.pilot(seed)
	var o outcome
	var misses []int
	calmSince := 0
	for !g.Over() && g.Ticks < 30*minute {
		p.tick(g)
		for _, event := range g.TakeEvents() {
			if event.Kind == game.WaveCleared && (event.Variety > 0 || event.PaysStart) {
				o.leapShare += float64(event.Amount)
			}
		}
		o.words += float64(len(g.Words))
		if g.Ticks == 45*second {
			o.opening = o.words / float64(g.Ticks)
		}
		if g.Offered == 0 {
			o.firstChoice = float64(g.Ticks) / second
		}
		if len(g.Words) > 0 && g.Words[0].Along > arcade.Halfway {
			if o.dangerShare == 0 {
				o.firstDanger = float64(g.Ticks) / second
			}
			o.dangerShare++
			calmSince = g.Ticks
		}
		o.longestCalm = max(o.longestCalm, float64(g.Ticks-calmSince)/second)
		if len(g.Missed) > len(misses) {
			misses = append(misses, g.Ticks)
		}
	}
	if len(misses) >= 5 {
		o.lastMisses = float64(misses[len(misses)-1]-misses[len(misses)-5]) / second
	}
	o.length, o.wave, o.score = float64(g.Ticks)/second, float64(g.Summary().Wave), float64(g.Score)
	o.words, o.dangerShare = o.words/float64(g.Ticks), 100*o.dangerShare/float64(g.Ticks)
	o.leapShare *= 100 / max(o.score, 1)
	return o
}

// median plays a game for each seed, and returns the median of each figure.
func (s style) median(t *testing.T, mode *game.Mode, setup game.Setup, games int) outcome {
	var all []outcome
	for setup.Seed = range uint64(games) {
		all = append(all, s.play(start(t, mode, setup), setup.Seed))
	}
	of := func(figure func(outcome) float64) float64 {
		slices.SortFunc(all, func(a, b outcome) int { return int(1000 * (figure(a) - figure(b))) })
		return figure(all[games/2])
	}
	return outcome{
		of(func(o outcome) float64 { return o.length }), of(func(o outcome) float64 { return o.firstDanger }),
		of(func(o outcome) float64 { return o.dangerShare }), of(func(o outcome) float64 { return o.longestCalm }),
		of(func(o outcome) float64 { return o.words }), of(func(o outcome) float64 { return o.lastMisses }),
		of(func(o outcome) float64 { return o.wave }), of(func(o outcome) float64 { return o.score }),
		of(func(o outcome) float64 { return o.leapShare }), of(func(o outcome) float64 { return o.opening }),
		of(func(o outcome) float64 { return o.firstChoice }),
	}
}

func (o outcome) String() string {
	return fmt.Sprintf("%s, wave %2.0f, %7.0f points, %2.0f%% for leaps; half way after %4.1f s, for %2.0f%%, never calm for over %2.0f s; %.1f words, %.1f at first; a choice at %2.0f s; last five misses in %3.0f s",
		game.Clock(int(o.length*second)), o.wave, o.score, o.leapShare, o.firstDanger, o.dangerShare, o.longestCalm, o.words, o.opening, o.firstChoice, o.lastMisses)
}

func TestBalance(t *testing.T) {
	for _, mode := range modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			var slower [2]outcome
			for _, wpm := range []float64{30, 60, 100, 140}[:testenv.Seeds(2, 4)] {
				setup, person := builtin(t, "english"), style{wpm, 0.03, greedy}
				setup.Career = career.Deeds{}
				first := person.median(t, mode, setup, allSeeds)
				setup.BestWave = func(_, _, _ string) int { return int(first.wave) }
				for i, o := range [2]outcome{first, person.median(t, mode, setup, allSeeds)} {
					t.Logf("%-4s %3.0f WPM, %-9s %v", mode.Name, wpm, [2]string{"first", "returning"}[i], o)
					for failure, failed := range map[string]bool{
						"danger comes late":           o.firstDanger > [2]float64{25, 15}[i],
						"too calm or too frantic":     o.dangerShare < 30 || o.dangerShare > 70 || o.longestCalm >= 60,
						"the board is empty":          wpm >= 60 && (o.words < 5 || i == 0 && o.opening < 5),
						"the first choice comes late": o.firstChoice > 60,
						"too short or too long":       o.length < 3*60 || o.length > 6*60,
						"the end is sudden":           mode == &fly.Mode && o.lastMisses < 20,
						"leaps pay too much":          o.leapShare > 15,
						"speed is not worth enough":   o.wave <= slower[i].wave || o.score < 1.3*slower[i].score,
					} {
						if failed {
							t.Errorf("%s", failure)
						}
					}
					slower[i] = o
				}
			}
		})
	}
}

func TestCareAndPrizesPay(t *testing.T) {
	for _, mode := range modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			for _, wpm := range []float64{60, 30, 100, 140}[:testenv.Seeds(1, 4)] {
				score := func(slips float64, skill skill) float64 {
					return style{wpm, slips, skill}.median(t, mode, builtin(t, "english"), seeds).score
				}
				care, prizes := score(0.01, greedy)/score(0.05, greedy), score(0.03, greedy)/score(0.03, dutiful)
				t.Logf("%3.0f WPM: 1%% slips score %.2f times what 5%% do, and prizes make it %.2f times", wpm, care, prizes)
				if care < 1.15 || prizes < 1.15 {
					t.Error("that is too little")
				}
			}
		})
	}
}

func TestEveryPaceAndListMakesAGame(t *testing.T) {
	for _, mode := range modes {
		for _, c := range []struct {
			list, pace string
			wpm        float64
		}{
			{"english", "gentle", 5}, {"english", "gentle", 200}, {"english", "normal", 200}, {"english", "fast", 80},
			{"emoji-animals", "normal", 40}, {"emoji-flags", "gentle", 15}, {"rust", "normal", 70},
		} {
			setup := builtin(t, c.list)
			setup.Pace = c.pace
			o := style{c.wpm, 0.03, greedy}.median(t, mode, setup, testenv.Seeds(1, 9))
			t.Logf("%s, %s, %s, %.0f WPM: %v", mode.Name, c.list, c.pace, c.wpm, o)
			if o.length < 2*60 || o.length > 20*60 {
				t.Error("too short or too long")
			}
		}
	}
}
