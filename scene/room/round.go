package room

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"typelane/board/game"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/crash"
)

const (
	tick      = time.Second / engine.TicksPerSecond
	countdown = 3 * time.Second
	// Once somebody has finished a sprint, the others get as long again, and at least minGrace.
	minGrace = 30 * time.Second
	// A round waits maxAbsence for players who have all dropped. A quiz waits longer, since marks depend on it.
	maxAbsence     = time.Minute
	maxQuizAbsence = 5 * time.Minute
	// checkpointGap is how often the answers to a quiz are handed to the disk.
	checkpointGap = time.Second
)

// round is one game, played by everybody at once. All but the last fields never change.
type round struct {
	number int
	mode   game.Mode
	title  string
	rules  []string
	quiz   bool
	// questions is what the marks of a quiz are out of.
	questions int
	start     time.Time
	// fresh returns the game as it is before its first tick.
	fresh func() (*board.Game, error)

	// The room's lock guards these.
	entries            map[*seat]*entry
	order              []*entry
	deadline, lastSeen time.Time
	checkpointed       time.Time
	target             int
	mostMissed         []tally
	asked              int
	// over tells that the round has ended. It stays the room's round until its results are on disk.
	over bool
}

type tally struct {
	prompt string
	count  int
}

var errNobodyPlays = errors.New("nobody is here to play")

// startRound deals in the background, since a wordfile may be large.
func (r *Room) startRound() {
	if r.round != nil || r.dealing {
		return
	}
	var players []*seat
	for _, s := range r.seats {
		if s.visit != nil && !s.watching {
			players = append(players, s)
		}
	}
	choice := r.choice
	r.dealing, r.problem = true, nil
	go func() {
		var dealt *round
		var err error
		err = cmp.Or(crash.Guard(func() { dealt, err = r.deal(choice, players) }), err)
		if err != nil && !errors.Is(err, errNobodyPlays) {
			r.house.Report(err)
		}
		r.change(func() {
			if r.dealing, r.problem = false, err; err == nil {
				r.rounds++
				dealt.number, dealt.start = r.rounds, time.Now().Add(countdown)
				dealt.lastSeen, r.round = dealt.start, dealt
			}
		})
	}()
}

func (r *Room) deal(choice Choice, players []*seat) (*round, error) {
	if len(players) == 0 {
		return nil, errNobodyPlays
	}
	setup, err := r.house.Prepare(choice)
	if err != nil {
		return nil, err
	}
	setup.Together = true
	first, err := board.Start(choice.Mode.Name, setup)
	if err != nil {
		return nil, err
	}
	dealt := &round{mode: choice.Mode, title: r.titleOf(choice), quiz: first.Spec().Format == game.Quiz, entries: map[*seat]*entry{}}
	if dealt.quiz {
		dealt.questions = first.Summary().Typing.Questions
	}
	dealt.rules = rulesOf(choice.Mode, dealt.quiz)
	// Copies share their deck, which may be large.
	state, err := first.Save()
	if err != nil {
		return nil, err
	}
	dealt.fresh = func() (*board.Game, error) { return board.Restore(choice.Mode.Name, state, first.Material()) }
	for _, s := range players {
		if err := dealt.add(s, 0); err != nil {
			return nil, err
		}
	}
	return dealt, nil
}

func (o *round) add(s *seat, late time.Duration) error {
	game, err := o.fresh()
	if err != nil {
		return err
	}
	e := &entry{seat: s, late: late, game: game}
	e.standing = standing{seat: s, entry: e}
	o.entries[s], o.order = e, append(o.order, e)
	return nil
}

// joinLate gives a guest the whole of a quiz that is under way, on a clock of their own.
func (r *Room) joinLate(quiz *round, s *seat) {
	if r.round != quiz || quiz.over || quiz.entries[s] != nil || s.visit == nil {
		return
	}
	if err := quiz.add(s, time.Since(quiz.start)); err != nil {
		r.house.Report(err)
	}
}

func (r *Room) titleOf(choice Choice) string {
	title := choice.Mode.Title
	if choice.Mode.Takes(game.Wordfile) {
		if r.offer.Quiz {
			title += " quiz"
		}
		title += " · " + r.offer.Words[choice.Words]
	}
	if choice.Mode.Takes(game.Track) {
		title += " · " + r.offer.Tracks[choice.Track]
	}
	return title
}

