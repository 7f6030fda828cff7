package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/load"
)

// Rename gives one of the player's wordfiles another name, and keeps its extension, its cards and its remembered choice.
// A title that is the old name follows. A name that any wordfile but a fallback has already is refused.
func (l Library) Rename(ctx context.Context, name, newName string) (Source, error) {
	source, err := l.findOwn(name)
	if err != nil {
		return Source{}, err
	}
	ending := wordfiles.Extension(source.Path)
	if given := wordfiles.Extension(newName); given != "" && !strings.EqualFold(given, ending) {
		return Source{}, fmt.Errorf("a new name cannot change the kind of file; leave out %s", given)
	}
	newName = WithoutSlashes(strings.TrimSuffix(newName, wordfiles.Extension(newName)))
	target, err := l.own(newName, newName+ending)
	if err != nil || target.Path == source.Path {
		return source, err
	}
	err = persist.Locked(ctx, source.Path, func(write persist.WriteFunc) error {
		if l.isTaken(target, source) || l.isNameTaken(target.Name) {
			return wordfiles.Errorf("a wordfile called %s exists already", wordfiles.Excerpt(newName)).With(wordfiles.Advice("choose another name"))
		}
		m := l.newMove(source, target)
		if m.writable {
			m.changed = edit.Retitled(m.data, source.Path, target.Name, m.opts)
		}
		s := step{
			Change: Change{Kind: Renaming, List: target.Name, OldName: source.Name},
			File:   l.choiceKey(target), OldFile: l.choiceKey(source), Patch: patchBetween(m.data, m.changed),
		}
		return l.steps().keep(s, func() error { return m.make(ctx, write) })
	})
	if err != nil {
		return Source{}, err
	}
	return target, l.choices().forget(ctx, source)
}

// renameBack undoes a renaming. Whatever has been done to the file since then stays, even to its title.
func (u undoing) renameBack(ctx context.Context, source Source) (Source, error) {
	target := Source{u.step.OldName, u.library.pathOf(u.step.OldFile), OriginYours}
	err := u.locked(ctx, source.Path, func(write persist.WriteFunc) error {
		if u.library.isTaken(target, source) {
			return wordfiles.Errorf("%s is not undone, since another list is now called %s", u.step.phrase(), wordfiles.Excerpt(u.step.OldName)).
				With(wordfiles.Advice("rename that one first"))
		}
		m := u.library.newMove(source, target)
		if reverted, ok := u.step.Patch.revert(m.data); ok && m.writable {
			m.changed = reverted
		}
		return m.make(ctx, write)
	})
	if err != nil {
		return source, err
	}
	return u.library.listed(target), u.library.choices().forget(ctx, source)
}

// isTaken reports whether another file than source has the place of target, or its name among the player's own.
func (l Library) isTaken(target, source Source) bool {
	there, err := os.Lstat(target.Path)
	here, _ := os.Lstat(source.Path)
	onlyCaseDiffers := strings.EqualFold(target.Path, source.Path) && os.SameFile(here, there)
	_, unknown := l.findOwn(target.Name)
	return err == nil && !onlyCaseDiffers || unknown == nil
}

// A move takes a file to another name, at which it holds changed in place of data.
type move struct {
	library       Library
	from, to      Source
	opts          wordfiles.Options
	writable      bool
	data, changed string
}

func (l Library) newMove(from, to Source) move {
	// A file that cannot be read has no cards to keep, and is moved as it is.
	data, _ := readForChange(from.Path)
	writable, _ := isWritable(from.Path)
	return move{l, from, to, l.choices().fillIn(from, wordfiles.Options{}), writable, data, data}
}

// make stores the choice first, so that the list is never there to be read without it.
func (m move) make(ctx context.Context, write persist.WriteFunc) error {
	choice, err := m.choice(m.library.choices().of(m.from))
	if err == nil {
		err = m.library.choices().set(ctx, m.to, choice)
	}
	if err == nil {
		err = os.Rename(m.from.Path, m.to.Path)
	}
	if err != nil || m.changed == m.data {
		return err
	}
	if err := write(m.to.Path, []byte(m.changed)); err != nil {
		return errors.Join(err, os.Rename(m.to.Path, m.from.Path))
	}
	return nil
}

// choice returns the choice that gives the same cards under the new name. Some guesses go by the name: a first line
// that is the file's name is taken for its title. Those are then settled as they were.
func (m move) choice(old *storedChoice) (*storedChoice, error) {
	before, unreadable := load.Parse(m.data, m.from.Path, m.opts, nil)
	keepsCards := func(opts wordfiles.Options) bool {
		after, err := load.Parse(m.changed, m.to.Path, opts, nil)
		return err == nil && after.List.HasSameCards(before.List)
	}
	if unreadable != nil || keepsCards(m.opts) {
		return old, nil //nolint:nilerr // A file that cannot be read has no cards to keep.
	}
	was := before.List.Reading.Options
	for _, settled := range []wordfiles.Options{
		{Title: was.Title, NoTitle: was.NoTitle},
		{Title: was.Title, NoTitle: was.NoTitle, Header: was.Header, NoHeader: was.NoHeader, Separator: was.Separator, Encoding: was.Encoding},
	} {
		if opts := m.opts.Over(settled); keepsCards(opts) {
			return new(storedChoiceOf(opts)), nil
		}
	}
	return nil, wordfiles.Errorf("the list would be read differently if it were called %s", wordfiles.Excerpt(m.to.Name)).With(wordfiles.Advice("choose another name"))
}

// findOwn goes by the listed name alone, so that it never means a file in the working folder.
func (l Library) findOwn(name string) (Source, error) {
	for _, s := range l.Sources() {
		if s.Name == name && s.Origin == OriginYours {
			return s, nil
		}
	}
	return Source{}, wordfiles.Errorf("%s is not one of your own wordfiles", wordfiles.Excerpt(name))
}
