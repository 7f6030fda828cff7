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

func (l launcher) nextPrize() Prize {
	prize := [...]Prize{Freeze, Freeze, Bomb, Bomb, Shield}[l.Rand.Below(5)]
	if prize == Shield && l.Shields() == maxShields {
		return Bomb
	}
	return prize
}

func (a armament) winPrize(w *typing.Word) {
	a.Prizes++
	a.Report(w.Event(game.PrizeWon, w.Prize))
	switch Prize(w.Prize) {
	case Freeze:
		a.freeze(100 * freezeWords)
		a.Frozen = max(a.Frozen, minFreezeTicks)
	case Bomb:
		for range bombWords {
			a.blast(a.victim("", w))
		}
	case Shield:
		a.addShield()
	}
}

func (g *Game) addShield() { g.Lost = max(g.Lost-1, -maxShields) }