// gather is one beat of a round.
func (r *Room) gather() {
	now, current := time.Now(), r.round
	if current.over {
		return
	}
	var active, throwers []*entry
	asked := 0
	for _, e := range current.order {
		if !e.standing.done() {
			for range r.follow(e) {
				throwers = append(throwers, e)
			}
		}
		asked += e.standing.Asked
		if !e.standing.done() {
			active = append(active, e)
		}
		if !e.standing.done() && !e.standing.away {
			current.lastSeen = now
		}
	}
	current.throw(throwers, active)
	if current.quiz && now.After(current.start) && now.Sub(current.checkpointed) >= checkpointGap {
		current.checkpointed = now
		for _, e := range active {
			_ = e.use(current.start, func(game *board.Game, _ bool) { r.house.Checkpoint(game, e.seat.name) }) // the next beat finds it stopped
		}
	}
	if current.quiz && asked != current.asked {
		current.asked, current.mostMissed = asked, current.tallyMisses()
	}
	if current.ends(now, active) {
		r.endRound()
	}
}

// follow brings a player's standing up to date, and records their game if it has ended. It returns the words that they
// have thrown since the last call.
func (r *Room) follow(e *entry) (throws int) {
	current, s := r.round, &e.standing
	if e.seat.removed {
		e.stop()
	}
	s.away = e.seat.visit == nil
	e.hold(current.start, s.away && current.waitsForTheAbsent())
	read := func(game *board.Game, live bool) {
		throws, s.Standing, s.ticks = game.TakeThrows(), game.Standing(), e.ticks
		if live {
			return
		}
		e.summary = game.Summary()
		s.pasted = e.summary.Typing != nil && e.summary.Typing.Pasted
		s.fate = fateOf(game.Over(), current.over, s.away)
		if time.Now().After(current.start) {
			r.house.Record(game, e.seat.name, s.fate == droppedOut || s.fate == cutShort && (current.quiz || r.closed))
			e.seat.played = true
		}
	}
	if err := e.use(current.start, read); err != nil {
		r.house.Report(err)
		_ = e.use(current.start, read) // the game is stopped now, and what it holds may still be readable
		s.fate = droppedOut
	}
	if current.deadline.IsZero() && current.startsDeadline(*s) {
		current.deadline = time.Now().Add(max(time.Since(current.start), minGrace))
	}
	return throws
}

// waitsForTheAbsent reports whether a game's clock stops while its player is away. It does in a quiz whose questions would
// otherwise go by unseen.
func (o *round) waitsForTheAbsent() bool { return o.quiz && !isSprint(o.mode) }

func isSprint(mode game.Mode) bool { return !mode.LastStanding && !mode.Takes(game.Track) }

// bySpeed reports whether the round is a sprint in which speed decides.
func (o *round) bySpeed() bool { return !o.quiz && isSprint(o.mode) }

// throw passes each word to the next rival in turn, so that nobody is ganged up on.
func (o *round) throw(throwers, active []*entry) {
	for _, from := range throwers {
		for range active {
			o.target = (o.target + 1) % len(active)
			if to := active[o.target]; to != from {
				_ = to.use(o.start, func(game *board.Game, _ bool) { game.Receive(from.seat.name) }) // the next beat finds it stopped
				break
			}
		}
	}
}

func (o *round) ends(now time.Time, active []*entry) bool {
	lastOne := len(active) == 1 && len(o.order) > 1 && o.mode.LastStanding && !o.quiz
	deserted := now.Sub(o.lastSeen) > either(o.quiz, maxQuizAbsence, maxAbsence)
	return len(active) == 0 || lastOne || !o.deadline.IsZero() && now.After(o.deadline) || deserted
}

func (o *round) tallyMisses() []tally {
	const shown = 8
	counts := map[string]int{}
	for _, e := range o.order {
		_ = e.use(o.start, func(game *board.Game, _ bool) { // the next beat finds it stopped
			for _, miss := range game.Summary().Typing.Missed {
				counts[miss.Prompt]++
			}
		})
	}
	var tallies []tally
	for _, prompt := range slices.Sorted(maps.Keys(counts)) {
		tallies = append(tallies, tally{prompt, counts[prompt]})
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return b.count - a.count })
	return tallies[:min(len(tallies), shown)]
}

// stopGames ends and records the games that are still on.
func (r *Room) stopGames() {
	r.round.over = true
	for _, e := range r.round.order {
		if !e.standing.done() {
			e.stop()
			r.follow(e)
		}
	}
}

// endEarly ends a round for everybody, unless it has ended by itself.
func (r *Room) endEarly(current *round) {
	if r.round != current {
		return
	}
	r.gather()
	if !current.over {
		r.endRound()
	}
}

// endRound shows the outcome only once the results are on disk, since a host who sees the podium may switch off.
func (r *Room) endRound() {
	ended := r.round
	r.stopGames()
	r.running.Go(func() {
		r.house.Wait()
		r.change(func() {
			r.last, r.round = ended.award(), nil
			r.clearSeats()
		})
	})
}
