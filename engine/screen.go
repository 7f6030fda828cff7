//go:build !js

package engine

import (
	"bytes"
	"io"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// screen is the tcell screen, which switches a terminal's modes on and off: the keypad, the keyboard protocol, pasting
// and wrapping. It draws no cell.
type screen struct {
	// info is tcell's own copy of the description.
	info   terminfo.Terminfo
	tcell  tcell.Screen
	buffer bufferTty
	// The alternate screen is switched here, since tcell would let the process's TCELL_ALTSCREEN decide for everybody.
	enterAlternate, leaveAlternate string
}

func newScreen(info *terminfo.Terminfo) *screen {
	s := &screen{info: *info}
	s.enterAlternate, s.leaveAlternate = withoutPadding(info.EnterCA), withoutPadding(info.Clear+info.ExitCA)
	s.info.EnterCA, s.info.ExitCA, s.info.Clear = "", "", ""
	s.info.PadChar = "" // or tcell sleeps wherever the description asks for a delay
	return s
}

// withoutPadding drops a capability's delays, which only terminals of the 1970s need.
func withoutPadding(capability string) string {
	var text bytes.Buffer
	new(terminfo.Terminfo).TPuts(&text, capability)
	return text.String()
}

// enter uses Resume even the first time. Init would also size a buffer by the process's LINES and COLUMNS, however
// large, and prepare for drawing and reading, which this screen never does.
func (s *screen) enter(out []byte) (_ []byte, err error) {
	if s.tcell == nil {
		if s.tcell, err = tcell.NewTerminfoScreenFromTtyTerminfo(&s.buffer, &s.info); err != nil {
			return out, err
		}
	}
	if err := s.tcell.Resume(); err != nil {
		return out, err
	}
	s.tcell.EnablePaste()
	return s.buffer.moveTo(append(out, s.enterAlternate...)), nil
}

// leave also ends tcell's goroutines.
func (s *screen) leave(out []byte) []byte {
	_ = s.tcell.Suspend() // never fails
	return append(s.buffer.moveTo(out), s.leaveAlternate...)
}

// bufferTty is all that tcell sees of the terminal. It collects output and gives no input, so no call into tcell can
// block, whatever the real terminal does. It has no size, so tcell keeps no cells.
type bufferTty struct {
	out     []byte
	drained chan struct{}
}

func (t *bufferTty) moveTo(out []byte) []byte {
	out, t.out = append(out, t.out...), nil
	return out
}

func (t *bufferTty) Start() error {
	t.drained = make(chan struct{})
	return nil
}

func (t *bufferTty) Drain() error {
	close(t.drained)
	return nil
}

func (t *bufferTty) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

func (t *bufferTty) Write(data []byte) (int, error) {
	t.out = append(t.out, withKeyboardModes(data)...)
	return len(data), nil
}

func (*bufferTty) WindowSize() (tcell.WindowSize, error) { return tcell.WindowSize{}, nil }
func (*bufferTty) Stop() error                           { return nil }
func (*bufferTty) Close() error                          { return nil }
func (*bufferTty) NotifyResize(func())                   {}

// withKeyboardModes corrects the keyboard modes that tcell asks for in its output.
func withKeyboardModes(output []byte) []byte {
	// win32-input-mode wraps sequences in sequences. Windows sends plain keys without it.
	output = replaceMode(output, "\x1b[?9001h", "")
	// Flag 4 of the kitty protocol adds each key's place on a US keyboard, which Ctrl needs on a non-Latin layout.
	return replaceMode(output, "\x1b[>1u", "\x1b[>5u")
}

// replaceMode copies output only if it holds the mode, so ordinary frames cost no allocation.
func replaceMode(output []byte, mode, replacement string) []byte {
	if !bytes.Contains(output, []byte(mode)) {
		return output
	}
	return bytes.ReplaceAll(output, []byte(mode), []byte(replacement))
}
