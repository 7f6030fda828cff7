package shooter

import (
	"fmt"
	"strconv"
	"strings"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const (
	// finaleTicks is how long a lost game stays on the screen. After overrunTicks of it, the board is swept away.
	finaleTicks  = 110
	overrunTicks = 36
)

// drawBanner announces the next wave during the rest before it, when the board is empty.
func (p *Picture) drawBanner(field, scenery *cell.Grid) {
	g := p.arcade
	if p.overrun() && p.isWon() {
		drawTitle(field, scenery, "VICTORY!", cell.Good)
	} else if p.overrun() {
		drawTitle(field, scenery, "GAME OVER", cell.Bad)
	}
	if g != nil && g.Choosing() {
		field.Center(1, strings.Join(g.Choice.Offers[:g.Choice.Count], "  "), cell.Bold)
	}
	if g == nil || g.Wave.Rest == 0 || g.Choosing() || g.OwesUpgrade {
		return
	}
	if _, burning := p.Last(game.BossDown, bossFallTicks-view.ExplosionStep); burning && p.Full() {
		return
	}
	tone := cell.Accent
	if g.Wave.Theme == arcade.BossFight {
		tone = cell.Bad
	}
	title := "WAVE " + strconv.Itoa(g.Wave.Number)
	if g.Skirmish {
		title = "BATTLE" // It has one wave, whose number only sets the speed.
	}
	y := drawTitle(field, scenery, title, tone)
	field.Center(y, " "+g.WaveTitle()+" ", tone|cell.Bold)
	cleared, ok := p.Last(game.WaveCleared, 4*game.TicksPerSecond)
	if !ok {
		return
	}
	var news []string
	if _, beaten := p.Last(game.BossDown, 4*game.TicksPerSecond); beaten {
		news = append(news, "BOSS DOWN!")
	}
	switch {
	case cleared.Variety > 0:
		news = append(news, fmt.Sprintf("TOO EASY! YOU LEAP %d AHEAD  +%d", cleared.Variety+1, cleared.Amount))
	case cleared.Amount > 0:
		news = append(news, fmt.Sprintf("PERFECT!  +%d", cleared.Amount))
	}
	if len(news) > 0 {
		field.Center(y+2, " "+strings.Join(news, "  ")+" ", cell.Warn|cell.Bold)
	}
	if promoted, ok := p.Last(game.Promoted, 4*game.TicksPerSecond); ok {
		field.Center(y+3, " PROMOTED: "+strings.ToUpper(arcade.RankName(promoted.Amount))+" ", cell.Good|cell.Bold)
	}
}

// drawTitle paints large letters on the scenery, and returns the row for a line below them.
func drawTitle(field, scenery *cell.Grid, text string, tone cell.Style) int {
	return view.DrawTitle(field, text, tone, func(x, y int) cell.Color { return backgroundAt(scenery, x, y) })
}

// Finale returns the ticks for which the picture goes on after the game has ended.
func (p *Picture) Finale() int {
	if !p.Full() || p.State.Finished() {
		return 0
	}
	return finaleTicks
}

func (p *Picture) isWon() bool { return p.arcade != nil && p.arcade.Won }

// overrun reports whether the finale has swept the board.
func (p *Picture) overrun() bool { return p.Finale() > 0 && p.sinceEnd >= overrunTicks }

// drawFinale paints the wall or the city going up in flames.
func (p *Picture) drawFinale(field *cell.Grid) {
	const blasts, apart = 9, 7
	if p.sinceEnd == 0 || p.Finale() == 0 || p.isWon() {
		return
	}
	columns, rows := field.Size()
	for i := range blasts {
		part := (2*(i*4%blasts) + 1) * 1000 / (2 * blasts)
		blast := view.Explosion{X: columns - 2, Y: 2 * rows * part / 1000, Radius: 6, Tone: cell.Bad, Seed: i}
		if p.falling {
			blast.X, blast.Y = columns*part/1000, 2*rows-3
		}
		blast.Draw(field, p.sinceEnd-i*apart)
	}
}
