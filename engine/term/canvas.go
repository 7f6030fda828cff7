//go:build !js

package term

import (
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"typelane/engine/cell"
	"typelane/engine/theme"
)

// tcell's own init widens ambiguous characters under RUNEWIDTH_EASTASIAN, which would double every border.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// canvas copies grids to a tcell screen. It puts only the cells that have changed, since tcell measures each one anew.
type canvas struct {
	screen  tcell.Screen
	unicode bool
	// lastCellScrolls tells that writing the bottom right cell would scroll the terminal, so it stays blank.
	lastCellScrolls bool

	// shown is the last picture, or nil if the next must be drawn whole.
	shown            []cell.Cell
	theme            theme.Theme
	cursorX, cursorY int

	// lastLook is that of the cell that was put last. A blank takes as much of it as cannot be seen, which saves tcell
	// from sending colours.
	lastLook theme.Look
	// fragile has the clusters that are put once their slots have been blanked.
	fragile []placed
}

type placed struct {
	x, y  int
	text  string
	style tcell.Style
}

// draw shows a picture, and reports whether the terminal passes through a state that should not be seen.
func (c *canvas) draw(g *cell.Grid, t *theme.Theme) (inSteps bool) {
	width, height := g.Size()
	whole := c.shown == nil || c.theme != *t
	if whole {
		c.restart(width, height, t)
	}
	cursorX, cursorY := g.Cursor()
	changed := whole || cursorX != c.cursorX || cursorY != c.cursorY
	for y := range height {
		if row, shown := g.Row(y), c.shown[y*width:][:width]; whole || !cell.Equal(row, shown) {
			changed = true
			c.putRow(y, row, shown, whole)
			copy(shown, row)
		}
	}
	c.cursorX, c.cursorY = cursorX, cursorY
	c.screen.ShowCursor(cursorX, cursorY)
	if whole {
		c.screen.Sync()
	} else if changed {
		c.screen.Show()
	}
	if len(c.fragile) == 0 {
		return whole
	}
	for _, cluster := range c.fragile {
		c.screen.Put(cluster.x, cluster.y, cluster.text, cluster.style)
	}
	c.fragile = c.fragile[:0]
	c.screen.Show()
	return true
}

func (c *canvas) restart(width, height int, t *theme.Theme) {
	c.shown, c.theme = make([]cell.Cell, width*height), *t
	c.screen.SetSize(width, height)
	c.dropEvents()
	c.screen.LockRegion(width-1, height-1, 1, 1, c.lastCellScrolls)
}

// dropEvents empties tcell's queue, in which only its own reports of a new size arrive.
func (c *canvas) dropEvents() {
	for c.screen.HasPendingEvent() {
		c.screen.PollEvent()
	}
}

func (c *canvas) putRow(y int, row, shown []cell.Cell, everyCell bool) {
	// The terminal may have drawn anything up to this column, for a cluster that has now gone.
	spoiltUntil := 0
	for x, end := 0, 0; x < len(row); x = end {
		end = x + max(int(row[x].Span), 1)
		if row[x] == shown[x] && x >= spoiltUntil && !everyCell {
			continue
		}
		for i := x; i < end; i++ {
			if shown[i].Fragile {
				spoiltUntil = max(spoiltUntil, i+int(shown[i].Span))
			}
		}
		if row[x].Fragile || x < spoiltUntil {
			c.redraw(x, y, min(end, c.writableWidth(y, len(row)))-x)
		}
		c.put(x, y, row)
	}
}

// redraw makes tcell send some cells again, even if it believes that the terminal shows them.
func (c *canvas) redraw(x, y, columns int) { c.screen.LockRegion(x, y, columns, 1, false) }

func (c *canvas) writableWidth(y, width int) int {
	if c.lastCellScrolls && (y+1)*width == len(c.shown) {
		return width - 1
	}
	return width
}

// put writes the cluster in column x of a row, and blanks the rest of its slot.
func (c *canvas) put(x, y int, row []cell.Cell) {
	text, span, look := row[x].Text(), int(row[x].Span), c.theme.LookOf(row[x])
	switch {
	case span == 0 || x+span > c.writableWidth(y, len(row)):
		text, look = " ", c.lastLook.ForBlank(look)
	case c.unicode:
	case text[0] < utf8.RuneSelf:
		text = text[:1] // An ASCII letter stays, without its marks.
	default:
		text = "?"
	}
	c.lastLook = look
	style := styleOf(look)
	for i := 1; i < span; i++ {
		c.screen.Put(x+i, y, " ", style)
	}
	_, measured := c.screen.Put(x, y, text, style)
	// A terminal may draw a fragile cluster narrower than its slot, or not at all. tcell blanks two columns before a
	// wide cluster by itself, except at the end of a row. Any other slot is blanked in a step of its own.
	if blanksItself := measured == 2 && span == 2 && x+span < len(row); row[x].Fragile && c.unicode && !blanksItself {
		c.screen.Put(x, y, " ", style)
		c.fragile = append(c.fragile, placed{x, y, text, style})
	}
}

func styleOf(look theme.Look) tcell.Style {
	has := func(attribute theme.Attributes) bool { return look.Attributes&attribute != 0 }
	return tcell.StyleDefault.Foreground(colorOf(look.Foreground)).Background(colorOf(look.Background)).
		Bold(has(theme.Bold)).Dim(has(theme.Dim)).Italic(has(theme.Italic)).Underline(has(theme.Underline)).Reverse(has(theme.Reverse))
}

func colorOf(c theme.Color) tcell.Color {
	switch {
	case c == theme.DefaultColor:
		return tcell.ColorDefault
	case c.IsRGB():
		r, g, b := c.Channels()
		return tcell.NewRGBColor(int32(r), int32(g), int32(b))
	}
	return tcell.PaletteColor(c.Index())
}
