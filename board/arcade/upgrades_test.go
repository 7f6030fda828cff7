//go:build balance

// These tests play some 20,000 games, since fewer cannot tell one upgrade from another. Only make balance runs them.

package arcade_test

import (
	"math"
	"testing"

	"typelane/board/arcade"
	"typelane/board/game"
)

// meanScore is the geometric mean for a shrewd player who is offered nothing, and has only some upgrades.
func meanScore(t *testing.T, mode *game.Mode, upgrades ...string) float64 {
	setup, sum := builtin(t, "english"), 0.0
	setup.Outfit.Upgrades = upgrades
	for setup.Seed = range uint64(4 * allSeeds) {
		g := start(t, mode, setup)
		for _, b := range arcade.Blueprints {
			g.Locked = append(g.Locked, b.Upgrade)
		}
		sum += math.Log(style{65, 0.03, shrewd}.play(g, setup.Seed).score)
	}
	return math.Exp(sum / float64(4*allSeeds))
}

func TestEachUpgradeHelps(t *testing.T) {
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
	for _, mode := range modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			offered, best, setup := map[string]int{}, map[string]int{}, builtin(t, "english")
			for setup.Seed = range uint64(4 * allSeeds) {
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
