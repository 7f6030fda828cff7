package player

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"typelane/board"
	"typelane/persist"
	"typelane/wordfiles"
)

// Rename gives one of the player's wordfiles another name, and calls done with it. Its records follow, and if it is
// selected, it stays so. Keys wait for it.
func (l *Library) Rename(name, newName string, done func(name string, err error)) {
	l.move(name, true, func(now wordfiles.Source, err error) { done(cmp.Or(now.Name, name), err) }, func(ctx context.Context) (was, now wordfiles.Source, err error) {
		was, _ = l.wordfiles.Find(name) // The write tells of a missing one.
		now, err = l.wordfiles.Rename(ctx, name, newName)
		return was, now, err
	})
}

// Delete removes one of the player's wordfiles. If it is selected, the default one takes its place, unless it was the
// copy of another. Keys wait for it.
func (l *Library) Delete(name string, done func(error)) {
	l.move(name, false, func(_ wordfiles.Source, err error) { done(err) }, func(ctx context.Context) (was, now wordfiles.Source, err error) {
		was, _ = l.wordfiles.Find(name) // The write tells of a missing one.
		return was, now, l.wordfiles.Delete(ctx, name)
	})
}

// selection is the wordfile in the configuration file, and that of this run.
type selection struct{ stored, selected string }

func (l *Library) selection() selection {
	return selection{l.settings.config.Stored("wordfile"), l.settings.Values().Wordfile}
}

// move runs a write that may take a wordfile away, to a new place or to none, and has the options follow. If the write
// renames the list, its records follow too.
func (l *Library) move(name string, renames bool, done func(now wordfiles.Source, err error), write func(context.Context) (was, now wordfiles.Source, err error)) {
	before := l.selection()
	l.work.await(func() func() {
		paths := map[string]string{}
		for _, key := range []string{before.stored, before.selected, l.launchWordfile, name} {
			if found, err := l.wordfiles.Find(key); err == nil && found.Path != "" {
				paths[key] = entryPath(found.Path)
			}
		}
		var was, now wordfiles.Source
		err := l.work.store.Once(func(ctx context.Context) (err error) {
			was, now, err = write(ctx)
			return err
		})
		_, gone := os.Lstat(was.Path)
		if was.Path == "" || was.Path == now.Path || now.Path == "" && gone == nil {
			return func() { done(now, forScreen(err)) }
		}
		if renames {
			l.work.store.RenameRecords(board.Renaming{From: was.Name, To: now.Name})
			l.work.store.Wait()
		}
		follows := map[string]bool{}
		for key, path := range paths {
			follows[key] = path == entryPath(was.Path)
		}
		l.moveReading(follows, name, before.selected, now.Key())
		return func() {
			l.launchWordfileGone = l.launchWordfileGone || follows[l.launchWordfile]
			if follows[before.selected] && now.Path == "" {
				l.deselected = was.Name
			}
			if renames {
				l.saves.reload()
			}
			done(now, errors.Join(forScreen(err), l.reselect(follows, before, now.Key())))
		}
	})
}

// moveReading passes on how a file was read that some keys led to. It clears those that now lead to another list.
func (l *Library) moveReading(follows map[string]bool, name, selected, newKey string) {
	if follows[selected] {
		name = selected
	}
	if newKey != "" {
		l.passReading(name, newKey)
	}
	for key, followed := range follows {
		if followed && key != newKey {
			l.corrected.Delete(key)
		}
		// The name of a deleted copy now means its original.
		_, gone := l.wordfiles.Find(key)
		follows[key] = followed && (gone != nil || newKey != "")
	}
}

// reload takes up the saves of the games in memory, which a renaming has changed on the disk. Keys wait for it.
func (s *Saves) reload() {
	for mode, known := range s.games {
		if known == nil {
			continue
		}
		s.work.await(func() func() {
			s.store.Wait()
			game, different := s.store.Refresh(mode, known)
			return func() {
				if s.playing == known && game != known {
					s.playing = nil
				}
				s.games[mode], s.swapped = game, s.swapped || different
			}
		})
	}
}

// followCopy is for the background, after a write. If a read-only path could only be copied, the copy takes its place:
// followCopy returns the copy's name, and a function for the loop that selects it wherever the path was.
func (l *Library) followCopy(key string, written wordfiles.Source, before selection) (newKey string, reselect func()) {
	original, err := l.wordfiles.Find(key)
	if err != nil || l.means(key, written) {
		return key, func() {}
	}
	follows := map[string]bool{before.stored: l.leadsTo(before.stored, original), before.selected: l.leadsTo(before.selected, original)}
	if follows[before.selected] {
		key = before.selected
	}
	l.passReading(key, written.Name)
	return written.Name, func() {
		if l.selection() == before {
			_ = l.reselect(follows, before, written.Name) // The name of a list is always valid.
		}
	}
}

// reselect changes the stored wordfile and that of this run, as far as they follow, to a name or else to the default.
func (l *Library) reselect(follows map[string]bool, before selection, name string) error {
	if follows[before.stored] {
		if err := l.settings.Set("wordfile", name); err != nil {
			return err
		}
	}
	selected := before.selected
	if follows[selected] {
		selected = cmp.Or(name, l.settings.config.Stored("wordfile"), l.settings.Defaults().Wordfile)
	}
	if selected == l.settings.Values().Wordfile {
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
	return filepath.Join(persist.RealPath(filepath.Dir(path)), filepath.Base(path))
}

// passReading has a wordfile read under a new name as it was under the old, with any guess that the renaming has settled.
func (l *Library) passReading(from, to string) {
	if source, err := l.wordfiles.Find(to); err == nil {
		r, _ := l.readingInMemory(from)
		l.corrected.Delete(to)
		stored := l.readingOf(to, source)
		r.chosen, r.remembered = r.chosen.Over(stored.chosen), r.remembered || stored.remembered
		l.corrected.Store(to, r)
	}
}
