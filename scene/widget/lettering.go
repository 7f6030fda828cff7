package widget

import (
	"typelane/engine/cell"
	"typelane/engine/ui"
)

// LettersRows returns the rows that large letters take at a scale.
func LettersRows(scale int) int { return (cell.LetterHeight*scale + 1) / 2 }

// Headline draws large letters in the middle of an area, as large as fits: lead in one tone, and the rest in another.
// It reports whether they fitted.
func Headline(a ui.Area, lead, rest string, leadTone, restTone cell.Style) bool {
	scale := 2
	for scale > 0 && (LettersRows(scale) > a.H || cell.LettersWidth(lead+rest, scale) > a.W-2) {
		scale--
	}
	if scale == 0 {
		return false
	}
	width := cell.LettersWidth(lead+rest, scale)
	x, y := a.X+(a.W-width)/2, 2*a.Y+(2*a.H-cell.LetterHeight*scale+1)/2
	ui.ClearDecor(a.Middle(width+4, a.H))
	a.Grid.PutLetters(a.Grid.PutLetters(x, y, lead, scale, leadTone), y, rest, scale, restTone)
	drawStreaks(a, x-a.X-2, y/2-a.Y, LettersRows(scale), -1, leadTone)
	drawStreaks(a, x-a.X+width+1, y/2-a.Y, LettersRows(scale), 1, restTone)
	return true
}

// drawStreaks paints wings of fading lines that run from a column in a direction.
func drawStreaks(a ui.Area, from, top, rows, direction int, tone cell.Style) {
	for row := range rows {
		length := min((rows-row)*4, from, a.W-1-from)
		for i := range length {
			shade := cell.Dim
			if 2*i >= length {
				shade = cell.Faint
			}
			a.PutInk(from+direction*i, top+row, "─", cell.Ink{Tone: tone, Shade: shade})
		}
	}
}

// Logo draws the game's name in the middle of an area.
func Logo(a ui.Area) {
	if !a.Grid.ASCII {
		Headline(a, "TYPE", "LANE", cell.Accent, cell.Special)
		return
	}
	// Letters made of # and quotes are hard to read, so ASCII has a logo of its own.
	rows := [...][2]string{
		{`___ _   _ ___  ____ `, `_    ____ _  _ ____`},
		{` |   \_/  |__] |___ `, `|    |__| |\ | |___`},
		{` |    |   |    |___ `, `|___ |  | | \| |___`},
	}
	a = a.Middle(len(rows[0][0]+rows[0][1]), len(rows))
	ui.ClearDecor(a)
	for y, row := range rows {
		a.Put(a.Put(0, y, row[0], cell.Accent|cell.Bold), y, row[1], cell.Special|cell.Bold)
	}
}
