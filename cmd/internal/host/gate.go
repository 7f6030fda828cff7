package host

import (
	"errors"
	"io"
	"maps"
	"net"
	"net/netip"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// freeMemoryAfter is how long after the last connection the host frees memory. It outlasts the timers that hold on to a guest.
const freeMemoryAfter = 3 * time.Second

// gate counts the open connections of both ports.
type gate struct {
	limits limits
	// refusing has an element for each connection that is being told that it cannot come in.
	refusing chan struct{}

	mutex sync.Mutex
	open  map[*conn]struct{}
	// pending holds those that have no terminal yet, and pendingFrom their number by address.
	pending     map[*conn]struct{}
	pendingFrom map[netip.Addr]int
	// freeMemory hands the memory of a crowd back once it has gone. An idle program would keep it for minutes.
	freeMemory *time.Timer
}

func newGate(limits limits) *gate {
	// The second collection empties the pools of buffers.
	freeMemory := time.AfterFunc(freeMemoryAfter, func() { runtime.GC(); debug.FreeOSMemory() })
	freeMemory.Stop()
	return &gate{
		limits: limits, refusing: make(chan struct{}, maxRefusing), freeMemory: freeMemory,
		open: map[*conn]struct{}{}, pending: map[*conn]struct{}{}, pendingFrom: map[netip.Addr]int{},
	}
}

// conn is a connection that the gate has let through. Closing it frees whatever is blocked on it, in any protocol.
type conn struct {
	net.Conn
	gate *gate
	from netip.Addr
	// wire counts all the bytes that are received.
	wire *rate.Limiter
	// silence and handshake close the connection unless they are stopped.
	silence, handshake *time.Timer
	closed             chan struct{}
}

// enter counts a new connection in. It returns nil if that would pass a limit.
func (g *gate) enter(raw net.Conn) *conn {
	c := &conn{Conn: raw, gate: g, from: sourceAddress(raw.RemoteAddr()), wire: g.limits.wire.limiter(), closed: make(chan struct{})}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(g.open) >= g.limits.connections || len(g.pending) >= g.limits.pending || g.pendingFrom[c.from] >= g.limits.pendingPerAddress {
		return nil
	}
	g.open[c], g.pending[c] = struct{}{}, struct{}{}
	g.pendingFrom[c.from]++
	c.silence = time.AfterFunc(g.limits.silence, c.drop)
	c.handshake = time.AfterFunc(g.limits.handshake, c.drop)
	return c
}

// sourceAddress returns the address that limits are counted by. With IPv6, one computer can use any address of its /64.
func sourceAddress(remote net.Addr) netip.Addr {
	tcp, _ := remote.(*net.TCPAddr)
	address := tcp.AddrPort().Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// endHandshake stops counting the connection as pending.
func (c *conn) endHandshake() {
	g := c.gate
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if _, pending := g.pending[c]; !pending {
		return
	}
	c.silence.Stop()
	c.handshake.Stop()
	delete(g.pending, c)
	g.pendingFrom[c.from]--
	if g.pendingFrom[c.from] == 0 {
		delete(g.pendingFrom, c.from)
	}
}

// Read slows a flood of what never reaches the game, such as pings and refused requests.
func (c *conn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data[:min(len(data), c.wire.Burst())])
	if n > 0 {
		c.silence.Stop()
		now := time.Now()
		sleep(c.closed, c.wire.ReserveN(now, n).DelayFrom(now))
	}
	return n, err
}

func (c *conn) Close() error {
	c.drop()
	return nil
}

// drop is Close for a timer to call.
func (c *conn) drop() {
	c.Conn.Close()
	c.endHandshake()
	c.gate.mutex.Lock()
	defer c.gate.mutex.Unlock()
	if _, open := c.gate.open[c]; open {
		delete(c.gate.open, c)
		close(c.closed)
		if len(c.gate.open) == 0 {
			c.gate.freeMemory.Reset(freeMemoryAfter)
		}
	}
}

// dropSoon leaves the other side some time to read its last message and hang up.
func (c *conn) dropSoon() { time.AfterFunc(c.gate.limits.linger, c.drop) }

// closeAll closes every connection, but leaves guests some time to get their farewell.
func (g *gate) closeAll() {
	g.mutex.Lock()
	pending, open := slices.Collect(maps.Keys(g.pending)), slices.Collect(maps.Keys(g.open))
	g.mutex.Unlock()
	for _, c := range pending {
		c.drop()
	}
	deadline := time.Now().Add(g.limits.stop)
	for _, c := range open {
		sleep(c.closed, time.Until(deadline))
		c.drop()
	}
	g.freeMemory.Stop()
	for range maxRefusing {
		g.refusing <- struct{}{}
	}
}

// refuse sends a last message, and closes the connection.
func (g *gate) refuse(raw net.Conn, message []byte) {
	select {
	case g.refusing <- struct{}{}:
	default:
		raw.Close()
		return
	}
	go func() {
		defer func() { <-g.refusing }()
		defer raw.Close()
		// A client may ignore an answer that comes before its request. These fail only if it is silent or gone.
		_ = raw.SetDeadline(time.Now().Add(g.limits.linger))
		_, _ = raw.Read(make([]byte, 1))
		_ = raw.SetDeadline(time.Now().Add(g.limits.linger))
		if _, err := raw.Write(message); err == nil {
			// Closing with bytes unread would reset the connection, and the message might be lost.
			_, _ = io.CopyN(io.Discard, raw, maxHeader)
		}
	}()
}

// gatedListener accepts only what the gate has room for, and tells the rest so in their own protocol.
type gatedListener struct {
	net.Listener
	gate *gate
	// busyMessage is tooBusy in the listener's protocol.
	busyMessage []byte
}

func (l gatedListener) Accept() (net.Conn, error) {
	for {
		raw, err := l.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil, err
		}
		if err != nil {
			time.Sleep(50 * time.Millisecond) // The process is out of descriptors until somebody leaves.
			continue
		}
		if c := l.gate.enter(raw); c != nil {
			return c, nil
		}
		l.gate.refuse(raw, l.busyMessage)
	}
}
