package room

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

const (
	// The letters of a seat word take turns, so that it can be said and remembered. There are 125,000 words.
	wordConsonants, wordVowels = "bdfjlmrsvz", "aeiou"
	wordLength                 = 6
	// A seat takes wordTries at once, and then one in each wordTryGap, over however many connections.
	wordTries  = 5
	wordTryGap = 3 * time.Second
)

var (
	errWrongWord    = errors.New("that is not the seat's word")
	errTooManyWords = errors.New("too many words have been tried")
)

// seatWord is the secret that only a seat's own guest is shown.
type seatWord struct {
	text  string
	tries *rate.Limiter
}

func newSeatWord() seatWord {
	text := make([]byte, wordLength)
	for i := range text {
		letters := either(i%2 == 0, wordConsonants, wordVowels)
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(letters)))) // the system's generator never fails
		text[i] = letters[at.Int64()]
	}
	return seatWord{string(text), rate.NewLimiter(rate.Every(wordTryGap), wordTries)}
}

func (w seatWord) check(typed string) error {
	switch {
	case !w.tries.Allow():
		return errTooManyWords
	case subtle.ConstantTimeCompare([]byte(strings.ToLower(strings.TrimSpace(typed))), []byte(w.text)) != 1:
		return errWrongWord
	}
	return nil
}

// claim is a guest who has given the name of somebody who has dropped, and has yet to prove it. It never changes.
type claim struct {
	visit *visit
	name  string
	// number is shown to the guest and to the host, who can so tell apart two who ask for one seat.
	number int
	// seats has every seat that answers to the name, and silent their connections that gave no sign of life.
	seats  []*seat
	silent []*visit
}

// request is a claim to one seat, which the host may grant.
type request struct {
	claim *claim
	seat  *seat
}

// isOpen reports whether the seat is still there, with nobody in it who is known to be alive.
func (q request) isOpen() bool {
	return !q.seat.removed && (q.seat.visit == nil || slices.Contains(q.claim.silent, q.seat.visit))
}

func (c *claim) requests() (open []request) {
	for _, s := range c.seats {
		if q := (request{c, s}); q.isOpen() {
			open = append(open, q)
		}
	}
	return open
}

// seatByTicket finds the seat of a tab, unless the tab now gives another name, as the next pupil at that computer does.
func (r *Room) seatByTicket(ticket, name string) *seat {
	for _, s := range r.seats {
		if ticket != "" && subtle.ConstantTimeCompare([]byte(s.ticket), []byte(ticket)) == 1 && (name == "" || s.answersTo(name)) {
			return s
		}
	}
	return nil
}

// sit gives a guest the seat that their ticket proves, or a new one. If their name is that of somebody who has dropped,
// they get neither yet, but a claim.
func (r *Room) sit(ctx context.Context, v *visit, given string) (c *claim, err error) {
	name := cleanName(given)
	silent := r.silentNamesakes(ctx, v, name)
	err = closed
	r.change(func() {
		if s := r.seatByTicket(v.guest.Ticket, name); s != nil {
			err = r.seatAgain(v, s)
			return
		}
		made := &claim{visit: v, name: name, number: r.claimsMade + 1, silent: silent}
		made.seats = slices.DeleteFunc(slices.Clone(r.seats), func(s *seat) bool { return !s.answersTo(name) })
		if len(made.requests()) == 0 {
			err = r.seatAnew(v, name)
			return
		}
		r.claims, r.claimsMade = append(r.claims, made), made.number
		c, err = made, nil
	})
	return c, err
}

// silentNamesakes asks the guests of a name for a sign of life, since a connection that has died looks alive until then.
func (r *Room) silentNamesakes(ctx context.Context, v *visit, name string) (silent []*visit) {
	var namesakes []*visit
	r.mutex.Lock()
	proven := r.seatByTicket(v.guest.Ticket, name) != nil
	for _, s := range r.seats {
		if !proven && s.visit != nil && s.visit.guest.Answers != nil && s.answersTo(name) {
			namesakes = append(namesakes, s.visit)
		}
	}
	r.mutex.Unlock()
	alive := make([]bool, len(namesakes))
	var asking sync.WaitGroup
	for i, namesake := range namesakes {
		asking.Go(func() { alive[i] = namesake.guest.Answers(ctx) })
	}
	asking.Wait()
	for i, namesake := range namesakes {
		if !alive[i] {
			silent = append(silent, namesake)
		}
	}
	return silent
}

// seatAgain is for a guest who has proved that a seat is theirs, so no lock keeps them out.
func (r *Room) seatAgain(v *visit, s *seat) error {
	if !r.occupies(s) && r.isFull() {
		return full
	}
	r.seatAt(v, s)
	return nil
}

// settle makes a change for a claim, unless the host has granted it in the meantime.
func (r *Room) settle(c *claim, edit func() error) (err error) {
	r.change(func() {
		if slices.Contains(r.claims, c) {
			err = edit()
		}
	})
	return err
}

// prove gives a guest the seat whose word they have typed.
func (r *Room) prove(c *claim, word string) error {
	return r.settle(c, func() error {
		refusal := errWrongWord
		for _, s := range c.seats {
			switch err := s.word.check(word); {
			case err == nil && s.removed:
				return removed
			case err == nil:
				return r.seatAgain(c.visit, s)
			case errors.Is(err, errTooManyWords):
				refusal = err
			}
		}
		return refusal
	})
}

// waive gives a new seat to a guest who only shares the name.
func (r *Room) waive(c *claim) error {
	return r.settle(c, func() error { return r.seatAnew(c.visit, c.name) })
}

// grant is the host's yes. A guest who leads has no such say, or they could give a classmate's seat to a friend.
func (r *Room) grant(by *seat, q request) {
	err := r.settle(q.claim, func() error {
		if !by.isHost || !q.isOpen() {
			return nil
		}
		return r.seatAgain(q.claim.visit, q.seat)
	})
	if err != nil {
		q.claim.visit.dismiss(err)
	}
	q.claim.visit.wake()
}

func (r *Room) dropClaim(v *visit) {
	r.claims = slices.DeleteFunc(r.claims, func(c *claim) bool { return c.visit == v })
}

func (r *Room) isClaimed(s *seat) bool {
	return slices.ContainsFunc(r.claims, func(c *claim) bool { return slices.Contains(c.seats, s) })
}
