package store

import (
	"context"
	"errors"
	"fmt"
	"syscall"

	"typelane/persist"
	"typelane/wordfiles"
)

// ErrPending is matched by the error of a word that could not be written yet. The store reports it and tries again.
var ErrPending = errors.New("not written yet")

// AddWord adds an entry to a wordfile in the background, and calls done from there after the first try.
func (s *Store) AddWord(nameOrPath string, entry wordfiles.Entry, reading wordfiles.Options, done func(wordfiles.Source, error)) {
	s.add(&wordChange{Wordfile: nameOrPath, Entry: entry, Reading: reading, done: func(added wordfiles.Added, err error) { done(added.Source, err) }})
}

// AddRows is AddWord for the entries of a text, which are stored in one write.
func (s *Store) AddRows(nameOrPath, rows string, reading wordfiles.Options, done func(wordfiles.Added, error)) {
	s.add(&wordChange{Wordfile: nameOrPath, Rows: rows, Reading: reading, done: done})
}

func (s *Store) add(c *wordChange) {
	s.Later(func() {
		c.Wordfile = s.Library().Own(c.Wordfile)
		s.submit(c)
		c.answer(wordfiles.Added{}, ErrPending) // if it had to queue behind a word that failed
	})
}

// Library returns the player's wordfiles.
func (s *Store) Library() wordfiles.Library {
	return wordfiles.Library{Dir: s.dirs.Wordfiles(), DataDirs: s.dirs.Shared, ChoicesFile: s.dirs.Columns()}
}

// Once makes a write in its turn, and waits for it. It is never tried again, since what it would remove or replace may
// by then be something else.
func (s *Store) Once(write func(ctx context.Context) error) error {
	err, done := ErrUnsaved, make(chan struct{}) // it stays so if the job panics
	s.Later(func() {
		defer close(done)
		s.retry()
		err = s.withLockLimit(write)
	})
	<-done
	return err
}

// wordChange adds to a wordfile: Rows if there are any, or else Entry.
type wordChange struct {
	Wordfile string            `json:"wordfile"`
	Entry    wordfiles.Entry   `json:"entry"`
	Rows     string            `json:"rows,omitempty"`
	Reading  wordfiles.Options `json:"reading"`
	done     func(wordfiles.Added, error)
}

func (c *wordChange) describe(*Store) (what, path string) {
	if c.Rows != "" {
		return fmt.Sprintf("the rows %.40q", c.Rows), c.Wordfile
	}
	return fmt.Sprintf("the word %.40q", c.Entry.Prompt), c.Wordfile
}

func (c *wordChange) valid() bool { return c.Wordfile != "" }

func (c *wordChange) apply(s *Store) error {
	var added wordfiles.Added
	err := s.withLockLimit(func(ctx context.Context) (err error) {
		if c.Rows != "" {
			added, err = s.Library().AddRows(ctx, c.Wordfile, c.Rows, c.Reading)
		} else {
			added.Source, err = s.Library().AddContext(ctx, c.Wordfile, c.Entry, c.Reading)
		}
		return err
	})
	switch {
	case mayPass(err):
		return err
	case c.done == nil && !errors.Is(err, wordfiles.ErrDuplicate):
		what, _ := c.describe(s)
		s.reportFailure(what, err)
	}
	c.answer(added, err)
	return nil
}

// answer calls done, the first time only.
func (c *wordChange) answer(added wordfiles.Added, err error) {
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
