package match

import (
	"slices"
	"strconv"
	"sync/atomic"
	"time"
)

const (
	// maxBanned bounds the names, and the tickets, that are remembered as removed.
	maxBanned = 1000
	// maxSeatsPerPlace bounds an open quiz, which remembers all who have taken it.
	maxSeatsPerPlace = 20
	// emptyLockTime is how long a room stays locked with nobody in it, since a whole class may drop at once.
	emptyLockTime = 2 * time.Minute
)

// Seat is somebody's place in a match. It outlives their connection.
type Seat struct {
	// Name is what the room calls them. It is the name that they have Given, unless somebody had that already.
	Name, Given string
	IsHost      bool
	word        seatWord
	// preferences is never nil.
	preferences atomic.Pointer[Preferences]

	// The match's lock guards the rest. visit is nil while they are away.
	visit                     *Visit
	ticket                    string
	points                    int
	watching, played, removed bool
	// led tells that they were the leader when they last dropped out.
	led bool
	// lateFor is the quiz that they may not take until the host admits them.
	lateFor *Round
}

// Preferences are what a visitor's screens keep with the seat, so that a reload or a dropped line changes nothing.
type Preferences struct {
	Theme, Effects string
	// closedPodium is the last outcome that they have finished looking at.
	closedPodium *Outcome
}

// needsProof reports whether a seat has anything that a namesake should not get just by asking.
func (m *Match) needsProof(s *Seat) bool {
	return s.visit != nil || s.played || s.led || m.locked || m.dealing || m.isBanned(s.Given) || m.round != nil && m.round.bySeat[s] != nil
}

// answersTo reports whether the seat's guest might give a name when they come back.
func (s *Seat) answersTo(name string) bool {
	return !s.IsHost && (sameName(s.Name, name) || sameName(s.Given, name))
}

// occupies reports whether a seat takes up one of the room's places. A game that is still on keeps its player's place.
func (m *Match) occupies(s *Seat) bool { return !s.IsHost && (s.visit != nil || m.isPlaying(s)) }

// isPlaying reports whether a seat has a game that is still on.
func (m *Match) isPlaying(s *Seat) bool {
	return m.round != nil && m.round.bySeat[s] != nil && m.round.bySeat[s].card.Status == Playing
}

func (m *Match) isFull() bool {
	taken := 0
	for _, s := range m.seats {
		if m.occupies(s) {
			taken++
		}
	}
	return taken >= m.maxGuests
}

func (m *Match) isBanned(name string) bool {
	return slices.ContainsFunc(m.bannedNames, func(banned string) bool { return sameName(banned, name) })
}

// giveNewSeat gives a guest a new seat, under a name that nobody has. It takes the place of any that a namesake has left
// with nothing in it, whose preferences are most likely the guest's own.
func (m *Match) giveNewSeat(v *Visit, name string) error {
	switch {
	case name == "":
		return ErrNoName
	case m.isBanned(name):
		return errNameBanned
	case m.locked:
		return errLocked
	case m.isFull(), len(m.seats) >= maxSeatsPerPlace*m.maxGuests:
		return errFull
	}
	s := &Seat{Name: name, Given: name, word: newSeatWord()}
	s.preferences.Store(&Preferences{closedPodium: m.lastOutcome})
	for i, old := range slices.Backward(m.seats) {
		if old.answersTo(name) && !m.needsProof(old) {
			s.preferences.Store(old.preferences.Load())
			old.removed, m.seats = true, slices.Delete(m.seats, i, i+1)
		}
	}
	hasSeat := func(name string) bool {
		return slices.ContainsFunc(m.seats, func(s *Seat) bool { return !s.IsHost && sameName(s.Name, name) })
	}
	isClass := len(m.offer.Class) > 0
	if isClass && hasSeat(name) {
		return ErrNameTaken
	}
	for n := 2; !isClass && (hasSeat(s.Name) || sameName(s.Name, m.offer.HostName) || m.isBanned(s.Name)); n++ {
		suffix := " " + strconv.Itoa(n)
		s.Name = truncate(name, MaxNameWidth-len(suffix)) + suffix
	}
	// Without a class list, a new name may be that of a pupil who wants a second try.
	if m.round != nil && m.round.IsQuiz() && !isClass && !m.offer.Headless {
		s.lateFor = m.round
	}
	m.seats = append(m.seats, s)
	m.assignSeat(v, s)
	return nil
}

// assignSeat puts a guest in a seat that is theirs, in place of any older connection.
func (m *Match) assignSeat(v *Visit, s *Seat) {
	if s.visit != nil {
		s.visit.Dismiss(errReplaced)
	}
	for _, other := range m.seats {
		if other.ticket == v.Ticket {
			other.ticket = "" // The tab has passed to somebody else.
		}
	}
	s.visit, s.ticket, s.led = v, v.Ticket, false
	v.seat.Store(s)
	m.dropClaim(v)
	m.chooseLeader()
}

// chooseLeader gives the lead to whoever came first of those who are there, so a leader who drops out gets it back.
func (m *Match) chooseLeader() {
	switch at := slices.IndexFunc(m.seats, func(s *Seat) bool { return s.visit != nil }); {
	case m.offer.IsOpenQuiz():
	case at >= 0:
		m.leader = m.seats[at]
	case m.leader != nil:
		m.leader, m.emptySince = nil, time.Now()
	}
}

// pruneSeats forgets the oldest of those who have gone. It keeps as many as the room holds of those who have played, and
// as many of the others.
func (m *Match) pruneSeats() {
	kept := map[bool]int{}
	for i, s := range slices.Backward(m.seats) {
		switch {
		case s.visit != nil, m.dealing, m.round != nil && m.round.bySeat[s] != nil, m.isClaimed(s):
		case kept[s.played] < m.maxGuests:
			kept[s.played]++
		default:
			m.seats = slices.Delete(m.seats, i, i+1)
		}
	}
}

// missing returns the names of the class that have nobody there, and no game in the round.
func (m *Match) missing() []string {
	there := map[string]bool{}
	for _, s := range m.seats {
		if !s.IsHost && (s.visit != nil || m.round != nil && m.round.bySeat[s] != nil) {
			there[s.Name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(m.offer.Class), func(name string) bool { return there[name] })
}

// remove sends a guest away, and keeps them from coming back as themselves. That bans the name that they gave as well as
// the one that they got, since the same command would give it again. In a class it only frees the name, which is some
// pupil's whoever picked it.
func (m *Match) remove(s *Seat) {
	if s.IsHost || !slices.Contains(m.seats, s) {
		return
	}
	if len(m.offer.Class) == 0 {
		m.bannedNames = append(m.bannedNames[max(len(m.bannedNames)-maxBanned, 0):], s.Name, s.Given)
		if s.ticket != "" {
			m.bannedTickets = append(m.bannedTickets[max(len(m.bannedTickets)-maxBanned, 0):], s.ticket)
		}
	}
	m.seats = slices.DeleteFunc(m.seats, func(other *Seat) bool { return other == s })
	if s.visit != nil {
		s.visit.Dismiss(errRemoved)
	}
	s.visit, s.removed = nil, true
	m.chooseLeader()
}
