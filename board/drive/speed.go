package drive

import (
	"typelane/board/game"
	"typelane/board/typing"
)

// Speeds are in thousandths of a row a second.
const (
	// The speed rises by at most acceleration in a tick.
	acceleration = 400
	topSpeed     = 11_000
	// The runner rushes while the next prompt is further than rushFrom thousandths of a row.
	rushFrom     = 3500
	minWordTicks = 6
	maxWordTicks = 120 * game.TicksPerSecond
)

// kmh returns what the speedometer shows for a speed.
func kmh(speed int) int {
	const perRowASecond = 36
	return speed * perRowASecond / 1000
}

// pace is how hard the road presses.
type pace struct {
	// rate is the common English words that the start asks in a thousand minutes, and rise what each row adds to it.
	rate, rise int
	// chase is the percentage of the player's own speed that is asked for, if that is more.
	chase int
}

func (g *run) pace() pace {
	p := pace{rate: 7000, rise: 62, chase: 55}
	switch g.Pace {
	case game.GentlePace:
		p = pace{rate: 2200, rise: 40, chase: 35}
	case "fast":
		p = pace{rate: 16_000, rise: 80, chase: 60}
	case typing.SteadyPace:
		p = pace{rate: 10_000}
	}
	if g.Format.Finite() {
		// The last entries of a quiz deserve the same time as the first.
		return pace{rate: p.rate / 2}
	}
	if g.Origin.Cards > 0 {
		// A few cards that were well known say little about the others.
		p.chase /= 2
	}
	return p
}

// roadTicks is the time that the distance gives for a common English word.
func (g *run) roadTicks() int {
	const maxRow = 1_000_000
	p := g.pace()
	// Lists that take longer cover less road, and would otherwise take as much longer to get hard.
	rows := min(g.Row, maxRow) * (100 + max(g.Effort, 100)) / 200
	return max(1000*60*game.TicksPerSecond/(p.rate+p.rise*rows), 1)
}

// wordTicks is the time in which a player must answer common English words to keep their distance from the signs.
func (g *run) wordTicks(distance int) int {
	chase := g.pace().chase
	if chase == 0 {
		return g.roadTicks()
	}
	chase += 2 * g.Multiplier()
	// A surge leaves the last row its usual time, so that it ends in a near miss and seldom in a crash.
	if distance > nearMissDistance {
		chase = max(chase, g.surgeChase())
	}
	return min(g.roadTicks(), g.OwnWordTicks*100/chase)
}

// effortOf is in percent of a common English word. For a hidden answer it is the deck's, or the speed would tell its length.
func (g *run) effortOf(w *typing.Word) int {
	if w.Card.Hidden() {
		return max(g.Effort, 100)
	}
	return w.Card.Effort()
}

func (g *run) measureOwnSpeed(w *typing.Word) {
	took := min(g.Ticks-g.AnsweredAt, maxWordTicks) * 100 / g.effortOf(w)
	// The first answers count for more, since they replace a guess.
	answers := min(max(g.Cleared, 2), 4)
	g.OwnWordTicks = min(max(g.OwnWordTicks+(min(took, 2*g.OwnWordTicks)-g.OwnWordTicks)/answers, minWordTicks), maxWordTicks)
	g.AnsweredAt = g.Ticks
}

// distanceTo is in thousandths of a row.
func (g *run) distanceTo(w *typing.Word) int { return 1000*(w.Row-g.Row) - g.Run/game.TicksPerSecond }

// wantedSpeed falls as the next prompt comes near. So each answer is a burst of speed, and a sign is slowest when it
// must be read.
func (g *run) wantedSpeed() int {
	if len(g.Words) == 0 {
		return topSpeed
	}
	next := g.aim()
	distance := min(g.distanceTo(next), 20_000)
	ticks := max(g.wordTicks(distance)*g.effortOf(next)/100, 1)
	cruise := (2200 + distance*72/100) * game.TicksPerSecond / ticks
	free := max(distance-rushFrom, 0)
	rush := free * free / 1000 * (6 + g.Multiplier()) / 10
	return min(max(cruise+rush, 1), topSpeed)
}
