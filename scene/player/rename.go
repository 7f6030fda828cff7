package player

import (
	"cmp"
	"context"
	"errors"
	"os"

	"typelane/board"
	"typelane/wordfiles/library"
)

// Rename gives one of the player's wordfiles another name, and calls done with it. Its records follow, and if it is
// selected, it stays so. Keys wait for it.
func (e *Editor) Rename(name, newName string, done func(name string, err error)) {
	e.move(name, true, func(now library.Source, err error) { done(cmp.Or(now.Name, name), err) }, func(ctx context.Context) (was, now library.Source, err error) {
		was, _ = e.library.wordfiles.Find(name) // The write tells of a missing one.
		now, err = e.library.wordfiles.Rename(ctx, name, newName)
		return was, now, err
	})
}

// Delete removes one of the player's wordfiles. If it is selected, the default one takes its place, unless it was the
// copy of another. Keys wait for it.
func (e *Editor) Delete(name string, done func(error)) {
	e.move(name, false, func(_ library.Source, err error) { done(err) }, func(ctx context.Context) (was, now library.Source, err error) {
		was, _ = e.library.wordfiles.Find(name) // The write tells of a missing one.
		return was, now, e.library.wordfiles.Delete(ctx, name)
	})
}

// selection is the wordfile in the configuration file, and that of this run.
type selection struct{ stored, selected string }

func (e *Editor) selection() selection {
	return selection{e.settings.config.Stored("wordfile"), e.settings.Values().Wordfile}
}

// move runs a write that may take a wordfile away, to a new place or to none, and has the options follow. If the write
// renames the list, its records follow too.
func (e *Editor) move(name string, renames bool, done func(now library.Source, err error), write func(context.Context) (was, now library.Source, err error)) {
	before := e.selection()
	e.work.await(func() func() {
		paths := map[string]string{}
		for _, key := range []string{before.stored, before.selected, e.library.launchWordfile, name} {
			if found, err := e.library.wordfiles.Find(key); err == nil && found.Path != "" {
				paths[key] = entryPath(found.Path)
			}
		}
		var was, now library.Source
		err := e.work.store.Once(func(ctx context.Context) (err error) {
			was, now, err = write(ctx)
			return err
		})
		_, gone := os.Lstat(was.Path)
		if was.Path == "" || was.Path == now.Path || now.Path == "" && gone == nil {
			return func() { done(now, forScreen(err)) }
		}
		if renames {
			e.work.store.RenameRecords(board.Renaming{From: was.Name, To: now.Name})
			e.work.store.Wait()
		}
		follows := map[string]bool{}
		for key, path := range paths {
			follows[key] = path == entryPath(was.Path)
		}
		e.moveReading(follows, name, before.selected, now.Key())
		return func() {
			e.library.launchWordfileGone = e.library.launchWordfileGone || follows[e.library.launchWordfile]
			if follows[before.selected] && now.Path == "" {
				e.deselected = was.Name
			}
			if renames {
				e.saves.reload()
			}
			done(now, errors.Join(forScreen(err), e.reselect(follows, before, now.Key())))
		}
	})
}

// moveReading passes on how a file was read that some keys led to. It clears those that now lead to another list.
func (e *Editor) moveReading(follows map[string]bool, name, selected, newKey string) {
	if follows[selected] {
		name = selected
	}
	if newKey != "" {
		e.readings.pass(name, newKey)
	}
	for key, followed := range follows {
		if followed && key != newKey {
			e.readings.corrected.Delete(key)
		}
		// The name of a deleted copy now means its original.
		_, gone := e.library.wordfiles.FindWithoutFallbacks(key)
		follows[key] = followed && (gone != nil || newKey != "")
	}
}

// followCopy is for the background, after a write. If a read-only path could only be copied, the copy takes its place:
// followCopy returns the copy's name, and a function for the loop that selects it wherever the path was.
func (e *Editor) followCopy(key string, written library.Source, before selection) (newKey string, reselect func()) {
	original, err := e.library.wordfiles.Find(key)
	if err != nil || e.library.means(key, written) {
		return key, func() {}
	}
	follows := map[string]bool{before.stored: e.library.leadsTo(before.stored, original), before.selected: e.library.leadsTo(before.selected, original)}
	if follows[before.selected] {
		key = before.selected
	}
	e.readings.pass(key, written.Name)
	return written.Name, func() {
		if e.selection() == before {
			_ = e.reselect(follows, before, written.Name) // The name of a list is always valid.
		}
	}
}

// reselect changes the stored wordfile and that of this run, as far as they follow, to a name or else to the default.
func (e *Editor) reselect(follows map[string]bool, before selection, name string) error {
	if follows[before.stored] {
		if err := e.settings.Set("wordfile", name); err != nil {
			return err
		}
	}
	selected := before.selected
	if follows[selected] {
		selected = cmp.Or(name, e.settings.config.Stored("wordfile"), e.settings.Defaults().Wordfile)
	}
	if selected == e.settings.Values().Wordfile {
		return nil
	}
	return e.settings.config.Override("wordfile", selected)
}
