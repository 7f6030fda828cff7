package player

import (
	"errors"

	"typelane/scene/internal/store"
	"typelane/wordfiles"
)

// ErrPending is matched by the error of an entry that could not be written yet, and will be tried again.
var ErrPending = store.ErrPending

// AddEntry adds an entry to a wordfile in the background, and calls done with the wordfile's name. A failure also
// becomes a notice, since the screen may have been left by then.
func (l *Library) AddEntry(nameOrPath string, entry wordfiles.Entry, done func(name string, err error)) {
	l.work.store.AddWord(nameOrPath, entry, l.writingOptions(nameOrPath), func(source wordfiles.Source, err error) {
		l.reportRefusal(err)
		l.work.post(func() { done(source.Name, err) })
	})
}

// AddRows is AddEntry for a text that is read as a wordfile would be. Its entries are stored in one write.
func (l *Library) AddRows(nameOrPath, rows string, done func(wordfiles.Added, error)) {
	l.work.store.AddRows(nameOrPath, rows, l.writingOptions(nameOrPath), func(added wordfiles.Added, err error) {
		l.reportRefusal(err)
		l.work.post(func() { done(added, err) })
	})
}

func (l *Library) reportRefusal(err error) {
	if err != nil && !errors.Is(err, wordfiles.ErrDuplicate) && !errors.Is(err, ErrPending) {
		l.notices.report(forScreen(err))
	}
}

// LearnSecrecy calls done with what a quiz now hides. Keys wait for it.
func (l *Library) LearnSecrecy(done func(Secrecy)) {
	look := l.saves.secrecy()
	l.work.await(func() func() {
		secrecy := look()
		return func() { done(secrecy) }
	})
}
