package drive

import (
	"typelane/board/game"
	"typelane/board/typing"
)

const (
	// A near miss is an answer with at most nearMissDistance to spare, in thousandths of a row.
	nearMissDistance = 1000
	// A near miss pays by the speed, so that idling up to each sign on a slow road earns little.
	kmhPerNearMissPoint = 10

	// A surge takes surgeTicks to add surgePercent to the share of the player's own speed that the road asks for.
	surgeTicks   = 12 * game.TicksPerSecond
	surgePercent = 65
	// restTicks lie between a near miss or a crash and the next surge.
	restTicks = 20 * game.TicksPerSecond
)

// surgeChase is the percentage of the player's own speed that the surge asks for. It rises until it brings a near miss.
func (g *run) surgeChase() int {
	return g.pace().chase * (100 + surgePercent*max(g.Surge, 0)/surgeTicks) / 100
}

func (g *run) endSurge() { g.Surge = -restTicks }

// rewardNearMiss pays for a prompt that has just been answered, if that was at the last moment.
func (g *run) rewardNearMiss(w *typing.Word) {
	// A quiz or a drill gives no reason to wait, and a word that a crash has cleared was too late.
	if g.Format.Finite() || !game.Within(g.distanceTo(w), 1, nearMissDistance) {
		return
	}
	points := (1 + kmh(g.Speed)/kmhPerNearMissPoint) * g.Multiplier()
	g.Award(points)
	g.NearMisses++
	g.endSurge()
	g.Report(w.Event(game.NearMissed, points))
}
