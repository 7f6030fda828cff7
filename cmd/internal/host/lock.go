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

// lock checks codes, and slows whoever guesses.
type lock struct {
	code   string
	limits limits

	mutex     sync.Mutex
	inAll     *rate.Limiter
	byAddress map[netip.Addr]*rate.Limiter
}

func newLock(code string, limits limits) *lock {
	return &lock{code: plainCode(code), limits: limits, inAll: limits.wrongInAll.limiter(), byAddress: map[netip.Addr]*rate.Limiter{}}
}

// try returns nil for the right code, or else a refusal. Only wrong codes use up the allowance, so a class can join
// together. Once it is used up the right code waits its turn too, or a guesser could tell it by the quick answer.
func (l *lock) try(ctx context.Context, from netip.Addr, code string) error {
	delay, err := l.judge(from, code)
	if !wait(ctx.Done(), delay) {
		return hostStopped
	}
	return err
}

func (l *lock) judge(from netip.Addr, code string) (delay time.Duration, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	own := l.byAddress[from]
	if own == nil {
		own = l.limits.wrongPerAddress.limiter()
	}
	turn := max(untilToken(own), untilToken(l.inAll))
	switch {
	case turn > l.limits.maxTurn:
		return 0, tooManyTries
	case subtle.ConstantTimeCompare([]byte(plainCode(code)), []byte(l.code)) == 1:
		return turn, nil
	}
	own.Reserve()
	l.inAll.Reserve()
	l.byAddress[from] = own
	maps.DeleteFunc(l.byAddress, func(_ netip.Addr, limiter *rate.Limiter) bool { return limiter.Tokens() >= float64(limiter.Burst()) })
	return turn + l.limits.wrongDelay, wrongCode
}

func untilToken(limiter *rate.Limiter) time.Duration {
	return time.Duration(max(0, 1-limiter.Tokens()) / float64(limiter.Limit()) * float64(time.Second))
}
