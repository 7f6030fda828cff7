package rules

import (
	"fmt"

	"typelane/engine/cell"
)

// Stat is one item of a status line.
type Stat struct {
	Label, Value string
	Style        cell.Style
	// Optional marks a label that is left out where the line is tight.
	Optional bool
}

// Clock writes ticks as m:ss.
func Clock(ticks int) string {
	seconds := ticks / TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// DrawStatus paints the first row: the items from the left, and the last of them at the right.
func DrawStatus(g *cell.Grid, stats ...Stat) {
	width, _ := g.Size()
	needed, optional := 2, 0
	for _, s := range stats {
		needed += len(s.Label) + 1 + cell.Width(s.Value)
		if s.Optional {
			optional += len(s.Label) + 1
		}
	}
	tight := needed+2*(len(stats)-1) > width
	if tight {
		needed -= optional
	}
	gap := min(max((width-needed)/max(len(stats)-1, 1), 1), 3)
	x := 1
	for i, s := range stats {
		label := s.Label + " "
		if tight && s.Optional {
			label = ""
		}
		if i == len(stats)-1 {
			x = max(x, width-1-len(label)-cell.Width(s.Value))
		}
		x = g.Put(x, 0, label, cell.Muted)
		x = g.Put(x, 0, s.Value, s.Style|cell.Bold) + gap
	}
}
