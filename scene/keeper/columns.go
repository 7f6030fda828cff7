package keeper

import (
	"context"
	"fmt"

	"typelane/wordfiles"
)

// RememberColumns stores how a wordfile is to be read, in the background.
func (s *Keeper) RememberColumns(nameOrPath string, reading wordfiles.Options) {
	s.Later(func() { s.submit(&columnsChange{s.Library().Absolute(nameOrPath), reading}) })
}

// columnsChange replaces the choice for one wordfile.
type columnsChange struct {
	Wordfile string            `json:"wordfile"`
	Reading  wordfiles.Options `json:"reading"`
}

func (c *columnsChange) describe(s *Keeper) (what, path string) {
	return "the choice of columns", s.dirs.Columns()
}

func (c *columnsChange) valid() bool { return c.Wordfile != "" }

func (c *columnsChange) apply(s *Keeper) error {
	source, gone := s.Library().Find(c.Wordfile)
	if gone != nil {
		return nil //nolint:nilerr // there is nothing left to remember it for
	}
	return s.withLockLimit(func(ctx context.Context) error {
		keptAt, err := s.Library().Remember(ctx, source, c.Reading)
		if keptAt != "" {
			s.report(fmt.Errorf("%s could not be read. It is kept as %s", s.dirs.Columns(), keptAt))
		}
		return err
	})
}
