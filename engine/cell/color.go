package cell

// Color is an exact colour. The zero Color is none, which leaves the choice to the theme.
type Color uint32

// colorSet tells black from no colour.
const colorSet Color = 1 << 24

// RGB returns the colour with these amounts of red, green and blue.
func RGB(r, g, b uint8) Color { return colorSet | Color(r)<<16 | Color(g)<<8 | Color(b) }

// RGB returns the amounts of red, green and blue.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }
