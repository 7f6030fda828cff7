//go:build !js

package engine

import (
	"strconv"

	"github.com/gdamore/tcell/v2/terminfo"
)

// pen writes the sequences that move a terminal's cursor and change its look. It remembers both, so as to write as few
// bytes as it can.
type pen struct {
	out  []byte
	info *terminfo.Terminfo
	// standard tells that the terminal speaks ECMA-48, as nearly all do. Any other is driven by its description alone,
	// and gets no colour.
	standard bool
	// undoes tells that it can switch off one attribute or colour. An older terminal can only switch off all of them.
	undoes bool
	// supported are the attributes that it has.
	supported attributes

	x, y int
	look look
}

// unknown is a coordinate of a cursor that may be anywhere.
const unknown = -1

// attributeCodes switch on the attributes, in the order of their bits. Adding 20 switches one off, except that 22 is
// for both bold and dim.
var attributeCodes = [...]int{1, 2, 3, 4, 7}

func attributeCapabilities(info *terminfo.Terminfo) [len(attributeCodes)]string {
	return [...]string{info.Bold, info.Dim, info.Italic, info.Underline, info.Reverse}
}

func newPen(info *terminfo.Terminfo) pen {
	p := pen{info: info, standard: withoutPadding(info.TGoto(11, 22)) == "\x1b[23;12H", undoes: info.Colors >= int(Colors256)}
	for bit, capability := range attributeCapabilities(info) {
		if capability != "" {
			p.supported |= 1 << bit
		}
	}
	return p
}

func (p *pen) write(text string) { p.out = append(p.out, text...) }

func (p *pen) number(n int) { p.out = strconv.AppendInt(p.out, int64(n), 10) }

// clear blanks the screen, in the terminal's own colours.
func (p *pen) clear() {
	p.write(withoutPadding(p.info.AttrOff + p.info.Clear))
	p.look = look{}
	p.loseCursor()
}

func (p *pen) loseCursor() { p.x, p.y = unknown, unknown }

func (p *pen) moveTo(x, y int) {
	switch {
	case x == p.x && y == p.y:
	case !p.standard:
		p.write(withoutPadding(p.info.TGoto(x, y)))
	case y == p.y && x == p.x-1:
		p.write("\b")
	case y == p.y && x > p.x:
		p.write("\x1b[")
		if x > p.x+1 {
			p.number(x - p.x)
		}
		p.write("C")
	default:
		p.write("\x1b[")
		p.number(y + 1)
		if x > 0 {
			p.write(";")
			p.number(x + 1)
		}
		p.write("H")
	}
	p.x, p.y = x, y
}

// insertLines pushes the rows from top up to bottom down, and leaves the rest of the screen in place.
func (p *pen) insertLines(top, bottom, count int) {
	p.write("\x1b[")
	p.parameter(top + 1)
	p.number(bottom)
	p.write("r")
	p.loseCursor() // setting a region moves it
	p.moveTo(0, top)
	p.write("\x1b[")
	p.number(count)
	p.write("L\x1b[r")
	p.loseCursor()
}

func (p *pen) setLook(want look) {
	want.attributes &= p.supported
	switch {
	case want == p.look:
	case p.standard:
		p.writeChanges(p.look, want)
	default:
		p.write(withoutPadding(p.info.AttrOff))
		for bit, capability := range attributeCapabilities(p.info) {
			if want.attributes&(1<<bit) != 0 {
				p.write(withoutPadding(capability))
			}
		}
	}
	p.look = want
}

// writeChanges writes one sequence with what differs between two looks.
func (p *pen) writeChanges(from, to look) {
	if to == (look{}) {
		p.write("\x1b[m")
		return
	}
	p.write("\x1b[")
	off := from.attributes &^ to.attributes
	losesColor := to.foreground == defaultColor && from.foreground != defaultColor ||
		to.background == defaultColor && from.background != defaultColor
	if !p.undoes && (off != 0 || losesColor) {
		p.parameter(0)
		from, off = look{}, 0
	}
	if off&(bold|dim) != 0 {
		p.parameter(22)
		from.attributes &^= bold | dim
	}
	for bit, code := range attributeCodes {
		switch attribute := attributes(1 << bit); {
		case off&^(bold|dim)&attribute != 0:
			p.parameter(20 + code)
		case to.attributes&^from.attributes&attribute != 0:
			p.parameter(code)
		}
	}
	if to.foreground != from.foreground {
		p.colorParameters(30, to.foreground)
	}
	if to.background != from.background {
		p.colorParameters(40, to.background)
	}
	p.out[len(p.out)-1] = 'm' // in place of the last separator
}

func (p *pen) parameter(n int) {
	p.number(n)
	p.write(";")
}

// colorParameters takes a base of 30 for the foreground and 40 for the background.
func (p *pen) colorParameters(base int, c color) {
	c = c.byNumber()
	switch {
	case c == defaultColor:
		p.parameter(base + 9)
	case c.isRGB():
		r, g, b := c.channels()
		for _, n := range [...]int{base + 8, 2, r, g, b} {
			p.parameter(n)
		}
	case c.index() < 8:
		p.parameter(base + c.index())
	default:
		for _, n := range [...]int{base + 8, 5, c.index()} {
			p.parameter(n)
		}
	}
}

// byNumber returns the entry of the palette's cube that is exactly this colour, which is shorter to send, or else c.
func (c color) byNumber() color {
	if !c.isRGB() {
		return c
	}
	r, g, b := c.channels()
	stepR, levelR := cubeStep(r)
	stepG, levelG := cubeStep(g)
	stepB, levelB := cubeStep(b)
	if r != levelR || g != levelG || b != levelB {
		return c
	}
	return paletteColor(uint8(16 + 36*stepR + 6*stepG + stepB))
}
