package arcade_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/fly"
	"typelane/board/game"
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

// meanScore is the geometric mean for a shrewd player who is offered nothing, and has only some upgrades.
func meanScore(t *testing.T, mode *game.Mode, upgrades ...string) float64 {
	setup, sum := builtin(t, "english"), 0.0
	setup.Outfit.Upgrades = upgrades
	for setup.Seed = range uint64(4 * seeds) {
		g := start(t, mode, setup)
		for _, b := range arcade.Blueprints {
			g.Locked = append(g.Locked, b.Upgrade)
		}
		sum += math.Log(style{65, 0.03, shrewd}.play(g, setup.Seed).score)
	}
	return math.Exp(sum / float64(4*seeds))
}

func TestEachUpgradeHelps(t *testing.T) {
	if seeds < allSeeds {
		t.Skip("a few games cannot tell; make balance plays enough")
	}
	for _, mode := range modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			bare, armed := meanScore(t, mode), meanScore(t, mode, "drone")
			for _, b := range arcade.Blueprints {
				var gain float64
				// These two are offered only to a ship with a weapon.
				if name := string(b.Upgrade); b.Upgrade == arcade.Fuse || b.Upgrade == arcade.Echo {
					gain = meanScore(t, mode, "drone", name) / armed
				} else {
					gain = meanScore(t, mode, name) / bare
				}
				t.Logf("%s %s: %.2f times the score", mode.Name, b.Upgrade, gain)
				if gain < 1.05 {
					t.Errorf("%s is too weak", b.Upgrade)
				}
			}
		})
	}
}

// bestOffer plays the game on a few times with each offer, and returns the one that scores the most.
func bestOffer(t *testing.T, mode *game.Mode, g *arcade.Game) (best string) {
	const tries = 3
	state, _ := g.Save()
	most := 0.0
	for _, offer := range g.Choice.Offers[:g.Choice.Count] {
		sum := 0.0
		for try := range uint64(tries) {
			copied, err := mode.Restore(state, g.Material())
			if err != nil {
				t.Fatal(err)
			}
			typeText(copied, offer)
			sum += math.Log(style{65, 0.03, shrewd}.play(copied.(*arcade.Game), try).score)
		}
		if sum > most {
			best, most = offer, sum
		}
	}
	return best
}

func TestNoUpgradeIsAlwaysTheBestPick(t *testing.T) {
	if seeds < allSeeds {
		t.Skip("a few games cannot tell; make balance plays enough")
	}
	for _, mode := range modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			offered, best, setup := map[string]int{}, map[string]int{}, builtin(t, "english")
			for setup.Seed = range uint64(4 * seeds) {
				g, p := start(t, mode, setup), style{65, 0.03, shrewd}.pilot(setup.Seed)
				p.pick = func(g *arcade.Game) string {
					if g.Choice.OfRoute {
						return g.Choice.Offers[0]
					}
					for _, offer := range g.Choice.Offers[:g.Choice.Count] {
						offered[offer]++
					}
					best[bestOffer(t, mode, g)]++
					return g.Choice.Offers[0]
				}
				for !g.Over() {
					p.tick(g)
				}
			}
			for _, b := range arcade.Blueprints {
				name := string(b.Upgrade)
				t.Logf("%s %s: the best in %d%% of %d offers", mode.Name, name, 100*best[name]/offered[name], offered[name])
				if 2*best[name] > offered[name] {
					t.Errorf("%s is too strong", name)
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
