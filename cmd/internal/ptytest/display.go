//go:build unix

package ptytest

import (
	"io"
	"sync"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// Display is the screen of a terminal. It shows what is written to it, by a program or over a connection.
type Display struct {
	t testing.TB

	mutex      sync.Mutex
	emulator   *vt.Emulator
	pasting    bool
	kittyFlags int
	midFrame   bool
	// shown is the text of the screen, which is slow to make. It is stale once more output has come.
	shown string
	stale bool
}

// NewDisplay returns an empty screen. Until it is closed, it writes its answers to a program's queries to answers.
func NewDisplay(t testing.TB, answers io.Writer) *Display {
	s := &Display{t: t, emulator: vt.NewEmulator(Width, Height)}
	noteMode := func(on bool) func(ansi.Mode) {
		return func(mode ansi.Mode) {
			switch mode {
			case ansi.ModeBracketedPaste:
				s.pasting = on
			case ansi.ModeSynchronizedOutput:
				if on {
					s.shown = s.emulator.String()
				}
				s.midFrame = on
			}
		}
	}
	s.emulator.SetCallbacks(vt.Callbacks{EnableMode: noteMode(true), DisableMode: noteMode(false)})
	s.emulator.RegisterCsiHandler(ansi.Command('>', 0, 'u'), func(params ansi.Params) bool {
		s.kittyFlags, _, _ = params.Param(0, 0)
		return true
	})
	go func() { _, _ = io.Copy(answers, s.emulator) }()
	return s
}

func (s *Display) Write(output []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stale = true
	return s.emulator.Write(output)
}

// Close stops the answers.
func (s *Display) Close() {
	if answers, ok := s.emulator.InputPipe().(io.Closer); ok {
		_ = answers.Close()
	}
}

// Normal reports whether the emulator is on its main screen, with a cursor and without bracketed paste.
func (s *Display) Normal() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return !s.emulator.IsAltScreen() && !s.emulator.CursorHidden() && !s.pasting
}

// KittyFlags returns the flags of the kitty keyboard protocol that the program last asked for.
func (s *Display) KittyFlags() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.kittyFlags
}
