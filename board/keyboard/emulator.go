package keyboard

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"typelane/input"
)

// Emulator turns the keys of a US QWERTY keyboard into those of a layout. The zero Emulator changes nothing.
type Emulator struct {
	Layout *Layout
	// mark is that of the dead key that was pressed last, or 0.
	mark rune
}

// Press returns the key that the layout would have sent, which is "" for a dead key. Alt stands for AltGr. A key that
// types nothing, or is not on a US keyboard, is returned as it is.
func (e *Emulator) Press(key input.Key) input.Key {
	if e.Layout == nil {
		return key
	}
	mark := e.mark
	e.mark = 0
	if mark != 0 && key == input.Backspace {
		return "" // It takes back the dead key, and not the letter before it.
	}
	stroke, found := e.Layout.strokeInPlaceOf(key)
	switch symbol := e.Layout.symbols[stroke]; {
	case !found:
		return key
	case symbol == 0:
		return ""
	case mark != 0:
		return input.Char(compose(mark, symbol))
	case unicode.IsMark(symbol):
		e.mark = symbol
		return ""
	default:
		return input.Char(symbol)
	}
}

// compose returns a letter with the accent of a dead key, or the accent alone if the two do not go together.
func compose(mark, letter rune) rune {
	if composed := []rune(norm.NFC.String(string([]rune{letter, mark}))); len(composed) == 1 {
		return composed[0]
	}
	return spacingAccents[mark]
}

// strokeInPlaceOf returns the stroke that is made by the same movement as a key of a US keyboard.
func (l *Layout) strokeInPlaceOf(key input.Key) (stroke Stroke, found bool) {
	name, alt := strings.CutPrefix(string(key), "Alt-")
	r, printable := input.Key(name).Char()
	stroke, found = Named("qwerty").simplest[r]
	if !printable || !found {
		return Stroke{}, false
	}
	stroke.AltGr = alt
	switch row, column := stroke.Key.Row, stroke.Key.Column; {
	case stroke.Key == spaceBar:
	case l.isISO() && stroke.Key.Base == '\\':
		stroke.Key = l.Rows[HomeRow][len(l.Rows[HomeRow])-1]
	case l.isISO() && alt && stroke.Key.Base == 'z':
		// A US keyboard has no key to the left of Z, so Alt-Z stands for that key, and Alt-X for it with AltGr.
		stroke.Key, stroke.AltGr = l.Rows[row][0], false
	case l.isISO() && alt && stroke.Key.Base == 'x':
		stroke.Key = l.Rows[row][0]
	case l.isISO() && row == bottomRow:
		stroke.Key = l.Rows[row][column+1]
	default:
		stroke.Key = l.Rows[row][column]
	}
	return stroke, true
}

func (l *Layout) isISO() bool { return len(l.Rows[bottomRow]) == isoBottomKeys }

// CanEmulate reports whether an Emulator can type a character everywhere. That leaves out whatever needs Alt, which a
// page and many terminals do not report.
func (l *Layout) CanEmulate(r rune) bool {
	strokes := l.Strokes(r)
	return strokes != nil && !slices.ContainsFunc(strokes, func(s Stroke) bool {
		return s.AltGr || l.isISO() && s.Key == l.Rows[bottomRow][0]
	})
}
