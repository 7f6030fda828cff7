package match

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"typelane/board"
	"typelane/engine"
)

// Tick is the time of one step of a game.
const Tick = time.Second / engine.TicksPerSecond

const (
	countdown = 3 * time.Second
	// Once somebody has finished a sprint, the others get as long again, and at least minGrace.
	minGrace = 30 * time.Second
	// A round waits maxAbsence for players who have all dropped. A quiz waits for the host to end it, and an open quiz
	// waits maxQuizAbsence for each pupil.
	maxAbsence     = time.Minute
	maxQuizAbsence = time.Hour
)

// Round is one game, played by everybody at once. Its exported fields never change.
type Round struct {
	Choice
	// Number counts from 1.
	Number  int
	Ranking Ranking
	// Questions is what the marks of a quiz are out of.
	Questions int
	// Start is when the countdown ends.
	Start time.Time
	// newGame returns the game as it is before its first tick.
	newGame func() (*board.Game, error)

	// The match's lock guards the rest.
	contestants []*Contestant
	bySeat      map[*Seat]*Contestant
	// deadline is zero until somebody finishes a sprint.
	deadline time.Time
	// lastAttended is when a game that is still on last had its player there.
	lastAttended   time.Time
	lastCheckpoint time.Time
	// lastTarget is the index, among the games that are still on, of the last to be thrown a word.
	lastTarget int
	// mostMissed was counted when the contestants had been asked so many questions in all.
	mostMissed []MissCount
	asked      int
	// over tells that the round has ended. It stays the match's round until its results are on disk.
	over bool
}

// MissCount is how often a prompt of a quiz was missed, by all its contestants together.
type MissCount struct {
	Prompt, Answer string
	Count          int
}

// newRound makes a round whose contestants all get the same game. Unless it is seeded, each has a quiz in their own order.
func newRound(backend Backend, choice Choice, seeded bool, players []*Seat) (*Round, error) {
	setup, err := backend.Prepare(choice)
	if err != nil {
		return nil, err
	}
	setup.Together = true
	first, err := board.Start(choice.Mode.Name, setup)
	if err != nil {
		return nil, err
	}
	r := &Round{Choice: choice, Ranking: rankingOf(choice.Mode, first.Spec()), bySeat: map[*Seat]*Contestant{}}
	if r.IsQuiz() {
		r.Questions = first.Summary().Typing.Questions
	}
	// Copies share their deck, which may be large.
	state, err := first.Save()
	if err != nil {
		return nil, err
	}
	r.newGame = func() (*board.Game, error) {
		game, err := board.Restore(choice.Mode.Name, state, first.Material())
		if err == nil && !seeded {
			game.Reorder(rand.Uint64())
		}
		return game, err
	}
	for _, s := range players {
		if err := r.add(s, 0); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// IsQuiz reports whether the round is a quiz, whose marks are private.
func (r *Round) IsQuiz() bool { return r.Ranking == ByMark }

// add gives a seat a game, whose clock is some time behind the round's.
func (r *Round) add(s *Seat, lag time.Duration) error {
	game, err := r.newGame()
	if err != nil {
		return err
	}
	c := &Contestant{seat: s, round: r, lag: lag, game: game, card: Scorecard{Seat: s}, lastThere: time.Now()}
	r.bySeat[s], r.contestants = c, append(r.contestants, c)
	return nil
}

// throw passes a word to the next rival in turn, so that nobody is ganged up on.
func (r *Round) throw(from *Contestant, playing []*Contestant) {
	for range playing {
		r.lastTarget = (r.lastTarget + 1) % len(playing)
		if to := playing[r.lastTarget]; to != from {
			to.TryUse(func(game *board.Game) { game.Receive(from.seat.Name) })
			return
		}
	}
}

// shouldEnd reports whether the round is decided, out of time or deserted, given how many games are still on. A quiz
// never is, since a pupil may yet come.
func (r *Round) shouldEnd(now time.Time, playing int) bool {
	if r.IsQuiz() {
		return false
	}
	oneSurvives := r.Ranking == BySurvival && playing == 1 && len(r.contestants) > 1
	pastDeadline := !r.deadline.IsZero() && now.After(r.deadline)
	return playing == 0 || oneSurvives || pastDeadline || now.Sub(r.lastAttended) > maxAbsence
}

// countMisses returns the prompts of a quiz that were missed most often.
func (r *Round) countMisses() []MissCount {
	const maxPrompts = 8
	counts := map[string]MissCount{}
	for _, c := range r.contestants {
		missed := c.missed
		if !c.card.Done() {
			c.TryUse(func(game *board.Game) { missed = game.Summary().Typing.Missed })
		}
		for _, miss := range missed {
			counts[miss.Prompt] = MissCount{miss.Prompt, miss.Answers[0], counts[miss.Prompt].Count + 1}
		}
	}
	var misses []MissCount
	for _, prompt := range slices.Sorted(maps.Keys(counts)) {
		misses = append(misses, counts[prompt])
	}
	slices.SortStableFunc(misses, func(a, b MissCount) int { return b.Count - a.Count })
	return misses[:min(len(misses), maxPrompts)]
}
