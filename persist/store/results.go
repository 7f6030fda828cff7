package store

import (
	"context"
	"errors"
	"slices"

	"typelane/persist/history"
)

// Result is the change that adds a game to the history, and deletes its save.
type Result struct {
	history.Game
	// Placed, if set, is called from a job once the result is stored.
	Placed func(history.Placement) `json:"-"`
}

// Finish stores the result of a game that is over and deletes its save, in the background.
func (s *Saves) Finish(g *Game, result *Result) {
	s.offer(g.Mode, nil)
	s.store.Later(func() {
		if own, _ := s.saveOf(g.Mode, g.ID); g.outdatedBy(own) {
			g.branch()
		}
		s.setUnsaved(g.Mode, failedSave{})
		result.ID, result.FirstID = g.ID, g.FirstID
		s.store.SubmitNow(result)
	})
}

// GiveUp stores the result of a game that was left unfinished, in the background.
func (s *Saves) GiveUp(g *Game, result *Result) {
	s.store.Later(func() {
		result.ID = g.ID
		s.store.SubmitNow(result)
	})
}

// Kind implements [Change].
func (*Result) Kind() string { return "result" }

// Describe implements [Change].
func (c *Result) Describe(s *Store) (what, path string) { return "the result", s.Dirs.History() }

// Valid implements [Change].
func (c *Result) Valid(s *Store) bool {
	return slices.Contains(s.Modes, c.Mode) && c.ID != "" && !c.Time.IsZero()
}

// Apply implements [Change].
func (c *Result) Apply(s *Store) error {
	err := s.WithLockLimit(func(ctx context.Context) error { return history.Add(ctx, s.Dirs, c.Game) })
	if err != nil {
		return err
	}
	// The save is deleted last. If a kill leaves it, the game can be finished again, and its ID keeps it from counting twice.
	err = s.Saves.removeSave(c.Mode, c.ID)
	if c.Placed != nil {
		c.Placed(s.rank(c.Record))
		c.Placed = nil
	}
	return err
}

// rank reads the whole history, so it comes after the writes, holds no lock, and is only for a result that is shown.
func (s *Store) rank(game history.Record) history.Placement {
	placement, warning, err := history.Rank(s.Dirs.History(), game)
	if warning != "" {
		err = errors.New(warning)
	}
	if err != nil {
		s.Report(err)
	}
	return placement
}

// awaitsResult reports whether a game is over, but keeps its save because its result is still pending.
func (s *Store) awaitsResult(id string) bool {
	return slices.ContainsFunc(s.pendingChanges(), func(p *pendingChange) bool {
		result, ok := p.Change.(*Result)
		return ok && result.ID == id
	})
}
