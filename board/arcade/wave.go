package arcade

import "typelane/board/game"

// Theme is what sets a wave apart.
type Theme int

// The themes.
const (
	Scouts Theme = iota
	Formations
	Swarm
	Convoy
	Splitters
	Onslaught
	BossFight

	themeCount
)

const (
	openingTicks = game.TicksPerSecond
	restTicks    = 5 * game.TicksPerSecond / 2
)

// Wave is the state of the wave that is being played, or that is about to be.
type Wave struct {
	Number int   `json:"number"`
	Theme  Theme `json:"theme"`
	// Rest counts down the rest before it.
	Rest int `json:"rest"`
	// Left of its Size words are still to come, the next of them in Wait beats.
	Size int `json:"size"`
	Left int `json:"left"`
	Wait int `json:"wait"`
	// UntilPrize counts down the words before the next that carries one.
	UntilPrize int   `json:"untilPrize"`
	Squad      squad `json:"squad,omitzero"`
	// Work is what the player has answered in its Ticks, in percent of a common English word.
	Work   int `json:"work"`
	Ticks  int `json:"ticks"`
	Misses int `json:"misses"`
	// Rushing keeps up the full rush until a word is half way.
	Rushing bool `json:"charging,omitempty"`
}

// themeOf returns the theme of a wave, which is the same in every game.
func themeOf(wave int) Theme {
	if wave%BossEvery == 0 {
		return BossFight
	}
	opening := [...]Theme{Scouts, Formations, Swarm, Convoy}
	round := [...]Theme{Splitters, Formations, Onslaught, Swarm, Convoy}
	if wave < BossEvery {
		return opening[wave-1]
	}
	return round[(wave-wave/BossEvery-BossEvery)%len(round)]
}

func (g *Game) beginWave(number int, theme Theme, rest int) {
	size := g.wordCount(number)
	// Every theme makes about the same work.
	size = max(size*[themeCount]int{Scouts: 100, Formations: 100, Swarm: 125, Convoy: 85, Splitters: 70, Onslaught: 90, BossFight: 100}[theme]/100, 4)
	g.Wave = Wave{Number: number, Theme: theme, Rest: rest, Size: size, Left: size, UntilPrize: 3 + g.Rand.Below(3)}
	g.Frozen, g.Stunned, g.Boss = 0, 0, Boss{}
}

// openWithRush starts the wave at the full rush tempo, for a player who is likely to find it easy.
func (g *Game) openWithRush() {
	g.Wave.Rushing = true
	// The first prize comes later, since it would break the rush.
	g.Wave.UntilPrize += 6
}

func (g *Game) endWave() {
	next := g.nextWave()
	theme := themeOf(next)
	if g.Skirmish {
		next, theme, g.Won = g.Wave.Number+1, BossFight, g.Wave.Theme == BossFight
	}
	bonus, skipped := g.waveBonus(g.Wave.Number+1, next), next-g.Wave.Number-1
	if g.SharedStart > 0 {
		bonus, skipped = 0, 0
	}
	paysStart := g.Wave.Misses == 0 && g.Unpaid > 0
	if g.Wave.Misses == 0 {
		bonus += g.Unpaid + g.waveBonus(g.Wave.Number, g.Wave.Number+1)
		g.Unpaid, g.Proved = 0, true
	}
	g.Award(bonus)
	g.Report(game.Event{Kind: game.WaveCleared, Amount: bonus, Variety: skipped, PaysStart: paysStart})
	if g.Won {
		return
	}
	g.beginWave(next, theme, restTicks)
	if skipped+1 == maxLeap {
		g.openWithRush()
	}
}
