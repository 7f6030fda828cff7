package sprint

import "typelane/engine/cell"

// still paints the cars on their road, and the text that drives one of them.
func still(g *cell.Grid) {
	columns, rows := g.Size()
	lanes := []lane{{"you", "1st", 70, cell.Good | cell.Bold}, {"pace", "60 WPM", 45, cell.Warn}, {"ghost", "72 WPM", 60, cell.Special}}
	laneRows := min(rows-2, 2*len(lanes))
	top := max(rows-laneRows-3, 0) / 2
	road := g.Window(1, top, columns-2, laneRows)
	drawLanes(&road, lanes, 100, g.Palette != nil && !g.ASCII && columns > 40)
	const typed, begun, rest = "past the ", "fin", "ish line"
	x, y := (columns-len(typed+begun+rest))/2, min(top+laneRows+2, rows-1)
	g.Put(g.Put(g.Put(x, y, typed, cell.Muted), y, begun, cell.Good), y, rest, cell.Bold)
}
