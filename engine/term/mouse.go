//go:build !js

package term

import (
	"regexp"

	"typelane/engine/cell"
	"typelane/engine/driver"
)

// The terminal is asked to report buttons and the wheel, but no motion, so a pointer that moves wakes nobody.
const mouseOn, mouseOff = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"

const (
	// A report is ESC [ < button ; column ; row, and then M for a press or m for a release.
	mouseStart = "\x1b[<"
	// A terminal that lacks that form sends ESC [ M and three bytes, each oldMouseOffset more than its number.
	oldMouseStart  = "\x1b[M"
	oldMouseSize   = len(oldMouseStart) + 3
	oldMouseOffset = 32
)

// The numbers of the buttons, and the bits that Shift, Alt and Ctrl add to them.
const (
	leftButton     = 0
	oldRelease     = 3
	wheelUp        = 64
	wheelDown      = 65
	mouseModifiers = 4 | 8 | 16
)

// lateReport matches the rest of a report whose start came so much earlier that it was taken for keys.
var lateReport = regexp.MustCompile(`^\[?<\d+;\d+;\d+[Mm]`)

// watchMouse takes the terminal's mouse for a picture that has a use for it, and otherwise gives it back.
func (s *Screen) watchMouse(wanted bool) {
	switch {
	case wanted == s.hasMouse || !hasPrivateModes(s.info):
		return
	case wanted:
		s.tty.WriteString(mouseOn)
	default:
		s.tty.WriteString(mouseOff)
	}
	s.hasMouse = wanted
}

// addReport takes a whole sequence that begins with mouseStart.
func (d *decoder) addReport(sequence []byte) {
	final := sequence[len(sequence)-1]
	if numbers, ok := parseParameters(string(sequence[len(mouseStart) : len(sequence)-1])); ok && (final == 'M' || final == 'm') {
		d.addButton(int(numbers[0][0]), int(numbers[1][0]), int(numbers[2][0]), final == 'm')
	}
}

// decodeOldReport is decodeNext for data that begins with oldMouseStart.
func (d *decoder) decodeOldReport(data []byte, expired bool) int {
	switch {
	case len(data) >= oldMouseSize:
		button := int(data[3]) - oldMouseOffset
		d.addButton(button, int(data[4])-oldMouseOffset, int(data[5])-oldMouseOffset, button&^mouseModifiers == oldRelease)
		return oldMouseSize
	case expired:
		return len(data)
	}
	return 0
}

// addButton takes a column and a row that count from 1. A click counts when the button is let go on the row where it
// went down, so one that ends the program leaves no report behind for the shell.
func (d *decoder) addButton(button, column, row int, released bool) {
	var pointer cell.Pointer
	switch button &^= mouseModifiers; {
	case released:
		if row > 0 && row == d.pressedRow {
			pointer = cell.Pointer{Gesture: cell.Click, X: column - 1, Y: row - 1}
		}
		d.pressedRow = 0
	case button == leftButton:
		d.pressedRow = row
	case button == wheelUp:
		pointer.Gesture = cell.WheelUp
	case button == wheelDown:
		pointer.Gesture = cell.WheelDown
	}
	if pointer.Gesture != 0 && !d.pasting {
		d.events = append(d.events, driver.Event{Pointer: pointer})
	}
}
