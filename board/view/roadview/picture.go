package roadview

import (
	"slices"
	"strings"

	"typelane/board/track"
	"typelane/board/view"
	"typelane/engine/cell"
)

// maxFineSpeed is the most pixels a second at which the road moves by half lines. Each of those steps changes every
// edge on the screen, while a terminal scrolls by whole lines almost for free.
const maxFineSpeed = 9

// Picture draws a road, with sprites and scenery or else in its plain symbols.
type Picture struct {
	// Bare leaves the verges empty, Trails marks the trail cells, and Alarmed turns the kerbs red.
	Bare, Trails, Alarmed bool

	scenery *scenery
	// travel is the camera's at the last frame.
	travel        int
	pixels        []cell.Color
	width, height int
}

// New returns the picture of a track with some name.
func New(track string) Picture { return Picture{scenery: sceneryOf(track)} }

// Steady rounds a camera's travel to whole lines if it moves at many pixels a second, and never lets it step back.
func (p *Picture) Steady(c *Camera, speed int) {
	if speed > maxFineSpeed || p.Bare {
		c.Travel &^= 1
	}
	if c.Travel == p.travel-1 {
		c.Travel = p.travel
	}
	p.travel = c.Travel
}

// Draw paints a road that moves at some pixels a second on some lines of a screen, and returns those lines. It steadies
// the camera. With sprites, what stands on the road is left to DrawPieces.
func (p *Picture) Draw(screen *cell.Grid, c *Camera, top, lines int, road Road, speed int) cell.Grid {
	width, height := screen.Size()
	window := screen.Window(0, top, width, lines)
	if !c.Sprites {
		c.Travel &^= 1
		drawSymbols(&window, *c, road, p.Alarmed)
		return window
	}
	p.Steady(c, speed)
	screen.Paint(0, 0, width, top, screen.Palette.Panel)
	screen.Paint(0, top+lines, width, height, screen.Palette.Panel)
	if c.Travel%2 == 0 {
		screen.Scroll = cell.Scroll{Top: top, Bottom: top + lines, Lines: c.Travel / 2}
	}
	p.drawGround(&window, *c, road)
	return window
}

// drawGround fills a grid, which must have a palette, with the ground and the walls.
func (p *Picture) drawGround(g *cell.Grid, c Camera, road Road) {
	width, lines := g.Size()
	p.width, p.height = width, 2*lines
	p.pixels = slices.Grow(p.pixels[:0], p.width*p.height)[:p.width*p.height]
	colors := &p.scenery.night
	if g.Palette.Light {
		colors = &p.scenery.day
	}
	near, _ := c.RowAt(p.height - 1)
	far, _ := c.RowAt(0)

	p.fill(0, 0, width, 1, colors.ground)
	p.fill(c.Left, 0, c.Right()-c.Left, 1, colors.road)
	for y := 1; y < p.height; y++ {
		copy(p.row(y), p.row(0))
	}
	if !p.Bare {
		p.drawProps(c, colors)
	}
	for row := near; row <= far; row++ {
		p.drawKerbs(c, row, colors)
		p.drawWalls(c, road, row, colors)
	}
	if finish, ok := road.Finish(); ok {
		p.drawFinish(c, finish)
	}
	for y := range lines {
		g.PutPixels(y, p.row(2*y), p.row(2*y+1))
	}
}

// DrawPieces paints what stands on the road, with the enemies in some tone.
func (p *Picture) DrawPieces(g *cell.Grid, c Camera, road Road, enemies cell.Style) {
	near, _ := c.RowAt(p.height - 1)
	far, _ := c.RowAt(0)
	for row := near; row <= far; row++ {
		for column, symbol := range road.Row(row) {
			switch x, y := c.X(column), c.Y(row); {
			case symbol == track.Enemy:
				Enemy.Draw(g, c, x, y, enemies)
			case symbol == track.DeadEnemy:
				wreck.Draw(g, c, x, y, cell.Bad)
			case symbol == track.Trail && p.Trails:
				g.Pixel(x, y, cell.Ink{Tone: cell.Warn, Shade: cell.Dim})
			}
		}
	}
}

