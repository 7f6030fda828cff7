//go:build !js

package term

import (
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"typelane/engine/cell"
	"typelane/engine/theme"
)

// tcell's own init widens ambiguous characters under RUNEWIDTH_EASTASIAN, which would double every border.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// canvas copies grids to a tcell screen. It puts only the cells that have changed, since tcell measures each one anew.
// The others stay locked, which spares tcell from comparing them. It sends whatever is unlocked, even if it believes that
// the terminal shows that already.
type canvas struct {
	screen  tcell.Screen
	unicode bool
	// lastCellScrolls tells that writing the bottom right cell would scroll the terminal, so it stays blank.
	lastCellScrolls bool

	// shown is the last picture, or nil if the next must be drawn whole.
	shown            []cell.Cell
	theme            theme.Theme
	cursorX, cursorY int
	scroll           cell.Scroll
	// scroller, if set, takes the sequence that moves the terminal's lines.
	scroller io.Writer

	// lastLook is that of the cell that was put last, and lastStyle the same as tcell has it.
	lastLook  theme.Look
	lastStyle tcell.Style
	// unlocked has the cells of the frame that is being drawn.
	unlocked []stretch
	// fragile has the clusters that are put once their slots have been blanked.
	fragile []placed
}

type stretch struct{ x, y, columns int }

type placed struct {
	x, y  int
	text  string
	style tcell.Style
}

// draw shows a picture, and reports whether the terminal passes through a state that should not be seen.
func (c *canvas) draw(g *cell.Grid, t *theme.Theme) (inSteps bool) {
	defer c.lock()
	width, height := g.Size()
	whole := c.shown == nil || c.theme != *t
	if whole {
		c.restart(width, height, t)
	}
	scrolled := !whole && c.scrollTo(g.Scroll, width, height)
	c.scroll = g.Scroll
	cursorX, cursorY := g.Cursor()
	changed := whole || scrolled || cursorX != c.cursorX || cursorY != c.cursorY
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
		return whole || scrolled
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

// scrollTo has the terminal move its lines as the picture has moved, which tcell cannot do, and reports whether it did.
// A road is then a third of the bytes.
func (c *canvas) scrollTo(to cell.Scroll, width, height int) bool {
	lines := to.LinesSince(c.scroll, height)
	if lines == 0 || c.scroller == nil {
		return false
	}
	region := c.shown[to.Top*width : to.Bottom*width]
	if slices.ContainsFunc(region, func(c cell.Cell) bool { return c.Fragile }) {
		return false // tcell skips the column after a wide cluster, so it must know where each one is.
	}
	fmt.Fprintf(c.scroller, "\x1b[%d;%dr\x1b[%dH\x1b[%dL\x1b[r", to.Top+1, to.Bottom, to.Top+1, lines)
	copy(region[lines*width:], region)
	for i := range region[:lines*width] {
		region[i] = cell.Cell{Style: cell.Reverse} // No picture has this blank, so the new lines are drawn whole.
	}
	return true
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
		c.unlock(x, y, min(end, c.writableWidth(y, len(row)))-x)
		c.put(x, y, row)
	}
}

func (c *canvas) unlock(x, y, columns int) {
	c.screen.LockRegion(x, y, columns, 1, false)
	if last := len(c.unlocked) - 1; last >= 0 && c.unlocked[last].y == y && c.unlocked[last].x+c.unlocked[last].columns == x {
		c.unlocked[last].columns += columns
	} else {
		c.unlocked = append(c.unlocked, stretch{x, y, columns})
	}
}

func (c *canvas) lock() {
	for _, s := range c.unlocked {
		c.screen.LockRegion(s.x, s.y, s.columns, 1, true)
	}
	c.unlocked = c.unlocked[:0]
}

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
		text, look = " ", c.lookOfBlank(look, row[x:])
	case c.unicode:
	case text[0] < utf8.RuneSelf:
		text = text[:1] // An ASCII letter stays, without its marks.
	default:
		text = "?"
	}
	if look != c.lastLook {
		c.lastLook, c.lastStyle = look, styleOf(look)
	}
	style := c.lastStyle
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

// lookOfBlank returns the look for the first of some cells, which is blank. tcell sends both colours whenever either
// changes, so what cannot be seen is taken from the last cell, or from the text that follows.
func (c *canvas) lookOfBlank(own theme.Look, cells []cell.Cell) theme.Look {
	if c.lastLook.ForBlank(own) == c.lastLook {
		return c.lastLook
	}
	if at := slices.IndexFunc(cells, func(other cell.Cell) bool { return other != cells[0] }); at > 0 && cells[at].Span > 0 {
		if next := c.theme.LookOf(cells[at]); next.ForBlank(own) == next {
			return next
		}
	}
	return c.lastLook.ForBlank(own)
}

func styleOf(look theme.Look) tcell.Style {
	has := func(attribute theme.Attributes) bool { return look.Attributes&attribute != 0 }
	return tcell.StyleDefault.Foreground(colorOf(look.Foreground)).Background(colorOf(look.Background)).
		Bold(has(theme.Bold)).Dim(has(theme.Dim)).Italic(has(theme.Italic)).Underline(has(theme.Underline)).Reverse(has(theme.Reverse))
}

func colorOf(c theme.Color) tcell.Color {
	c = c.Shortest()
	switch {
	case c == theme.DefaultColor:
		return tcell.ColorDefault
	case c.IsRGB():
		r, g, b := c.Channels()
		return tcell.NewRGBColor(int32(r), int32(g), int32(b))
	}
	return tcell.PaletteColor(c.Index())
}
