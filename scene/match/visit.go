package match

import (
	"context"
	"slices"
	"sync/atomic"
	"time"
)

// Dismissal is a reason to refuse a guest or to send them away, in words for them.
type Dismissal string

func (d Dismissal) Error() string { return string(d) }

const (
	errClosed     Dismissal = "The host has closed the room. Thanks for playing!"
	errLocked     Dismissal = "The room is locked."
	errFull       Dismissal = "The room is full."
	errRemoved    Dismissal = "You were removed from the room."
	errNameBanned Dismissal = "A guest of that name was removed from the room."
	errReplaced   Dismissal = "You have taken your seat again from somewhere else."
)

// Connection is how a match reaches a visitor. Any goroutine may call its functions.
type Connection struct {
	// Ticket, if it is not empty, is a secret by which the same guest is known again.
	Ticket string
	// Ping reports whether the connection still works, within a few seconds. It may be nil.
	Ping func(ctx context.Context) bool
	// Wake has the visitor's screen drawn again.
	Wake func()
	// Dismiss asks the visitor to leave. It must not call the match.
	Dismiss func(reason error)
}

// Visit is one stay of a guest or of the host. Its methods are all that they can see and do, and a method does nothing
// for a visitor who has no right to it.
type Visit struct {
	Connection
	match  *Match
	isHost bool
	seat   atomic.Pointer[Seat]
}

// Enter lets a guest in, unless it is clear already that they will get no seat under the name, which may be empty.
// They have no seat until TakeSeat, and must Leave in the end.
func (m *Match) Enter(connection Connection, name string) (*Visit, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.locked && m.leader == nil && m.round == nil && time.Since(m.emptySince) > emptyLockTime {
		m.locked = false // Nobody has come back to open it.
	}
	name = m.offer.nameFor(name)
	mayReturn := slices.ContainsFunc(m.seats, func(s *Seat) bool { return s.answersTo(name) || name == "" && s.visit == nil })
	maxVisits := m.maxGuests
	if mayReturn {
		maxVisits *= 2 // Whoever comes back may still be counted under their old connection.
	}
	if slices.ContainsFunc(m.visits, func(v *Visit) bool { return v.isHost }) {
		maxVisits++
	}
	switch {
	case m.closed:
		return nil, errClosed
	case slices.Contains(m.bannedTickets, connection.Ticket):
		return nil, errRemoved
	case m.seatByTicket(connection.Ticket, name) != nil:
	case len(m.visits) >= maxVisits:
		return nil, errFull
	case m.locked && !mayReturn:
		return nil, errLocked
	}
	v := &Visit{Connection: connection, match: m}
	m.visits = append(m.visits, v)
	return v, nil
}

// EnterAsHost seats the host, who leads. They watch, until they choose to play.
func (m *Match) EnterAsHost(wake func()) *Visit {
	v := &Visit{Connection: Connection{Wake: wake, Dismiss: func(error) {}}, match: m, isHost: true}
	m.change(func() {
		m.leader = &Seat{Name: m.offer.HostName, Given: m.offer.HostName, IsHost: true, visit: v, watching: true}
		m.leader.preferences.Store(&Preferences{})
		m.seats, m.visits = slices.Insert(m.seats, 0, m.leader), append(m.visits, v)
		v.seat.Store(m.leader)
	})
	return v
}

// Leave ends the visit, and reports whether it has left a game that is still on. dropped tells that the guest did not
// mean to go.
func (v *Visit) Leave(dropped bool) (stillPlaying bool) {
	m := v.match
	m.change(func() {
		m.visits = slices.DeleteFunc(m.visits, func(other *Visit) bool { return other == v })
		m.dropClaim(v)
		if s := v.Seat(); s != nil && s.visit == v {
			if m.isPlaying(s) {
				m.poll() // Whoever has finished since the last poll has not dropped out.
			}
			s.visit, s.led, stillPlaying = nil, dropped && s == m.leader, m.isPlaying(s)
			if !dropped && !m.needsProof(s) {
				m.seats = slices.DeleteFunc(m.seats, func(other *Seat) bool { return other == s })
			}
		}
		m.pruneSeats()
		m.chooseLeader()
	})
	return stillPlaying
}

// Preferences returns those of the visitor's seat, or the zero value until they have one.
func (v *Visit) Preferences() Preferences {
	if s := v.Seat(); s != nil {
		return *s.preferences.Load()
	}
	return Preferences{}
}

// Prefer edits the preferences of a seated visitor.
func (v *Visit) Prefer(edit func(*Preferences)) {
	preferences := v.Preferences()
	edit(&preferences)
	v.Seat().preferences.Store(&preferences)
}

// Seat returns the visitor's seat, or nil until they have one.
func (v *Visit) Seat() *Seat { return v.seat.Load() }

// SeatWord returns the secret with which a seated guest can come back.
func (v *Visit) SeatWord() string { return v.Seat().word.text }

// ToggleWatching switches a seated visitor between playing the next rounds and watching them.
func (v *Visit) ToggleWatching() {
	v.match.change(func() { v.Seat().watching = !v.Seat().watching })
}

// JoinLate gives a guest the whole of a quiz that is under way, on a clock of their own. The host cannot join, since
// they have seen which questions are missed.
func (v *Visit) JoinLate(quiz *Round) {
	m, s := v.match, v.Seat()
	m.change(func() {
		if m.round != quiz || !quiz.IsQuiz() || quiz.over || v.isHost || quiz.bySeat[s] != nil || s.visit == nil || s.lateFor == quiz {
			return
		}
		if err := quiz.add(s, max(time.Since(quiz.Start), 0)); err != nil {
			m.backend.Report(err)
		}
	})
}

// asLeader makes an edit if the visitor still leads.
func (v *Visit) asLeader(edit func(m *Match)) {
	v.match.change(func() {
		if s := v.Seat(); s != nil && s == v.match.leader {
			edit(v.match)
		}
	})
}

// Choose lets the leader edit the choice for the next round.
func (v *Visit) Choose(edit func(*Choice)) {
	v.asLeader(func(m *Match) {
		edit(&m.choice)
		m.dealErr = nil
	})
}

// Admit lets the host allow a latecomer to take the quiz.
func (v *Visit) Admit(guest *Seat) { v.asLeader(func(*Match) { guest.lateFor = nil }) }

// ShowAnswers lets the host show the pupils the answers to the quiz that has just ended.
func (v *Visit) ShowAnswers() {
	v.asLeader(func(m *Match) {
		if last := m.lastOutcome; last != nil && last.Round.IsQuiz() && !last.ShowsAnswers {
			m.lastOutcome = &Outcome{Round: last.Round, Results: last.Results, MostMissed: last.MostMissed, ShowsAnswers: true}
		}
	})
}

// ToggleLock lets the leader lock the room, or open it.
func (v *Visit) ToggleLock() { v.asLeader(func(m *Match) { m.locked = !m.locked }) }

// Remove lets the leader send a guest away for good.
func (v *Visit) Remove(guest *Seat) { v.asLeader(func(m *Match) { m.remove(guest) }) }

// StartRound lets the leader start a round for all who are there and do not watch.
func (v *Visit) StartRound() { v.asLeader((*Match).startRound) }

// EndRound lets the leader end a round for everybody, unless it has ended by itself.
func (v *Visit) EndRound(round *Round) {
	v.asLeader(func(m *Match) {
		if m.round != round {
			return
		}
		m.poll()
		if !round.over {
			m.endRound()
		}
	})
}
