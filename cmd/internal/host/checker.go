package host

import (
	"context"
	"crypto/subtle"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// refusal is a reason for turning somebody away, in words for them.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	wrongCode    refusal = "That is not the room's code."
	tooManyTries refusal = "Too many wrong codes have been tried. Try again in a minute."
	tooBusy      refusal = "The host has too many connections. Try again in a minute."
	tooMuchInput refusal = "You were disconnected for sending more than anyone can type."
	noTerminal   refusal = "typelane needs a terminal. Run ssh in one, with -t."
	hostStopped  refusal = "The host has closed the room."
	gameFailed   refusal = "Something went wrong in your game. You can join again."
)

// codeChecker checks codes, and slows whoever guesses.
type codeChecker struct {
	code   string
	limits limits

	mutex     sync.Mutex
	inAll     *rate.Limiter
	byAddress map[netip.Addr]*rate.Limiter
}

func newCodeChecker(code string, limits limits) *codeChecker {
	return &codeChecker{code: normalCode(code), limits: limits, inAll: limits.wrongInAll.limiter(), byAddress: map[netip.Addr]*rate.Limiter{}}
}

// check returns nil for the right code, or else a refusal. Only wrong codes use up the rate limit, so a class can join
// together. Once it is used up the right code waits its turn too, or a guesser could tell it by the quick answer.
func (c *codeChecker) check(ctx context.Context, from netip.Addr, code string) error {
	delay, err := c.verdict(from, code)
	if !sleep(ctx.Done(), delay) {
		return hostStopped
	}
	return err
}

// verdict returns the answer to a code, and how long to hold it back.
func (c *codeChecker) verdict(from netip.Addr, code string) (delay time.Duration, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	own := c.byAddress[from]
	if own == nil {
		own = c.limits.wrongPerAddress.limiter()
	}
	turn := max(untilToken(own), untilToken(c.inAll))
	switch {
	case turn > c.limits.maxQueueTime:
		return 0, tooManyTries
	case subtle.ConstantTimeCompare([]byte(normalCode(code)), []byte(c.code)) == 1:
		return turn, nil
	}
	own.Reserve()
	c.inAll.Reserve()
	c.byAddress[from] = own
	maps.DeleteFunc(c.byAddress, func(_ netip.Addr, limiter *rate.Limiter) bool { return limiter.Tokens() >= float64(limiter.Burst()) })
	return turn + c.limits.wrongDelay, wrongCode
}

// untilToken returns how long it takes until a limiter allows one more.
func untilToken(limiter *rate.Limiter) time.Duration {
	return time.Duration(max(0, 1-limiter.Tokens()) / float64(limiter.Limit()) * float64(time.Second))
}
