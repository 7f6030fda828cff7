package engine

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/engine/internal/local"
)

// maxStall is how long a terminal may take over its last output, or over closing, before the engine gives up on it.
const maxStall = 500 * time.Millisecond

// errInterrupted means that the process was told to end while it was suspended.
var errInterrupted = errors.New("interrupted")

// renderer turns pictures into bytes for one terminal. Its methods append to out, and never block.
type renderer interface {
	// enter sets the terminal up, and leave undoes that.
	enter(out []byte) ([]byte, error)
	leave(out []byte) []byte
	// paint appends what has changed since the last picture.
	paint(out []byte, g *cell.Grid, theme theme) []byte
	// forget makes the next paint draw everything.
	forget()
	colors() Colors
}

// device joins the loop to a terminal. Reading and writing have a goroutine each, so the loop never blocks on either.
type device struct {
	tty      local.Tty
	renderer renderer
	maxSize  size
	entered  bool

	// input delivers what is typed. It is closed when reading fails, and readErr then tells why.
	input   chan []byte
	readErr error

	// frames takes output to the writer, which answers each on written. In between, the device is busy.
	frames  chan []byte
	written chan error
	busy    bool
	// The two buffers take turns: one collects output while the other is being written.
	pending, inFlight []byte

	closing chan struct{}
	workers sync.WaitGroup
}

func newDevice(tty local.Tty, renderer renderer, maxSize size) *device {
	return &device{
		tty: tty, renderer: renderer, maxSize: maxSize,
		input: make(chan []byte, 16), frames: make(chan []byte, 1), written: make(chan error, 1), closing: make(chan struct{}),
	}
}

func (d *device) open() error {
	if err := d.enter(); err != nil {
		return err
	}
	d.workers.Go(func() {
		defer close(d.input)
		d.readErr = guarded(d.read)
	})
	d.workers.Go(func() {
		for frame := range d.frames {
			d.written <- guarded(func() error {
				_, err := d.tty.Write(frame)
				return err
			})
		}
	})
	return nil
}

// guarded keeps a panic in one terminal's code from ending the process, and with it every other player's game.
func guarded(work func() error) (err error) {
	if panicked := crash.Guard(func() { err = work() }); panicked != nil {
		return panicked
	}
	return err
}

func (d *device) read() error {
	chunk := make([]byte, 4096)
	for {
		n, err := d.tty.Read(chunk)
		if n > 0 {
			select {
			case d.input <- slices.Clone(chunk[:n]):
				runtime.Gosched() // lets the echo go out before the next read
			case <-d.closing:
				return nil
			}
		}
		if err != nil {
			return err
		}
	}
}

// measure returns the size of the picture, and makes the next one be drawn whole: a resized terminal may have lost part
// of it, even if it is back at the old size by now.
func (d *device) measure() (width, height int) {
	d.renderer.forget()
	width, height = d.tty.Size()
	if width <= 0 || height <= 0 {
		return 80, 24 // a serial line knows no size
	}
	return min(width, d.maxSize.width), min(height, d.maxSize.height)
}

// show starts sending a picture. It must not be called while the device is busy.
func (d *device) show(g *cell.Grid, theme theme) {
	d.pending = d.renderer.paint(d.pending, g, theme)
	d.flush()
}

func (d *device) flush() {
	// Most frames fit in the terminal's buffer, and need not wait for the writer's turn.
	if tty, ok := d.tty.(local.Offerer); ok && len(d.pending) > 0 {
		d.pending = slices.Delete(d.pending, 0, tty.Offer(d.pending))
	}
	if len(d.pending) > 0 {
		d.inFlight, d.pending = d.pending, d.inFlight[:0]
		d.busy = true
		d.frames <- d.inFlight
	}
}

// awaitWrite waits for the frame in flight, unless the terminal has stalled.
func (d *device) awaitWrite() {
	if d.busy {
		select {
		case err := <-d.written:
			_ = err // the terminal is being given up, whatever became of the frame
			d.busy = false
		case <-time.After(maxStall):
		}
	}
}

func (d *device) enter() (err error) {
	if err := d.tty.Acquire(); err != nil {
		return err
	}
	if d.pending, err = d.renderer.enter(d.pending); err != nil {
		d.tty.Release()
		return err
	}
	d.entered = true
	return nil
}

// leave restores the screen if the terminal still reads, and ends raw mode in any case.
func (d *device) leave() {
	if !d.entered {
		return
	}
	d.entered = false
	d.pending = d.renderer.leave(d.pending)
	d.awaitWrite()
	if !d.busy {
		d.flush()
		d.awaitWrite()
	}
	d.tty.Release()
}

// suspend gives the terminal back for as long as pause runs.
func (d *device) suspend(pause func() (resume bool)) error {
	d.leave()
	if !pause() {
		return errInterrupted
	}
	return d.enter()
}

// close restores and closes the terminal, and waits for the goroutines to end.
func (d *device) close() {
	d.leave()
	close(d.closing)
	close(d.frames)
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = guarded(d.tty.Close) // the run is over, whatever comes of this
		d.workers.Wait()
	}()
	select {
	case <-done:
	case <-time.After(maxStall):
	}
}
