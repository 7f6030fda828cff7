package arcade

import "typelane/board/game"

// Theme is what sets a wave apart. The values are stored.
type Theme int

// The themes. Natives are the place's own enemies among scouts, and an Onslaught has those of every place so far.
const (
	Scouts    Theme = 0
	Natives   Theme = 1
	Onslaught Theme = 5
	BossFight Theme = 6
)

const (
	openingTicks = game.TicksPerSecond
	restTicks    = 2 * game.TicksPerSecond
	// pauseTicks come before a choice, so that the player sees the wave end and stops typing.
	pauseTicks = game.TicksPerSecond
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
	Work    int `json:"work"`
	Ticks   int `json:"ticks"`
	Answers int `json:"answers"`
	Misses  int `json:"misses"`
	Slips   int `json:"slips"`
	// Rushing keeps up the full rush until a word is half way.
	Rushing bool `json:"charging,omitempty"`
}

// beginWave makes a wave of the theme that the stop has come to.
func (g *Game) beginWave(number, rest int) {
	theme, percent := g.nextTheme(), 100
	// Every theme makes about the same work.
	switch native := g.Place().Region().Native; theme {
	case BossFight:
		percent = bossPercent(g.Place())
	case Onslaught:
		percent = 80
	case Natives:
		percent = (75 + speedPercent[native]/4) * 100 / (100 + extraWork[native]*nativePercent[native]/100)
	}
	size := max(g.wordCount(number)*percent/100, 5)
	if theme == BossFight && !g.Skirmish {
		size = max(size, 8)
	}
	g.Wave = Wave{Number: number, Theme: theme, Rest: rest, Size: size, Left: size, UntilPrize: 3 + g.Rand.Below(3)}
	g.Boss = Boss{}
	if rest > 0 {
		g.Frozen, g.Stunned = 0, 0
	}
}

// openWithRush starts the wave at the full rush tempo, for a player who is likely to find it easy.
func (g *Game) openWithRush() {
	g.Wave.Rushing = true
	// The first prize comes later, since it would break the rush.
	g.Wave.UntilPrize += 6
}

// outruns reports whether a wave that has no more words to bring is so easy that the next should not wait for its end.
func (g *Game) outruns() bool {
	const enoughAnswers, minLeap = 3, 3
	return g.SharedStart == 0 && !g.Skirmish && g.Wave.Theme != BossFight && g.Wave.Answers >= enoughAnswers && g.nextWave() >= g.Wave.Number+minLeap
}

// endWave pays for a wave, and begins the next. That follows at once if words are still on the board.
func (g *Game) endWave() {
	next, wasBoss, runsOn := g.nextWave(), g.Wave.Theme == BossFight, len(g.Words) > 0
	if g.Skirmish {
		next, g.Won = g.Wave.Number+1, wasBoss
	}
	bonus, skipped := g.waveBonus(g.Wave.Number+1, next), next-g.Wave.Number-1
	if g.SharedStart > 0 {
		bonus, skipped = 0, 0
	}
	if wasBoss && g.SharedStart == 0 {
		next = max(next, g.Wave.Number+g.bossStride())
	}
	paysStart := g.Wave.Misses == 0 && g.Unpaid > 0
	if g.Wave.Misses == 0 {
		bonus += g.Unpaid + g.waveBonus(g.Wave.Number, g.Wave.Number+1)
		g.Unpaid, g.Proved = 0, true
		if g.Has(Mend) {
			g.addShield()
		}
	}
	g.Tally.countWave(&g.Wave)
	g.Award(bonus)
	g.Report(game.Event{Kind: game.WaveCleared, Amount: bonus, Variety: skipped, PaysStart: paysStart})
	rest := restTicks
	switch {
	case g.Won:
		return
	case runsOn:
		rest = 0
	case g.Skirmish:
		g.stop().Waves++
	default:
		g.stop().Waves++
		g.OwesUpgrade, g.OwesRoute = wasBoss || g.Offered == 0 && g.Ticks >= firstOfferTicks, wasBoss
		if g.OwesUpgrade {
			rest += pauseTicks
		}
	}
	g.beginWave(next, rest)
	if skipped+1 == maxLeap {
		g.openWithRush()
	}
	g.promote()
}
