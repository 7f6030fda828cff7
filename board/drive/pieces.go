package drive

import (
	"strconv"

	"typelane/board/game"
	"typelane/board/view"
	"typelane/board/view/roadview"
	"typelane/engine/cell"
)

var wayTones = [...]cell.Style{mainWay: cell.Accent, sideWay: cell.Special}

// A badge is not made of letters, so that nobody tries to type it.
var prizeLooks = [markCount]struct {
	badge string
	tone  cell.Style
	piece roadview.Piece
}{
	heart: {"<3", cell.Good, roadview.Piece{{".@#.##.", "#@#####", ".####+.", "..##+..", "...+..."}, {"@#.##", "####+", ".##+.", "..+.."}, {"@.#", ".#."}, {"@"}}},
	gem:   {"$$", cell.Warn, roadview.Piece{{".@@##+.", "@####++", ".+##++.", "..++-..", "...-..."}, {".@##.", "@###+", ".+#+.", "..+.."}, {"@#+", ".+."}, {"@"}}},
}

// drawWays paints a line along each way that the runner may still take.
func (p *picture) drawWays(road *cell.Grid, c roadview.Camera) {
	course := &p.game.Course
	far, _ := c.RowAt(0)
	// While open is set, the player has not yet chosen a way at the current fork.
	open := false
	for n := course.First + 1; n <= min(far, course.Laid-1); n++ {
		before, r := course.at(n-1), course.at(n)
		if before.Side == none && r.Side != none {
			open = course.at(n+1).Mark == sign
		}
		if open && (r.Side != none || before.Side != none) {
			drawWay(road, c, n, sideOr(before), sideOr(r), wayTones[sideWay])
		}
		tone := wayTones[mainWay]
		if r.Aside || before.Aside {
			tone = wayTones[sideWay]
		}
		drawWay(road, c, n, before.exit(), r.exit(), tone)
	}
}

func sideOr(r *row) int {
	if r.Side == none {
		return r.Main
	}
	return r.Side
}

// drawWay paints a way through a row.
func drawWay(road *cell.Grid, c roadview.Camera, n, from, to int, tone cell.Style) {
	ink := cell.Ink{Tone: tone, Shade: cell.Faint}
	for y := c.Top(n); y < c.Top(n)+c.RowPixels; y++ {
		if y < c.Y(n) {
			road.Pixel(c.X(to), y, ink)
		} else {
			road.Pixel(c.X(from), y, ink)
		}
	}
	for x := min(c.X(from), c.X(to)); x <= max(c.X(from), c.X(to)); x++ {
		road.Pixel(x, c.Y(n), ink)
	}
}

// drawDangers paints what must be answered: the barrier of each sign, and the enemies that are in the way.
func (p *picture) drawDangers(road *cell.Grid, c roadview.Camera) {
	for i := range p.game.Words {
		w := &p.game.Words[i]
		if mark(w.Kind) != sign {
			roadview.Enemy.Draw(road, c, c.X(w.Along), c.Y(w.Row), cell.Bad)
			continue
		}
		for dx := range c.CellWidth {
			stripe := [...]cell.Ink{{Tone: cell.Plain, Shade: cell.Full}, {Tone: cell.Bad, Shade: cell.Dim}}[(dx+1)/2%2]
			road.Pixel(c.Left+w.Along*c.CellWidth+dx, c.Y(w.Row)|1+1, stripe)
		}
	}
}

func (p *picture) drawPrizes(road *cell.Grid, c roadview.Camera) {
	course := &p.game.Course
	for n := course.First; n < course.Laid; n++ {
		r := course.at(n)
		switch look := prizeLooks[r.Mark]; {
		case look.badge == "":
		case c.Sprites:
			look.piece.Draw(road, c, c.X(r.Side), c.Y(n), look.tone)
		default:
			road.Put(c.X(r.Side), c.Y(n)>>1, look.badge, look.tone|cell.Bold)
		}
	}
}

func (p *picture) drawGhost(road *cell.Grid, c roadview.Camera) {
	course, at := &p.game.Course, p.ghostAt()
	n := at / ghostSteps
	if at == 0 || course.Row(n) == nil || n == course.First {
		return
	}
	from, to := c.X(course.at(n-1).Main), c.X(course.at(n).Main)
	x := from + (to-from)*min(max(2*(at%ghostSteps)-4, 0), ghostSteps)/ghostSteps
	roadview.DrawOther(road, c, x, at)
}

func (p *picture) runnerX(c roadview.Camera) int { return c.X(0) + (p.across*c.CellWidth+500)/1000 }

func (p *picture) drawRunner(road *cell.Grid, c roadview.Camera) {
	g, tone, flames := p.game, cell.Accent, 0
	if g.Stun > 0 {
		tone = cell.Bad
	} else if p.Full() {
		flames = 1 + g.Speed/2000
	}
	if g.HP > 0 || p.sinceEnd <= view.ExplosionStep {
		roadview.DrawRunner(road, c, p.runnerX(c), tone, flames)
	}
}

