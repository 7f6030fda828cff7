package host

import (
	"bytes"
	"context"
	"io"
	"net"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"typelane/scene/room"
)

func TestAGuestTypesResizesAndIsLeftWithAFarewell(t *testing.T) {
	bothWays(t, func(t *testing.T, join joiner) {
		g, s := join(openRoom(t, nil))
		expect(t, s.size(), "80 24")
		must(t, g.press("héllo"))
		s.expectKeys(t, "héllo")
		// Far more changes than the ssh library queues, while the game takes no notice.
		for columns := range 100 {
			must(t, g.resize(columns, 30))
		}
		must(t, g.resize(1000, 500))
		for s.size() != "250 80" {
			<-s.Terminal.Resized()
		}
		unblocked := make(chan error)
		go func() {
			_, err := s.Terminal.Read(make([]byte, 1))
			unblocked <- err
		}()
		must(t, s.Terminal.Close())
		expect(t, <-unblocked, io.EOF)
		s.leave <- "Bye\x1b]0;title\a"
		if farewell := g.farewell(); !strings.HasPrefix(farewell, "Bye") || strings.ContainsAny(farewell, "\x1b\a") {
			t.Errorf("the farewell is %q", farewell)
		}
	})
}

func TestAFloodOrAPanicEndsOnlyThatGuest(t *testing.T) {
	bothWays(t, func(t *testing.T, join joiner) {
		r := openRoom(t, nil)
		calm, calmSeat := join(r)
		flooder, _ := join(r)
		for range 10 {
			_ = flooder.press(strings.Repeat("x", 8<<10)) // It is cut off on the way.
		}
		expect(t, flooder.farewell(), string(tooMuchInput))
		unlucky, s := join(r)
		s.leave <- "panic"
		expect(t, unlucky.farewell(), string(gameFailed))
		must(t, calm.press("still here"))
		calmSeat.expectKeys(t, "still here")
	})
}

func fillUp(s seat) error {
	for frame := bytes.Repeat([]byte("x"), 64<<10); ; {
		if _, err := s.Terminal.Write(frame); err != nil {
			return err
		}
	}
}

func TestAGuestWhoStopsReadingIsDroppedAlone(t *testing.T) {
	bothWays(t, func(t *testing.T, join joiner) {
		r := openRoom(t, func(l *limits) { l.write, l.pingInterval = 50*time.Millisecond, time.Hour })
		calm, calmSeat := join(r)
		_, stalled := join(r)
		if fillUp(stalled) == nil {
			t.Error("the write did not fail")
		}
		<-stalled.ctx.Done()
		must(t, calm.press("x"))
		calmSeat.expectKeys(t, "x")
	})
}

func TestStoppingTellsEveryGuestAndWaitsForNobody(t *testing.T) {
	r := openRoom(t, nil)
	bySSH, _ := r.joinSSH()
	byPage, _ := r.joinPage()
	silent := r.dial(r.sshAt)
	go r.stop()
	expect(t, bySSH.farewell(), string(hostStopped))
	expect(t, byPage.farewell(), string(hostStopped))
	r.stop()
	_, _ = io.ReadAll(silent) // It returns only if the connection is closed.
	if c, err := net.Dial("tcp", r.webAt); err == nil {
		c.Close()
		t.Error("the port is still open")
	}
}

func TestStoppingClosesAGuestWhoseGameHangs(t *testing.T) {
	playing := make(chan struct{})
	r := openRoomWith(t, func(l *limits) { l.stop = time.Millisecond }, func(context.Context, room.Guest) string {
		close(playing)
		<-t.Context().Done()
		return "too late"
	})
	g := r.greet(hello{Code: testCode})
	<-playing
	r.stop()
	expect(t, g.farewell(), "")
}

// vanishing is a connection whose other end can disappear without a word.
type vanishing struct {
	net.Conn
	gone atomic.Bool
}

func (v *vanishing) Write(data []byte) (int, error) {
	if v.gone.Load() {
		return len(data), nil
	}
	return v.Conn.Write(data)
}

