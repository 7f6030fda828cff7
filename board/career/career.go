// Package career is what lasts from one arcade game to the next: the player's deeds, the feats that those earn, and what
// the feats unlock. None of it asks for speed.
package career

import (
	"maps"
	"slices"
	"strings"
)

// A Deed is something that is counted. The values are stored.
type Deed string

// The deeds that add up over all games.
const (
	Games       Deed = "games"
	Words       Deed = "words"
	LongWords   Deed = "longWords"
	WeakWords   Deed = "weakWords"
	CloseShaves Deed = "closeShaves"
	Blasted     Deed = "blasted"
	Prizes      Deed = "prizes"
	Shielded    Deed = "shielded"
	SafeWaves   Deed = "safeWaves"
	CleanWaves  Deed = "cleanWaves"
	Bosses      Deed = "bosses"
	CleanBosses Deed = "cleanBosses"
)

// The deeds of which only the best game counts. Rank is an index of the arcade's ranks.
const (
	Combo    Deed = "combo"
	Upgrades Deed = "upgrades"
	Rank     Deed = "rank"
)

// kindsOfBoss is worked out from the deeds of Beat.
const kindsOfBoss Deed = "kindsOfBoss"

const beatPrefix = "beat:"

// Beat is the deed of beating a place's boss.
func Beat(place string) Deed { return Deed(beatPrefix + place) }

// Met is the deed of being offered an upgrade, or of coming to a place.
func Met(name string) Deed { return Deed("met:" + name) }

// Deeds counts what a player has done, in one game or in all. Nil is a newcomer's.
type Deeds map[Deed]int

const maxCount, maxDeeds = 1 << 30, 1000

// Plus returns the deeds after those of another game.
func (d Deeds) Plus(game Deeds) Deeds {
	sum := Deeds{}
	maps.Copy(sum, d)
	for deed, count := range game {
		if deed == Combo || deed == Upgrades || deed == Rank {
			sum[deed] = max(sum[deed], count)
		} else {
			sum[deed] = min(sum[deed]+count, maxCount)
		}
	}
	return sum
}

// Valid reports whether the deeds could have come from play.
func (d Deeds) Valid() bool {
	return len(d) <= maxDeeds && !slices.ContainsFunc(slices.Collect(maps.Values(d)), func(count int) bool { return count < 0 || count > maxCount })
}

// Progress returns how much of a feat's Need has been done.
func (d Deeds) Progress(f Feat) int {
	count := d[f.Deed]
	for deed := range d {
		if f.Deed == kindsOfBoss && strings.HasPrefix(string(deed), beatPrefix) {
			count++
		}
	}
	return min(count, f.Need)
}

// Has reports whether a feat has been earned.
func (d Deeds) Has(f Feat) bool { return d.Progress(f) == f.Need }

// Earned lists the feats that another game's deeds add.
func (d Deeds) Earned(game Deeds) []Feat {
	after := d.Plus(game)
	return slices.DeleteFunc(Feats(), func(f Feat) bool { return d.Has(f) || !after.Has(f) })
}

// Unlocked reports whether an upgrade or a ship needs no feat, or one that has been earned.
func (d Deeds) Unlocked(name string) bool {
	return !slices.ContainsFunc(feats, func(f Feat) bool { return f.Unlocks == name && !d.Has(f) })
}
