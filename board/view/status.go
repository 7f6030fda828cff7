package view

import (
	"slices"
	"strconv"
	"strings"

	"typelane/engine/cell"
)

// Stat is one item of a status line.
type Stat struct {
	Label, Value string
	Style        cell.Style
	// Optional marks a label that is left out where the line is tight.
	Optional bool
}

// HealthStat is the status item for the hit points, of which there can be most.
func HealthStat(points, most int, hurt bool) Stat {
	stat := Stat{Label: "HP", Value: strconv.Itoa(points), Style: cell.Good}
	if most <= 10 {
		stat.Value += " " + strings.Repeat("●", points) + strings.Repeat("·", most-points)
	}
	if hurt || points == 1 && most > 1 {
		stat.Style = cell.Bad
	}
	return stat
}

// statusWidth returns the columns that some items and the margins take, without the gaps between them.
func statusWidth(stats []Stat) int {
	width := 2
	for _, s := range stats {
		width += len(s.Label) + 1 + cell.Width(s.Value)
	}
	return width
}

// fitting leaves out items until the rest fit a narrow screen: the optional ones from the last, and then any from the first.
func fitting(stats []Stat, width int) []Stat {
	for len(stats) > 2 && statusWidth(stats)+len(stats)-1 > width {
		drop := 0
		for i, s := range stats {
			if s.Optional {
				drop = i
			}
		}
		stats = slices.Delete(stats, drop, drop+1)
	}
	return stats
}

// DrawStatus paints the first row: the items from the left, and the last of them at the right.
func DrawStatus(g *cell.Grid, stats ...Stat) {
	width, _ := g.Size()
	if g.Narrow() {
		stats = fitting(stats, width)
	}
	needed, gaps := statusWidth(stats), max(len(stats)-1, 1)
	// The first optional label gives way to roomy gaps, and the others only to any gap at all.
	least := 2
	for i, s := range stats {
		if s.Optional && needed+least*gaps > width {
			stats[i].Label, needed, least = "", needed-len(s.Label)-1, 1
		}
	}
	gap := min(max((width-needed)/gaps, 1), 3)
	x := 1
	for i, s := range stats {
		space := min(len(s.Label), 1)
		if i == len(stats)-1 {
			x = max(x, width-1-len(s.Label)-space-cell.Width(s.Value))
		}
		x = g.Put(x, 0, s.Label, cell.Muted) + space
		x = g.Put(x, 0, s.Value, s.Style|cell.Bold) + gap
	}
}

// DrawBar paints a gauge that is partly filled with a narrow glyph, and returns the column after it.
func DrawBar(g *cell.Grid, x, y int, glyph string, filled, length int, style cell.Style) int {
	g.Fill(x, y, filled, glyph, style)
	g.Fill(x+filled, y, length-filled, "·", cell.Muted)
	return x + length
}
