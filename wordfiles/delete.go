package wordfiles

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"typelane/persist"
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
			return inFile(source.Path, fmt.Errorf("it is not deleted, since no copy can be kept: %w", err))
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
	return l.forgetChoice(context.WithoutCancel(ctx), source)
}

func (l Library) deletionOf(source Source) (s step, err error) {
	s = step{Change: Change{Kind: Deleting, List: source.Name}, File: l.choiceKey(source), Choice: l.choiceOf(source)}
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
func (l Library) restore(ctx context.Context, s step) (Source, error) {
	old := Source{s.List, filepath.Join(l.Dir, filepath.Base(s.File)), OriginYours}
	target, ending := old, extension(old.Path)
	// The lock is that of the player's folder, even if the list's place now holds a link to another.
	err := l.undoLocked(ctx, filepath.Join(l.Dir, ".restored"), s, func(write persist.WriteFunc) error {
		for n := 2; l.isTaken(target, Source{}); n++ {
			target.Path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(old.Path, ending), n, ending)
			target.Name = stem(filepath.Base(target.Path))
		}
		m := move{from: old, to: target, data: s.Patch.before, changed: s.Patch.before}
		if s.Choice != nil {
			m.opts = s.Choice.options()
		}
		choice, misread := m.choice(s.Choice)
		if misread != nil || m.opts.validate() != nil {
			choice = nil // Having the list back matters more, and Columns can correct the guesses.
		}
		if err := l.setChoice(ctx, target, choice); err != nil {
			return err
		}
		err := s.writeDeleted(target.Path, write)
		if !errors.Is(err, syscall.ENOSPC) {
			return err
		}
		// There may be room for the list in place of its copy.
		l.steps().remove(s.stored)
		if err = s.writeDeleted(target.Path, write); err != nil {
			_, lost := l.steps().write(s)
			err = errors.Join(err, lost)
		}
		return err
	})
	if err != nil {
		return Source{}, err
	}
	return l.listed(target), nil
}
