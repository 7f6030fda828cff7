// Package match has the rules of a room: its seats, its rounds and its points. It draws nothing.
//
// Each visitor has a loop of their own, which plays their own game under that game's lock and reads everything else from
// a [Snapshot]. The match polls the games a few times a second, so the cost of a player does not depend on how many
// there are, and a game goes on while its player is away.
package match

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"typelane/board"
	"typelane/board/game"
)

// PollInterval is how often a match reads the games of a round, and how often at most it tells everybody of a change.
const PollInterval = 200 * time.Millisecond

// Backend is what a match needs from the host's files. Any goroutine may call its methods.
type Backend interface {
	// Prepare reads what a round is made from. It may take long.
	Prepare(choice Choice) (game.Setup, error)
	// Checkpoint keeps a quiz as it stands, to be recorded as abandoned if the host is killed before its Record. The
	// sitting is when the round began.
	Checkpoint(game *board.Game, player string, sitting time.Time)
	// Record adds a game, which nobody uses any more, to the history. Like Checkpoint, it writes in the background.
	Record(game *board.Game, player string, sitting time.Time, abandoned bool)
	// Wait returns when all those writes are on disk, or the host has been told why not.
	Wait()
	// Report tells the host of a fault.
	Report(err error)
}

// Match is all that is played in a room, from its opening until it closes.
type Match struct {
	backend   Backend
	offer     Offer
	maxGuests int

	mutex  sync.Mutex
	visits []*Visit
	// seats is in the order of arrival, which is that of the claim to lead.
	seats  []*Seat
	leader *Seat
	locked bool
	// emptySince is when the last guest left.
	emptySince time.Time
	// bannedNames and bannedTickets are those of the guests who were removed last.
	bannedNames, bannedTickets []string
	claims                     []*Claim
	claimsMade                 int
	choice                     Choice
	// dealing tells that a round is being made, and dealErr why the last could not be.
	dealing     bool
	dealErr     error
	round       *Round
	roundsDealt int
	lastOutcome *Outcome
	closed      bool

	published atomic.Pointer[Snapshot]
	changed   chan struct{}
	closing   chan struct{}
	running   sync.WaitGroup
}

// Start begins a match with nobody in it. It runs until Close.
func Start(backend Backend, offer Offer, maxGuests int) *Match {
	m := &Match{
		backend: backend, offer: offer, maxGuests: maxGuests, choice: offer.First,
		changed: make(chan struct{}, 1), closing: make(chan struct{}),
	}
	m.publish()
	if offer.IsOpenQuiz() {
		m.deal(offer.First, nil)
	}
	m.running.Go(m.run)
	return m
}

// Close dismisses the guests, and returns when what has been played is on disk.
func (m *Match) Close() {
	m.mutex.Lock()
	m.closed = true
	if m.round != nil {
		m.poll()
		m.stopGames()
	}
	for _, v := range m.visits {
		v.Dismiss(errClosed)
	}
	m.mutex.Unlock()
	close(m.closing)
	m.running.Wait()
	m.backend.Wait()
}

// change makes an edit under the lock and publishes the result, unless the match is closed.
func (m *Match) change(edit func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.closed {
		return
	}
	edit()
	m.publish()
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

// run polls the games of a round, and wakes the visitors after a change. It sleeps for as long as nothing happens.
func (m *Match) run() {
	var announced *Round
	for idle := true; ; {
		if idle {
			select {
			case <-m.changed:
			case <-m.closing:
				return
			}
		}
		m.mutex.Lock()
		if m.round != nil && !m.closed {
			m.poll()
			m.publish()
		}
		// While games are on, every screen has frames of its own.
		var waking []*Visit
		wasIdle := idle
		idle = m.published.Load().Idle()
		if idle || wasIdle || m.round != announced {
			waking, announced = slices.Clone(m.visits), m.round
		}
		m.mutex.Unlock()
		for _, v := range waking {
			v.Wake()
		}
		select {
		case <-time.After(PollInterval):
		case <-m.closing:
			return
		}
	}
}
