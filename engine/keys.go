package engine

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"typelane/input"
)

// keyOf names a tcell key event, or returns "" for a key that has no name here.
func keyOf(e *tcell.EventKey) input.Key {
	modifiers := e.Modifiers()
	ctrl, alt, shift := modifiers&tcell.ModCtrl != 0, modifiers&(tcell.ModAlt|tcell.ModMeta) != 0, modifiers&tcell.ModShift != 0
	var key input.Key
	switch code := e.Key(); {
	case code == tcell.KeyRune:
		key = input.Char(e.Rune())
		if _, printable := key.Char(); !printable || isFunctionCode(e.Rune()) {
			return ""
		}
		if ctrl && alt {
			return key // AltGr, as Windows reports it
		}
	case code == tcell.KeyCtrlJ:
		return input.Enter // a line feed, which is what scripts and some terminals send for Enter
	case code == tcell.KeyCtrlSpace:
		key, ctrl = input.Space, true
	case code >= tcell.KeyCtrlA && code <= tcell.KeyCtrlUnderscore:
		key, ctrl = input.Char(rune('A'+code-tcell.KeyCtrlA)), true
	case code >= tcell.KeyF1 && code <= tcell.KeyF24:
		key = input.Key("F" + strconv.Itoa(int(code-tcell.KeyF1)+1))
	case code == tcell.KeyBacktab:
		key, shift = input.Tab, true
	default:
		if key = namedKey(code); key == "" {
			return ""
		}
	}
	// Shift is often still held from a capital, and only some terminals would report it.
	if key == input.Enter || key == input.Backspace || key == input.Esc {
		shift = false
	}
	return key.With(ctrl, alt, shift)
}

// isFunctionCode reports whether r is in the range that the kitty protocol uses for keys that type nothing.
func isFunctionCode(r rune) bool { return r >= 0xe000 && r <= 0xf8ff }

func namedKey(code tcell.Key) input.Key {
	switch code {
	case tcell.KeyEnter:
		return input.Enter
	case tcell.KeyEsc:
		return input.Esc
	case tcell.KeyBackspace, tcell.KeyBackspace2:
		return input.Backspace
	case tcell.KeyTab:
		return input.Tab
	case tcell.KeyUp:
		return input.Up
	case tcell.KeyDown:
		return input.Down
	case tcell.KeyLeft:
		return input.Left
	case tcell.KeyRight:
		return input.Right
	case tcell.KeyHome:
		return input.Home
	case tcell.KeyEnd:
		return input.End
	case tcell.KeyPgUp:
		return input.PageUp
	case tcell.KeyPgDn:
		return input.PageDown
	case tcell.KeyInsert:
		return "Insert"
	case tcell.KeyDelete:
		return "Delete"
	}
	return ""
}
