//go:build !js

package term

import (
	"bytes"
	"cmp"
	"time"
	"unicode/utf8"

	"typelane/engine/driver"
	"typelane/input"
)

const (
	escape = 0x1b
	// escapePatience is how long to wait after an Esc, to see whether it is the key or the start of a sequence.
	escapePatience = 25 * time.Millisecond
	// remainderPatience is how long to wait for the rest of a character, a sequence or a paste. None of these can be
	// mistaken for a key, so the wait can be long enough for a slow connection.
	remainderPatience = time.Second
	// Nobody types burstSize bytes at once, so an Esc at the end of such a read starts a sequence that was cut in two.
	burstSize       = 256
	maxSequenceSize = 48
	maxPasteSize    = 1 << 20

	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// decoder splits one terminal's bytes into characters, control sequences and pastes, and turns them into events.
//
// tcell's parser is not used. It can spin on invalid UTF-8, wait for ever inside a string sequence and merge Esc with
// the next key, and it knows neither the application keypad nor kitty's alternate keys.
type decoder struct {
	// windows is set for a Windows console, which sends key records, and reports AltGr as Ctrl and Alt together.
	windows bool
	// ctrlHIsCtrlBackspace is set for Windows Terminal, which sends Ctrl-Backspace as the byte of Ctrl-H.
	ctrlHIsCtrlBackspace bool
	// console is made when the first of a Windows console's key records arrives.
	console *consoleKeys

	pending []byte // This is the start of something whose rest has not arrived.
	burst   bool   // The last read had at least burstSize bytes.
	pasting bool
	pasted  []byte
	// pressedRow is the row on which the left button is down, counted from 1, or 0.
	pressedRow int
	events     []driver.Event
}

// feed returns the events that data completes.
func (d *decoder) feed(data []byte) []driver.Event {
	d.events = nil
	// A terminal writes all the bytes of a key at once. So an Esc that ended the last read is the Esc key, and not the
	// Alt prefix of a sequence in this one.
	if !d.burst && len(data) > 0 && data[0] == escape {
		d.scan(true)
	}
	if len(d.pending) == 0 && !d.pasting {
		data = data[len(lateReport.Find(data)):]
	}
	d.pending = append(d.pending, data...)
	d.burst = len(data) >= burstSize
	d.scan(false)
	return d.events
}

// patience tells how long to wait for more bytes before calling expire, or 0 when nothing is unfinished.
func (d *decoder) patience() time.Duration {
	switch {
	case d.pasting:
		return remainderPatience
	case len(d.pending) == 0 && d.console != nil:
		return d.console.keys.patience()
	case len(d.pending) == 0:
		return 0
	case d.pending[0] == escape && len(bytes.TrimLeft(d.pending, "\x1b")) <= 1 && !d.burst:
		return escapePatience // This could be Esc, and perhaps one more key.
	}
	return remainderPatience
}

// expire stops waiting for more bytes, and returns the events in those that have arrived.
func (d *decoder) expire() []driver.Event {
	d.events = nil
	d.scan(true)
	d.endPaste()
	if d.console != nil {
		return append(d.events, d.console.keys.expire()...)
	}
	return d.events
}

// scan decodes the pending bytes. An unfinished end stays pending, unless expired says that no more of it will come.
func (d *decoder) scan(expired bool) {
	done := 0
	for done < len(d.pending) {
		size := d.decodeNext(d.pending[done:], expired)
		if size == 0 {
			break
		}
		done += size
	}
	d.pending = d.pending[:copy(d.pending, d.pending[done:])]
}

// decodeNext decodes the character or sequence that data starts with. It returns its size, or 0 to wait for more.
func (d *decoder) decodeNext(data []byte, expired bool) int {
	if data[0] != escape {
		if !utf8.FullRune(data) && !expired {
			return 0
		}
		r, size := utf8.DecodeRune(data)
		d.addCharacter(r)
		return size
	}
	if len(data) > 1 && data[1] == escape {
		return d.decodeAltPrefix(data, expired)
	}
	if bytes.HasPrefix(data, []byte(oldMouseStart)) && !d.pasting {
		return d.decodeOldReport(data, expired)
	}
	size, whole := sequenceSize(data)
	switch {
	case whole:
		d.addSequence(data[:size])
	case size == len(data) && !expired:
		return 0
	case size <= 2:
		d.addKey(input.Esc) // It is too short to be a broken sequence, so a second byte is a key of its own.
		return 1
	}
	return size
}

// decodeAltPrefix is decodeNext for data that starts with two Esc bytes. rxvt sends Alt and an arrow, a function key or
// a keypad key as Esc and then that key's sequence. Before anything else, the first Esc is the Esc key.
func (d *decoder) decodeAltPrefix(data []byte, expired bool) int {
	rest := data[1:]
	size, whole := sequenceSize(rest)
	if !whole && size == len(rest) && !expired {
		return 0
	}
	if whole && takesAltPrefix(rest[:size]) {
		if press := parseSequence(rest[:size]); press.key != "" {
			press.held |= heldAlt
			d.addKey(press.name())
			return 1 + size
		}
	}
	d.addKey(input.Esc)
	return 1
}

// sequenceSize measures the sequence that data starts with. If it is not whole, size is where it breaks off.
func sequenceSize(data []byte) (size int, whole bool) {
	if len(data) < 2 {
		return 1, false
	}
	switch data[1] {
	case 0x7f, '\b': // Alt-Backspace
		return 2, true
	case 'O', '[':
	default:
		return 1, false
	}
	for size = 2; size < len(data) && size < maxSequenceSize; size++ {
		switch b := data[size]; {
		case b == '[' && size == 2 && data[1] == '[':
			// The Linux console's function keys are ESC [ [ and a letter.
		case b >= '@' && b <= '~':
			return size + 1, true
		case b == '$' && size > 2 && len(bytes.Trim(data[2:size], "0123456789")) == 0:
			return size + 1, true // This is rxvt's Shift. By the standard, one more byte would follow.
		case b < ' ' || b > '~' || data[2] == '[':
			return size, false
		case data[1] == 'O' && b != ';' && (b < '0' || b > '9'):
			return size, false // Only modifiers can come between ESC O and its letter.
		}
	}
	return size, false
}

func (d *decoder) addCharacter(r rune) {
	switch {
	case r == utf8.RuneError:
	case d.pasting && r != 'C'&0x1f:
		if len(d.pasted) < maxPasteSize {
			d.pasted = utf8.AppendRune(d.pasted, r)
		}
	case r == '\b' && d.ctrlHIsCtrlBackspace:
		d.addKey(keyPress{input.Backspace, heldCtrl}.name())
	default:
		d.addKey(characterPress(r).name())
	}
}

func (d *decoder) addSequence(sequence []byte) {
	if sequence[len(sequence)-1] == '_' && d.windows {
		d.console = cmp.Or(d.console, &consoleKeys{})
		d.events = append(d.events, d.console.decode(sequence)...)
		return
	}
	if bytes.HasPrefix(sequence, []byte(mouseStart)) {
		d.addReport(sequence)
		return
	}
	switch string(sequence) {
	case pasteStart:
		d.endPaste()
		d.pasting = true
	case pasteEnd:
		d.endPaste()
	default:
		press := parseSequence(sequence)
		if d.windows && press.couldBeAltGr() {
			press.held = 0
		}
		d.addKey(press.name())
	}
}

// addKey ignores keys inside a paste, except Ctrl-C: the player must be able to leave even if the paste never ends.
func (d *decoder) addKey(key input.Key) {
	if key == input.CtrlC {
		d.endPaste()
	}
	if key != "" && !d.pasting {
		d.events = append(d.events, driver.Event{Key: key})
	}
}

func (d *decoder) endPaste() {
	if len(d.pasted) > 0 {
		d.events = append(d.events, driver.Event{Paste: string(d.pasted)})
	}
	d.pasting, d.pasted = false, nil
}
