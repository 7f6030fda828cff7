package match

import (
	"cmp"
	"slices"

	"typelane/board/game"
	"typelane/wordfiles"
)

// prizes are the points for the first places. Whoever else has scored gets one.
var prizes = [...]int{10, 7, 5, 4, 3, 2}

// realFinishPercent is how much of a sprint's text must be right for its end to count as a finish.
const realFinishPercent = 75

// Ranking is what decides the places of a round.
type Ranking int

// The rankings. BySpeed is for a sprint, whose score is its speed, and ByMark for a quiz in any mode.
const (
	ByScore Ranking = iota
	BySpeed
	BySurvival
	ByMark
)

func rankingOf(mode game.Mode, spec game.Spec) Ranking {
	switch {
	case spec.Format == game.Quiz:
		return ByMark
	case mode.LastStanding:
		return BySurvival
	case mode.Format == game.Sprint:
		return BySpeed
	}
	return ByScore
}

// Status tells whether a contestant's game has ended, and how.
type Status int

const (
	// Playing is still on.
	Playing Status = iota
	// Finished has come to its own end, which in Fly or Fall is that the player is out.
	Finished
	// CutShort was still being played when the round ended.
	CutShort
	// DroppedOut was given up, or ended while its player was away.
	DroppedOut
)

func finalStatus(gameOver, roundOver, away bool) Status {
	switch {
	case away:
		return DroppedOut
	case gameOver:
		return Finished
	case roundOver:
		return CutShort
	}
	return DroppedOut
}

// Scorecard is how a contestant was doing at one moment.
type Scorecard struct {
	Seat *Seat
	game.Standing
	// Ticks is how long they have played.
	Ticks        int
	Status       Status
	Pasted, Away bool
}

// Done reports whether the game has ended.
func (s Scorecard) Done() bool { return s.Status != Playing }

// Survives reports whether the game was still on at that moment, or when the round ended.
func (s Scorecard) Survives() bool { return s.Status == Playing || s.Status == CutShort }

// Placed reports whether the contestant takes a place.
func (s Scorecard) Placed() bool { return s.Status != DroppedOut && !s.Pasted }

// Scored reports whether the contestant has anything to show.
func (s Scorecard) Scored() bool { return s.Score > 0 || s.Right > 0 }

// Outcome is how a round went.
type Outcome struct {
	Round *Round
	// Results has the best first, and those who take no place last.
	Results    []Result
	MostMissed []MissCount
	// ShowsAnswers tells that the host has released the answers of a quiz.
	ShowsAnswers bool
}

// Result is one contestant's part of an outcome.
type Result struct {
	Scorecard
	Missed []wordfiles.Entry
	// Place is as in Round.Places.
	Place int
	// Points were won in this round, and TotalPoints in the whole match.
	Points, TotalPoints int
}

// startsDeadline reports whether a contestant has really finished a sprint. Junk reaches the end of the text sooner than
// anybody can type it, and must not cut the others off.
func (r *Round) startsDeadline(s Scorecard) bool {
	return r.Ranking == BySpeed && s.Status == Finished && !s.Pasted && 100*s.Right >= realFinishPercent*s.Asked
}

// compare puts the better of two scorecards first.
func (r *Round) compare(a, b Scorecard) int {
	switch {
	case a.Placed() != b.Placed():
		return trueFirst(a.Placed(), b.Placed())
	case r.Ranking == ByMark:
		return b.Right - a.Right
	case r.Ranking == BySurvival && (!a.Survives() || !b.Survives()):
		return cmp.Or(trueFirst(a.Survives(), b.Survives()), b.Ticks-a.Ticks, b.Score-a.Score)
	}
	return b.Score - a.Score
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// leaderboard returns the scorecards, the best first. A quiz leaves out those who were removed, since a name that has
// been freed would stand there twice.
func (r *Round) leaderboard() []Scorecard {
	cards := make([]Scorecard, 0, len(r.contestants))
	for _, c := range r.contestants {
		if !r.IsQuiz() || !c.seat.removed || !c.card.Done() {
			cards = append(cards, c.card)
		}
	}
	slices.SortStableFunc(cards, r.compare)
	return cards
}

// Places returns the place of each card on a leaderboard, from 1, or 0 for none. Those who tie share one.
func (r *Round) Places(cards []Scorecard) []int {
	places := make([]int, len(cards))
	for i, card := range cards {
		switch {
		case !card.Placed():
		case i > 0 && r.compare(cards[i-1], card) == 0:
			places[i] = places[i-1]
		default:
			places[i] = i + 1
		}
	}
	return places
}

// award places the contestants of a round that is over, and adds their points to their seats.
func (r *Round) award() *Outcome {
	outcome := &Outcome{Round: r, MostMissed: r.mostMissed}
	cards := r.leaderboard()
	for i, place := range r.Places(cards) {
		card := cards[i]
		result := Result{Scorecard: card, Missed: r.bySeat[card.Seat].missed, Place: place}
		switch {
		case r.IsQuiz(), !card.Placed(), !card.Scored():
		case result.Place <= len(prizes):
			result.Points = prizes[result.Place-1]
		default:
			result.Points = 1
		}
		card.Seat.points += result.Points
		result.TotalPoints = card.Seat.points
		outcome.Results = append(outcome.Results, result)
	}
	return outcome
}
