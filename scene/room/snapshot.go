package room

import "slices"

// snapshot is the room as it was at one moment. It never changes, so it is read with no lock.
type snapshot struct {
	// people are those who are there, with the most points first.
	people          []person
	leader          *seat
	choice          Choice
	locked, dealing bool
	problem         error
	// requests are the claims that the host may grant.
	requests []request
	round    *round
	// saving tells that the round is over, and its results are on their way to the disk.
	saving bool
	// Of the round's players, done have ended their games.
	players, done int
	// standings has the round's players, the best first, and places the index of each.
	standings []standing
	places    map[*seat]int
	// missed has the prompts of a quiz that were most often missed so far.
	missed []tally
	last   *outcome
}

// entryOf returns somebody's game in the round, or nil.
func (s *snapshot) entryOf(who *seat) *entry {
	if place, plays := s.places[who]; plays {
		return s.standings[place].entry
	}
	return nil
}

type person struct {
	*seat
	points   int
	watching bool
}

func (r *Room) publish() {
	s := &snapshot{leader: r.leader, choice: r.choice, locked: r.locked, dealing: r.dealing, problem: r.problem, round: r.round, last: r.last}
	for _, seat := range r.seats {
		if seat.visit != nil {
			s.people = append(s.people, person{seat, seat.points, seat.watching})
		}
	}
	slices.SortStableFunc(s.people, func(a, b person) int { return b.points - a.points })
	for _, c := range r.claims {
		s.requests = append(s.requests, c.requests()...)
	}
	if r.round != nil {
		s.standings, s.missed, s.saving = r.round.standings(), r.round.mostMissed, r.round.over
		s.players, s.places = len(s.standings), make(map[*seat]int, len(s.standings))
		for i, standing := range s.standings {
			s.places[standing.seat] = i
			if standing.done() {
				s.done++
			}
		}
	}
	r.shown.Store(s)
}
