package room

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/crash"
)

const (
	tick      = time.Second / engine.TicksPerSecond
	countdown = 3 * time.Second
	// Once somebody has finished a sprint, the others get as long again, and at least minGrace.
	minGrace = 30 * time.Second
	// A round waits maxAbsence for players who have all dropped.
	maxAbsence = time.Minute
)

// prizes are the points for the first places. Whoever else has scored gets one.
var prizes = [...]int{10, 7, 5, 4, 3, 2}

// round is one game, played by everybody at once. All but the last fields never change.
type round struct {
	number int
	mode   board.Mode
	title  string
	rules  []string
	quiz   bool
	start  time.Time
	// fresh returns the game as it is before its first tick.
	fresh func() (*board.Game, error)

	// The room's lock guards these.
	entries            map[*seat]*entry
	order              []*entry
	deadline, lastSeen time.Time
	target             int
	mostMissed         []tally
	asked              int
	// over tells that the round has ended, so whoever was still playing has played to its end.
	over bool
}

// entry is one player's game.
type entry struct {
	seat *seat
	// late is how long after the round this game began.
	late time.Duration

	mutex sync.Mutex
	game  *board.Game
	ticks int
	// stopped tells that the game was ended before it was over.
	stopped bool

	// The room's lock guards these. They are as of the last beat.
	standing standing
	recorded bool
}

// standing is where a player is in a round.
type standing struct {
	seat  *seat
	entry *entry
	board.Standing
	ticks int
	// done tells that their game has ended, and finished that it did so by its own rules.
	done, finished, pasted bool
	away                   bool
}

type tally struct {
	prompt string
	count  int
}

// outcome is how a round went.
type outcome struct {
	number  int
	title   string
	quiz    bool
	mode    board.Mode
	results []result
	missed  []tally
}

type result struct {
	standing
	summary     board.Summary
	won, points int
}

// use brings the game up to the room's clock, and calls work with it. A panic in either ends only this game.
func (e *entry) use(start time.Time, work func(game *board.Game, live bool)) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	err := crash.Guard(func() {
		for due := int((time.Since(start) - e.late) / tick); e.ticks < due && !e.stopped && !e.game.Over(); e.ticks++ {
			e.game.Step()
		}
		work(e.game, !e.stopped && !e.game.Over())
	})
	e.stopped = e.stopped || err != nil
	return err
}

func (e *entry) giveUp() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.stopped = true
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
	dealt := &round{mode: choice.Mode, title: r.titleOf(choice), quiz: first.Summary().Length == "once", entries: map[*seat]*entry{}}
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
	if r.round != quiz || quiz.entries[s] != nil || s.visit == nil {
		return
	}
	if err := quiz.add(s, time.Since(quiz.start)); err != nil {
		r.house.Report(err)
	}
}

func (r *Room) titleOf(choice Choice) string {
	title := choice.Mode.Title
	if choice.Mode.Takes(board.Wordfile) {
		if r.offer.Quiz {
			title += " quiz"
		}
		title += " · " + r.offer.Words[choice.Words]
	}
	if choice.Mode.Takes(board.Track) {
		title += " · " + r.offer.Tracks[choice.Track]
	}
	return title
}

// gather is one beat of a round.
func (r *Room) gather() {
	now, current := time.Now(), r.round
	var playing, throwers []*entry
	asked := 0
	for _, e := range current.order {
		if !e.recorded {
			throwers = r.visitEntry(e, throwers)
		}
		e.standing.away, asked = e.seat.visit == nil, asked+e.standing.Asked
		if !e.standing.done {
			playing = append(playing, e)
		}
		if !e.standing.done && !e.standing.away {
			current.lastSeen = now
		}
	}
	current.throw(throwers, playing)
	if current.quiz && asked != current.asked {
		current.asked, current.mostMissed = asked, current.tallyMisses()
	}
	if current.ends(now, playing) {
		r.endRound()
	}
}

