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
	s.Later(func() {
		c := &wordChange{Wordfile: s.library().Absolute(nameOrPath), Entry: entry, Reading: storedReading{Options: reading}, done: done}
		s.submit(c)
		c.answer(wordfiles.Source{}, ErrPending) // if it had to queue behind a word that failed
	})
}

func (s *Store) library() wordfiles.Library {
	return wordfiles.Library{Dir: s.dirs.Wordfiles(), DataDirs: s.dirs.Shared}
}

// wordChange adds an entry to a wordfile.
type wordChange struct {
	Wordfile string          `json:"wordfile"`
	Entry    wordfiles.Entry `json:"entry"`
	Reading  storedReading   `json:"reading"`
	done     func(wordfiles.Source, error)
}

// storedReading is the reader's options as JSON can hold them.
type storedReading struct {
	wordfiles.Options
	// Progress hides the callback of that name from the encoder.
	Progress struct{} `json:",omitzero"`
}

func (c *wordChange) describe(*Store) (what, path string) {
	return fmt.Sprintf("the word %.40q", c.Entry.Prompt), c.Wordfile
}

func (c *wordChange) valid() bool { return c.Wordfile != "" }

func (c *wordChange) apply(s *Store) error {
	var source wordfiles.Source
	err := s.withLockLimit(func(ctx context.Context) (err error) {
		source, err = s.library().AddContext(ctx, c.Wordfile, c.Entry, c.Reading.Options)
		return err
	})
	switch {
	case mayPass(err):
		return err
	case c.done == nil && !errors.Is(err, wordfiles.ErrDuplicate):
		what, _ := c.describe(s)
		s.reportFailure(what, err)
	}
	c.answer(source, err)
	return nil
}

// answer calls done, the first time only.
func (c *wordChange) answer(source wordfiles.Source, err error) {
	if done := c.done; done != nil {
		c.done = nil
		done(source, err)
	}
}

// mayPass tells trouble with the disk from a refusal of the entry or the name, which no second try would change.
func mayPass(err error) bool {
	if code, ok := errors.AsType[syscall.Errno](err); ok {
		return code != syscall.ENAMETOOLONG && code != syscall.EINVAL
	}
	return errors.Is(err, persist.ErrLocked)
}
