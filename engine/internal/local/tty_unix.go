//go:build unix

package local

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// unixTty is the controlling terminal.
type unixTty struct {
	fd            int
	input, output waiter
	reading       reading
	cooked        *term.State
	// shellsTurn is locked from Release to the next Acquire. Reading then would take the shell's keys, or stop the process.
	shellsTurn sync.Mutex
	released   bool
	closed     atomic.Bool

	windowChanged chan os.Signal
	resized       chan struct{}
	forwarder     sync.WaitGroup
}

// Open opens the controlling terminal, whatever the standard input and output are.
func Open() (Tty, error) { return openPath("/dev/tty", newInputWaiter) }

func openPath(path string, newInput func(fd int) (waiter, error)) (Tty, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, &os.PathError{Op: "open", Path: path, Err: err}
	}
	t := &unixTty{fd: fd, windowChanged: make(chan os.Signal, 1), resized: make(chan struct{}, 1)}
	t.reading.try = t.tryRead
	if t.input, err = newInput(fd); err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	if t.output, err = newSelector(fd, true); err != nil {
		t.input.close()
		return nil, errors.Join(err, unix.Close(fd))
	}
	signal.Notify(t.windowChanged, unix.SIGWINCH)
	t.forwarder.Go(func() {
		for range t.windowChanged {
			notify(t.resized)
		}
	})
	return t, nil
}

func (t *unixTty) Acquire() (err error) {
	if t.cooked, err = term.MakeRaw(t.fd); err != nil {
		return err
	}
	t.allowReading()
	return nil
}

func (t *unixTty) Release() {
	t.shellsTurn.Lock()
	t.released = true
	_ = term.Restore(t.fd, t.cooked) // fails only if the terminal has gone
}

func (t *unixTty) allowReading() {
	if t.released {
		t.released = false
		t.shellsTurn.Unlock()
	}
}

func (t *unixTty) Close() error {
	signal.Stop(t.windowChanged)
	close(t.windowChanged)
	t.forwarder.Wait()
	t.output.close()
	t.closed.Store(true)
	t.allowReading()
	t.input.close()
	return unix.Close(t.fd)
}

func (t *unixTty) Resized() <-chan struct{} { return t.resized }

func (t *unixTty) Size() (width, height int) {
	width, height, _ = term.GetSize(t.fd) // zeros if it fails
	return width, height
}

// reading is the Read that is under way. It is kept with the tty, so that a key makes no garbage.
type reading struct {
	data []byte
	n    int
	err  error
	try  func(uintptr) bool
}

func (t *unixTty) Read(data []byte) (int, error) {
	r := &t.reading
	r.data = data
	switch waitErr := t.input.until(r.try); {
	case waitErr != nil:
		return 0, waitErr
	case r.err != nil:
		return 0, r.err
	case r.n == 0:
		return 0, io.EOF
	}
	return r.n, nil
}

func (t *unixTty) tryRead(uintptr) (done bool) {
	t.shellsTurn.Lock()
	defer t.shellsTurn.Unlock()
	r := &t.reading
	if t.closed.Load() {
		r.err = os.ErrClosed
		return true
	}
	for r.err = unix.EINTR; errors.Is(r.err, unix.EINTR); {
		r.n, r.err = read(t.fd, r.data)
	}
	return !wouldBlock(r.err)
}

// Offer leaves any error to the Write of the rest.
func (t *unixTty) Offer(data []byte) (taken int) {
	n, _ := write(t.fd, data)
	return max(n, 0)
}

func (t *unixTty) Write(data []byte) (written int, err error) {
	waitErr := t.output.until(func(uintptr) bool {
		for err = nil; written < len(data) && (err == nil || errors.Is(err, unix.EINTR)); {
			var n int
			n, err = write(t.fd, data[written:])
			written += max(n, 0)
		}
		return !wouldBlock(err)
	})
	if waitErr != nil {
		return written, waitErr
	}
	return written, err
}
