// Package theme turns the tones of a grid into the colours and attributes that a screen has.
package theme

import (
	"cmp"

	"typelane/engine/cell"
)

// Default is the theme of a program that names none.
const Default = "terminal"

// Names lists the themes, the default first.
//
// "night", "day" and "colorblind" paint their own background, on a screen with 256 colours or more. On any other the
// first two are "terminal". "auto" is the best for the screen at hand.
func Names() []string { return []string{Default, "colorblind", "mono", "auto", "night", "day"} }

// The numbers of colours that themes tell apart. Any other counts as the next below.
const (
	NoColors  = 0
	Colors8   = 8
	Colors256 = 256
	TrueColor = 1 << 24
)

// Attributes is a set of the ways, other than colour, in which text can stand out.
type Attributes uint8

// The attributes.
const (
	Bold Attributes = 1 << iota
	Dim
	Italic
	Underline
	Reverse
)

// Look is how a cell appears on a screen.
type Look struct {
	Foreground, Background Color
	Attributes             Attributes
}

// ForBlank returns the look nearest to this one that shows a space as want does. The foreground of a space is not seen,
// unless it is underlined or reversed.
func (l Look) ForBlank(want Look) Look {
	const seen = Underline | Reverse
	if want.Attributes&seen == 0 {
		want.Foreground, want.Attributes = l.Foreground, l.Attributes&^seen
	}
	return want
}

// Theme gives cells their looks on one terminal. Its colours may be any: they are fitted to the terminal as they are used.
type Theme struct {
	// tones holds a foreground and attributes for each tone.
	tones [cell.Special + 1]Look
	// background is behind every cell that has none of its own.
	background Color
	// Palette is set for a theme that paints its own background.
	Palette *cell.Palette
	colors  int
}

// Find returns a theme as it is on a terminal with so many colours. An unknown name is the default.
func Find(name string, colors int) Theme {
	palette := func(index uint8) Look { return Look{Foreground: PaletteColor(index)} }
	t := Theme{colors: colors}
	tones := &t.tones
	// Dim, not grey: some colour schemes draw bright black in their background colour.
	tones[cell.Muted].Attributes = Dim
	switch {
	case name == "mono" || colors < Colors8:
		t.colors = NoColors
		tones[cell.Warn].Attributes, tones[cell.Bad].Attributes = Bold, Bold|Italic
	case (name == "night" || name == "auto") && colors >= TrueColor:
		t.paintWith(&night)
	case (name == "night" || name == "auto") && colors >= Colors256:
		t.paintWith(&night256)
	case name == "day" && colors >= Colors256:
		t.paintWith(&day)
	case name == "colorblind" && colors >= TrueColor:
		t.paintWith(&colorblind)
		tones[cell.Bad].Attributes = Bold
	case name == "colorblind" && colors >= Colors256:
		t.paintWith(&colorblind256)
		tones[cell.Bad].Attributes = Bold
	case name == "colorblind":
		tones[cell.Good], tones[cell.Warn], tones[cell.Bad] = palette(6), palette(3), palette(5)
		tones[cell.Accent], tones[cell.Info], tones[cell.Special] = palette(6), palette(4), palette(5)
		tones[cell.Bad].Attributes = Bold
	default:
		tones[cell.Good], tones[cell.Warn], tones[cell.Bad] = palette(2), palette(3), palette(1)
		tones[cell.Accent], tones[cell.Info], tones[cell.Special] = palette(6), palette(4), palette(5)
	}
	return t
}

func (t *Theme) paintWith(palette *cell.Palette) {
	t.Palette, t.background = palette, exactColor(palette.Background)
	for tone := range t.tones {
		t.tones[tone] = Look{Foreground: exactColor(palette.Inks[tone][cell.Full])}
	}
}

// LookOf returns the look of a cell.
func (t *Theme) LookOf(c cell.Cell) Look {
	l := t.tones[c.Style.Tone()]
	if c.Foreground != 0 && t.colors >= Colors8 {
		l.Foreground = exactColor(c.Foreground)
		l.Attributes &^= Dim // Dim stands in for a colour, and would change this one.
	}
	if c.Background != 0 {
		l.Background = exactColor(c.Background)
	}
	l.Foreground = l.Foreground.within(t.colors)
	l.Background = cmp.Or(l.Background, t.background).within(t.colors)
	if c.Style&cell.Decor != 0 && t.colors < Colors8 {
		l.Attributes = Dim
	}
	if c.Style&cell.Bold != 0 {
		l.Attributes |= Bold
	}
	if c.Style&cell.Underline != 0 {
		l.Attributes |= Underline
	}
	if c.Style&cell.Reverse != 0 {
		l.Attributes |= Reverse
	}
	return l
}
