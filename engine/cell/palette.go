package cell

// Shade is how strongly a tone stands out from the background.
type Shade uint8

// The shades, from the strongest. Text has the Full one.
const (
	Glow Shade = iota
	Full
	Dim
	Faint
)

// Ink is a tone in a shade. Pictures are drawn in inks, so that they suit every theme.
type Ink struct {
	Tone  Style
	Shade Shade
}

// Palette is the colours of a theme that paints its own background.
type Palette struct {
	Inks       [Special + 1][Faint + 1]Color
	Background Color
	// Haze is for scenery: four steps from the background towards a colour that text can still be read on.
	Haze [4]Color
	// Panel sets a line of text off from the scenery, and Silhouette is for shapes against the haze.
	Panel, Silhouette Color
	// Light tells that the background is light, so the strongest shades are the darkest.
	Light bool
}

// Color returns the colour of an ink.
func (p *Palette) Color(ink Ink) Color { return p.Inks[ink.Tone.Tone()][ink.Shade] }
