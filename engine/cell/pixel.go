package cell

import "cmp"

const upperHalf, lowerHalf, wholeBlock glyph = '▀', '▄', '█'

// PutInk is Put in an ink. Without a palette, the weak shades are muted and the strongest is bold.
func (g *Grid) PutInk(x, y int, text string, ink Ink) int {
	if g.Palette != nil {
		return g.PutColor(x, y, text, ink.Tone, g.Palette.Color(ink), 0)
	}
	return g.Put(x, y, text, [...]Style{Glow: ink.Tone | Bold, Full: ink.Tone, Dim: ink.Tone, Faint: Muted}[ink.Shade])
}

// Pixel paints half a cell, which is about square. y counts half rows. It replaces any text there.
//
// Without a palette, a cell has one tone, so the later of its two pixels decides.
func (g *Grid) Pixel(x, y int, ink Ink) {
	if x < 0 || y < 0 || x >= g.width || y >= 2*g.height {
		return
	}
	row := g.Row(y / 2)
	eraseWide(row, x)
	if c := &row[x]; g.Palette != nil && !g.ASCII {
		c.setHalf(y%2, g.Palette.Color(ink))
	} else {
		g.addHalf(c, y%2, ink)
	}
}

// PutPixels replaces a row with two rows of pixels, each at least as wide as the grid.
func (g *Grid) PutPixels(y int, upper, lower []Color) {
	row := g.Row(y)
	for x := range row {
		row[x] = Cell{Background: lower[x]}
		if upper[x] != lower[x] {
			row[x].glyph, row[x].Foreground, row[x].Span = upperHalf, upper[x], 1
		}
	}
}

// setHalf colours the upper half of a cell, or for 1 the lower.
func (c *Cell) setHalf(half int, color Color) {
	halves := [2]Color{c.Background, c.Background}
	switch c.glyph {
	case upperHalf:
		halves[0] = c.Foreground
	case lowerHalf:
		halves[1] = c.Foreground
	case wholeBlock:
		halves = [2]Color{c.Foreground, c.Foreground}
	}
	halves[half] = color
	switch {
	case halves[0] == halves[1]:
		*c = Cell{glyph: wholeBlock, Foreground: color, Background: c.Background, Span: 1}
	case half == 0:
		*c = Cell{glyph: upperHalf, Foreground: color, Background: halves[1], Span: 1}
	default:
		*c = Cell{glyph: lowerHalf, Foreground: color, Background: halves[0], Span: 1}
	}
}

// addHalf fills half a cell with a character, and keeps the other half if that is filled.
func (g *Grid) addHalf(c *Cell, half int, ink Ink) {
	shapes := g.pixelShapes()
	if c.glyph == shapes[1-half] || c.glyph == shapes[2] {
		half = 2
	}
	*c = Cell{glyph: shapes[half], Style: ink.Tone, Background: c.Background, Span: 1}
	switch {
	case g.Palette != nil:
		c.Foreground = g.Palette.Color(ink)
	case ink.Shade == Faint:
		c.Style = Muted
	}
}

// ErasePixel clears half a cell to a background. It leaves text as it is.
func (g *Grid) ErasePixel(x, y int, background Color) {
	if x < 0 || y < 0 || x >= g.width || y >= 2*g.height {
		return
	}
	c, shapes, half := &g.Row(y / 2)[x], g.pixelShapes(), y%2
	switch {
	case c.glyph == shapes[half] && c.Background != background && g.Palette != nil:
		c.glyph, c.Foreground, c.Background = shapes[1-half], c.Background, background // The other half was a pixel too.
	case c.glyph == shapes[half]:
		*c = Cell{Background: background}
	case c.glyph == shapes[1-half], c.glyph == shapes[2]:
		c.glyph, c.Background = shapes[1-half], background
	}
}

// pixelShapes returns the characters for the upper half of a cell, the lower half and both.
func (g *Grid) pixelShapes() [3]glyph {
	if g.ASCII {
		return [3]glyph{'"', ',', '#'}
	}
	return [3]glyph{upperHalf, lowerHalf, wholeBlock}
}

// Tint gives a rectangle a background, and keeps its text. Without a colour it does nothing.
func (g *Grid) Tint(x, y, width, height int, background Color) {
	for line := max(y, 0); line < min(y+height, g.height); line++ {
		row := g.Row(line)
		for i := max(x, 0); i < min(x+width, g.width); i++ {
			row[i].Background = cmp.Or(background, row[i].Background)
		}
	}
}
