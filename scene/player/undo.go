package player

import (
	"context"
	"errors"

	"typelane/wordfiles/library"
)

// Undo is the changes to lists that one screen offers to take back. It offers what it last read, so that no key
// undoes a change that another window has made meanwhile.
type Undo struct {
	editor  *Editor
	secrecy Secrecy
	// last has the last change to each list, by what the options call the list.
	last     map[string]library.Change
	deletion library.Change
	// beforeOpening is the last change that was made before the screen opened.
	beforeOpening library.Change
}

// Undo returns an Undo that offers nothing until it is refreshed.
func (e *Editor) Undo() *Undo { return &Undo{editor: e} }

// Refresh reads the changes to the listed wordfiles, to the selected one, and to one more. Keys wait for it.
func (u *Undo) Refresh(key string) {
	e, look := u.editor, u.editor.saves.secrecy()
	paths := []string{e.library.launchWordfile, e.settings.Values().Wordfile, key}
	e.work.await(func() func() {
		secrecy := look() // It waits for the writes too.
		changes, sources := e.library.wordfiles.Changes(), map[string]library.Source{}
		for _, source := range e.library.wordfiles.Sources() {
			sources[source.Name] = source
		}
		for _, path := range paths {
			if source, err := e.library.wordfiles.Find(path); err == nil {
				sources[path] = source
			}
		}
		last := map[string]library.Change{}
		for key, source := range sources {
			last[key], _ = changes.Of(source)
		}
		return func() {
			if u.last == nil {
				u.beforeOpening, _ = changes.Last()
			}
			u.secrecy, u.last = secrecy, last
			u.deletion, _ = changes.LastDeletion()
		}
	})
}

// Offer returns the last change to a list, or with deletions set, the deleting of any list if that came later. During a
// quiz it keeps quiet about what was done elsewhere, since an answer that could be added was not the right one.
func (u *Undo) Offer(key string, deletions bool) (change library.Change, ok bool) {
	change = u.last[key]
	if u.secrecy.For(key).Hides() && !change.After(u.beforeOpening) {
		change = library.Change{}
	}
	if deletions && u.deletion.After(change) {
		change = u.deletion
	}
	if u.secrecy.For(key).Hides() {
		change.Prompt = ""
	}
	return change, change.Kind != ""
}

// Nothing tells why nothing is offered.
func (u *Undo) Nothing(key string) error {
	if u.secrecy.For(key).Hides() {
		return errors.New("during a quiz, only a change that was just made on this screen can be undone")
	}
	return errors.New("this list has no change to undo")
}

// Do takes back a change that was offered for a list. It calls done with what the options now call the list that was
// changed, or with "" if that has gone. Keys wait for it.
func (u *Undo) Do(key string, change library.Change, done func(key string, err error)) {
	u.editor.undo(key, change, func(key string, err error) { done(key, u.secrecy.For(key).Failure(err)) })
}

func (e *Editor) undo(key string, change library.Change, done func(key string, err error)) {
	write := func(ctx context.Context) (was, now library.Source, err error) {
		undone, err := e.library.wordfiles.Undo(ctx, change)
		if err == nil && (change.Kind == library.Deleting || undone.Now.Path != "" && !e.library.means(key, undone.Now)) {
			key = undone.Now.Key()
		} else if _, gone := e.library.wordfiles.FindWithoutFallbacks(key); gone != nil {
			key = ""
		}
		if err == nil && change.Kind == library.Updating {
			e.readings.corrected.Delete(key) // The columns have gone back too.
		}
		return undone.Was, undone.Now, err
	}
	e.move(key, change.Kind == library.Renaming, func(_ library.Source, err error) {
		if err == nil && change.Kind == library.Deleting && change.List == e.deselected {
			e.deselected, err = "", e.settings.Set("wordfile", key)
		}
		done(key, err)
	}, write)
}

// UndoNow takes back the last change to a list, which may have been deleted or renamed by it. It returns the change,
// and the list's name or path by then, if it still has one. It waits for the disk, so it is for a command.
func (e *Editor) UndoNow(nameOrPath string) (change library.Change, key string, err error) {
	change, err = e.library.wordfiles.Changes().Find(nameOrPath)
	if err != nil {
		return change, "", err
	}
	e.undo(nameOrPath, change, func(now string, failure error) { key, err = now, failure })
	e.work.WaitWhileBusy(context.Background())
	return change, key, err
}
