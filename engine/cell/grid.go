// Package cell is a plain grid of styled grapheme clusters. It cleans and clips whatever is put on it.
package cell

import (
	"bytes"
	"cmp"
	"unicode/utf8"
)

// Grid is a picture. The zero Grid has no cells.
type Grid struct {
	// ASCII makes Put replace borders, bars and the like with ASCII.
	ASCII bool
	// Palette is the theme's, if that paints its own background.
	Palette *Palette
	// Strained tells that the terminal is falling behind, so decoration should hold still.
	Strained bool
	// Touch tells that the screen is one that fingers tap, such as a phone's.
	Touch bool
	// MinWidth and MinHeight are the smallest screen of the scene that is shown. A page may choose its letters by them.
	MinWidth, MinHeight int
	// Scroll is a hint from whoever draws, which Reset clears. It counts only on the whole screen, not on a window.
	Scroll Scroll

	width, height int
	// A row starts stride cells after the one above.
	cells            []Cell
	stride           int
	cursorX, cursorY int
	pointing         pointing
	buttons          []Button
	// A window lies in its parent, at left and top.
	parent    *Grid
	left, top int
}

// Scroll tells that the rows from Top up to Bottom show something that has moved down by Lines in all. A terminal can
// move its own lines, which is far less to send than the same picture again.
type Scroll struct{ Top, Bottom, Lines int }

// LinesSince returns how far the region has moved down since an earlier picture, or 0 if moving it would not help.
func (s Scroll) LinesSince(earlier Scroll, height int) int {
	lines := s.Lines - earlier.Lines
	if s.Top != earlier.Top || s.Bottom != earlier.Bottom || s.Top < 0 || s.Bottom > height || lines < 1 || lines > (s.Bottom-s.Top)/2 {
		return 0
	}
	return lines
}

// Window returns a part of the grid as a grid of its own, which shares the cells and the cursor. It is cut to fit, and
// must not be Reset.
func (g *Grid) Window(x, y, width, height int) Grid {
	x, y = min(max(x, 0), g.width), min(max(y, 0), g.height)
	w := *g
	w.width, w.height = max(min(width, g.width-x), 0), max(min(height, g.height-y), 0)
	w.cells, w.parent, w.left, w.top = g.cells[min(y*g.stride+x, len(g.cells)):], g, x, y
	return w
}

// Reset gives the grid a size, blanks it and hides the cursor.
func (g *Grid) Reset(width, height int) {
	g.width, g.height = max(width, 0), max(height, 0)
	g.stride, g.Scroll, g.buttons = g.width, Scroll{}, nil
	if size := g.width * g.height; size <= cap(g.cells) {
		g.cells = g.cells[:size]
		clear(g.cells)
	} else {
		g.cells = make([]Cell, size)
	}
	g.SetCursor(-1, -1)
	g.IgnorePointer()
}

// Size returns the numbers of columns and rows.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// Row returns the cells of row y. They belong to the grid.
func (g *Grid) Row(y int) []Cell { return g.cells[y*g.stride:][:g.width] }

// SetCursor places the terminal's cursor. Outside the grid it is hidden.
func (g *Grid) SetCursor(x, y int) {
	g.cursorX, g.cursorY = x, y
	if g.parent != nil && x >= 0 && y >= 0 && x < g.width && y < g.height {
		g.parent.SetCursor(g.left+x, g.top+y)
	}
}

// Cursor returns the place of the cursor.
func (g *Grid) Cursor() (x, y int) { return g.cursorX, g.cursorY }

// Put draws text from column x and returns the column after it. A cluster that does not fit whole is left out. The
// background stays as it is.
func (g *Grid) Put(x, y int, text string, style Style) int {
	return g.PutColor(x, y, text, style, 0, 0)
}

// PutColor is Put with exact colours. With no foreground the style's tone counts, and with no background the one
// that is there stays.
func (g *Grid) PutColor(x, y int, text string, style Style, foreground, background Color) int {
	for text != "" {
		var c Cell
		c, text = g.next(text, style)
		c.Foreground, c.Background = foreground, background
		g.set(x, y, c)
		x += int(c.Span)
	}
	return x
}

