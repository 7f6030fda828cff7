package keeper

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"typelane/persist"
	"typelane/persist/store"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/library"
)

// ErrPending is matched by the error of a word that could not be written yet. The store reports it and tries again.
var ErrPending = errors.New("not written yet")

// An Addition is what is to be added to a wordfile: an Amendment, or else Rows, or else an Entry.
type Addition struct {
	Wordfile  string          `json:"wordfile"`
	Amendment *edit.Amendment `json:"amendment,omitempty"`
	Rows      string          `json:"rows,omitempty"`
	// Pasted says that the Rows are laid out as the list's own are. Otherwise each starts with its prompt.
	Pasted bool            `json:"pasted,omitempty"`
	Entry  wordfiles.Entry `json:"entry"`
}

// Add makes an addition in the background. From there it asks reading how the file is to be read, and calls done after
// the first try.
func (k *Keeper) Add(a Addition, reading func() wordfiles.Options, done func(library.Added, error)) {
	k.Later(func() {
		a.Wordfile = k.Library().Own(a.Wordfile)
		c := &wordChange{a, reading(), done}
		k.SubmitNow(c)
		c.answer(library.Added{}, ErrPending) // It may have had to queue behind a word that failed.
	})
}

// wordChange makes an addition.
type wordChange struct {
	Addition
	Reading wordfiles.Options `json:"reading"`
	done    func(library.Added, error)
}

func (*wordChange) Kind() string { return "word" }

func (c *wordChange) Describe(*store.Store) (what, path string) {
	switch {
	case c.Amendment != nil:
		return fmt.Sprintf("the answer to %.40q", c.Amendment.Shown), c.Wordfile
	case c.Rows != "":
		return fmt.Sprintf("the rows %.40q", c.Rows), c.Wordfile
	}
	return fmt.Sprintf("the word %.40q", c.Entry.Prompt), c.Wordfile
}

func (c *wordChange) Valid(*store.Store) bool { return c.Wordfile != "" }

func (c *wordChange) Apply(s *store.Store) error {
	var added library.Added
	err := s.WithLockLimit(func(ctx context.Context) (err error) {
		switch {
		case c.Amendment != nil:
			added.Source, err = LibraryIn(s.Dirs).Amend(ctx, c.Wordfile, *c.Amendment, c.Reading)
		case c.Pasted:
			added, err = LibraryIn(s.Dirs).Paste(ctx, c.Wordfile, c.Rows, c.Reading)
		case c.Rows != "":
			added, err = LibraryIn(s.Dirs).AddRows(ctx, c.Wordfile, c.Rows, c.Reading)
		default:
			added.Source, err = LibraryIn(s.Dirs).Add(ctx, c.Wordfile, c.Entry, c.Reading)
		}
		return err
	})
	switch {
	case mayPass(err) && (c.Amendment == nil || !errors.Is(err, fs.ErrNotExist)): // An amendment waits for no file that has gone.
		return err
	case c.done == nil && !errors.Is(err, edit.ErrDuplicate):
		what, _ := c.Describe(s)
		s.ReportFailure(what, err)
	}
	c.answer(added, err)
	return nil
}

// answer calls done, the first time only.
func (c *wordChange) answer(added library.Added, err error) {
	if done := c.done; done != nil {
		c.done = nil
		done(added, err)
	}
}

// mayPass tells trouble with the disk from a refusal of the entry or the name, which no second try would change.
func mayPass(err error) bool {
	if code, ok := errors.AsType[syscall.Errno](err); ok {
		return code != syscall.ENAMETOOLONG && code != syscall.EINVAL
	}
	return errors.Is(err, persist.ErrLocked)
}
