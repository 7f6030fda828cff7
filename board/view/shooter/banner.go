package shooter

import (
	"strconv"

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

// drawBanner announces the end of the game, or the next wave during the rest before it, when the board is empty.
func (p *Picture) drawBanner(field, scenery *cell.Grid) {
	g := p.arcade
	_, burning := p.Last(game.BossDown, bossFallTicks-view.ExplosionStep)
	switch {
	case p.overrun() && p.isWon():
		p.drawTitle(field, scenery, "VICTORY!", cell.Good)
	case p.overrun():
		p.drawTitle(field, scenery, "GAME OVER", cell.Bad)
	case g == nil:
	case g.Choosing(), g.OwesUpgrade:
		// The next wave may be in another place. The news has one row from before the choice opens until it closes.
		_, rows := field.Size()
		p.drawNews(field, layOutChoice(rows).news)
	case g.Wave.Rest > 0 && (!burning || !p.Full()):
		p.drawWaveBanner(field, scenery)
	}
}

// drawWaveBanner names the next wave, or the place if the wave is its first.
func (p *Picture) drawWaveBanner(field, scenery *cell.Grid) {
	g := p.arcade
	title, line, tone := "WAVE "+strconv.Itoa(g.Wave.Number), g.WaveTitle(), cell.Accent
	switch {
	case g.Skirmish:
		title = "BATTLE" // It has one wave, whose number only sets the speed.
	case g.Route[len(g.Route)-1].Waves == 0:
		title, line = string(g.Place()), title+" · "+line
	}
	if g.Wave.Theme == arcade.BossFight {
		tone = cell.Bad
	}
	y := p.drawTitle(field, scenery, title, tone)
	p.drawLabel(field, y, " "+line+" ", tone|cell.Bold)
	// A choice that came after the wave has told its news already.
	if _, told := p.Last(game.Upgraded, newsTicks); !told {
		p.drawNews(field, y+2)
	}
}

// drawTitle paints large letters, and returns the row for a line below them. Only the first place's sky is plain enough
// to read them on, so elsewhere they have a plate.
func (p *Picture) drawTitle(field, scenery *cell.Grid, text string, tone cell.Style) int {
	return view.DrawTitle(field, text, tone, func(x, y int) cell.Color {
		if p.place() != arcade.Orbit {
			return p.plate(field)
		}
		return backgroundAt(scenery, x, y)
	})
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
func (p actionLayer) drawFinale(field *cell.Grid) {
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
