package host

import (
	"time"

	"golang.org/x/time/rate"
)

// These are the limits that no test needs to change. docs/reference/hosting.md states these and the defaults below.
const (
	maxColumns, maxRows = 250, 80
	// maxMessage is the most bytes in a WebSocket message, and maxHeader in an HTTP request's header.
	maxMessage = 16 << 10
	maxHeader  = 32 << 10
	// maxUnread is the most typed bytes that may wait for the game.
	maxUnread = 64 << 10
	// minInputCost is what the smallest message counts as, since each one wakes the game.
	minInputCost = 8
	// resizeGap is the least time between two resizes, since each draws the whole picture.
	resizeGap = 100 * time.Millisecond
	// maxCodePrompts is how often one ssh connection is asked for the code.
	maxCodePrompts = 3
	// maxRefusing is how many connections may be told at once that there is no room. Any more are only closed.
	maxRefusing = 64
)

// rateLimit allows so much at once, and then so much a second.
type rateLimit struct {
	burst     int
	perSecond rate.Limit
}

func (a rateLimit) limiter() *rate.Limiter { return rate.NewLimiter(a.perSecond, a.burst) }

// limits bound what strangers and guests can cost. A connection is pending until it has a terminal.
type limits struct {
	connections, pending, pendingPerAddress int
	// silence is how long a new connection may say nothing, and handshake how long it may be pending. That includes
	// the time that a person takes to accept the host key and to type the code.
	silence, handshake time.Duration

	wrongPerAddress, wrongInAll rateLimit
	// wrongDelay holds back the answer to a wrong code. A try that would wait over maxQueueTime for its turn is refused.
	wrongDelay, maxQueueTime time.Duration

	// input counts typed bytes, and ends a guest's stay. wire counts all that is received, and only slows it.
	input, wire rateLimit

	// A guest is pinged after each pingInterval, and dropped unless they answer within pingTimeout.
	pingInterval, pingTimeout time.Duration
	// probe bounds Guest.Ping, and write the sending of one frame.
	probe, write time.Duration
	// linger is how long the other side has to read its last message and hang up, and stop how long all guests have.
	linger, stop time.Duration
}

func defaultLimits() limits {
	return limits{
		connections: 1200, pending: 700, pendingPerAddress: 500,
		silence: 10 * time.Second, handshake: 2 * time.Minute,
		wrongPerAddress: rateLimit{100, 2}, wrongInAll: rateLimit{300, 10},
		wrongDelay: time.Second, maxQueueTime: 10 * time.Second,
		input: rateLimit{32 << 10, 4 << 10}, wire: rateLimit{256 << 10, 64 << 10},
		pingInterval: 8 * time.Second, pingTimeout: 12 * time.Second,
		probe: 2 * time.Second, write: 10 * time.Second,
		linger: time.Second, stop: 3 * time.Second,
	}
}
