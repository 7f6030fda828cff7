package room

import (
	"slices"
	"strconv"
	"time"
)

const (
	maxBarred = 1000
	// lockOutlasts is how long a room stays locked with nobody in it, since a whole class may drop at once.
	lockOutlasts = 2 * time.Minute
)

// seat is somebody's place for the evening. It outlives their connection.
type seat struct {
	// name is what the room calls them. It is the name that they have given, unless somebody had that already.
	name, given string
	isHost      bool
	word        seatWord

	// The room's lock guards these. visit is nil while they are away.
	visit                     *visit
	ticket                    string
	points                    int
	watching, played, removed bool
}

// answersTo reports whether the seat's guest might give a name when they come back.
func (s *seat) answersTo(name string) bool {
	return !s.isHost && (sameName(s.name, name) || sameName(s.given, name))
}

// enter counts a guest in, unless it is clear already that they will get no seat.
func (r *Room) enter(v *visit) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.locked && r.leader == nil && r.round == nil && time.Since(r.deserted) > lockOutlasts {
		r.locked = false // nobody has come back to open it
		r.clearSeats()
	}
	guests := len(r.visits)
	if slices.ContainsFunc(r.visits, func(v *visit) bool { return v.isHost }) {
		guests--
	}
	// Whoever comes back may still be counted under their old connection, so a full room lets them as far as the door.
	name := cleanName(v.guest.Name)
	mayReturn := slices.ContainsFunc(r.seats, func(s *seat) bool { return s.answersTo(name) || name == "" && s.visit == nil })
	switch {
	case r.closed:
		return closed
	case slices.Contains(r.barredTickets, v.guest.Ticket):
		return removed
	case r.seatByTicket(v.guest.Ticket, name) != nil:
	case guests >= either(mayReturn, 2*r.maxGuests, r.maxGuests):
		return full
	case r.locked && !mayReturn:
		return locked
	}
	r.visits = append(r.visits, v)
	return nil
}

// occupies reports whether a seat takes up one of the room's places. A game that is still on keeps its player's place.
func (r *Room) occupies(s *seat) bool { return !s.isHost && (s.visit != nil || r.awaits(s)) }

// awaits reports whether a seat has a game that is still on.
func (r *Room) awaits(s *seat) bool {
	return r.round != nil && r.round.entries[s] != nil && r.round.entries[s].standing.fate == playing
}

func (r *Room) isFull() bool {
	taken := 0
	for _, s := range r.seats {
		if r.occupies(s) {
			taken++
		}
	}
	return taken >= r.maxGuests
}

func (r *Room) isBarred(name string) bool {
	return slices.ContainsFunc(r.barredNames, func(barred string) bool { return sameName(barred, name) })
}

// seatAnew gives a guest a new seat, under a name that nobody has.
func (r *Room) seatAnew(v *visit, name string) error {
	switch {
	case name == "":
		return errNoName
	case r.isBarred(name):
		return nameRemoved
	case r.locked:
		return locked
	case r.isFull():
		return full
	}
	taken := func(name string) bool {
		return sameName(name, r.offer.HostName) || r.isBarred(name) ||
			slices.ContainsFunc(r.seats, func(s *seat) bool { return sameName(s.name, name) })
	}
	s := &seat{name: name, given: name, word: newSeatWord()}
	for n := 2; taken(s.name); n++ {
		suffix := " " + strconv.Itoa(n)
		s.name = shortened(name, maxNameWidth-len(suffix)) + suffix
	}
	r.seats = append(r.seats, s)
	r.seatAt(v, s)
	return nil
}

// seatAt puts a guest in a seat that is theirs, in place of any older connection.
func (r *Room) seatAt(v *visit, s *seat) {
	if s.visit != nil {
		s.visit.dismiss(replaced)
	}
	for _, other := range r.seats {
		if other.ticket == v.guest.Ticket {
			other.ticket = "" // the tab has passed to somebody else
		}
	}
	s.visit, s.ticket = v, v.guest.Ticket
	v.seat.Store(s)
	r.dropClaim(v)
	r.chooseLeader()
}

// chooseLeader passes the lead to whoever has been there the longest, if the leader has gone.
func (r *Room) chooseLeader() {
	switch at := slices.IndexFunc(r.seats, func(s *seat) bool { return s.visit != nil }); {
	case r.leader != nil && r.leader.visit != nil:
	case at >= 0:
		r.leader = r.seats[at]
	case r.leader != nil:
		r.leader, r.deserted = nil, time.Now()
	}
}

// leave ends a visit, and reports whether it has left a game that is still on.
func (r *Room) leave(v *visit) (awaited bool) {
	r.change(func() {
		r.visits = slices.DeleteFunc(r.visits, func(other *visit) bool { return other == v })
		r.dropClaim(v)
		if s := v.seat.Load(); s != nil && s.visit == v {
			if r.awaits(s) {
				r.gather() // whoever has finished since the last beat has not dropped out
			}
			s.visit, awaited = nil, r.awaits(s)
		}
		r.clearSeats()
		r.chooseLeader()
	})
	return awaited
}

// clearSeats forgets those who have gone with nothing to come back to, and could simply join again. Of the others it keeps
// as many as the room holds.
func (r *Room) clearSeats() {
	spare := r.maxGuests
	for i, s := range slices.Backward(r.seats) {
		switch {
		case s.visit != nil, r.dealing, r.round != nil && r.round.entries[s] != nil, r.isClaimed(s):
		case (s.played || r.locked || r.isBarred(s.given)) && spare > 0:
			spare--
		default:
			r.seats = slices.Delete(r.seats, i, i+1)
		}
	}
}

// remove sends a guest away, and keeps them from coming back as themselves. That bars the name that they gave as well as
// the one that they got, since the same command would give it again.
func (r *Room) remove(s *seat) {
	if s.isHost || !slices.Contains(r.seats, s) {
		return
	}
	r.barredNames = append(r.barredNames[max(len(r.barredNames)-maxBarred, 0):], s.name, s.given)
	if s.ticket != "" {
		r.barredTickets = append(r.barredTickets[max(len(r.barredTickets)-maxBarred, 0):], s.ticket)
	}
	r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
	if s.visit != nil {
		s.visit.dismiss(removed)
	}
	s.visit, s.removed = nil, true
	r.chooseLeader()
}
