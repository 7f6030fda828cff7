package store

import (
	"context"

	"typelane/persist/history"
)

// Ruling is the change that accepts an answer to a quiz, or takes that back.
type Ruling struct{ history.Ruling }

// Kind implements [Change].
func (*Ruling) Kind() string { return "ruling" }

// Describe implements [Change].
func (*Ruling) Describe(s *Store) (what, path string) { return "the change of marks", s.Dirs.Rulings() }

// Valid implements [Change].
func (c *Ruling) Valid(*Store) bool { return c.Ruling.Valid() }

// Apply implements [Change].
func (c *Ruling) Apply(s *Store) error {
	return s.WithLockLimit(func(ctx context.Context) error { return history.AddRuling(ctx, s.Dirs.Rulings(), c.Ruling) })
}
