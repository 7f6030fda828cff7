//go:build !js

package engine

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"typelane/engine/cell"
)

// releasePatience is how long a terminal may take to accept the last output before it counts as having stopped reading.
const releasePatience = 500 * time.Millisecond

// The picture stops growing here, so that an absurd window size cannot fill the memory.
const (
	mostColumns = 1000
	mostRows    = 500
)

// terminal is a device on a tty. Reading and writing have a goroutine each, so the loop never blocks on either.
type terminal struct {
	ports
	tty     tcell.Tty
	buffer  bufferTty
	painter *painter
	engaged bool

	frames     chan []byte
	inFlight   []byte
	writing    bool
	stopReader chan struct{}
	readerDone chan struct{}
}

func openDevice() (device, error) {
	name := os.Getenv("TERM")
	if name == "dumb" || name == "" && runtime.GOOS != "windows" {
		return nil, fmt.Errorf("%w: TERM is %q", ErrNoTerminal, name)
	}
	// The theme has taken NO_COLOR into account, and a theme that the player asked for beats it.
	_ = os.Unsetenv("NO_COLOR")
	tty, err := openTty()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	return newTerminal(tty, name)
}

func newTerminal(tty tcell.Tty, name string) (*terminal, error) {
	info, err := tcell.LookupTerminfo(name)
	if err != nil || info.SetCursor == "" {
		if info, err = tcell.LookupTerminfo("xterm-256color"); err != nil {
			return nil, err
		}
	}
	t := &terminal{ports: newPorts(), tty: tty, frames: make(chan []byte, 1)}
	t.measure()
	if t.painter, err = newPainter(info, &t.buffer); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	t.painter.screen.EnablePaste()
	// tcell posts an event for every change of size, from a goroutine that would wait for ever on a full queue.
	go func(screen tcell.Screen) {
		for screen.PollEvent() != nil {
			continue
		}
	}(t.painter.screen)
	go t.write()
	if err := t.engage(); err != nil {
		t.close()
		return nil, fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	return t, nil
}

func (t *terminal) engage() error {
	t.tty.NotifyResize(func() { nudge(t.resized) })
	if err := t.tty.Start(); err != nil {
		return err
	}
	t.engaged = true
	t.stopReader, t.readerDone = make(chan struct{}), make(chan struct{})
	go t.read(t.stopReader, t.readerDone)
	return nil
}

func (t *terminal) read(stop <-chan struct{}, done chan<- struct{}) {
	defer close(done)
	chunk := make([]byte, 4096)
	for {
		n, err := t.tty.Read(chunk)
		select {
		case <-stop:
			return
		default:
		}
		if err != nil {
			nudge(t.closed)
			return
		}
		select {
		case t.input <- slices.Clone(chunk[:n]):
			runtime.Gosched() // the echo comes before the next read
		case <-stop:
			return
		}
	}
}

func (t *terminal) write() {
	for frame := range t.frames {
		if _, err := t.tty.Write(frame); err != nil {
			nudge(t.closed)
		}
		t.written <- struct{}{}
	}
}

func (t *terminal) measure() {
	if size, err := t.tty.WindowSize(); err == nil {
		t.buffer.width, t.buffer.height = min(size.Width, mostColumns), min(size.Height, mostRows)
	}
}

func (t *terminal) size() (width, height int) {
	t.measure()
	// The terminal may have lost part of the picture, even if it is back at the old size by now.
	t.painter.forget()
	return t.buffer.width, t.buffer.height
}

func (t *terminal) show(g *cell.Grid, theme string) {
	t.painter.paint(g, theme)
	t.flush()
}

func (t *terminal) flush() {
	if len(t.buffer.out) > 0 {
		t.inFlight, t.buffer.out = t.buffer.out, t.inFlight[:0]
		t.writing = true
		t.frames <- t.inFlight
	}
}

func (t *terminal) busy() bool { return t.writing }
func (t *terminal) wrote()     { t.writing = false }

// settle waits for the frame in flight, and reports whether it went out.
func (t *terminal) settle() bool {
	if t.writing {
		select {
		case <-t.written:
			t.wrote()
		case <-time.After(releasePatience):
		}
	}
	return !t.writing
}

// release sends what tcell wrote to undo its modes, if the terminal still reads, and ends raw mode in any case.
func (t *terminal) release() {
	if !t.engaged {
		return
	}
	t.engaged = false
	if t.settle() {
		t.flush()
		t.settle()
	}
	close(t.stopReader)
	stopped := make(chan struct{})
	go func(readerDone <-chan struct{}) {
		defer close(stopped)
		_ = t.tty.Drain()
		select {
		case <-readerDone:
		case <-time.After(releasePatience):
		}
		_ = t.tty.Stop()
	}(t.readerDone)
	select {
	case <-stopped:
	case <-time.After(2 * releasePatience):
	}
}

func (t *terminal) suspend(pause func() (resume bool)) error {
	if err := t.painter.screen.Suspend(); err != nil {
		return err
	}
	t.release()
	if !pause() {
		return errInterrupted
	}
	if err := errors.Join(t.engage(), t.painter.screen.Resume()); err != nil {
		return err
	}
	t.painter.screen.Sync() // Resume sizes tcell's cells but not its screen, and Show spins when the two differ
	return nil
}

func (t *terminal) close() {
	t.painter.screen.Fini()
	t.release()
	close(t.frames)
}
