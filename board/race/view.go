package race

import (
	"strconv"
	"sync"

	"typelane/board/game"
	"typelane/board/view"
	"typelane/board/view/roadview"
	"typelane/engine/cell"
)

const (
	// blinkTicks is the length of each phase of the flash after a hit.
	blinkTicks  = 10
	swingTicks  = 12
	bonusTicks  = 36
	fasterTicks = 90
)

// picture draws a race.
type picture struct {
	view.Effects
	game *run
	road roadview.Picture
	// sprites tells that the last frame was drawn with sprites.
	sprites bool
}

func (g *run) NewView() game.View { return &picture{game: g, road: roadview.New(g.Source)} }

// layout returns the camera for a screen, and the lines of the stage that the road takes.
func (p *picture) layout(screenWidth, screenHeight int) (c roadview.Camera, top, lines int) {
	g := p.game
	width, height := cell.StageSize(screenWidth, screenHeight)
	// The status line and the keys take a line each.
	room := max(height-2, 2)
	rowPixels, behind := 2*min(max((room-1)/g.InView, 1), 6), 1
	cellWidth := 3 + rowPixels
	if p.sprites {
		rowPixels = min(max((2*room+2)/(g.InView+1), 2), 8)
		behind, cellWidth = rowPixels/2, 2*rowPixels+1
	}
	lines = min(g.InView*rowPixels/2+behind, room)
	c = roadview.Centered(screenWidth, width, g.Config.Width, cellWidth)
	c.RowPixels, c.Runner, c.Travel = rowPixels, 2*(lines-behind)-1, g.Crossed*rowPixels+g.Run*rowPixels/rowLength
	c.Sprites = p.sprites
	return c, 1 + (room-lines+1)/2, lines
}

func (p *picture) Wait(width, height int) int {
	if p.sprites {
		return view.FrameTicks
	}
	g := p.game
	wait := game.NextSecond(g.Ticks)
	wait = p.Sooner(p.Sooner(wait, game.Swung, swingTicks/2), game.Swung, swingTicks)
	wait = p.Sooner(p.Sooner(wait, game.Killed, bonusTicks), game.SpedUp, fasterTicks)
	if g.Stun > 0 {
		return min(wait, (g.Stun-1)%blinkTicks+1)
	}
	c, _, _ := p.layout(width, height)
	lines := c.RowPixels / 2
	next := ((g.Run*lines/rowLength+1)*rowLength + lines - 1) / lines
	return min(wait, game.TicksUntil(next-g.Run, g.speed()))
}

func (p *picture) flashing() bool { return p.game.Stun > 0 && (p.game.Stun-1)/blinkTicks%2 == 1 }

func (p *picture) Draw(screen *cell.Grid) {
	p.sprites, p.Strained = p.UsesSprites(screen), screen.Strained
	width, height := screen.Size()
	_, stageHeight := cell.StageSize(width, height)
	c, top, lines := p.layout(width, height)
	top += (height - stageHeight) / 2
	g, tone, flames := p.game, cell.Good, 0
	p.road.Bare, p.road.Trails, p.road.Alarmed = !p.Full(), true, p.flashing()
	if c.Sprites {
		tone, p.road.Alarmed = cell.Accent, g.Stun > stunTicks/2
	}
	road := p.road.Draw(screen, &c, top, lines, g, g.speed()*c.RowPixels/1000)
	if c.Sprites {
		p.road.DrawPieces(&road, c, g, cell.Bad)
	}
	roadview.DrawRivals(&road, c, p.Rivals.Nearest)
	switch {
	case p.flashing():
		tone = cell.Bad
	case g.Stun > 0:
		tone = cell.Warn
	case p.Full():
		flames = 1 + g.speed()/3000 + p.Now()/8%2
	}
	p.drawAction(&road, c, roadview.DrawRunner(&road, c, c.X(g.Column), tone, flames))
	if c.Sprites && p.Full() {
		p.drawExplosions(&road, c)
	}
	stage := screen.Stage()
	p.drawStatus(&stage)
	if screen.Touch {
		screen.SetButtons(usualButtons())
	}
}

// usualButtons have the default keys, which every guest has. A player's own screen replaces them.
var usualButtons = sync.OnceValue(func() []cell.Button { return game.RaceButtons(game.NewBindings()) })

func (p *picture) drawStatus(stage *cell.Grid) {
	g := p.game
	stats := []view.Stat{
		{Label: "SCORE", Value: strconv.Itoa(g.score()), Style: cell.Accent},
		{Label: "TIME", Value: game.Clock(g.Ticks)},
		{Label: "ROWS", Value: strconv.Itoa(g.Crossed)},
		{Label: "KILLS", Value: strconv.Itoa(g.Kills), Style: cell.Special},
	}
	if g.Rules == game.Arcade {
		stats = append(stats, view.Stat{Label: "SPEED", Value: strconv.FormatFloat(float64(g.speed())/1000, 'f', 1, 64), Style: cell.Warn})
	}
	view.DrawStatus(stage, append(stats, view.HealthStat(g.HP, g.FullHP, g.Stun > 0))...)
}

func (p *picture) drawExplosions(road *cell.Grid, c roadview.Camera) {
	for _, kind := range [...]game.EventKind{game.Killed, game.Crashed} {
		for e := range p.Within(kind, view.ExplosionTicks) {
			view.Explosion{X: c.X(e.Along), Y: c.Y(e.Row), Radius: 1 + float64(c.RowPixels)/2, Tone: cell.Bad, Seed: e.Row}.Draw(road, e.Age)
		}
	}
}

// drawAction paints the blade of a runner that reaches so far to each side, and the news beside the road.
func (p *picture) drawAction(road *cell.Grid, c roadview.Camera, reach int) {
	g, y := p.game, c.Runner/2
	if swing, ok := p.Last(game.Swung, swingTicks); ok && swing.Along == g.Column {
		// The blade goes out as far as the next cell's symbol, and then falls back.
		glyph, length := "━", max(c.CellWidth-reach-1, 1)
		if swing.Age >= swingTicks/2 {
			glyph, length = "─", (length+1)/2
		}
		for i := range length {
			road.Put(c.X(g.Column)+swing.Amount*(reach+1+i), y, glyph, cell.Warn|cell.Bold)
		}
	}
	width, _ := road.Size()
	announce := func(y int, text string, tone cell.Style) {
		road.PutColor(min(c.Right()+2, width-len(text)), y, text, tone|cell.Bold, 0, view.Panel(road))
	}
	if g.Stun > 0 {
		announce(y, "HIT!", cell.Bad)
	} else if kill, ok := p.Last(game.Killed, bonusTicks); ok {
		announce(y, "+"+strconv.Itoa(kill.Amount), cell.Special)
	}
	if _, ok := p.Last(game.SpedUp, fasterTicks); ok {
		announce(y+1, "FASTER!", cell.Warn)
	}
}

func still(g *cell.Grid) {
	roadview.Sample{"=.,==", ",.K,=", "=..,,", "==.==", ",,.K,", "=%..=", "==,.,"}.Still(g, "canyon", 1, true)
}