// visitEntry reads a game, and records it if it has ended. It adds the entry to throwers once for each word thrown.
func (r *Room) visitEntry(e *entry, throwers []*entry) []*entry {
	current := r.round
	err := e.use(current.start, func(game *board.Game, live bool) {
		for range game.TakeThrows() {
			throwers = append(throwers, e)
		}
		e.standing.Standing, e.standing.ticks, e.standing.done, e.standing.finished = game.Standing(), e.ticks, !live, game.Over()
		if live {
			return
		}
		typed := game.Summary().Typing
		e.standing.pasted = typed != nil && typed.Pasted
		// A quiz that the round's end cuts short is marked too, or one right answer of twenty would read as 1/1.
		r.house.Record(game, e.seat.name, !game.Over() && (!current.over || current.quiz))
	})
	if err != nil {
		r.house.Report(err)
		e.standing.done = true
	}
	e.recorded = e.standing.done
	if e.standing.finished && !e.standing.pasted && current.deadline.IsZero() && current.isSprint() {
		current.deadline = time.Now().Add(max(time.Since(current.start), minGrace))
	}
	return throwers
}

func (o *round) isSprint() bool { return !o.quiz && !o.mode.LastStanding && !o.mode.Takes(board.Track) }

// throw passes each word to the next rival in turn, so that nobody is ganged up on.
func (o *round) throw(throwers, playing []*entry) {
	for _, from := range throwers {
		for range playing {
			o.target = (o.target + 1) % len(playing)
			if to := playing[o.target]; to != from {
				_ = to.use(o.start, func(game *board.Game, _ bool) { game.Receive(from.seat.name) }) // the next beat finds it stopped
				break
			}
		}
	}
}

func (o *round) ends(now time.Time, playing []*entry) bool {
	lastOne := len(playing) == 1 && len(o.order) > 1 && o.mode.LastStanding && !o.quiz
	return len(playing) == 0 || lastOne || !o.deadline.IsZero() && now.After(o.deadline) || now.Sub(o.lastSeen) > maxAbsence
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

// compare puts the better of two standings first.
func (o *round) compare(a, b standing) int {
	first := func(a, b bool) int { return either(b, 1, 0) - either(a, 1, 0) }
	switch {
	case a.pasted != b.pasted:
		return first(b.pasted, a.pasted)
	case o.quiz:
		return cmp.Or(b.Right-a.Right, first(a.finished, b.finished), a.ticks-b.ticks)
	case o.mode.LastStanding:
		return cmp.Or(first(!a.done, !b.done), either(a.done, b.ticks-a.ticks, 0), b.Score-a.Score)
	case o.isSprint() && !a.finished && !b.finished:
		return b.Progress - a.Progress
	case o.isSprint():
		return cmp.Or(first(a.finished, b.finished), b.Score-a.Score)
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

// endRound ranks the players as they stand, and then stops and records those who are still playing.
func (r *Room) endRound() {
	ended := r.round
	ended.over = true
	r.last = &outcome{number: ended.number, title: ended.title, quiz: ended.quiz, mode: ended.mode, missed: ended.mostMissed}
	for place, s := range ended.standings() {
		e, res := ended.entries[s.seat], result{standing: s}
		if e.giveUp(); !e.recorded {
			r.visitEntry(e, nil)
		}
		_ = e.use(ended.start, func(game *board.Game, _ bool) { res.summary = game.Summary() }) // it was reported when it broke
		switch {
		case s.pasted, s.Score == 0 && s.Right == 0:
		case place > 0 && ended.compare(r.last.results[place-1].standing, s) == 0:
			res.won = r.last.results[place-1].won
		case place < len(prizes):
			res.won = prizes[place]
		default:
			res.won = 1
		}
		s.seat.points += res.won
		res.points = s.seat.points
		r.last.results = append(r.last.results, res)
	}
	r.round = nil
	r.clearSeats()
	r.chooseLeader()
}

// abandon records the games that the closing of the room cuts short.
func (o *round) abandon(house House) {
	for _, e := range o.order {
		if e.giveUp(); !e.recorded && e.ticks > 0 {
			_ = e.use(o.start, func(game *board.Game, _ bool) { house.Record(game, e.seat.name, !game.Over()) }) // nobody is left to tell
		}
	}
}
