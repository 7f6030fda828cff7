package player

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"typelane/wordfiles"
)

// Rename gives one of the player's wordfiles another name, and calls done with it. If it is selected, it stays so.
// Keys wait for it.
func (l *Library) Rename(name, newName string, done func(name string, err error)) {
	l.move(name, done, func(ctx context.Context) (wordfiles.Source, error) { return l.wordfiles.Rename(ctx, name, newName) })
}

// Delete removes one of the player's wordfiles. If it is selected, the default one takes its place, unless it was the
// copy of another. Keys wait for it.
func (l *Library) Delete(name string, done func(error)) {
	l.move(name, func(_ string, err error) { done(err) }, func(ctx context.Context) (wordfiles.Source, error) {
		return wordfiles.Source{}, l.wordfiles.Delete(ctx, name)
	})
}

// move runs a write that takes a wordfile away, to a new place or to none, and has the options follow.
func (l *Library) move(name string, done func(string, error), write func(context.Context) (wordfiles.Source, error)) {
	stored, selected := l.settings.config.Stored("wordfile"), l.settings.Values().Wordfile
	l.work.await(func() func() {
		source, _ := l.wordfiles.Find(name) // the write tells of a missing one
		follows := map[string]bool{}
		for _, key := range []string{stored, selected, l.launchWordfile, name} {
			follows[key] = l.means(key, source)
		}
		var target wordfiles.Source
		err := l.work.store.Once(func(ctx context.Context) (err error) {
			target, err = write(ctx)
			return err
		})
		if l.means(name, source) {
			return func() { done(name, forScreen(err)) }
		}
		if target.Name != "" && follows[selected] {
			l.passReading(selected, target.Name)
		} else if target.Name != "" {
			l.passReading(name, target.Name)
		}
		for key, followed := range follows {
			if followed {
				l.corrected.Delete(key)
			}
			// The name of a deleted copy now means its original.
			_, gone := l.wordfiles.Find(key)
			follows[key] = followed && (gone != nil || target.Name != "")
		}
		return func() {
			l.launchWordfileGone = l.launchWordfileGone || follows[l.launchWordfile]
			done(target.Name, forScreen(errors.Join(err, l.reselect(follows, stored, selected, target.Name))))
		}
	})
}

// reselect changes the stored wordfile and that of this run, as far as they follow, to a name or else to the default.
func (l *Library) reselect(follows map[string]bool, stored, selected, name string) error {
	if follows[stored] {
		if err := l.settings.Set("wordfile", name); err != nil {
			return err
		}
	}
	now := l.settings.Values().Wordfile
	if follows[selected] {
		selected = cmp.Or(name, l.settings.config.Stored("wordfile"), l.settings.Defaults().Wordfile)
	}
	if selected == now {
		return nil
	}
	return l.settings.config.Override("wordfile", selected)
}

// means reports whether a name or a path leads to a file.
func (l *Library) means(nameOrPath string, file wordfiles.Source) bool {
	found, err := l.wordfiles.Find(nameOrPath)
	return err == nil && found.Path != "" && entryPath(found.Path) == entryPath(file.Path)
}

// entryPath is realPath, but a link is not the file that it leads to.
func entryPath(path string) string {
	return filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
}

// passReading has a wordfile read under a new name as it was under the old.
func (l *Library) passReading(from, to string) {
	if source, err := l.wordfiles.Find(to); err == nil {
		r, corrected := l.readingInMemory(from)
		if !corrected {
			l.corrected.Delete(to)
			stored := l.readingOf(to, source)
			r.chosen, r.remembered = stored.chosen, stored.remembered
		}
		l.corrected.Store(to, r)
	}
}
