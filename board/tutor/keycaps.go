package tutor

import (
	"cmp"

	"typelane/board/keyboard"
	"typelane/board/view"
	"typelane/engine/cell"
)

// A look is how a key is drawn.
type look int

// The looks, from the faintest.
const (
	// locked is a key that has not been taught, and faded one that the learner should find without looking.
	locked look = iota
	faded
	// coming is the next key to be taught.
	coming
	labelled
	lit
	mistaken
)

// A keycap is a look, with the text on the key.
type keycap struct {
	look  look
	label rune
}

// fingerTones colour each finger's keys. The two index fingers differ, since their keys are neighbours.
var fingerTones = [...]cell.Style{cell.Special, cell.Info, cell.Good, cell.Warn, cell.Plain, cell.Accent, cell.Good, cell.Info, cell.Special}

// A board is the place and the size of a drawn keyboard. Rows above firstRow are left out.
type board struct {
	layout   *keyboard.Layout
	x, y     int
	firstRow int
	// pitch is the columns from one key to the next, and rowPitch the rows.
	pitch, rowPitch int
}

// newBoard centres a keyboard in a grid, from a row down. It is as large as fits in some rows.
func newBoard(g *cell.Grid, layout *keyboard.Layout, y, rows, firstRow int) board {
	width, _ := g.Size()
	b := board{layout: layout, y: y, firstRow: firstRow, pitch: 4, rowPitch: 2}
	if keyRows := 5 - firstRow; rows >= 3*keyRows+2 && width >= 90 {
		b.pitch, b.rowPitch = 6, 3
	} else if rows < 2*keyRows-1 {
		b.rowPitch = 1
	}
	if g.Narrow() {
		b.pitch, b.rowPitch = 2, 1
	}
	b.x = max(width-b.width(), 0) / 2
	return b
}

func (b board) width() (width int) {
	for _, row := range b.layout.Rows[b.firstRow:] {
		width = max(width, row[len(row)-1].Offset*b.pitch/4+b.pitch-1)
	}
	return width
}

// bottom is the row below the space bar.
func (b board) bottom() int { return b.y + (4-b.firstRow)*b.rowPitch + 1 }

func (b board) place(key keyboard.Key) (x, y int) {
	return b.x + key.Offset*b.pitch/4, b.y + (key.Row-b.firstRow)*b.rowPitch
}

// draw paints every key. The space bar is asked for as the thumb's home.
func (b board) draw(g *cell.Grid, capOf func(keyboard.Key) keycap) {
	for _, row := range b.layout.Rows[b.firstRow:] {
		for _, key := range row {
			x, y := b.place(key)
			c := capOf(key)
			hasBump := key == b.layout.Home(keyboard.LeftIndex) || key == b.layout.Home(keyboard.RightIndex)
			b.drawKey(g, x, y, b.pitch-1, b.rowPitch, labelOf(c, hasBump), c.look, fingerTones[key.Finger])
		}
	}
	left, _ := b.place(b.layout.Home(keyboard.LeftMiddle))
	right, _ := b.place(b.layout.Home(keyboard.RightMiddle))
	space, label := capOf(b.layout.Home(keyboard.Thumb)), ""
	if space.look >= labelled {
		label = "Space"
	}
	b.drawKey(g, left+b.pitch*3/2, b.bottom()-1, right-left-2*b.pitch-1, 1, label, space.look, cell.Plain)
}

// labelOf leaves only the bump on an index finger's home key, once that has faded.
func labelOf(c keycap, hasBump bool) string {
	switch {
	case c.look >= coming:
		return string(c.label)
	case hasBump:
		return "_"
	}
	return ""
}

// drawModifier paints Shift or AltGr as a lit key, beside the space bar and on the side of the hand that holds it.
func (b board) drawModifier(g *cell.Grid, stroke keyboard.Stroke) {
	const width = 7
	switch y := b.bottom() - 1; {
	case stroke.AltGr:
		x, _ := b.place(b.layout.Home(keyboard.RightMiddle))
		b.drawKey(g, x+1, y, width, 1, "AltGr", lit, cell.Plain)
	case stroke.Shift && stroke.Key.Finger < keyboard.Thumb:
		b.drawKey(g, b.x+b.width()-width, y, width, 1, "Shift", lit, fingerTones[keyboard.RightLittle])
	case stroke.Shift:
		b.drawKey(g, b.x, y, width, 1, "Shift", lit, fingerTones[keyboard.LeftLittle])
	}
}

