package match

import (
	"slices"
	"strings"

	"typelane/board/game"
)

// Snapshot is a match as one visitor saw it at one moment. It never changes, so it is read with no lock.
type Snapshot struct {
	// Viewer is the seat of that visitor, or nil if they have none yet.
	Viewer *Seat
	// Attendees are those who are there, with the most points first.
	Attendees []Attendee
	// Missing has the names of the class that have nobody there, and no game in the round.
	Missing []string
	// Leader is nil in an open quiz.
	Leader *Seat
	Choice Choice
	Locked bool
	// Dealing tells that a round is being made, and DealErr why the last could not be.
	Dealing bool
	DealErr error
	// Requests are the claims that the host may grant.
	Requests    []Request
	LastOutcome *Outcome
	// outcome is the whole of LastOutcome, by which it is known again.
	outcome *Outcome

	// Round is nil between rounds, and the fields below it are then empty.
	Round *Round
	// Saving tells that the round is over, and its results are on their way to the disk.
	Saving bool
	// Of the round's Contestants, Done have ended their games.
	Contestants, Done int
	// Leaderboard has the best first.
	Leaderboard []Scorecard
	// MostMissed has the prompts of a quiz that were most often missed so far.
	MostMissed []MissCount
	rows       map[*Seat]row
}

// Attendee is a seat whose visitor is there.
type Attendee struct {
	*Seat
	Points   int
	Watching bool
	// Waiting tells that they came after the quiz had begun, and the host has yet to admit them.
	Waiting bool
}

// row is where a contestant is on the leaderboard.
type row struct {
	index      int
	contestant *Contestant
}

// Idle reports whether no game is on, so that only a change of which every visitor is told can alter the snapshot.
func (s *Snapshot) Idle() bool { return s.Done == s.Contestants }

// Self returns the viewer as an attendee.
func (s *Snapshot) Self() Attendee {
	if at := slices.IndexFunc(s.Attendees, func(a Attendee) bool { return a.Seat == s.Viewer }); at >= 0 {
		return s.Attendees[at]
	}
	return Attendee{Seat: s.Viewer}
}

// ShowsPodium reports whether the last outcome is one that the visitor has not closed. Showing its answers makes it new.
func (v *Visit) ShowsPodium(s *Snapshot) bool { return s.outcome != v.Preferences().closedPodium }

// ClosePodium notes that the visitor has finished looking at the last outcome.
func (v *Visit) ClosePodium(s *Snapshot) {
	v.Prefer(func(p *Preferences) { p.closedPodium = s.outcome })
}

// ViewerLeads reports whether the viewer is the leader.
func (s *Snapshot) ViewerLeads() bool { return s.Viewer != nil && s.Viewer == s.Leader }

// ContestantAt returns whoever plays the round in a seat, or nil.
func (s *Snapshot) ContestantAt(seat *Seat) *Contestant { return s.rows[seat].contestant }

// IndexOf returns the index of a seat on the leaderboard, or 0 if it is not there.
func (s *Snapshot) IndexOf(seat *Seat) int { return s.rows[seat].index }

// RivalsOf returns the best contestant, and those who are nearest to a seat's. They are in the order of their names, so
// that their lanes stay put.
func (s *Snapshot) RivalsOf(seat *Seat) game.Rivals {
	const maxRivals = 5
	index := s.IndexOf(seat)
	from := max(min(index-maxRivals/2, len(s.Leaderboard)-maxRivals-1), 0)
	near := slices.Clone(s.Leaderboard[from:min(from+maxRivals+1, len(s.Leaderboard))])
	near[0] = s.Leaderboard[0]
	slices.SortFunc(near, func(a, b Scorecard) int { return strings.Compare(a.Seat.Name, b.Seat.Name) })
	rivals := game.Rivals{Place: index + 1}
	for _, other := range near {
		if other.Seat != seat {
			rivals.Nearest = append(rivals.Nearest, game.Rival{Name: other.Seat.Name, Standing: other.Standing})
		}
	}
	return rivals
}

// publish stores a snapshot of everything, from which each visitor's own is filtered.
func (m *Match) publish() {
	s := &Snapshot{
		Leader: m.leader, Choice: m.choice, Locked: m.locked, Dealing: m.dealing, DealErr: m.dealErr,
		Round: m.round, LastOutcome: m.lastOutcome, Missing: m.missing(),
	}
	for _, seat := range m.seats {
		if seat.visit != nil {
			s.Attendees = append(s.Attendees, Attendee{seat, seat.points, seat.watching, m.round != nil && seat.lateFor == m.round})
		}
	}
	slices.SortStableFunc(s.Attendees, func(a, b Attendee) int { return b.Points - a.Points })
	for _, c := range m.claims {
		s.Requests = append(s.Requests, c.requests()...)
	}
	if m.round != nil {
		s.Leaderboard, s.MostMissed, s.Saving = m.round.leaderboard(), m.round.mostMissed, m.round.over
		s.Contestants, s.rows = len(s.Leaderboard), make(map[*Seat]row, len(s.Leaderboard))
		for i, card := range s.Leaderboard {
			s.rows[card.Seat] = row{i, m.round.bySeat[card.Seat]}
			if card.Done() {
				s.Done++
			}
		}
	}
	m.published.Store(s)
}
