package driver

import (
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"typelane/engine/crash"
)

// stalled is a connection that takes no output and gives no input until it is closed.
type stalled struct {
	closed, resized chan struct{}
	onWrite         func()
}

func newStalled(onWrite func()) *stalled {
	return &stalled{make(chan struct{}), make(chan struct{}), onWrite}
}

func (s *stalled) Read([]byte) (int, error) {
	<-s.closed
	return 0, io.EOF
}

func (s *stalled) Write([]byte) (int, error) {
	s.onWrite()
	<-s.closed
	return 0, io.ErrClosedPipe
}

func (s *stalled) Close() error {
	close(s.closed)
	return nil
}

func (*stalled) Size() (width, height int)  { return 0, 0 }
func (s *stalled) Resized() <-chan struct{} { return s.resized }

func TestAStalledConnectionStillReportsAndIsGivenUpSoon(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, began := newStalled(func() {}), time.Now()
		stream := NewStream(conn)
		sent := stream.Send([]byte("frame"))
		conn.resized <- struct{}{}
		select {
		case <-sent:
			t.Error("the frame counts as sent")
		case events := <-stream.Events():
			if len(events) != 1 || !events[0].Resized {
				t.Errorf("reported %v", events)
			}
		}
		if err := stream.Close([]byte("goodbye")); err != nil || time.Since(began) != MaxStall {
			t.Errorf("closing took %v: %v", time.Since(began), err)
		}
	})
}

func TestAPanicEndsOnlyItsOwnStream(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stream := NewStream(newStalled(func() { panic("boom") }))
		stream.Send([]byte("frame"))
		events := <-stream.Events()
		if _, panicked := errors.AsType[crash.Panic](stream.Close(nil)); events != nil || !panicked {
			t.Errorf("reported %v, and panicked: %v", events, panicked)
		}
	})
}