func TestAnswersTellsWhetherTheGuestIsThere(t *testing.T) {
	r := openRoom(t, func(l *limits) { l.probe = time.Minute })
	c := &vanishing{Conn: r.dial(r.sshAt)}
	client, err := r.loginOver(c, testCode)
	must(t, err)
	_, err = startShell(client)
	must(t, err)
	bySSH := <-r.admitted
	page, byPage := r.joinPage()
	// A socket answers only while it is being read.
	go io.Copy(io.Discard, websocket.NetConn(t.Context(), page.Conn, websocket.MessageText)) //nolint:errcheck // It ends with the socket.
	expect(t, bySSH.Ping(t.Context()), true)
	expect(t, byPage.Ping(t.Context()), true)
	c.gone.Store(true)
	soon, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	expect(t, bySSH.Ping(soon), false)
	must(t, page.CloseNow())
	expect(t, byPage.Ping(t.Context()), false)
}

// piped returns a server with the default limits and a connection to it, for a test in fake time.
func piped(t *testing.T, admit room.Admit) (s *server, inside *conn, outside net.Conn) {
	limits := defaultLimits()
	s = &server{ctx: t.Context(), limits: limits, admit: admit, gate: newGate(limits), codes: newCodeChecker(testCode, limits)}
	near, far := net.Pipe()
	inside = s.gate.enter(near)
	t.Cleanup(inside.drop)
	return s, inside, far
}

func TestAVanishedGuestIsDroppedAfterTwentySeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		s, c, _ := piped(t, func(ctx context.Context, guest room.Guest) string {
			expect(t, guest.Ping(ctx), false)
			expect(t, time.Since(start), 2*time.Second)
			<-ctx.Done()
			return ""
		})
		s.serveGuest(newTerminal(s.ctx, c, nil), "", "", func() error {
			<-c.closed
			return net.ErrClosed
		})
		expect(t, time.Since(start), 20*time.Second)
	})
}

func TestClosingATerminalFreesAStuckWriteAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, c, _ := piped(t, nil)
		term := newTerminal(s.ctx, c, func(frame []byte) error {
			_, err := c.Write(frame)
			return err
		})
		start, failed := time.Now(), make(chan error)
		go func() { failed <- fillUp(seat{Guest: room.Guest{Terminal: term}}) }()
		synctest.Wait()
		must(t, term.Close())
		expect[error](t, <-failed, io.ErrClosedPipe)
		expect(t, time.Since(start), 0)
	})
}

func TestAHeldKeyAndADraggedWindowAreWithinTheLimits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, c, _ := piped(t, nil)
		c.endHandshake()
		term := newTerminal(s.ctx, c, nil)
		redraws := 0
		for range 60 * 50 {
			term.receiveKeys([]byte("\x1b[127;1u"))
			_, _ = term.Read(make([]byte, 64))
			term.resize(80, 24)
			time.Sleep(time.Second / 50)
			synctest.Wait()
			if len(term.resized) > 0 {
				<-term.resized
				redraws++
			}
		}
		must(t, term.ctx.Err())
		if redraws < 590 || redraws > 610 {
			t.Errorf("%d redraws in a minute", redraws)
		}
	})
}

func TestGuestsLeaveNoGoroutineBehind(t *testing.T) {
	r := openRoom(t, nil)
	ours := func() (count int) {
		stacks := make([]byte, 1<<20)
		for stack := range strings.SplitSeq(string(stacks[:runtime.Stack(stacks, true)]), "\n\n") {
			if strings.Contains(stack, "internal/host.") && !strings.Contains(stack, "_test.go") && !strings.Contains(stack, "Accept") {
				count++
			}
		}
		return count
	}
	for range 10 {
		bySSH, _ := r.joinSSH()
		byPage, _ := r.joinPage()
		bySSH.client.Close()
		must(t, byPage.CloseNow())
	}
	for ours() > 0 { // The test's timeout reports those that stay.
		runtime.Gosched()
	}
}
