package theme

import "typelane/engine/cell"

// Color is a colour as a terminal is told it: its default, an entry of its palette, or red, green and blue.
type Color uint32

const (
	// DefaultColor is the terminal's own.
	DefaultColor Color = 0
	paletteFlag  Color = 1 << 24
	rgbFlag      Color = 1 << 25
)

// PaletteColor returns an entry of the terminal's palette.
func PaletteColor(index uint8) Color { return paletteFlag | Color(index) }

// RGB returns the colour with these amounts of red, green and blue.
func RGB(r, g, b uint8) Color { return rgbFlag | Color(r)<<16 | Color(g)<<8 | Color(b) }

func exactColor(c cell.Color) Color { return RGB(c.RGB()) }

// IsRGB reports whether the colour is given by its Channels, and not by its Index.
func (c Color) IsRGB() bool { return c&rgbFlag != 0 }

// Index is the colour's place in the palette.
func (c Color) Index() int { return int(uint8(c)) }

// Channels returns the amounts of red, green and blue.
func (c Color) Channels() (r, g, b int) {
	return int(uint8(c >> 16)), int(uint8(c >> 8)), int(uint8(c))
}

// Shortest returns the entry of the palette's cube that is exactly this colour, which is shorter to send, or else c.
func (c Color) Shortest() Color {
	if !c.IsRGB() {
		return c
	}
	r, g, b := c.Channels()
	stepR, levelR := cubeStep(r)
	stepG, levelG := cubeStep(g)
	stepB, levelB := cubeStep(b)
	if r != levelR || g != levelG || b != levelB {
		return c
	}
	return PaletteColor(uint8(16 + 36*stepR + 6*stepG + stepB))
}

// within returns the nearest colour that a terminal has. That is a little arithmetic and no search, so it needs no cache.
func (c Color) within(colors int) Color {
	switch {
	case colors < Colors8:
		return DefaultColor
	case !c.IsRGB() || colors >= TrueColor:
		return c
	case colors >= Colors256:
		return PaletteColor(nearestOf256(c.Channels()))
	}
	return PaletteColor(nearestOf8(c.Channels()))
}

// nearestOf256 chooses from the palette's cube of 6x6x6 colours and its 24 greys. The first 16 entries differ from one
// terminal to the next.
func nearestOf256(r, g, b int) uint8 {
	distance := func(toR, toG, toB int) int {
		// The cube has nothing between 0 and 95, so a dark blue would turn into a loud one if gaining colour cost nothing.
		gain := max(chroma(toR, toG, toB)-chroma(r, g, b), 0)
		return (toR-r)*(toR-r) + (toG-g)*(toG-g) + (toB-b)*(toB-b) + 2*gain*gain
	}
	stepR, levelR := cubeStep(r)
	stepG, levelG := cubeStep(g)
	stepB, levelB := cubeStep(b)
	greyStep := min(max(((r+g+b)/3-3)/10, 0), 23)
	grey := 8 + 10*greyStep
	if distance(grey, grey, grey) < distance(levelR, levelG, levelB) {
		return uint8(232 + greyStep)
	}
	return uint8(16 + 36*stepR + 6*stepG + stepB)
}

// cubeStep returns the nearest of the cube's levels, which are 0, 95, 135, 175, 215 and 255.
func cubeStep(amount int) (step, level int) {
	if amount < 48 {
		return 0, 0
	}
	step = max((amount-35)/40, 1)
	return step, 55 + 40*step
}

// chroma is how far a colour is from grey.
func chroma(r, g, b int) int { return max(r, g, b) - min(r, g, b) }

// nearestOf8 keeps the hue, since the eight have no shades. A dark colour becomes black.
func nearestOf8(r, g, b int) (index uint8) {
	brightest := max(r, g, b)
	if brightest < 80 {
		return 0
	}
	for bit, amount := range [...]int{r, g, b} {
		if 3*amount >= 2*brightest {
			index |= 1 << bit
		}
	}
	return index
}
