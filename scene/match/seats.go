package match

import (
	"slices"
	"strconv"
	"time"
)

const (
	// maxBanned bounds the names, and the tickets, that are remembered as removed.
	maxBanned = 1000
	// emptyLockTime is how long a room stays locked with nobody in it, since a whole class may drop at once.
	emptyLockTime = 2 * time.Minute
)

// Seat is somebody's place in a match. It outlives their connection.
type Seat struct {
	// Name is what the room calls them. It is the name that they have given, unless somebody had that already.
	Name   string
	IsHost bool
	given  string
	word   seatWord

	// The match's lock guards the rest. visit is nil while they are away.
	visit                     *Visit
	ticket                    string
	points                    int
	watching, played, removed bool
}

// answersTo reports whether the seat's guest might give a name when they come back.
func (s *Seat) answersTo(name string) bool {
	return !s.IsHost && (sameName(s.Name, name) || sameName(s.given, name))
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

// giveNewSeat gives a guest a new seat, under a name that nobody has.
func (m *Match) giveNewSeat(v *Visit, name string) error {
	switch {
	case name == "":
		return ErrNoName
	case m.isBanned(name):
		return errNameBanned
	case m.locked:
		return errLocked
	case m.isFull():
		return errFull
	}
	taken := func(name string) bool {
		return sameName(name, m.offer.HostName) || m.isBanned(name) ||
			slices.ContainsFunc(m.seats, func(s *Seat) bool { return sameName(s.Name, name) })
	}
	s := &Seat{Name: name, given: name, word: newSeatWord()}
	for n := 2; taken(s.Name); n++ {
		suffix := " " + strconv.Itoa(n)
		s.Name = truncate(name, MaxNameWidth-len(suffix)) + suffix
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
	s.visit, s.ticket = v, v.Ticket
	v.seat.Store(s)
	m.dropClaim(v)
	m.chooseLeader()
}

// chooseLeader passes the lead to whoever has been there the longest, if the leader has gone.
func (m *Match) chooseLeader() {
	switch at := slices.IndexFunc(m.seats, func(s *Seat) bool { return s.visit != nil }); {
	case m.leader != nil && m.leader.visit != nil:
	case at >= 0:
		m.leader = m.seats[at]
	case m.leader != nil:
		m.leader, m.emptySince = nil, time.Now()
	}
}

// pruneSeats forgets those who have gone with nothing to come back to, and could simply join again. Of the others it keeps
// as many as the room holds.
func (m *Match) pruneSeats() {
	spare := m.maxGuests
	for i, s := range slices.Backward(m.seats) {
		switch {
		case s.visit != nil, m.dealing, m.round != nil && m.round.bySeat[s] != nil, m.isClaimed(s):
		case (s.played || m.locked || m.isBanned(s.given)) && spare > 0:
			spare--
		default:
			m.seats = slices.Delete(m.seats, i, i+1)
		}
	}
}

// remove sends a guest away, and keeps them from coming back as themselves. That bans the name that they gave as well as
// the one that they got, since the same command would give it again.
func (m *Match) remove(s *Seat) {
	if s.IsHost || !slices.Contains(m.seats, s) {
		return
	}
	m.bannedNames = append(m.bannedNames[max(len(m.bannedNames)-maxBanned, 0):], s.Name, s.given)
	if s.ticket != "" {
		m.bannedTickets = append(m.bannedTickets[max(len(m.bannedTickets)-maxBanned, 0):], s.ticket)
	}
	m.seats = slices.DeleteFunc(m.seats, func(other *Seat) bool { return other == s })
	if s.visit != nil {
		s.visit.Dismiss(errRemoved)
	}
	s.visit, s.removed = nil, true
	m.chooseLeader()
}
