package match

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"math/big"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Classmates know each other's names and share an address, so neither proves that a seat is somebody's. Three things do:
// the ticket that the page keeps, the seat's word, and the host's yes.

// SeatWordLength is the number of letters in a seat word. That gives 125,000 words.
const SeatWordLength = 6

// A seat takes wordTries at once, and then one in each wordTryInterval, over however many connections.
const (
	wordTries       = 5
	wordTryInterval = 3 * time.Second
)

// These are the reasons why a seat word is not accepted. The guest may try again.
var (
	ErrWrongWord    = errors.New("that is not the seat's word")
	ErrTooManyWords = errors.New("too many words have been tried")
)

// seatWord is the secret that only a seat's own guest is shown.
type seatWord struct {
	text  string
	tries *rate.Limiter
}

// newSeatWord lets consonants and vowels take turns, so that the word can be said and remembered.
func newSeatWord() seatWord {
	text := make([]byte, SeatWordLength)
	for i := range text {
		letters := [...]string{"bdfjlmrsvz", "aeiou"}[i%2]
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(letters)))) // The system's generator never fails.
		text[i] = letters[at.Int64()]
	}
	return seatWord{string(text), rate.NewLimiter(rate.Every(wordTryInterval), wordTries)}
}

func (w seatWord) check(typed string) error {
	switch {
	case !w.tries.Allow():
		return ErrTooManyWords
	case subtle.ConstantTimeCompare([]byte(strings.ToLower(strings.TrimSpace(typed))), []byte(w.text)) != 1:
		return ErrWrongWord
	}
	return nil
}

// Claim is made by a guest who has given the name of somebody who has dropped, and has yet to prove it. It never changes.
type Claim struct {
	Name string
	// Number is shown to the guest and to the host, who can so tell apart two who ask for one seat.
	Number int
	visit  *Visit
	// seats has every seat that answers to the name, and silent their connections that gave no sign of life.
	seats  []*Seat
	silent []*Visit
}

// Request is a claim to one seat, which the host may grant.
type Request struct {
	Claim *Claim
	Seat  *Seat
}

// isOpen reports whether the seat is still there, with nobody in it who is known to be alive.
func (r Request) isOpen() bool {
	return !r.Seat.removed && (r.Seat.visit == nil || slices.Contains(r.Claim.silent, r.Seat.visit))
}

func (c *Claim) requests() (open []Request) {
	for _, s := range c.seats {
		if request := (Request{c, s}); request.isOpen() {
			open = append(open, request)
		}
	}
	return open
}

// seatByTicket finds the seat of a tab, unless the tab now gives another name, as the next pupil at that computer does.
func (m *Match) seatByTicket(ticket, name string) *Seat {
	for _, s := range m.seats {
		if ticket != "" && subtle.ConstantTimeCompare([]byte(s.ticket), []byte(ticket)) == 1 && (name == "" || s.answersTo(name)) {
			return s
		}
	}
	return nil
}

// TakeSeat gives a guest the seat that their ticket proves, or a new one. If their name is that of somebody who has
// dropped, they get neither yet, but a claim. The error is ErrNoName, ErrNameTaken or a Dismissal.
func (v *Visit) TakeSeat(ctx context.Context, given string) (claim *Claim, err error) {
	m, name := v.match, v.match.offer.nameFor(given)
	silent := m.silentNamesakes(ctx, v, name)
	err = errClosed
	m.change(func() {
		if s := m.seatByTicket(v.Ticket, name); s != nil {
			err = m.giveSeatBack(v, s)
			return
		}
		made := &Claim{Name: name, Number: m.claimsMade + 1, visit: v, silent: silent}
		made.seats = slices.DeleteFunc(slices.Clone(m.seats), func(s *Seat) bool { return !s.answersTo(name) || !m.needsProof(s) })
		if len(made.requests()) == 0 {
			err = m.giveNewSeat(v, name)
			return
		}
		m.claims, m.claimsMade = append(m.claims, made), made.Number
		claim, err = made, nil
	})
	return claim, err
}

// silentNamesakes asks the guests of a name for a sign of life, since a connection that has died looks alive until then.
func (m *Match) silentNamesakes(ctx context.Context, v *Visit, name string) (silent []*Visit) {
	var namesakes []*Visit
	m.mutex.Lock()
	proven := m.seatByTicket(v.Ticket, name) != nil
	for _, s := range m.seats {
		if !proven && s.visit != nil && s.visit.Ping != nil && s.answersTo(name) {
			namesakes = append(namesakes, s.visit)
		}
	}
	m.mutex.Unlock()
	alive := make([]bool, len(namesakes))
	var asking sync.WaitGroup
	for i, namesake := range namesakes {
		asking.Go(func() { alive[i] = namesake.Ping(ctx) })
	}
	asking.Wait()
	for i, namesake := range namesakes {
		if !alive[i] {
			silent = append(silent, namesake)
		}
	}
	return silent
}

// giveSeatBack is for a guest who has proved that a seat is theirs, so no lock keeps them out.
func (m *Match) giveSeatBack(v *Visit, s *Seat) error {
	if !m.occupies(s) && m.isFull() {
		return errFull
	}
	m.assignSeat(v, s)
	return nil
}

// settle makes a change for the claim, unless it has been settled in the meantime.
func (c *Claim) settle(edit func(m *Match) error) (err error) {
	m := c.visit.match
	m.change(func() {
		if slices.Contains(m.claims, c) {
			err = edit(m)
		}
	})
	return err
}

// Prove gives the guest the seat whose word they have typed. The error is ErrWrongWord, ErrTooManyWords or a Dismissal.
func (c *Claim) Prove(word string) error {
	return c.settle(func(m *Match) error {
		refusal := ErrWrongWord
		for _, s := range c.seats {
			err := s.word.check(word)
			switch {
			case err == nil && s.removed:
				return errRemoved
			case err == nil:
				return m.giveSeatBack(c.visit, s)
			case errors.Is(err, ErrTooManyWords):
				refusal = err
			}
		}
		return refusal
	})
}

// Waive gives a new seat to a guest who only shares the name. The error is a Dismissal.
func (c *Claim) Waive() error {
	return c.settle(func(m *Match) error { return m.giveNewSeat(c.visit, c.Name) })
}

// Withdraw takes the claim back, so that the guest can give another name.
func (c *Claim) Withdraw() { c.visit.match.change(func() { c.visit.match.dropClaim(c.visit) }) }

// Grant is the host's yes. A guest who leads has no such say, or they could give a classmate's seat to a friend.
func (v *Visit) Grant(request Request) {
	guest := request.Claim.visit
	err := request.Claim.settle(func(m *Match) error {
		if !v.isHost || !request.isOpen() {
			return nil
		}
		return m.giveSeatBack(guest, request.Seat)
	})
	if err != nil {
		guest.Dismiss(err)
	}
	guest.Wake()
}

func (m *Match) dropClaim(v *Visit) {
	m.claims = slices.DeleteFunc(m.claims, func(c *Claim) bool { return c.visit == v })
}

func (m *Match) isClaimed(s *Seat) bool {
	return slices.ContainsFunc(m.claims, func(c *Claim) bool { return slices.Contains(c.seats, s) })
}
