package shooter

import (
	"math"

	"typelane/board/arcade"
	"typelane/board/view"
	"typelane/engine/cell"
)

// place is where the game is. The classic rules never leave orbit.
func (p *Picture) place() arcade.Place {
	if p.arcade == nil {
		return arcade.Orbit
	}
	return p.arcade.Place()
}

// drawBackdrop fills the grid with the scenery of the place.
func (p *Picture) drawBackdrop(grid *cell.Grid) {
	p.backdrop.SetScene(p.place().Index())
	p.backdrop.Draw(grid, p.drawScenery)
}

// drawScenery paints what never moves: the sky, and the planet or the city that the player defends.
func (p *Picture) drawScenery(grid *cell.Grid) {
	stage := grid.Stage()
	width, height := stage.Size()
	dock := p.dock(width)
	columns, rows := view.Inside(width-dock, height)
	screenWidth, screenHeight := grid.Size()
	left, top := (screenWidth-width)/2, (screenHeight-height)/2+view.Top
	view.DrawSurround(grid)
	sky, abroad := skies[p.place()]
	if abroad {
		sky.draw(grid, left+view.Left, top, columns, rows)
	} else {
		sky.globe = [2]cell.Style{cell.Info, cell.Good}
	}
	if grid.Palette == nil {
		return
	}
	if p.falling {
		grid.Paint(0, top+rows, screenWidth, screenHeight, grid.Palette.Silhouette)
	}
	if p.falling && !abroad {
		across := grid.Window(0, top, screenWidth, rows)
		drawCity(&across)
	}
	if dock > 0 {
		drawPlanet(grid, left+columns+view.Left+5, 2*top+rows, float64(rows)*1.25, sky.globe[0], sky.globe[1])
	}
	stage.Paint(0, 0, width, view.Top, grid.Palette.Panel)
	stage.Paint(0, view.Top+rows, width, height, grid.Palette.Panel)
}

// drawPlanet paints a planet that is lit from the left. Its edge is at a column and a half row.
func drawPlanet(g *cell.Grid, edge, middle int, radius float64, sea, ground cell.Style) {
	for y := middle - int(radius) - 1; y <= middle+int(radius); y++ {
		for x := edge; x <= edge+2*int(radius); x++ {
			u, v := (float64(x-edge)+0.5)/radius-1, (float64(y-middle)+0.5)/radius
			depth := 1 - math.Hypot(u, v)
			if depth < 0 {
				continue
			}
			// The map is squeezed towards the rim, as on a globe.
			bulge := 1 / (0.6 + math.Sqrt(1-u*u-v*v))
			land := view.Noise(5*u*bulge+3, 5*v*bulge)*0.75+view.Noise(float64(x)/2, float64(y)/2)*0.25 > 0.56
			switch dusk := u+0.35*v*v-0.5*depth > -0.1; {
			case depth*radius < 1 && u < 0.3:
				g.Pixel(x, y, view.Decor(cell.Accent, cell.Faint))
			case dusk && land && view.Hash(x, y)%9 == 0:
				g.Pixel(x, y, view.Decor(cell.Warn, cell.Faint))
			case dusk:
				g.Pixel(x, y, view.Decor(cell.Muted, cell.Faint))
			case land:
				g.Pixel(x, y, view.Decor(ground, cell.Faint))
			default:
				g.Pixel(x, y, view.Decor(sea, cell.Faint))
			}
		}
	}
}

func skylineRows(rows int) int { return 2 + rows/7 }

// drawCity paints a dusk, and towers with lit windows along the foot of the grid.
func drawCity(g *cell.Grid) {
	width, height := g.Size()
	tallest, haze := skylineRows(height), g.Palette.Haze
	for level, color := range haze {
		above := len(haze) - 1 - level
		g.Paint(0, height-tallest-1-above*(above+2)*height/28, width, height, color)
	}
	for tower, left := 0, 0; left < width; tower++ {
		across, floors := 3+view.Hash(tower, 1)%4, 1+view.Hash(tower, 2)%tallest
		g.Paint(left, height-floors, across, floors, g.Palette.Silhouette)
		for i := range (across - 2) * floors {
			if view.Hash(tower, 10+i)%5 < 2 {
				g.PutInk(left+1+i%(across-2), height-1-i/(across-2), "▪", view.Decor(cell.Warn, cell.Faint))
			}
		}
		left += across + view.Hash(tower, 3)%2
	}
}
