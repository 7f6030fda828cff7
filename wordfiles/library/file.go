package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
)

// File returns one of the player's files with its remembered options. Data is nil if it cannot be read.
func (l Library) File(path string) edit.File {
	data, _ := os.ReadFile(path) // It returns nil with an error.
	return edit.File{Name: filepath.Base(path), Data: data, Options: l.choices().fillIn(Source{Path: path}, wordfiles.Options{})}
}

// Put gives one of the player's files another content, which [Library.Undo] can take back, or makes the file. If the
// content is to be read with other options, they are the choice, and Put stores both or neither.
func (l Library) Put(ctx context.Context, path string, data []byte, choice *wordfiles.Options) error {
	return persist.Locked(ctx, path, func(write persist.WriteFunc) error {
		file := l.listed(Source{Path: path})
		s := step{Change: Change{Kind: Updating, List: file.Name}, File: l.choiceKey(file), Choice: l.choices().of(file)}
		change := func() error {
			if choice == nil {
				return write(path, data)
			}
			err := l.choices().set(ctx, file, new(storedChoiceOf(*choice)))
			if err == nil {
				err = write(path, data)
			}
			if err != nil {
				_ = l.choices().set(context.WithoutCancel(ctx), file, s.Choice) // The first error is the one to tell.
			}
			return err
		}
		old, err := readForChange(path)
		if errors.Is(err, fs.ErrNotExist) {
			return change()
		} else if err != nil {
			return err
		}
		s.Patch = patchBetween(old, string(data))
		return l.steps().keep(s, change)
	})
}

// revertUpdate undoes a Put. The columns go back with the content. What the list came as before is no longer known, so
// its next update asks about every entry that it lacks.
func (u undoing) revertUpdate(ctx context.Context, file Source) (Source, error) {
	file, err := u.revert(ctx, file)
	if err != nil {
		return file, err
	}
	_ = os.Remove(u.library.OriginalPath(file.Path)) // Only a list that was dropped on a page has one.
	return file, u.library.choices().set(context.WithoutCancel(ctx), file, u.step.Choice)
}

// IsRecord reports whether a path is that of an earlier content of a list: an original, or a step to undo.
func (l Library) IsRecord(path string) bool {
	return filepath.Dir(path) == filepath.Join(l.Dir, originalsFolder) || filepath.Dir(path) == string(l.steps())
}
