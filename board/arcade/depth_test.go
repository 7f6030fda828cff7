package arcade_test

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/fly"
	"typelane/persist/testenv"
)

func TestChoosingWellPays(t *testing.T) {
	for _, mode := range modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			of := func(skill skill) outcome { return style{65, 0.03, skill}.median(t, mode, builtin(t, "english"), seeds) }
			best := of(shrewd)
			for _, other := range []skill{aimless, dutiful} {
				o := of(other)
				t.Logf("%s against the %s: %.2f times the score, and %.0f waves", mode.Name, [...]string{"aimless", "dutiful"}[other+1], best.score/o.score, best.wave-o.wave)
				if best.score < 1.4*o.score || other == aimless && best.wave < o.wave+2 {
					t.Error("that is too little")
				}
			}
		})
	}
}

// novelties lists the enemies, bosses and upgrades that some deeds have met. A place stands for its enemy.
func novelties(deeds career.Deeds) (met []career.Deed) {
	for deed := range deeds {
		if strings.Contains(string(deed), ":") {
			met = append(met, deed)
		}
	}
	return met
}

func TestAFirstGameShowsUnderHalfAndTheTenthStillBringsSomethingNew(t *testing.T) {
	seeds := testenv.Seeds(5, allSeeds)
	all, firsts, fresh, feats := 1+2*len(arcade.Regions)+len(arcade.Blueprints), []int{}, 0, 0
	for seed := range uint64(seeds) {
		setup, wave := builtin(t, "english"), 0
		setup.Career, setup.BestWave = career.Deeds{}, func(_, _, _ string) int { return wave }
		for number := 1; number <= 10; number++ {
			setup.Seed = 100*seed + uint64(number)
			g, known := start(t, &fly.Mode, setup), len(novelties(setup.Career))
			style{65, 0.03, greedy}.play(g, setup.Seed)
			setup.Career, wave = setup.Career.Plus(g.Summary().Voyage.Deeds), max(wave, g.Summary().Wave)
			switch met := len(novelties(setup.Career)); {
			case number == 1:
				// Everybody meets the scouts, and the last boss may have been met and not beaten.
				firsts = append(firsts, met+2)
			case number == 10 && met > known:
				fresh++
			}
		}
		feats += len(career.Deeds{}.Earned(setup.Career))
	}
	t.Logf("a first game meets from %d to %d of %d, and %d of %d tenth games bring something new", slices.Min(firsts), slices.Max(firsts), all, fresh, seeds)
	t.Logf("ten games earn %d feats", feats/seeds)
	if 2*slices.Max(firsts) >= all || 10*fresh < 9*seeds {
		t.Error("that is too soon")
	}
}