func (p *picture) drawEffects(road *cell.Grid, c roadview.Camera) {
	if p.Full() {
		p.drawShots(road, c)
		p.drawExplosions(road, c)
		p.drawSparks(road, c)
	}
	const noteTicks, milestone = 45, 100
	note := func(text string, tone cell.Style) {
		x := p.runnerX(c) + c.CellWidth/2 + 2
		if width, _ := road.Size(); x+len(text)+2 > width {
			x = p.runnerX(c) - c.CellWidth/2 - 3 - len(text)
		}
		road.PutColor(x, c.Runner/2, " "+text+" ", tone|cell.Bold, 0, view.Panel(road))
	}
	nearMiss, missedNarrowly := p.Last(game.NearMissed, noteTicks)
	switch won, ok := p.Last(game.PrizeWon, noteTicks); {
	case p.game.Stun > 0:
		note("CRASH!", cell.Bad)
	case ok && won.Amount == 0:
		note("+1 HP", cell.Good)
	case ok:
		note("+"+strconv.Itoa(won.Amount), cell.Warn)
	case missedNarrowly:
		note("NEAR MISS! +"+strconv.Itoa(nearMiss.Amount), cell.Warn)
	case p.game.Row >= milestone && p.game.Row%milestone < 5:
		note(strconv.Itoa(p.game.Row/milestone*milestone)+" ROWS!", cell.Special)
	}
}

// drawSparks paints the sparks that fly from both sides of the runner after a near miss.
func (p *picture) drawSparks(road *cell.Grid, c roadview.Camera) {
	const ticks, sparks = 30, 12
	nearMiss, ok := p.Last(game.NearMissed, ticks)
	if !ok {
		return
	}
	for i := range sparks {
		luck, side := view.Hash(nearMiss.Row, i), i%2*2-1
		out, back := c.CellWidth/3+nearMiss.Age*(2+luck%8)/ticks, nearMiss.Age*(luck/8%10-3)/ticks
		road.Pixel(p.runnerX(c)+side*out, c.Runner-2+back, view.Decor(cell.Warn, cell.Glow))
	}
}

// drawShots paints a bolt for each right key at an enemy.
func (p *picture) drawShots(road *cell.Grid, c roadview.Camera) {
	const ticks = 8
	for hit := range p.Within(game.Hit, ticks) {
		for step := hit.Age + 1; step <= hit.Age+2 && mark(hit.Variety) != sign; step++ {
			x, y := p.runnerX(c), c.Runner-c.RowPixels/2
			road.Pixel(x+(c.X(hit.Along)-x)*step/(ticks+1), y+(c.Y(hit.Row)-y)*step/(ticks+1), view.Decor(cell.Accent, cell.Glow))
		}
	}
}

func (p *picture) drawExplosions(road *cell.Grid, c roadview.Camera) {
	size := float64(c.RowPixels)
	for cleared := range p.Within(game.Cleared, view.ExplosionTicks/2) {
		// A sign's posts swing open.
		for side := -1; side <= 1 && mark(cleared.Variety) == sign; side += 2 {
			for dx := range 3 {
				x := c.X(cleared.Along) + side*(2+cleared.Age+dx)
				road.Pixel(x, c.Y(cleared.Row), view.Decor(cell.Good, cell.Shade(2-dx+cleared.Age/10)))
			}
		}
	}
	for killed := range p.Within(game.Killed, view.ExplosionTicks) {
		view.Explosion{X: c.X(killed.Along), Y: c.Y(killed.Row), Radius: 0.5 + size/2, Tone: cell.Bad, Seed: killed.Row}.Draw(road, killed.Age)
	}
	if crash, ok := p.Last(game.Crashed, view.ExplosionTicks); ok {
		if p.game.HP == 0 {
			size *= 2
		}
		view.Explosion{X: c.X(crash.Along), Y: c.Y(crash.Row) + 1, Radius: size, Tone: cell.Accent, Seed: crash.Row}.Draw(road, crash.Age)
	}
}

// still paints a fork.
func still(g *cell.Grid) {
	c := roadview.Sample{"==.==", ",...,", "=.=.=", "=.=K=", ",.=.=", "=...,", "=,.,="}.Still(g, "default", 2, false)
	for way, text := range [...]string{mainWay: "go", sideWay: "turbo"} {
		at := plate{y: c.Y(2) >> 1, width: len(text), x: c.X(2) - 3 - len(text)}
		if way == sideWay {
			at.x = c.X(2) + 3
		}
		drawPlate(g, &at, signPosts, wayTones[way])
		g.Put(at.x, at.y, text, cell.Good|cell.Bold)
	}
}
