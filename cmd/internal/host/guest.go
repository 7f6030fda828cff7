package host

import (
	"context"
	"errors"
	"time"

	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/scene/room"
)

// pinger asks the other side for a sign of life, and waits for it. It may block until the connection is closed.
type pinger func() error

// serveGuest hands a guest to the room, and returns the line to leave them with. The connection is then closed within
// limits.linger, whether or not the guest reads it.
func (s *server) serveGuest(t *terminal, name, ticket string, ping pinger) (farewell string) {
	t.conn.endHandshake()
	defer t.end(nil)
	go s.keepAlive(t, ping)
	isAlive := func(ctx context.Context) bool { return ping.answered(ctx, s.limits.probe) }
	panicked := crash.Guard(func() {
		farewell = s.admit(t.ctx, room.Guest{Terminal: t, Name: name, Ticket: ticket, Ping: isAlive})
	})
	t.conn.dropSoon()
	if reason, refused := errors.AsType[refusal](context.Cause(t.ctx)); refused {
		return string(reason)
	}
	switch {
	case panicked != nil:
		return string(gameFailed)
	case farewell == "" && s.ctx.Err() != nil:
		return string(hostStopped)
	}
	return cell.Clean(farewell)
}

// keepAlive drops a guest who has vanished, which TCP would take a quarter of an hour to notice.
func (s *server) keepAlive(t *terminal, ping pinger) {
	defer t.end(nil)
	for sleep(t.conn.closed, s.limits.pingInterval) {
		silent := time.AfterFunc(s.limits.pingTimeout, t.conn.drop)
		if err := ping(); err != nil {
			t.conn.drop()
		}
		silent.Stop()
	}
}

// answered reports whether a ping is answered in time.
func (ping pinger) answered(ctx context.Context, patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	result := make(chan error, 1)
	go func() { result <- ping() }()
	select {
	case err := <-result:
		return err == nil
	case <-ctx.Done():
		return false
	}
}

// guard runs part of the work for a connection. A panic there costs only that connection.
func guard(c *conn, work func()) {
	if crash.Guard(work) != nil {
		c.drop()
	}
}
