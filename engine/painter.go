package engine

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"typelane/engine/cell"
)

// tcell's own init widens ambiguous characters under RUNEWIDTH_EASTASIAN, which would double every border.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// painter gives tcell only the cells that changed, since clearing its buffer would defeat its diffing.
type painter struct {
	screen  tcell.Screen
	theme   string
	palette palette

	shown            []cell.Cell
	width, height    int
	cursorX, cursorY int
	fragile          []int // indexes into shown, of the clusters that wait for the second pass
}

// forget makes the next paint start from an empty screen.
func (p *painter) forget() { p.shown = nil }

// paint shows g. Fragile clusters take two passes, the first of which blanks their old and new slots: a terminal may
// draw such a cluster narrower or wider than tcell believes, and would otherwise keep a ghost or shift what follows.
func (p *painter) paint(g *cell.Grid, theme string) {
	width, height := g.Size()
	fresh := p.shown == nil || width != p.width || height != p.height || theme != p.theme
	if fresh {
		if w, h := p.screen.Size(); w != width || h != height {
			p.screen.Sync() // tcell takes on a new size only while drawing
		}
		p.width, p.height, p.theme = width, height, theme
		p.palette = newPalette(theme, p.screen.Colors())
		p.shown = make([]cell.Cell, width*height)
		p.screen.Clear()
	}
	changed := false
	p.fragile = p.fragile[:0]
	for y := range height {
		if row, old := g.Row(y), p.shown[y*width:(y+1)*width]; !slices.Equal(row, old) {
			p.paintRow(y, row, old)
			changed = true
		}
	}
	if x, y := g.Cursor(); fresh || x != p.cursorX || y != p.cursorY {
		p.cursorX, p.cursorY, changed = x, y, true
		p.screen.ShowCursor(x, y)
	}
	if fresh {
		p.screen.Sync()
	} else if changed {
		p.screen.Show()
	}
	for _, at := range p.fragile {
		p.screen.Put(at%width, at/width, p.shown[at].Text, p.palette.style(p.shown[at].Style))
	}
	if len(p.fragile) > 0 {
		p.screen.Show()
	}
}

func (p *painter) paintRow(y int, row, old []cell.Cell) {
	for x, c := range row {
		if c == old[x] {
			continue
		}
		for _, slot := range [...]cell.Cell{old[x], c} {
			if slot.Fragile {
				p.screen.LockRegion(x, y, int(slot.Span), 1, false) // unlocking is how tcell marks cells dirty
			}
		}
		text := c.Text
		if c.Fragile {
			p.fragile = append(p.fragile, y*p.width+x)
		}
		if c.Fragile || text == "" {
			text = " "
		}
		p.screen.Put(x, y, text, p.palette.style(c.Style))
	}
	copy(old, row)
}
