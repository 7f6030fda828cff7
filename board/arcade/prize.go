package arcade

import (
	"typelane/board/game"
	"typelane/board/typing"
)

// Prize is what a word carries until it is half way. It is stored in typing.Traits, where 0 is none.
type Prize int

// The prizes.
const (
	// Freeze stops everything for a moment.
	Freeze Prize = iota + 1
	// Bomb destroys the most urgent words, and scores them.
	Bomb
	// Shield forgives a miss.
	Shield

	PrizeCount
)

const (
	// maxShields bounds the misses that can be forgiven in advance.
	maxShields = 2
	bombWords  = 3
	// A freeze lasts for freezeWords words of its wave, within bounds.
	freezeWords    = 3
	minFreezeTicks = 2 * game.TicksPerSecond
	maxFreezeTicks = 12 * game.TicksPerSecond
)

func (g *Game) nextPrize() Prize {
	prize := [...]Prize{Freeze, Freeze, Bomb, Bomb, Shield}[g.Rand.Below(5)]
	if prize == Shield && g.Shields() == maxShields {
		return Bomb
	}
	return prize
}

func (g *Game) winPrize(w *typing.Word) {
	g.Prizes++
	g.Report(w.Event(game.PrizeWon, w.Prize))
	switch Prize(w.Prize) {
	case Freeze:
		g.freeze(100 * freezeWords)
		g.Frozen = max(g.Frozen, minFreezeTicks)
	case Bomb:
		for range bombWords {
			g.blast(g.victim("", w))
		}
	case Shield:
		g.addShield()
	}
}

func (g *Game) addShield() { g.Lost = max(g.Lost-1, -maxShields) }
