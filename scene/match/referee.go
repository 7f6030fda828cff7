package match

import (
	"cmp"
	"errors"
	"time"

	"typelane/board"
	"typelane/engine/crash"
)

// checkpointInterval is how often the answers to a quiz are handed to the disk.
const checkpointInterval = time.Second

// ErrNoPlayers is why a round cannot start when everybody watches.
var ErrNoPlayers = errors.New("nobody is here to play")

// startRound deals in the background, since a wordfile may be large.
func (m *Match) startRound() {
	if m.round != nil || m.dealing {
		return
	}
	var players []*Seat
	for _, s := range m.seats {
		if s.visit != nil && !s.watching {
			players = append(players, s)
		}
	}
	if len(players) == 0 {
		m.dealErr = ErrNoPlayers
		return
	}
	m.dealing, m.dealErr = true, nil
	go m.deal(m.choice, players)
}

// deal makes a round without the lock, and then starts it. One with players has a countdown.
func (m *Match) deal(choice Choice, players []*Seat) {
	var round *Round
	var err error
	panicked := crash.Guard(func() { round, err = newRound(m.backend, choice, m.offer.Seeded, players) })
	err = cmp.Or(panicked, err)
	if err != nil {
		m.backend.Report(err)
	}
	m.change(func() {
		m.dealing, m.dealErr = false, err
		if err == nil {
			m.roundsDealt++
			round.Number, round.Start = m.roundsDealt, time.Now()
			if players != nil {
				round.Start = round.Start.Add(countdown)
			}
			round.lastAttended, m.round = round.Start, round
		}
	})
}

// poll reads every game of the round, passes on the words that were thrown, and ends the round when it is decided.
func (m *Match) poll() {
	now, round := time.Now(), m.round
	if round.over {
		return
	}
	var playing, throwers []*Contestant
	asked := 0
	for _, c := range round.contestants {
		if !c.card.Done() {
			for range m.updateCard(c) {
				throwers = append(throwers, c)
			}
		}
		asked += c.card.Asked
		if c.card.Done() {
			continue
		}
		playing = append(playing, c)
		if !c.card.Away {
			round.lastAttended = now
		}
	}
	for _, from := range throwers {
		round.throw(from, playing)
	}
	if round.IsQuiz() && now.After(round.Start) && now.Sub(round.lastCheckpoint) >= checkpointInterval {
		round.lastCheckpoint = now
		for _, c := range playing {
			c.TryUse(func(game *board.Game) { m.backend.Checkpoint(game, c.seat.Name, round.Start) })
		}
	}
	if round.IsQuiz() && asked != round.asked {
		round.asked, round.mostMissed = asked, round.countMisses()
	}
	if round.shouldEnd(now, len(playing)) {
		m.endRound()
	}
}

// updateCard brings a contestant's scorecard up to date, and records their game if it has ended. It returns how many
// words they have thrown since the last call.
func (m *Match) updateCard(c *Contestant) (throws int) {
	round, card := m.round, &c.card
	card.Away = c.seat.visit == nil
	if !card.Away {
		c.lastThere = time.Now()
	}
	if c.seat.removed || m.offer.IsOpenQuiz() && time.Since(c.lastThere) > maxQuizAbsence {
		c.Stop()
	}
	c.setPaused(card.Away && round.IsQuiz()) // No question may go by unseen.
	read := func(game *board.Game, live bool) {
		throws, card.Standing, card.Ticks = game.TakeThrows(), game.Standing(), c.ticks
		if live {
			return
		}
		if typed := game.Summary().Typing; typed != nil {
			c.missed, card.Pasted = typed.Missed, typed.Pasted
		}
		card.Status = finalStatus(game.Over(), round.over, card.Away)
		if !time.Now().Before(round.Start) {
			abandoned := card.Status == DroppedOut || card.Status == CutShort && (round.IsQuiz() || m.closed)
			m.backend.Record(game, c.seat.Name, round.Start, abandoned)
			c.seat.played = true
		}
	}
	if err := c.Use(read); err != nil {
		m.backend.Report(err)
		_ = c.Use(read) // The game is stopped now, and what it holds may still be readable.
		card.Status = DroppedOut
	}
	if round.deadline.IsZero() && round.startsDeadline(*card) {
		round.deadline = time.Now().Add(max(time.Since(round.Start), minGrace))
	}
	return throws
}

// stopGames ends and records the games that are still on.
func (m *Match) stopGames() {
	m.round.over = true
	for _, c := range m.round.contestants {
		if !c.card.Done() {
			c.Stop()
			m.updateCard(c)
		}
	}
}

// endRound publishes the outcome only once the results are on disk, since a host who sees the podium may switch off.
func (m *Match) endRound() {
	ended := m.round
	m.stopGames()
	m.running.Go(func() {
		m.backend.Wait()
		m.change(func() {
			m.lastOutcome, m.round = ended.award(), nil
			m.pruneSeats()
		})
	})
}
