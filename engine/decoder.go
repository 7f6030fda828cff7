package engine

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"typelane/input"
)

const (
	escape = 0x1b
	// escapePatience is how long the rest of a key's sequence may lag behind its start.
	escapePatience = 25 * time.Millisecond
	// restPatience is the same for what cannot be a key by itself: half a character, half a sequence, or a paste.
	restPatience = time.Second
	// A read of this size is no person typing, and an Esc at its end is the start of a sequence that was cut in two.
	burstSize       = 256
	longestSequence = 48
	longestPaste    = 1 << 20
)

// decoder turns the terminal's bytes into events. tcell's parser can spin on invalid UTF-8, wait for ever inside a
// string sequence and merge Esc with the next key, so it is given only whole control sequences.
type decoder struct {
	parser  tcell.InputProcessor
	parsed  chan tcell.Event
	pending []byte
	burst   bool
	pasting bool
	pasted  []byte
	events  []Event
}

func newDecoder() *decoder {
	parsed := make(chan tcell.Event, longestSequence)
	return &decoder{parser: tcell.NewInputProcessor(parsed), parsed: parsed}
}

// feed returns the events that data completes. They are valid until the next call.
func (d *decoder) feed(data []byte) []Event {
	d.pending, d.burst = append(d.pending, data...), len(data) >= burstSize
	return d.scan(false)
}

// patience tells how long to wait for more bytes before calling expire, or 0 when nothing is unfinished.
func (d *decoder) patience() time.Duration {
	switch {
	case d.pasting || len(d.pending) > 2 || len(d.pending) > 0 && (d.burst || d.pending[0] != escape):
		return restPatience
	case len(d.pending) > 0:
		return escapePatience
	}
	return 0
}

// expire settles whatever is unfinished.
func (d *decoder) expire() []Event {
	d.scan(true)
	d.endPaste()
	return d.events
}

func (d *decoder) scan(final bool) []Event {
	d.events = d.events[:0]
	done := 0
	for done < len(d.pending) {
		size := d.token(d.pending[done:], final)
		if size == 0 {
			break
		}
		done += size
	}
	d.pending = d.pending[:copy(d.pending, d.pending[done:])]
	return d.events
}

// token consumes one character or sequence and returns its size, or 0 to wait for more.
func (d *decoder) token(data []byte, final bool) int {
	if data[0] != escape {
		if !utf8.FullRune(data) && !final {
			return 0
		}
		r, size := utf8.DecodeRune(data)
		d.character(r)
		return size
	}
	size, whole := sequenceSize(data)
	switch {
	case !whole && size == len(data) && !final:
		return 0
	case whole:
		d.sequence(data[:size])
	case size <= 2:
		d.key(input.Esc)
		return 1
	}
	return size
}

// sequenceSize measures the sequence that data starts with. One that is not whole was broken off at that size.
func sequenceSize(data []byte) (size int, whole bool) {
	if len(data) < 2 {
		return 1, false
	}
	switch data[1] {
	case 0x7f, '\b':
		return 2, true
	case 'O', '[':
	default:
		return 1, false
	}
	start := 2
	if bytes.HasPrefix(data, []byte("\x1b[[")) { // the Linux console's function keys
		start = 3
	}
	for size = start; size < len(data) && size < longestSequence; size++ {
		switch b := data[size]; {
		case b >= '@' && b <= '~':
			return size + 1, true
		case b < ' ' || b > '~' || data[1] == 'O' || start == 3:
			return size, false
		}
	}
	return size, false
}

func (d *decoder) character(r rune) {
	_, printable := input.Char(r).Char()
	switch {
	case r == utf8.RuneError:
	case r == 'C'&0x1f:
		d.endPaste() // a paste that never ends must not take the way out with it
		d.key(input.CtrlC)
	case d.pasting:
		if len(d.pasted) < longestPaste {
			d.pasted = utf8.AppendRune(d.pasted, r)
		}
	case printable:
		d.key(input.Char(r))
	case r == 0x7f:
		d.key(input.Backspace)
	case r < ' ':
		d.parse([]byte{byte(r)})
	}
}

func (d *decoder) sequence(data []byte) {
	if len(data) == 2 {
		d.key(input.Backspace.With(false, true, false))
		return
	}
	fields := strings.Split(string(data[2:len(data)-1]), ";")
	switch final := data[len(data)-1]; {
	case final == '_', final == '[', data[2] >= '<' && data[2] <= '?':
		// No key of ours. The first could flood the parser's channel, the second would leave it waiting for more, and
		// it takes a terminal's reports for arrows.
	case final == '~' && len(fields) == 3 && fields[0] == "27":
		// xterm's form of a modified key, which tcell reads only for Latin-1.
		d.parse([]byte("\x1b[" + fields[2] + ";" + fields[1] + "u"))
	default:
		d.parse(data)
	}
}

func (d *decoder) parse(data []byte) {
	d.parser.ScanUTF8(data)
	for len(d.parsed) > 0 {
		switch e := (<-d.parsed).(type) {
		case *tcell.EventKey:
			d.key(keyOf(e))
		case *tcell.EventPaste:
			d.endPaste()
			d.pasting = e.Start()
		}
	}
}

func (d *decoder) key(k input.Key) {
	if k != "" && !d.pasting {
		d.events = append(d.events, Event{Key: k})
	}
}

func (d *decoder) endPaste() {
	if len(d.pasted) > 0 {
		d.events = append(d.events, Event{Paste: string(d.pasted)})
	}
	d.pasting, d.pasted = false, nil
}
