package sprint

import (
	"typelane/engine/cell"
)

// still paints two cars on their road, and the text that drives one of them.
func still(g *cell.Grid) {
	columns, rows := g.Size()
	top := max(rows-7, 0) / 2
	for lane, style := range [...]cell.Style{cell.Good, cell.Warn} {
		y, at := top+1+2*lane, columns*(6-2*lane)/10
		g.Fill(0, y-1, columns, [...]string{"─", "╌"}[lane], cell.Muted)
		g.Fill(0, y, at, "·", style)
		g.Put(at, y, car, style)
		g.Put(columns-1, y, "▚", cell.Plain)
	}
	g.Fill(0, top+4, columns, "─", cell.Muted)
	y := min(top+6, rows-1)
	g.Put(g.Put(g.Put(1, y, "past the ", cell.Muted), y, "fin", cell.Good), y, "ish line", cell.Bold)
}
