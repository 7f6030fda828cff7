package player

import (
	"context"
	"errors"

	"typelane/wordfiles"
)

// Entries is a whole wordfile, for looking through and correcting. Keys wait while it is read or changed.
type Entries struct {
	library *Library
	secrecy func() Secrecy

	// Key is what the options call the wordfile. It becomes the name of the player's copy, if a change makes one.
	Key             string
	Cards           []Card
	Secrecy         Secrecy
	Err             error
	piped, workbook bool
}

// Entries opens a wordfile, and calls read when its cards have been read.
func (l *Library) Entries(key string, read func(count int)) *Entries {
	e := &Entries{library: l, secrecy: l.saves.secrecy(), Key: key}
	l.work.await(func() func() {
		next := e.read(key)
		return func() {
			*e = next
			read(len(next.Cards))
		}
	})
	return e
}

// read runs in the background.
func (e *Entries) read(key string) Entries {
	l := e.library
	next := Entries{library: l, secrecy: e.secrecy, Key: key, Secrecy: e.secrecy(), piped: l.pipedWords.has(key)}
	loaded, err := l.loadAs(key, forList, func(source wordfiles.Source) reading {
		whole := l.readingOf(key, source).options()
		whole.Tags, whole.First, whole.Last = nil, 0, 0
		return reading{flags: whole}
	}, nil)
	if err != nil {
		next.Err = TowardsColumns(next.Secrecy.failure(err))
		return next
	}
	next.workbook = len(loaded.list.Reading.Sheets) > 0
	from := sideOf(loaded.reading.options())
	next.Cards = make([]Card, 0, loaded.list.Len())
	for entry := range loaded.list.All() {
		next.Cards = append(next.Cards, next.Secrecy.card(entry, from))
	}
	return next
}

// Locked tells why a card cannot be changed, or is nil.
func (e *Entries) Locked(card Card) error {
	switch {
	case e.piped && e.library.OnPage():
		return errors.New("this list came in a link, so there is no file to change")
	case e.piped:
		return errors.New("this list came through a pipe, so there is no file to change")
	case e.workbook:
		return errors.New("this list is a workbook, so change it in its own program")
	case e.Secrecy.Hides() && len(card.Answers) > 0:
		return errors.New(e.Secrecy.Reason())
	}
	return nil
}

// Replace puts an entry in the place of the one with a prompt, reads the file again, and calls done.
func (e *Entries) Replace(prompt string, entry wordfiles.Entry, done func(error)) {
	e.change(done, func(ctx context.Context, key string, opts wordfiles.Options) (wordfiles.Source, error) {
		return e.library.wordfiles.Replace(ctx, key, prompt, entry, opts)
	})
}

// Remove is Replace with nothing.
func (e *Entries) Remove(prompt string, done func(error)) {
	e.change(done, func(ctx context.Context, key string, opts wordfiles.Options) (wordfiles.Source, error) {
		return e.library.wordfiles.Remove(ctx, key, prompt, opts)
	})
}

func (e *Entries) change(done func(error), write func(context.Context, string, wordfiles.Options) (wordfiles.Source, error)) {
	l, key := e.library, e.Key
	l.work.await(func() func() {
		var written wordfiles.Source
		err := l.work.store.Once(func(ctx context.Context) (err error) {
			written, err = write(ctx, key, l.writingOptions(key))
			return err
		})
		if err != nil {
			return func() { done(forScreen(err)) }
		}
		if !l.means(key, written) {
			l.passReading(key, written.Name)
			key = written.Name
		}
		next := e.read(key)
		return func() {
			*e = next
			done(nil)
		}
	})
}