// stretch returns a row and the part of some columns that lies in it, which is about to be overwritten.
func (g *Grid) stretch(x, y, columns int) (row []Cell, from, to int) {
	from, to = max(x, 0), min(x+columns, g.width)
	if y < 0 || y >= g.height || from >= to {
		return nil, 0, 0
	}
	row = g.Row(y)
	eraseWide(row, from)
	eraseWide(row, to-1)
	return row, from, to
}

// Paint blanks a rectangle and gives it a background, or the theme's for the zero Color.
func (g *Grid) Paint(x, y, width, height int, background Color) {
	for line := max(y, 0); line < min(y+height, g.height); line++ {
		row, from, to := g.stretch(x, line, width)
		for i := from; i < to; i++ {
			row[i] = Cell{Background: background}
		}
	}
}

// Fill draws the first cluster of glyph count times over.
func (g *Grid) Fill(x, y, count int, glyph string, style Style) {
	c, _ := g.next(glyph, style)
	if c.Span == 1 {
		row, from, to := g.stretch(x, y, count)
		for i := from; i < to; i++ {
			row[i].take(c)
		}
		return
	}
	for i := range count {
		g.set(x+i*int(c.Span), y, c)
	}
}

// Center draws text in the middle of row y.
func (g *Grid) Center(y int, text string, style Style) {
	text = Clip(text, g.width)
	g.Put((g.width-Width(text))/2, y, text, style)
}

// Box draws the border of a rectangle.
func (g *Grid) Box(x, y, width, height int, style Style) {
	right, bottom := x+width-1, y+height-1
	g.Fill(x, y, width, "─", style)
	g.Fill(x, bottom, width, "─", style)
	side, _ := g.next("│", style)
	for row := y + 1; row < bottom; row++ {
		g.set(x, row, side)
		g.set(right, row, side)
	}
	g.Put(x, y, "╭", style)
	g.Put(right, y, "╮", style)
	g.Put(x, bottom, "╰", style)
	g.Put(right, bottom, "╯", style)
}

func (g *Grid) next(text string, style Style) (Cell, string) {
	if startsPlain(text) {
		return Cell{glyph: glyph(text[0]), Style: style, Span: 1}, text[1:]
	}
	c, rest := next(text)
	if g.ASCII && len(c.text) > 1 && !c.fragile {
		r, _ := utf8.DecodeRuneInString(c.text)
		c.text = cmp.Or(standIn(r), c.text)
	}
	return Cell{glyph: glyphOf(c.text), Style: style, Span: uint8(c.span), Fragile: c.fragile}, rest
}

func (g *Grid) set(x, y int, c Cell) {
	span := int(c.Span)
	if span == 0 || y < 0 || y >= g.height || x < 0 || x+span > g.width {
		return
	}
	row, _, _ := g.stretch(x, y, span)
	row[x].take(c)
	for i := x + 1; i < x+span; i++ {
		row[i] = Cell{Style: c.Style, Foreground: c.Foreground, Background: row[x].Background, covered: true}
	}
}

// take replaces a cell with another, but keeps the background if that has none.
func (c *Cell) take(other Cell) {
	if other.Background == 0 {
		other.Background = c.Background
	}
	if other.glyph == ' ' && other.Style&(Reverse|Underline) == 0 {
		other = Cell{Background: other.Background}
	}
	*c = other
}

// eraseWide blanks the whole of a wide cluster that has a column at x, since half of one cannot be shown.
func eraseWide(row []Cell, x int) {
	if !row[x].covered && row[x].Span <= 1 {
		return
	}
	for x > 0 && row[x].covered {
		x--
	}
	for i := range min(int(row[x].Span), len(row)-x) {
		row[x+i] = Cell{Background: row[x+i].Background}
	}
}

// String returns the picture as plain lines, without styles or trailing spaces.
func (g *Grid) String() string {
	picture := make([]byte, 0, 2*(g.width+1)*g.height)
	for y := range g.height {
		for _, c := range g.Row(y) {
			switch {
			case c.covered:
			case c.glyph < firstSequence:
				picture = utf8.AppendRune(picture, rune(max(c.glyph, ' ')))
			default:
				picture = append(picture, c.Text()...)
			}
		}
		picture = append(bytes.TrimRight(picture, " "), '\n')
	}
	return string(picture)
}
