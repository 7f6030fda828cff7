package driver

import (
	"errors"
	"io"
	"runtime"
	"sync"
	"time"

	"typelane/engine/crash"
)

// MaxStall is how long a connection may take over its last output, or over closing, before it is given up.
const MaxStall = 500 * time.Millisecond

// Conn is a player's screen and keyboard, as bytes. Read and Write may block, and Close makes them return.
type Conn interface {
	io.ReadWriteCloser
	// Size returns the numbers of columns and rows, or zeros if they are not known.
	Size() (width, height int)
	// Resized returns a channel that delivers after the size has changed. It may be nil.
	Resized() <-chan struct{}
}

// A Stream reads and writes a Conn on goroutines of its own, so that the loop never waits for either.
type Stream struct {
	conn    Conn
	events  chan []Event
	frames  chan frame
	closing chan struct{}
	// broken is closed when writing has ended.
	broken  chan struct{}
	workers sync.WaitGroup
	// panics has room for one from each goroutine, and one from closing.
	panics chan error
}

type frame struct {
	data []byte
	sent chan struct{}
}

// NewStream starts writing to a connection. Listen starts the reading.
func NewStream(conn Conn) *Stream {
	s := &Stream{
		conn: conn, events: make(chan []Event, 16), frames: make(chan frame, 2),
		closing: make(chan struct{}), broken: make(chan struct{}), panics: make(chan error, 4),
	}
	s.run(s.write)
	s.run(s.watchSize)
	return s
}

// run keeps a panic in one connection's code from ending the process, and with it every other player's game.
func (s *Stream) run(work func() error) {
	s.workers.Go(func() {
		var err error
		if panicked := crash.Guard(func() { err = work() }); panicked != nil {
			s.panics <- panicked
			err = panicked
		}
		if err != nil {
			s.leave()
		}
	})
}

// Listen runs a function that reads the connection and calls Report. When it returns, the player has gone.
func (s *Stream) Listen(read func(io.Reader)) {
	s.run(func() error {
		read(s.conn)
		return io.EOF
	})
}

// Report passes events to the loop, and waits if the loop is behind.
func (s *Stream) Report(events []Event) {
	if len(events) == 0 {
		return
	}
	select {
	case s.events <- events:
		runtime.Gosched() // This lets the echo go out before the next read.
	case <-s.closing:
	}
}

// Events delivers what has been reported, and then nil when the player has gone.
func (s *Stream) Events() <-chan []Event { return s.events }

func (s *Stream) leave() {
	select {
	case s.events <- nil:
	case <-s.closing:
	}
}

func (s *Stream) watchSize() error {
	resized := s.conn.Resized()
	for {
		select {
		case _, open := <-resized:
			if !open {
				return nil
			}
			s.Report([]Event{{Resized: true}})
		case <-s.closing:
			return nil
		}
	}
}

// Send starts writing a frame, and returns a channel that is closed when that is done. For an empty frame it returns nil.
// The caller sends no other frame until then, except the last one.
func (s *Stream) Send(data []byte) (sent <-chan struct{}) {
	if len(data) == 0 {
		return nil
	}
	f := frame{data, make(chan struct{})}
	s.frames <- f
	return f.sent
}

func (s *Stream) write() error {
	defer close(s.broken)
	for f := range s.frames {
		if _, err := s.conn.Write(f.data); err != nil {
			return err
		}
		close(f.sent)
	}
	return nil
}

// Close sends a last frame if the connection still takes it, and closes the connection. Only a panic is an error: any
// other failure means that the player has gone.
func (s *Stream) Close(last []byte) error {
	if sent := s.Send(last); sent != nil {
		await(sent, s.broken)
	}
	close(s.closing)
	close(s.frames)
	closed := make(chan struct{})
	s.run(s.conn.Close)
	go func() {
		s.workers.Wait()
		close(closed)
	}()
	await(closed, nil)
	var panics []error
	for len(s.panics) > 0 {
		panics = append(panics, <-s.panics)
	}
	return errors.Join(panics...)
}

func await(done, failed <-chan struct{}) {
	select {
	case <-done:
	case <-failed:
	case <-time.After(MaxStall):
	}
}
