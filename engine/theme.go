package engine

import (
	"github.com/gdamore/tcell/v2"

	"typelane/engine/cell"
)

// Themes lists the names of the themes, the default first.
func Themes() []string { return []string{"terminal", "colorblind", "mono"} }

// palette has a style for each tone.
type palette [cell.Special + 1]tcell.Style

func newPalette(theme string, colors int) palette {
	plain := tcell.StyleDefault
	color := func(index int) tcell.Style { return plain.Foreground(tcell.PaletteColor(index)) }
	// Dim, not grey: some colour schemes draw bright black in their background colour.
	p := palette{cell.Muted: plain.Dim(true)}
	switch {
	case theme == "mono" || colors < 8:
		p[cell.Warn], p[cell.Bad] = plain.Bold(true), plain.Bold(true).Italic(true)
	case theme == "colorblind" && colors >= 256:
		// Blue, orange and purple stay apart without red or green cones; bold tells the last from the first.
		p[cell.Good], p[cell.Warn], p[cell.Bad] = color(33), color(172), color(162).Bold(true)
		p[cell.Accent], p[cell.Info], p[cell.Special] = color(38), color(68), color(135)
	case theme == "colorblind":
		p[cell.Good], p[cell.Warn], p[cell.Bad] = color(6), color(3), color(5).Bold(true)
		p[cell.Accent], p[cell.Info], p[cell.Special] = color(6), color(4), color(5)
	default:
		p[cell.Good], p[cell.Warn], p[cell.Bad] = color(2), color(3), color(1)
		p[cell.Accent], p[cell.Info], p[cell.Special] = color(6), color(4), color(5)
	}
	return p
}

func (p *palette) style(s cell.Style) tcell.Style {
	style := p[s.Tone()]
	if s&cell.Bold != 0 {
		style = style.Bold(true)
	}
	if s&cell.Underline != 0 {
		style = style.Underline(true)
	}
	if s&cell.Reverse != 0 {
		style = style.Reverse(true)
	}
	return style
}
