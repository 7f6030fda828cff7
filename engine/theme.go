package engine

import (
	"cmp"

	"typelane/engine/cell"
)

const defaultTheme = "terminal"

// Themes lists the names of the themes. The first is for a program that names none.
//
// "night", "day" and "colorblind" paint their own background, on a terminal with 256 colours or more. On any other the
// first two are "terminal". "auto" is the best for the terminal at hand.
func Themes() []string { return []string{defaultTheme, "colorblind", "mono", "auto", "night", "day"} }

// attributes is a set of the ways, other than colour, in which text can stand out.
type attributes uint8

const (
	bold attributes = 1 << iota
	dim
	italic
	underline
	reverse
)

// look is how a cell appears on a terminal.
type look struct {
	foreground, background color
	attributes             attributes
}

// forBlank returns the look nearest to this one that shows a space as want does. The foreground of a space is not seen,
// unless it is underlined or reversed.
func (l look) forBlank(want look) look {
	const seen = underline | reverse
	if want.attributes&seen == 0 {
		want.foreground, want.attributes = l.foreground, l.attributes&^seen
	}
	return want
}

// theme gives cells their looks on one terminal. Its colours may be any: they are fitted to the terminal as they are used.
type theme struct {
	// tones holds a foreground and attributes for each tone.
	tones [cell.Special + 1]look
	// background is behind every cell that has none of its own.
	background color
	palette    *cell.Palette
	colors     Colors
}

// findTheme returns a theme as it is on a terminal with so many colours. An unknown name is the default.
func findTheme(name string, colors Colors) theme {
	palette := func(index uint8) look { return look{foreground: paletteColor(index)} }
	t := theme{colors: colors}
	tones := &t.tones
	// Dim, not grey: some colour schemes draw bright black in their background colour.
	tones[cell.Muted].attributes = dim
	switch {
	case name == "mono" || colors < Colors8:
		t.colors = NoColors
		tones[cell.Warn].attributes, tones[cell.Bad].attributes = bold, bold|italic
	case (name == "night" || name == "auto") && colors >= TrueColor:
		t.paintWith(&night)
	case (name == "night" || name == "auto") && colors >= Colors256:
		t.paintWith(&night256)
	case name == "day" && colors >= Colors256:
		t.paintWith(&day)
	case name == "colorblind" && colors >= TrueColor:
		t.paintWith(&colorblind)
		tones[cell.Bad].attributes = bold
	case name == "colorblind" && colors >= Colors256:
		t.paintWith(&colorblind256)
		tones[cell.Bad].attributes = bold
	case name == "colorblind":
		tones[cell.Good], tones[cell.Warn], tones[cell.Bad] = palette(6), palette(3), palette(5)
		tones[cell.Accent], tones[cell.Info], tones[cell.Special] = palette(6), palette(4), palette(5)
		tones[cell.Bad].attributes = bold
	default:
		tones[cell.Good], tones[cell.Warn], tones[cell.Bad] = palette(2), palette(3), palette(1)
		tones[cell.Accent], tones[cell.Info], tones[cell.Special] = palette(6), palette(4), palette(5)
	}
	return t
}

func (t *theme) paintWith(palette *cell.Palette) {
	t.palette, t.background = palette, exactColor(palette.Background)
	for tone := range t.tones {
		t.tones[tone] = look{foreground: exactColor(palette.Inks[tone][cell.Full])}
	}
}

func (t *theme) lookOf(c cell.Cell) look {
	l := t.tones[c.Style.Tone()]
	if c.Foreground != 0 && t.colors >= Colors8 {
		l.foreground = exactColor(c.Foreground)
		l.attributes &^= dim // dim stands in for a colour, and would change this one
	}
	if c.Background != 0 {
		l.background = exactColor(c.Background)
	}
	l.foreground = l.foreground.within(t.colors)
	l.background = cmp.Or(l.background, t.background).within(t.colors)
	if c.Style&cell.Decor != 0 && t.colors < Colors8 {
		l.attributes = dim
	}
	if c.Style&cell.Bold != 0 {
		l.attributes |= bold
	}
	if c.Style&cell.Underline != 0 {
		l.attributes |= underline
	}
	if c.Style&cell.Reverse != 0 {
		l.attributes |= reverse
	}
	return l
}
