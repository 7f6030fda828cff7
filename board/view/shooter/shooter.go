// Package shooter draws Fly and Fall, under either rules: words in ships, the player's gun, and the sky behind them.
package shooter

import (
	"slices"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/engine/cell"
)

// Board is what differs between the games that are drawn here. Columns and rows are those of the inside of the box.
type Board interface {
	// Locate returns the first cell of a word in the box, and how much of typing.Whole it has come. A word that is not
	// live is where an event left it.
	Locate(at typing.Place, width, columns, rows int, live bool) (x, y, progress int)
	// Caption follows the source on the box, and LastStat ends the status line of a game whose deck never ends.
	Caption() string
	LastStat() view.Stat
	Over() bool
}

// steadyBoard is a Board that knows when its words move next, so that no frame need be drawn in vain.
type steadyBoard interface{ Wait(columns, rows int) int }

// dockWidth is the room for the gun behind Fly's wall, on a stage that can spare it.
const dockWidth = 9

// Picture draws one game.
type Picture struct {
	view.Field
	board Board
	// arcade is nil under the classic rules.
	arcade  *arcade.Game
	falling bool

	// words has the live words, where this frame draws them. It has none while a choice is open.
	words    []placed
	backdrop view.Backdrop
	drift    int
	gun      gun
	// sinceEnd counts the ticks since the game ended.
	sinceEnd int
	// unmet has the upgrades and places that were new to the player before the open choice.
	unmet []string
	// ranOn tells that the last wave ran on into the next with no rest.
	ranOn bool
	// thaw counts down the ticks for which a freeze is still shown.
	thaw int
}

// New returns the picture of a field whose words fall, or else fly. game is nil under the classic rules.
func New(field *typing.Field, board Board, game *arcade.Game, falling bool) *Picture {
	p := &Picture{Field: view.Field{State: field}, board: board, arcade: game, falling: falling}
	if game != nil {
		p.unmet = slices.Clone(game.Unmet)
	}
	return p
}

// Step ages the effects by a tick.
func (p *Picture) Step() {
	p.Field.Step()
	if g := p.arcade; g != nil {
		p.thaw = max(p.thaw-1, 0)
		if g.Frozen > 0 {
			p.thaw = thawTicks
		}
		if !g.Choosing() && len(p.unmet) != len(g.Unmet) {
			p.unmet = append(p.unmet[:0], g.Unmet...)
		}
	}
	if p.board.Over() {
		p.sinceEnd++
	} else if p.Full() {
		p.drift += p.starSpeed()
	}
}

// starSpeed is in thousandths of a column a tick.
func (p *Picture) starSpeed() int {
	switch g := p.arcade; {
	case g == nil:
		return 100
	case g.Choosing():
		return 0
	case g.Wave.Rest > 0:
		return 250 + 120*p.warp()
	case g.Frozen > 0:
		return 0
	default:
		return 60 + g.Tempo*2/3
	}
}

// warp rises from 0 to 8 and falls again during the rest between two waves.
func (p *Picture) warp() int {
	if p.arcade == nil || p.arcade.Choosing() || p.arcade.OwesUpgrade {
		return 0
	}
	cleared, ok := p.Last(game.WaveCleared, game.MaxCount)
	if !ok {
		cleared.Age = p.Now()
	}
	return min(p.arcade.Wave.Rest/4, cleared.Age/4, 8)
}

// Watch starts the effect of an event.
func (p *Picture) Watch(event game.Event) {
	p.Field.Watch(event)
	if event.Kind == game.Hit || event.Kind == game.Cleared {
		p.gun.aim(event, p.Now())
	}
	if event.Kind == game.WaveCleared {
		p.ranOn = p.arcade.Wave.Rest == 0
	}
}

// dock returns the columns between the box and the right edge of a stage.
func (p *Picture) dock(stageWidth int) int {
	if p.falling || p.Level == game.NoEffects || stageWidth-dockWidth < typing.Columns+2 {
		return 0
	}
	return dockWidth
}