// drawKey paints a cap with a lip below it, in the rows of its pitch.
func (b board) drawKey(g *cell.Grid, x, y, width, rows int, label string, l look, tone cell.Style) {
	if l == mistaken {
		tone = cell.Bad
	}
	labelX := x + (width-cell.Width(label))/2
	if g.Palette == nil || g.ASCII {
		drawPlainKey(g, x, y, width, label, l, tone)
		return
	}
	ink := func(shade cell.Shade) cell.Color { return g.Palette.Color(cell.Ink{Tone: tone, Shade: shade}) }
	face, lip, text := g.Palette.Haze[1], g.Palette.Haze[0], ink(cell.Dim)
	switch l {
	case faded:
		lip = ink(cell.Faint)
	case coming:
		lip, text = ink(cell.Faint), ink(cell.Full)
	case labelled:
		face, lip, text = ink(cell.Faint), ink(cell.Faint), ink(cell.Glow)
	case lit, mistaken:
		face, lip, text = ink(cell.Full), ink(cell.Dim), g.Palette.Background
	}
	faceRows := max(rows-1, 1)
	g.Paint(x, y, width, faceRows, face)
	g.PutColor(labelX, y+faceRows/2, label, cell.Bold, text, face)
	for i := 0; i < width && rows > 1; i++ {
		g.PutColor(x+i, y+faceRows, "▀", cell.Plain, lip, 0)
	}
}

// drawPlainKey tells the looks apart by their shapes, for a screen that may have no colour.
func drawPlainKey(g *cell.Grid, x, y, width int, label string, l look, tone cell.Style) {
	style, edges := tone, "[]"
	switch l {
	case locked:
		style, edges, label = cell.Muted, "  ", cmp.Or(label, "·")
	case faded:
		style |= cell.Decor
	case coming:
		edges = "()"
	case labelled:
		style |= cell.Bold
	case lit:
		style, edges = tone|cell.Bold|cell.Reverse, "><"
	case mistaken:
		style, edges = tone|cell.Bold, "××"
	}
	g.Fill(x, y, width, " ", style)
	if width > 1 {
		g.Put(x, y, string([]rune(edges)[0]), style)
		g.Put(x+width-1, y, string([]rune(edges)[1]), style)
	} else {
		label = cmp.Or(label, "•")
	}
	g.Put(x+(width-cell.Width(label))/2, y, label, style)
}

// handRows is the height of the hands.
const handRows = 4

// drawHands paints each finger below its home key, in its colour. One finger may be lit.
func (b board) drawHands(g *cell.Grid, y int, active func(keyboard.Finger) bool) {
	// tips has the half row at which each finger begins.
	tips := [...]int{3, 1, 0, 1, 4, 1, 0, 1, 3}
	const palmTop = 6
	paint := func(x, width, top, bottom int, ink cell.Ink) {
		for row := top; row < bottom; row++ {
			for column := x; column < x+width; column++ {
				g.Pixel(column, 2*y+row, ink)
			}
		}
	}
	inkOf := func(finger keyboard.Finger) cell.Ink {
		if active(finger) {
			return cell.Ink{Tone: fingerTones[finger], Shade: cell.Full}
		}
		return view.Decor(fingerTones[finger], cell.Faint)
	}
	xOf := func(finger keyboard.Finger) int {
		x, _ := b.place(b.layout.Home(finger))
		return x
	}
	leftThumb, rightThumb := xOf(keyboard.LeftIndex)+b.pitch, xOf(keyboard.RightIndex)-b.pitch
	palm := view.Decor(cell.Muted, cell.Dim)
	paint(xOf(keyboard.LeftLittle), leftThumb+b.pitch-2-xOf(keyboard.LeftLittle), palmTop, 2*handRows, palm)
	paint(rightThumb+1, xOf(keyboard.RightLittle)+b.pitch-2-rightThumb, palmTop, 2*handRows, palm)
	for finger := range keyboard.RightLittle + 1 {
		if finger == keyboard.Thumb {
			paint(leftThumb, b.pitch-2, tips[finger], palmTop, inkOf(finger))
			paint(rightThumb+1, b.pitch-2, tips[finger], palmTop, inkOf(finger))
		} else {
			paint(xOf(finger), b.pitch-1, tips[finger], palmTop, inkOf(finger))
		}
	}
}