func (p *Picture) row(y int) []cell.Color { return p.pixels[y*p.width:][:p.width] }

func (p *Picture) fill(x, y, width, height int, rgb uint32) {
	color := cell.RGB(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb))
	for line := max(y, 0); line < min(y+height, p.height); line++ {
		row := p.row(line)
		for i := max(x, 0); i < min(x+width, p.width); i++ {
			row[i] = color
		}
	}
}

func (p *Picture) drawKerbs(c Camera, row int, colors *colors) {
	color := [...]uint32{colors.kerb, colors.otherKerb}[row>>1&1]
	if p.Alarmed {
		color = 0xd7005f
	}
	p.fill(c.Left-1, c.Top(row), 1, c.RowPixels, color)
	p.fill(c.Right(), c.Top(row), 1, c.RowPixels, color)
}

// drawWalls paints the walls of a row as one mass, which has a rim and a face only where it meets the road.
func (p *Picture) drawWalls(c Camera, road Road, row int, colors *colors) {
	const minRimmedWidth = 5
	open := func(symbols []byte, column int) bool {
		return column >= 0 && column < len(symbols) && symbols[column] != track.Obstacle
	}
	symbols, further, nearer, top := road.Row(row), road.Row(row+1), road.Row(row-1), c.Top(row)
	for column, symbol := range symbols {
		if symbol != track.Obstacle {
			continue
		}
		left, height := c.Left+column*c.CellWidth, c.RowPixels
		if c.CellWidth < minRimmedWidth {
			p.fill(left, top, c.CellWidth, height, colors.rim)
			continue
		}
		p.fill(left, top, c.CellWidth, height, colors.wall)
		if open(nearer, column) && height > 2 {
			height -= (height + 1) / 3
			p.fill(left, top+height, c.CellWidth, c.RowPixels-height, colors.face)
		}
		if open(nearer, column) {
			p.fill(left, top+height-1, c.CellWidth, 1, colors.rim)
		}
		if open(symbols, column-1) {
			p.fill(left, top, 1, height, colors.rim)
		}
		if open(symbols, column+1) {
			p.fill(left+c.CellWidth-1, top, 1, height, colors.rim)
		}
		if open(further, column) && c.RowPixels > 3 {
			p.fill(left, top, c.CellWidth, 1, colors.rim)
		}
	}
}

func (p *Picture) drawFinish(c Camera, row int) {
	const square = 2
	for y := range c.RowPixels {
		for x := range c.Right() - c.Left {
			p.fill(c.Left+x, c.Top(row)+y, 1, 1, [...]uint32{0xffffff, 0x000000}[(x/square+y/square)%2])
		}
	}
}

// drawProps gives each plot of the verges at most one prop. A hash of the plot chooses it, so none needs to be remembered.
func (p *Picture) drawProps(c Camera, colors *colors) {
	const plotWidth, plotHeight, percentUsed = 14, 10, 62
	along := c.Runner + c.Travel + 100*plotHeight
	for band := (along - p.height) / plotHeight; band <= along/plotHeight; band++ {
		for plot := range 2 * (c.Left/plotWidth + 1) {
			luck := view.Hash(band, plot)
			shape := p.scenery.props[luck/100%len(p.scenery.props)]
			out := 2 + plot/2*plotWidth + luck/1000%(plotWidth-len(shape[0]))
			x, y := c.Right()+out, along-(band+1)*plotHeight+1+luck/100000%(plotHeight-len(shape))
			if plot%2 == 0 {
				x = c.Left - out - len(shape[0])
			}
			if luck%100 < percentUsed {
				p.drawProp(shape, x, y, colors)
			}
		}
	}
}

func (p *Picture) drawProp(shape prop, x, y int, colors *colors) {
	for dy, pixels := range shape {
		for dx := range len(pixels) {
			if pixels[dx] != '.' {
				p.fill(x+dx, y+dy, 1, 1, colors.props[strings.IndexByte(propPixels, pixels[dx])])
			}
		}
	}
}
