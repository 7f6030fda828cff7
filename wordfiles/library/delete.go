package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"typelane/persist"
	"typelane/wordfiles"
)

// Delete removes one of the player's wordfiles and its remembered choice, and keeps a copy of both for [Library.Undo].
// Of a symbolic link, only the link goes.
func (l Library) Delete(ctx context.Context, name string) error {
	source, err := l.findOwn(name)
	if err != nil {
		return err
	}
	err = persist.Locked(ctx, source.Path, func(write persist.WriteFunc) error {
		s, err := l.deletionOf(source)
		if err != nil {
			return wordfiles.InFile(source.Path, fmt.Errorf("it is not deleted, since no copy can be kept: %w", err))
		}
		err = l.steps().keep(s, func() error { return os.Remove(source.Path) })
		if !errors.Is(err, syscall.ENOSPC) {
			return err
		}
		// Deleting a list is how a player makes room, and its copy is smaller than it was.
		if err := os.Remove(source.Path); err != nil {
			return err
		}
		if err := l.steps().keep(s, func() error { return nil }); err != nil {
			return errors.Join(err, s.writeDeleted(source.Path, write))
		}
		return nil
	})
	if err != nil {
		return err
	}
	return l.choices().forget(ctx, source)
}

func (l Library) deletionOf(source Source) (s step, err error) {
	s = step{Change: Change{Kind: Deleting, List: source.Name}, File: l.choiceKey(source), Choice: l.choices().of(source)}
	info, err := os.Lstat(source.Path)
	switch {
	case err != nil:
	case info.Mode()&os.ModeSymlink != 0:
		s.Link, err = os.Readlink(source.Path)
	default:
		s.Mode = info.Mode().Perm()
		s.Patch.before, err = readForChange(source.Path)
	}
	return s, err
}

func (s step) writeDeleted(path string, write persist.WriteFunc) error {
	if s.Link != "" {
		return os.Symlink(s.Link, path)
	}
	if err := write(path, []byte(s.Patch.before)); err != nil {
		return err
	}
	_ = os.Chmod(path, s.Mode.Perm()) // Some file systems have no permissions.
	return nil
}

// restore brings a deleted list back. If another list has taken its name, it gets the next free one.
func (u undoing) restore(ctx context.Context) (Source, error) {
	old := Source{u.step.List, filepath.Join(u.library.Dir, filepath.Base(u.step.File)), OriginYours}
	target, ending := old, wordfiles.Extension(old.Path)
	// The lock is that of the player's folder, even if the list's place now holds a link to another.
	err := u.locked(ctx, filepath.Join(u.library.Dir, ".restored"), func(write persist.WriteFunc) error {
		for n := 2; u.library.isTaken(target, Source{}); n++ {
			target.Path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(old.Path, ending), n, ending)
			target.Name = wordfiles.Stem(filepath.Base(target.Path))
		}
		m := move{from: old, to: target, data: u.step.Patch.before, changed: u.step.Patch.before}
		if u.step.Choice != nil {
			m.opts = u.step.Choice.options()
		}
		choice, misread := m.choice(u.step.Choice)
		if misread != nil || m.opts.Validate() != nil {
			choice = nil // Having the list back matters more, and Columns can correct the guesses.
		}
		if err := u.library.choices().set(ctx, target, choice); err != nil {
			return err
		}
		err := u.step.writeDeleted(target.Path, write)
		if !errors.Is(err, syscall.ENOSPC) {
			return err
		}
		// There may be room for the list in place of its copy.
		u.library.steps().remove(u.step.stored)
		err = u.step.writeDeleted(target.Path, write)
		if err != nil {
			_, lost := u.library.steps().write(u.step)
			err = errors.Join(err, lost)
		}
		return err
	})
	if err != nil {
		return Source{}, err
	}
	return u.library.listed(target), nil
}
