package host

import (
	"context"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"typelane/engine"
)

// terminal is a guest's connection as an engine.Terminal. The protocol's goroutines feed it, and never wait for the game.
type terminal struct {
	conn    *conn
	profile engine.Profile
	// send writes one frame. It may block until conn is closed.
	send func(frame []byte) error
	// ctx lasts as long as the guest stays. end ends it, with a refusal as the cause if they are to be told one.
	ctx context.Context
	end context.CancelCauseFunc

	// stalled drops a connection that takes too long over a frame.
	stalled *time.Timer

	input            *rate.Limiter
	arrived, resized chan struct{}
	closed           chan struct{}

	mutex         sync.Mutex
	unread        []byte
	writing       bool
	columns, rows int
	// resizeAt is when the last resize was passed on, or the next one will be.
	resizeAt time.Time
}

func newTerminal(ctx context.Context, c *conn, send func(frame []byte) error) *terminal {
	t := &terminal{
		conn: c, send: send, input: c.gate.limits.input.limiter(),
		arrived: make(chan struct{}, 1), resized: make(chan struct{}, 1), closed: make(chan struct{}),
	}
	t.stalled = time.AfterFunc(c.gate.limits.write, c.drop)
	t.stalled.Stop()
	t.ctx, t.end = context.WithCancelCause(ctx)
	return t
}

// receiveKeys keeps keys from the guest until the game reads them.
func (t *terminal) receiveKeys(keys []byte) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.input.AllowN(time.Now(), max(len(keys), minInputCost)) || len(t.unread)+len(keys) > maxUnread {
		t.end(tooMuchInput)
		return
	}
	t.unread = append(t.unread, keys...)
	notify(t.arrived)
}

// setSize takes the size that the guest claims.
func (t *terminal) setSize(columns, rows uint32) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.columns, t.rows = int(min(columns, maxColumns)), int(min(rows, maxRows))
}

// resize takes a new size. Several in quick succession are passed on as one.
func (t *terminal) resize(columns, rows uint32) {
	t.setSize(columns, rows)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if now := time.Now(); !t.resizeAt.After(now) {
		delay := max(0, resizeGap-now.Sub(t.resizeAt))
		t.resizeAt = now.Add(delay)
		time.AfterFunc(delay, func() { notify(t.resized) })
	}
}

func (t *terminal) Read(data []byte) (int, error) {
	for {
		t.mutex.Lock()
		n := copy(data, t.unread)
		t.unread = t.unread[:copy(t.unread, t.unread[n:])]
		t.mutex.Unlock()
		if n > 0 || len(data) == 0 {
			return n, nil
		}
		select {
		case <-t.arrived:
		case <-t.closed:
			return 0, io.EOF
		case <-t.conn.closed:
			t.end(nil) // The room tells a dropped line from a guest who leaves by their context.
			return 0, io.EOF
		}
	}
}

func (t *terminal) Write(frame []byte) (int, error) {
	t.setWriting(true)
	defer t.setWriting(false)
	if t.isClosed() {
		return 0, net.ErrClosed
	}
	t.stalled.Reset(t.conn.gate.limits.write)
	defer t.stalled.Stop()
	if err := t.send(frame); err != nil {
		return 0, err
	}
	return len(frame), nil
}

func (t *terminal) setWriting(writing bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.writing = writing
}

// Close leaves the connection open for the farewell, unless a write is stuck in it: nothing else frees that.
func (t *terminal) Close() error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.isClosed() {
		close(t.closed)
	}
	if t.writing {
		t.conn.drop()
	}
	return nil
}

func (t *terminal) isClosed() bool {
	select {
	case <-t.closed:
		return true
	default:
		return false
	}
}

func (t *terminal) Size() (width, height int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.columns, t.rows
}

func (t *terminal) Profile() engine.Profile  { return t.profile }
func (t *terminal) Resized() <-chan struct{} { return t.resized }

// notify signals on a channel of capacity 1 without blocking.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
