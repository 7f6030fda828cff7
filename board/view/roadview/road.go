// Package roadview draws a track from above, for the modes that are played on one.
package roadview

import (
	"strconv"

	"typelane/board/track"
	"typelane/engine/cell"
)

// Road is the stretch of a track that is in view.
type Road interface {
	// Row returns the symbols of a row, counted from the start, or nil if it is not known.
	Row(n int) []byte
	// Finish returns the row of the finish line, if that is known.
	Finish() (row int, ok bool)
}

// Camera places a road on a grid. The runner stays at one height, and the rows slide past. Heights are in pixels, which
// are half lines.
type Camera struct {
	// The road starts in the column Left, and has Cells across.
	Left, Cells          int
	CellWidth, RowPixels int
	// Runner is the height of the runner on the grid, which is odd, and Travel how far it has come.
	Runner, Travel int
	// Sprites tells that the road is drawn as a picture, and not in its plain symbols.
	Sprites bool
}

// Centered returns a camera with the road in the middle of a grid, and cells as near to a width as fit on a stage.
func Centered(gridWidth, stageWidth, cells, cellWidth int) Camera {
	cellWidth = min(cellWidth, (stageWidth-4)/cells)
	if cellWidth > 2 && cellWidth%2 == 0 {
		// An odd width gives a symbol a middle to stand in.
		cellWidth--
	}
	return Camera{Left: (gridWidth - cellWidth*cells) / 2, Cells: cells, CellWidth: cellWidth}
}

// Right is the column after the road.
func (c Camera) Right() int { return c.Left + c.CellWidth*c.Cells }

// X is the middle column of a cell.
func (c Camera) X(column int) int { return c.Left + column*c.CellWidth + (c.CellWidth-1)/2 }

// Top is the height of the far edge of a row.
func (c Camera) Top(row int) int { return c.Runner + c.Travel + 1 - (row+1)*c.RowPixels }

// Y is the height of the middle of a row.
func (c Camera) Y(row int) int { return c.Top(row) + (c.RowPixels-1)/2 }

// RowAt returns the row at a height, and how many pixels that is from its near edge.
func (c Camera) RowAt(y int) (row, within int) {
	// The offset keeps the division away from negative numbers.
	const before = 1000
	along := c.Runner + c.Travel - y + before*c.RowPixels
	return along/c.RowPixels - before, along % c.RowPixels
}

// drawSymbols paints a road in its plain symbols. The camera's heights must be whole lines.
func drawSymbols(g *cell.Grid, c Camera, road Road, alarmed bool) {
	_, lines := g.Size()
	finish, ends := road.Finish()
	for y := range lines {
		row, within := c.RowAt(2*y + 1)
		middleLine := within/2 == c.RowPixels/4
		drawVerge(g, c, y, alarmed)
		if ends && row == finish {
			g.Fill(c.Left, y, c.Right()-c.Left, "▚", cell.Bold)
			if middleLine && c.Right()-c.Left >= 10 {
				g.Put((c.Left+c.Right())/2-4, y, " FINISH ", cell.Good|cell.Bold|cell.Reverse)
			}
		}
		for column, symbol := range road.Row(row) {
			DrawCell(g, c.Left+column*c.CellWidth, y, c.CellWidth, symbol, middleLine)
		}
	}
}

// drawVerge paints the kerbs and the distance markers, which show the speed even where the track is bare.
func drawVerge(g *cell.Grid, c Camera, y int, alarmed bool) {
	row, within := c.RowAt(2*y + 1)
	left, other, style := "▐", "▌", cell.Muted
	switch {
	case alarmed:
		left, other, style = "█", "█", cell.Bad
	case row%2 == 0:
		style = cell.Accent
	}
	g.Put(c.Left-1, y, left, style)
	g.Put(c.Right(), y, other, style)
	if within != 0 || row < 0 {
		return
	}
	if marker := strconv.Itoa(row) + " ─"; row%10 == 0 && row > 0 && c.Left-2 >= cell.Width(marker) {
		g.Put(c.Left-2-cell.Width(marker), y, marker, cell.Muted)
	}
	// Trees, placed by a hash of the row so that they need no state.
	if room := c.Left - 10; room > 0 {
		hash := uint32(row) * 2654435761
		x := int(hash>>8) % room
		if hash>>30&1 == 1 {
			x += c.Right() + 8
		}
		g.Put(x+1, y, "▲", cell.Good)
	}
}

// DrawCell paints one line of a cell that is width columns wide. Its symbol stands on the middle line.
func DrawCell(g *cell.Grid, x, y, width int, symbol byte, middleLine bool) {
	middle := x + (width-1)/2
	switch {
	case symbol == track.Obstacle:
		g.Fill(x, y, width, "=", cell.Info|cell.Reverse|cell.Decor)
	case symbol == track.Enemy:
		margin := min(1, (width-1)/4)
		g.Fill(x+margin, y, width-2*margin, " ", cell.Bad|cell.Reverse)
		if middleLine {
			g.Put(middle, y, "K", cell.Bad|cell.Bold|cell.Reverse)
		}
	case symbol == track.Trail:
		// A trail is drawn on every line, so that it reads as a path.
		g.Put(middle, y, ".", cell.Warn|cell.Bold)
	case !middleLine:
	case symbol == track.DeadEnemy:
		g.Put(middle, y, "%", cell.Special|cell.Bold)
	default:
		g.Put(middle, y, ",", cell.Muted)
	}
}
