package keeper

import (
	"context"
	"fmt"

	"typelane/persist/store"
	"typelane/wordfiles"
)

// RememberColumns stores how a wordfile is to be read, in the background.
func (k *Keeper) RememberColumns(nameOrPath string, reading wordfiles.Options) {
	k.Submit(&columnsChange{k.Library().Absolute(nameOrPath), reading})
}

// columnsChange replaces the choice for one wordfile.
type columnsChange struct {
	Wordfile string            `json:"wordfile"`
	Reading  wordfiles.Options `json:"reading"`
}

func (*columnsChange) Kind() string { return "columns" }

func (c *columnsChange) Describe(s *store.Store) (what, path string) {
	return "the choice of columns", s.Dirs.Columns()
}

func (c *columnsChange) Valid(*store.Store) bool { return c.Wordfile != "" }

func (c *columnsChange) Apply(s *store.Store) error {
	source, gone := LibraryIn(s.Dirs).Find(c.Wordfile)
	if gone != nil {
		return nil //nolint:nilerr // There is nothing left to remember it for.
	}
	return s.WithLockLimit(func(ctx context.Context) error {
		keptAt, err := LibraryIn(s.Dirs).Remember(ctx, source, c.Reading)
		if keptAt != "" {
			s.Report(fmt.Errorf("%s could not be read. It is kept as %s", s.Dirs.Columns(), keptAt))
		}
		return err
	})
}
