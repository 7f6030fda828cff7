package engine

import (
	"errors"
	"os"
	"runtime"
	"strings"

	"typelane/engine/cell"
)

// ErrNoTerminal means that there is no terminal, or none that can show a full-screen program.
var ErrNoTerminal = errors.New("no usable terminal")

// errInterrupted means that the process was told to end while it was suspended.
var errInterrupted = errors.New("interrupted")

// device is where the picture goes and the keys come from: a terminal, or a page in a browser.
type device interface {
	channels() ports
	// size measures the screen afresh; the next show repaints all of it.
	size() (width, height int)
	// show starts sending a picture. Until a value on written has been answered with wrote, the device is busy.
	show(g *cell.Grid, theme string)
	busy() bool
	wrote()
	// suspend gives the screen back for as long as pause runs.
	suspend(pause func() (resume bool)) error
	close()
}

// ports are the channels on which a device reaches the loop.
type ports struct {
	input   chan []byte
	resized chan struct{}
	written chan struct{}
	closed  chan struct{}
}

func newPorts() ports {
	return ports{
		input:   make(chan []byte, 16),
		resized: make(chan struct{}, 1),
		written: make(chan struct{}, 1),
		closed:  make(chan struct{}, 1),
	}
}

func (p ports) channels() ports { return p }

// nudge signals without blocking: one waiting signal stands for any number.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Unicode reports whether the locale lets the terminal show more than ASCII. It follows the same rule as tcell.
func Unicode() bool {
	if runtime.GOOS == "windows" {
		return true
	}
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			locale, _, _ = strings.Cut(strings.ToLower(locale), "@")
			_, charset, named := strings.Cut(locale, ".")
			return charset == "utf-8" || charset == "utf8" || !named && locale != "c" && locale != "posix"
		}
	}
	return true
}
