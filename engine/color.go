package engine

import "typelane/engine/cell"

// color is a colour as a terminal is told it: its default, an entry of its palette, or red, green and blue.
type color uint32

const (
	defaultColor color = 0
	paletteFlag  color = 1 << 24
	rgbFlag      color = 1 << 25
)

func paletteColor(index uint8) color { return paletteFlag | color(index) }

func rgb(r, g, b uint8) color { return rgbFlag | color(r)<<16 | color(g)<<8 | color(b) }

func exactColor(c cell.Color) color { return rgb(c.RGB()) }

func (c color) isRGB() bool { return c&rgbFlag != 0 }

func (c color) index() int { return int(uint8(c)) }

func (c color) channels() (r, g, b int) {
	return int(uint8(c >> 16)), int(uint8(c >> 8)), int(uint8(c))
}

// within returns the nearest colour that a terminal has. That is a little arithmetic and no search, so it needs no cache.
func (c color) within(colors Colors) color {
	switch {
	case colors < Colors8:
		return defaultColor
	case !c.isRGB() || colors >= TrueColor:
		return c
	case colors >= Colors256:
		return paletteColor(nearestOf256(c.channels()))
	}
	return paletteColor(nearestOf8(c.channels()))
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
