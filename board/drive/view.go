package drive

import (
	"cmp"
	"strconv"

	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/board/view/roadview"
	"typelane/engine/cell"
)

const finaleTicks = 100

// picture draws a drive.
type picture struct {
	view.Field
	game *run
	road roadview.Picture
	// across is the runner's column in thousandths. swerve is how far a late choice has left that from its way.
	across, swerve int
	sinceEnd       int
}

func (g *run) NewView() game.View {
	p := &picture{Field: view.Field{State: &g.Field}, game: g, road: roadview.New(g.Track)}
	p.across = p.onWay()
	return p
}

// onWay is where the runner's way is across the road, in thousandths of a column.
func (p *picture) onWay() int {
	g := p.game
	if g.arrived() {
		return p.across
	}
	from, to := g.Course.at(g.Row-1).exit(), g.Course.at(g.Row).exit()
	return 1000*from + (to-from)*min(max(2000*g.Run/rowLength-400, 0), 1000)
}

func (p *picture) Step() {
	p.Field.Step()
	if p.game.Over() {
		p.sinceEnd++
	}
	p.swerve = p.swerve * 2 / 3
	p.across = p.onWay() + p.swerve
}

func (p *picture) Watch(event game.Event) {
	p.Field.Watch(event)
	if event.Kind == game.Cleared {
		p.swerve = p.across - p.onWay()
	}
}

func (p *picture) Wait(int, int) int {
	if p.Full() {
		return view.FrameTicks
	}
	return view.CalmFrameTicks
}

func (p *picture) Finale() int {
	if !p.Full() || p.game.Finished() {
		return 0
	}
	return finaleTicks
}

// camera shows about ten rows on a stage.
func (p *picture) camera(screenWidth, stageWidth, lines int, sprites bool) roadview.Camera {
	g := p.game
	rowPixels := min((lines+1)/5, 6)
	behind := (rowPixels + 1) / 2
	if !sprites {
		rowPixels, behind = rowPixels&^1, 1
	}
	c := roadview.Centered(screenWidth, stageWidth, g.Course.Config.Width, max(2*rowPixels+1, 7))
	c.RowPixels, c.Runner, c.Travel = rowPixels, 2*(lines-behind)-1, g.Row*rowPixels+g.Run*rowPixels/rowLength
	c.Sprites = sprites
	return c
}

func (p *picture) Draw(screen *cell.Grid) {
	g, sprites := p.game, p.UsesSprites(screen)
	p.Strained = screen.Strained
	width, height := screen.Size()
	stageWidth, stageHeight := cell.StageSize(width, height)
	_, lines := view.Inside(stageWidth, stageHeight)
	top, c := (height-stageHeight)/2+view.Top, p.camera(width, stageWidth, lines, sprites)
	p.road.Bare, p.road.Alarmed = !p.Full(), g.Stun > stunTicks/2
	road := p.road.Draw(screen, &c, top, lines, &g.Course, g.Speed*c.RowPixels/1000)
	if sprites {
		p.drawWays(&road, c)
		p.road.DrawPieces(&road, c, &g.Course, cell.Muted)
		p.drawDangers(&road, c)
	}
	p.drawPrizes(&road, c)
	p.drawGhost(&road, c)
	roadview.DrawRivals(&road, c, p.Rivals.Nearest)
	p.drawRunner(&road, c)
	if p.Level > game.NoEffects {
		p.drawEffects(&road, c)
	}
	if p.sinceEnd > finaleTicks/4 && p.Finale() > 0 {
		p.drawEnd(&road)
	} else {
		p.drawSigns(&road, c)
	}
	stage := screen.Stage()
	p.drawInstruments(&stage)
}

func (p *picture) drawEnd(road *cell.Grid) {
	text, tone := "WRECKED", cell.Bad
	if p.game.arrived() {
		text, tone = "FINISH!", cell.Good
	}
	view.DrawTitle(road, text, tone, func(int, int) cell.Color { return view.Panel(road) })
}

func (p *picture) drawInstruments(stage *cell.Grid) {
	g := p.game
	last := view.HealthStat(g.HP, max(g.MaxHP-spareHearts, g.HP), g.Stun > 0)
	if g.Format.Finite() {
		last = view.RemainingStat(&g.Field)
	}
	view.DrawTypingStatus(stage, &g.Session, g.Score, view.Stat{Label: "ROWS", Value: strconv.Itoa(g.Row), Optional: true}, last)
	width, height := stage.Size()
	columns, rows := view.Inside(width, height)
	stage.Fill(0, view.Top-1, width, "─", cell.Muted)
	stage.Fill(0, view.Top+rows, width, "─", cell.Muted)
	stage.Put(view.Left+1, view.Top-1, " "+cell.Clip(g.source(), columns/2)+" · "+p.caption()+" ", cell.Muted)
	p.DrawMultiplier(stage)
	if !p.HasNoticeBelow() {
		p.drawSpeedometer(stage, view.Top+rows)
		p.drawGap(stage, view.Top+rows)
	}
	p.DrawNotices(stage)
	// The line starts under the road, where the player is looking, if that leaves it room.
	const room = 56
	indent := max((width-room)/2, 0)
	line := stage.Window(indent, 0, width-indent, height)
	p.DrawLine(&line)
}

func (p *picture) caption() string {
	if p.game.Format == game.Quiz {
		return "quiz"
	}
	return cmp.Or(p.game.Format.Length(), p.game.Pace)
}

func (p *picture) drawSpeedometer(stage *cell.Grid, y int) {
	const length, each = 10, 28
	dial := kmh(p.game.ShownSpeed)
	lit := min((dial+each/2)/each, length)
	tone := view.Urgency(lit, length)
	x := view.DrawBar(stage, stage.Put(view.Left+1, y, " ", tone), y, "■", lit, length, tone)
	stage.Put(stage.Put(x, y, " "+strconv.Itoa(dial), tone|cell.Bold), y, " km/h ", cell.Muted)
}

// ghostAt returns how far the ghost has come, in ghostSteps.
func (p *picture) ghostAt() int {
	return min(p.game.Ghost.ProgressAt(game.Millis(p.game.Ticks)), p.game.ghostEnd())
}

// drawGap tells how the runner stands to the ghost, which is often out of view.
func (p *picture) drawGap(stage *cell.Grid, y int) {
	g := p.game
	lead := (g.ghostDistance() - p.ghostAt()) / ghostSteps
	text, tone := strconv.Itoa(-lead)+" BEHIND YOUR GHOST", cell.Special
	switch {
	case g.ghostEnd() == 0:
		return
	case g.ghostDistance() > g.ghostEnd():
		text, tone = "PAST YOUR BEST!", cell.Good|cell.Bold
	case lead == 0:
		text = "NECK AND NECK"
	case lead > 0:
		text, tone = strconv.Itoa(lead)+" AHEAD OF YOUR GHOST", cell.Good
	}
	width, _ := stage.Size()
	stage.Put(width-len(text)-4, y, " "+text+" ", tone)
}

// urgency is the colour of the prompt that must be answered next. It is red where an answer is a near miss.
func (p *picture) urgency(w *typing.Word) cell.Style {
	const from = 4 * nearMissDistance
	return view.Urgency(from-p.game.distanceTo(w), from) | cell.Bold
}
