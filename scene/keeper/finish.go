package keeper

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"typelane/board/game"

	"typelane/board"
	"typelane/engine"
	"typelane/persist/history"
)

// Finish records a game that is over and deletes its save, in the background. Once the result is stored, it
// calls placed from there.
func (s *Keeper) Finish(g *Game, now time.Time, placed func(history.Standing)) {
	summary := g.Summary()
	record := recordOf(g, now)
	s.Learn(g, now)
	s.moveBookmark(g)
	s.offer(record.Mode, nil)
	s.Later(func() {
		if own, _ := s.saveOf(record.Mode, g.ID); g.outdatedBy(own) {
			g.branch()
		}
		record.ID = g.ID
		s.setUnsaved(record.Mode, failedSave{})
		if summary.Course != "" && summary.Ghost.Valid() && record.Ranked() {
			s.submit(&ghostChange{keyOf(g.player, summary.Course, summary.Variant), summary.Ghost})
		}
		result := resultOf(record, summary.Typing, placed)
		result.FirstID = g.FirstID
		s.submit(result)
	})
}

// Abandon is for a game that is given up for another. What it has taught is kept, and a quiz is recorded as it stands.
func (s *Keeper) Abandon(g *Game, now time.Time) {
	s.Learn(g, now)
	if g.Spec().Format == game.Quiz {
		s.Record(g, now, true)
	}
}

// Record adds a game to the history and to nothing else, in the background. It is for any goroutine.
func (s *Keeper) Record(g *Game, now time.Time, abandoned bool) {
	record, typing := recordOf(g, now), g.Summary().Typing
	s.Later(func() {
		record.ID, record.Abandoned = g.ID, record.Abandoned || abandoned
		s.submit(resultOf(record, typing, nil))
	})
}

func recordOf(g *Game, now time.Time) history.Record {
	summary := g.Summary()
	round := func(n float64) float64 { return math.Round(n*100) / 100 }
	record := history.Record{
		Time: now.Truncate(time.Second), Mode: g.Mode().Name, Source: summary.Source, Player: g.player, Score: summary.Score,
		Seconds: round(float64(summary.Ticks) / engine.TicksPerSecond), Pace: summary.Pace, Length: summary.Length,
		Wave: summary.Wave, Variant: summary.Variant, Abandoned: summary.WalkedAway,
	}
	if t := summary.Typing; t != nil {
		record.WPM, record.RawWPM = round(t.WPM), round(t.RawWPM)
		record.Accuracy, record.Consistency = round(t.Accuracy), round(t.Consistency)
		record.Asked, record.Right, record.Hinted, record.WrongTries = t.Asked, t.Right, t.Hinted, t.WrongTries
		record.Pasted, record.Idle, record.Questions = t.Pasted, t.Idle, t.Questions
	}
	return record
}

func resultOf(record history.Record, typing *game.Typing, placed func(history.Standing)) *resultChange {
	c := &resultChange{Game: history.Game{Record: record}, placed: placed}
	if typing != nil {
		for _, a := range typing.Answers {
			c.Answers = append(c.Answers, history.Answer{
				Time: record.Time, Player: record.Player, Source: record.Source, Prompt: a.Prompt, Typed: a.Typed, Verdict: a.Verdict,
			})
		}
	}
	return c
}

// resultChange adds a finished game to the history, and deletes its save.
type resultChange struct {
	history.Game
	placed func(history.Standing)
}

func (c *resultChange) describe(s *Keeper) (what, path string) { return "the result", s.dirs.History() }

func (c *resultChange) valid() bool { return isMode(c.Mode) && c.ID != "" && !c.Time.IsZero() }

func (c *resultChange) apply(s *Keeper) error {
	err := s.withLockLimit(func(ctx context.Context) error { return history.Add(ctx, s.dirs, c.Game) })
	if err != nil {
		return err
	}
	// The save is deleted last. If a kill leaves it, the game can be finished again, and its ID keeps it from counting twice.
	err = s.removeSave(c.Mode, c.ID)
	if c.placed != nil {
		c.placed(s.rank(c.Record))
		c.placed = nil
	}
	return err
}

// rank reads the whole history, so it comes after the writes, holds no lock, and is only for a result that is shown.
func (s *Keeper) rank(game history.Record) history.Standing {
	standing, warning, err := history.Rank(s.dirs.History(), game)
	if warning != "" {
		err = errors.New(warning)
	}
	if err != nil {
		s.report(err)
	}
	return standing
}

// awaitsResult reports whether a game is over, but keeps its save because its result is still pending.
func (s *Keeper) awaitsResult(id string) bool {
	return slices.ContainsFunc(s.pendingChanges(), func(p *pendingChange) bool {
		result, ok := p.change.(*resultChange)
		return ok && result.ID == id
	})
}

func isMode(name string) bool { return slices.Contains(board.ModeNames(), name) }
