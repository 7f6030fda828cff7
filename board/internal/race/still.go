package race

import (
	"typelane/engine/cell"
)

// still paints a stretch of track, with the runner at its near end.
func still(g *cell.Grid) {
	const cellWidth = 3
	road := [...]string{"=.,==", ",.K,=", "=..,,", "==.==", ",,.K,", "=%..=", "==,.,"}
	columns, rows := g.Size()
	left := (columns - cellWidth*len(road[0])) / 2
	for y := range rows {
		row := road[(rows-1-y)%len(road)]
		kerb := [...]cell.Style{cell.Accent, cell.Muted}[y%2]
		g.Put(left-1, y, "▐", kerb)
		g.Put(left+cellWidth*len(row), y, "▌", kerb)
		for column := range len(row) {
			DrawCell(g, left+column*cellWidth, y, cellWidth, row[column], true)
		}
	}
	g.Put(left+cellWidth, rows-1, " x ", cell.Good|cell.Bold|cell.Reverse)
}
