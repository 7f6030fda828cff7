package shooter

import (
	"math"

	"typelane/board/internal/view"
	"typelane/engine/cell"
)

// drawScenery paints what never moves: the sky, and the planet or the city that the player defends.
func (p *Picture) drawScenery(grid *cell.Grid) {
	view.DrawSurround(grid)
	if grid.Palette == nil {
		return
	}
	stage := view.Stage(grid)
	width, height := stage.Size()
	dock := p.dock(width)
	columns, rows := view.Inside(width-dock, height)
	for _, band := range [...]struct{ top, rows int }{{0, view.Top}, {view.Top + rows, height}} {
		stage.Paint(0, band.top, width, band.rows, grid.Palette.Panel)
	}
	field := stage.Window(view.Left, view.Top, columns, rows)
	if p.falling {
		drawCity(&field)
	} else if dock > 0 {
		behind := stage.Window(width-dock, view.Top, dock, rows)
		drawPlanet(&behind)
	}
}

// drawPlanet paints the edge of a large planet, which bulges in from the right.
func drawPlanet(g *cell.Grid) {
	width, height := g.Size()
	bulge := float64(width) - 4
	radius := (float64(height*height) + bulge*bulge) / (2 * bulge) * 1.15
	for y := range 2 * height {
		for x := range width {
			depth := radius - math.Hypot(float64(width-x)-bulge+radius-0.5, float64(y-height)+0.5)
			switch land := view.Noise(float64(x)/2.5+3, float64(y)/3.5); {
			case depth < 0:
			case depth < 1:
				g.Pixel(x, y, ink(cell.Accent, cell.Faint))
			case land > 0.62:
				g.Pixel(x, y, ink(cell.Good, cell.Faint))
			default:
				g.Pixel(x, y, ink(cell.Muted, cell.Faint))
			}
		}
	}
}

func skylineRows(rows int) int { return 2 + rows/7 }

// drawCity paints a dusk, and towers with lit windows along the foot of the grid.
func drawCity(g *cell.Grid) {
	width, height := g.Size()
	tallest, haze := skylineRows(height), g.Palette.Haze
	g.Paint(0, 0, width, height, 0)
	for level, color := range haze {
		g.Paint(0, height-tallest-(len(haze)-1-level)*(len(haze)+1-level)*height/28-1, width, height, color)
	}
	for tower, left := 0, 0; left < width; tower++ {
		across, floors := 3+view.Hash(tower, 1)%4, 1+view.Hash(tower, 2)%tallest
		g.Paint(left, height-floors, across, floors, g.Palette.Silhouette)
		for i := range (across - 2) * floors {
			if view.Hash(tower, 10+i)%5 < 2 {
				g.PutInk(left+1+i%(across-2), height-1-i/(across-2), "▪", ink(cell.Warn, cell.Faint))
			}
		}
		left += across + view.Hash(tower, 3)%2
	}
}