// Wait returns the ticks until the next frame.
func (p *Picture) Wait(width, height int) int {
	if _, justHit := p.Last(game.Hit, 1); justHit && p.Full() {
		// A key's own frame is drawn up to a tick late, so the next would otherwise follow it too closely.
		return view.FrameTicks + 1
	}
	if p.Full() {
		return view.FrameTicks
	}
	steady, ok := p.board.(steadyBoard)
	if !ok {
		return view.CalmFrameTicks
	}
	width, height = cell.StageSize(width, height)
	return min(p.NextChange(), steady.Wait(view.Inside(width-p.dock(width), height)))
}

// Draw paints the game.
func (p *Picture) Draw(grid *cell.Grid) {
	p.Strained = grid.Strained
	if p.Level > game.NoEffects {
		p.drawBackdrop(grid)
	}
	stage := grid.Stage()
	width, height := stage.Size()
	box := stage.Window(0, 0, width-p.dock(width), height)
	columns, rows := view.Inside(box.Size())
	field := box.Window(view.Left, view.Top, columns, rows)
	// The front is the field with the wall or the floor, and whatever lies behind that.
	front := stage.Window(view.Left, view.Top, width-view.Left, rows)
	if p.falling {
		front = stage.Window(view.Left, view.Top, columns, rows+1)
	}

	p.placeWords(field.Size())
	p.drawStatus(&stage)
	p.drawBox(&box)
	p.drawWall(&front, columns, rows)
	var scenery cell.Grid
	if p.Level > game.NoEffects {
		actionLayer{p}.draw(&field, &front)
		behindStage := p.backdrop.Picture().Stage()
		scenery = behindStage.Window(view.Left, view.Top, columns, rows)
	}
	if p.choosing() {
		choiceLayer{p}.draw(&field)
		p.drawBanner(&field, &scenery)
	} else {
		p.drawBoss(&field)
		p.drawBanner(&field, &scenery)
		marked := wordLayer{p}.draw(&field, &scenery)
		p.drawNotices(&box, marked)
	}
	p.drawFittings(&stage)
	p.DrawLine(&stage)
}

// The actionLayer paints what only decorates: everything between the scenery and the words.
type actionLayer struct{ *Picture }

func (p actionLayer) draw(field, front *cell.Grid) {
	drift := view.Drift{Distance: p.drift, Downward: p.falling}
	if p.Full() {
		drift.Streak = p.warp()
	}
	sky := *field
	if columns, rows := field.Size(); p.falling {
		sky = field.Window(0, 0, columns, rows-skylineRows(rows))
	}
	view.DrawStars(&sky, drift)
	if p.Full() {
		p.drawShots(field)
	}
	if !p.overrun() {
		p.drawShips(field)
		p.drawGun(field, front, p.gunPlace(field))
	}
	if p.Full() {
		p.drawExplosions(field)
		p.drawArcs(field)
		p.drawRefit(field, front)
	} else {
		p.drawBursts(field)
	}
	p.drawFiredNames(field)
}

// placeOf returns the first cell of the word that an event happened to.
func (p *Picture) placeOf(field *cell.Grid, e game.Event) (x, y int) {
	columns, rows := field.Size()
	x, y, _ = p.board.Locate(typing.Place{Row: e.Row, Along: e.Along}, e.Width, columns, rows, false)
	return x, y
}

// placed is a word with its first cell in the box, and how much of typing.Whole it has come.
type placed struct {
	*typing.Word
	x, y, progress int
}

func (p *Picture) placeWords(columns, rows int) {
	p.words = p.words[:0]
	if p.choosing() {
		return
	}
	for i := range p.State.Words {
		w := &p.State.Words[i]
		x, y, progress := p.board.Locate(w.Place, w.Width, columns, rows, true)
		p.words = append(p.words, placed{w, x, y, progress})
	}
}
