// Package room lets many play together: its seats, its clock, its rounds, and the screens that show them.
//
// Each visitor has a loop of their own, which plays their own game under that game's lock and reads everything else from
// a snapshot. The room's clock gathers the games a few times a second, so the cost of a player does not depend on how
// many there are, and a game goes on while its player is away.
package room

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"typelane/board/game"

	"typelane/board"
)

// beat is how often the room gathers the games of a round, and how often at most it tells everybody of a change.
const beat = 200 * time.Millisecond

// House is what a room needs from its host. Its methods are for any goroutine.
type House interface {
	// Prepare reads what a round is made from. It may take long.
	Prepare(choice Choice) (game.Setup, error)
	// Checkpoint keeps a quiz as it stands, to be recorded as abandoned if the host is killed before its Record.
	Checkpoint(game *board.Game, player string)
	// Record adds a game, which nobody uses any more, to the history. Like Checkpoint, it writes in the background.
	Record(game *board.Game, player string, abandoned bool)
	// Wait returns when all those writes are on disk, or the host has been told why not.
	Wait()
	// Report tells the host of a fault.
	Report(err error)
}

// Choice is what the leader picks for a round. Words and Track count from 0, in the room's Offer.
type Choice struct {
	Mode         game.Mode
	Words, Track int
}

// Offer is what there is to choose from, by the names that guests may see.
type Offer struct {
	Words, Tracks []string
	First         Choice
	Quiz          bool
	// HostName is kept from guests, so that none can add to the host's records.
	HostName string
}

// Room is one evening of play.
type Room struct {
	house      House
	offer      Offer
	invitation Invitation
	maxGuests  int

	mutex  sync.Mutex
	visits []*visit
	// seats is in the order of arrival.
	seats  []*seat
	leader *seat
	locked bool
	// deserted is when the last guest left.
	deserted time.Time
	// barredNames and barredTickets are those of the guests who were removed last.
	barredNames, barredTickets []string
	claims                     []*claim
	claimsMade                 int
	choice                     Choice
	// dealing tells that a round is being made, and problem why the last could not be.
	dealing bool
	problem error
	round   *round
	last    *outcome
	rounds  int
	closed  bool

	shown   atomic.Pointer[snapshot]
	changed chan struct{}
	closing chan struct{}
	running sync.WaitGroup
	stop    func()
}

// Open starts a room, and lets guests in.
func Open(hosting Hosting, house House, offer Offer) (*Room, error) {
	r := &Room{
		house: house, offer: offer, maxGuests: hosting.MaxPlayers, choice: offer.First,
		changed: make(chan struct{}, 1), closing: make(chan struct{}),
	}
	// The lock keeps the first guest waiting until there is an invitation to show.
	r.mutex.Lock()
	defer r.mutex.Unlock()
	var err error
	if r.invitation, r.stop, err = hosting.Listen(r.Admit); err != nil {
		r.closed = true
		return nil, err
	}
	r.publish()
	r.running.Go(r.keepTime)
	return r, nil
}

// Invitation tells how to join.
func (r *Room) Invitation() Invitation { return r.invitation }

// Close records what has been played, tells the guests, and returns when all have gone.
func (r *Room) Close() {
	r.mutex.Lock()
	r.closed = true
	if r.round != nil {
		r.gather()
		r.stopGames()
	}
	for _, v := range r.visits {
		v.dismiss(closed)
	}
	r.mutex.Unlock()
	close(r.closing)
	r.running.Wait()
	r.stop()
	r.house.Wait()
}

// change edits the room, and shows the result.
func (r *Room) change(edit func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.closed {
		edit()
		r.publish()
		r.poke()
	}
}

func (r *Room) poke() {
	select {
	case r.changed <- struct{}{}:
	default:
	}
}

// keepTime sleeps for as long as nothing happens.
func (r *Room) keepTime() {
	timer := time.NewTimer(beat)
	defer timer.Stop()
	var announced *round
	for {
		if r.shown.Load().round == nil {
			select {
			case <-r.changed:
			case <-r.closing:
				return
			}
		}
		r.mutex.Lock()
		if r.round != nil && !r.closed {
			r.gather()
			r.publish()
		}
		// During a round, every screen has frames of its own.
		var waking []*visit
		if r.round == nil || r.round != announced {
			waking, announced = slices.Clone(r.visits), r.round
		}
		r.mutex.Unlock()
		for _, v := range waking {
			v.wake()
		}
		timer.Reset(beat)
		select {
		case <-timer.C:
		case <-r.closing:
			return
		}
	}
}
