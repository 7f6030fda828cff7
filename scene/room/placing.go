package room

import (
	"cmp"
	"slices"

	"typelane/board/game"
)

// prizes are the points for the first places. Whoever else has scored gets one.
var prizes = [...]int{10, 7, 5, 4, 3, 2}

// realFinishPercent is how much of a sprint's text must be right for its end to count as a finish.
const realFinishPercent = 75

// fate is how a player's game has ended.
type fate int

const (
	playing fate = iota
	// finished has come to its own end, which in Fly or Fall is that the player is out.
	finished
	// cutShort was still being played when the round ended.
	cutShort
	// droppedOut was given up, or ended while its player was away.
	droppedOut
)

func fateOf(gameOver, roundOver, away bool) fate {
	switch {
	case away:
		return droppedOut
	case gameOver:
		return finished
	case roundOver:
		return cutShort
	}
	return droppedOut
}

// standing is where a player is in a round.
type standing struct {
	seat  *seat
	entry *entry
	game.Standing
	ticks        int
	fate         fate
	pasted, away bool
}

func (s standing) done() bool { return s.fate != playing }

// placed reports whether the player takes a place.
func (s standing) placed() bool { return s.fate != droppedOut && !s.pasted }

func (s standing) scored() bool { return s.Score > 0 || s.Right > 0 }

// outcome is how a round went.
type outcome struct {
	number    int
	title     string
	quiz      bool
	questions int
	mode      game.Mode
	// results has the best first, and those who take no place last.
	results []result
	missed  []tally
}

type result struct {
	standing
	summary game.Summary
	// place counts from 1, and is 0 for none.
	place       int
	won, points int
}

// startsDeadline reports whether a player has really finished a sprint. Junk reaches the end of the text sooner than anybody
// can type it, and must not cut the others off.
func (o *round) startsDeadline(s standing) bool {
	return o.bySpeed() && s.fate == finished && !s.pasted && 100*s.Right >= realFinishPercent*s.Asked
}

// compare puts the better of two standings first. The score of a sprint is its speed.
func (o *round) compare(a, b standing) int {
	first := func(a, b bool) int { return either(b, 1, 0) - either(a, 1, 0) }
	switch {
	case a.placed() != b.placed():
		return first(a.placed(), b.placed())
	case o.quiz:
		return cmp.Or(b.Right-a.Right, first(a.fate == finished, b.fate == finished), a.ticks-b.ticks)
	case o.mode.LastStanding:
		stands := func(s standing) bool { return s.fate == playing || s.fate == cutShort }
		return cmp.Or(first(stands(a), stands(b)), either(stands(a), 0, b.ticks-a.ticks), b.Score-a.Score)
	}
	return b.Score - a.Score
}

func (o *round) standings() []standing {
	all := make([]standing, len(o.order))
	for i, e := range o.order {
		all[i] = e.standing
	}
	slices.SortStableFunc(all, o.compare)
	return all
}

// award places the players of a round that is over, and adds their points to their seats.
func (o *round) award() *outcome {
	ended := &outcome{number: o.number, title: o.title, quiz: o.quiz, questions: o.questions, mode: o.mode, missed: o.mostMissed}
	for i, s := range o.standings() {
		r := result{standing: s, summary: s.entry.summary, place: either(s.placed(), i+1, 0)}
		switch {
		case o.quiz, !s.placed(), !s.scored():
		case i > 0 && o.compare(ended.results[i-1].standing, s) == 0:
			r.won = ended.results[i-1].won
		case i < len(prizes):
			r.won = prizes[i]
		default:
			r.won = 1
		}
		s.seat.points += r.won
		r.points = s.seat.points
		ended.results = append(ended.results, r)
	}
	return ended
}
