package board

import (
	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/fall"
	"typelane/board/fly"
)

// CareerModes lists the modes whose arcade games make up a player's career.
func CareerModes() []string { return []string{fly.Mode.Name, fall.Mode.Name} }

// RankName names a value of the deed career.Rank.
func RankName(rank int) string { return arcade.RankName(rank) }

// ShipEffect says what a ship's upgrade does.
func ShipEffect(ship career.Ship) string {
	if ship.Upgrade == "" {
		return "Begins with no upgrade"
	}
	return arcade.Upgrade(ship.Upgrade).Effect()
}

// Bosses yields the name of each boss, with the deed of beating it.
func Bosses(yield func(name string, beaten career.Deed) bool) {
	for _, region := range arcade.Regions {
		if !yield(region.Boss, career.Beat(string(region.Place))) {
			return
		}
	}
}

// KnowRank tells an arcade game of a rank that its player has had, so that it announces only higher ones. Play does not change.
func (g *Game) KnowRank(rank int) {
	if voyage, ok := g.game.(*arcade.Game); ok {
		voyage.KnownRank = max(voyage.KnownRank, rank)
	}
}
