package library

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/load"
	"typelane/wordfiles/plaintext"
)

// A ChangeKind is one of the ways to change a list. The values are stored.
type ChangeKind string

// The kinds of change.
const (
	Adding    ChangeKind = "add"
	Editing   ChangeKind = "edit"
	Removing  ChangeKind = "remove"
	Renaming  ChangeKind = "rename"
	Deleting  ChangeKind = "delete"
	Importing ChangeKind = "import"
	Updating  ChangeKind = "update"
)

// A Change is something that was done to a list, and can be undone.
type Change struct {
	Kind ChangeKind `json:"kind"`
	// List is the list's name after the change, and OldName its name before it was renamed.
	List    string `json:"list"`
	OldName string `json:"oldName,omitempty"`
	// Prompt is that of the entry, if the change was to just one.
	Prompt string `json:"prompt,omitempty"`

	// stored is the name of the step's file.
	stored string
}

// String names the change, as in `removing "Hund" from german`.
func (c Change) String() string { return c.phrase().String() }

func (c Change) phrase() wordfiles.Phrase {
	entry, entries := wordfiles.Phrasef("an entry"), wordfiles.Phrasef("entries")
	if c.Prompt != "" {
		entry, entries = wordfiles.Excerpt(c.Prompt), wordfiles.Excerpt(c.Prompt)
	}
	switch c.Kind {
	case Adding:
		return wordfiles.Phrasef("adding %s to %s", entries, c.List)
	case Editing:
		return wordfiles.Phrasef("editing %s in %s", entry, c.List)
	case Removing:
		return wordfiles.Phrasef("removing %s from %s", entry, c.List)
	case Renaming:
		return wordfiles.Phrasef("renaming %s to %s", c.OldName, c.List)
	case Deleting:
		return wordfiles.Phrasef("deleting %s", c.List)
	case Updating:
		return wordfiles.Phrasef("updating %s", c.List)
	}
	return wordfiles.Phrasef("importing %s", c.List)
}

// After reports whether c was made later than another change. Every change is after the zero value.
func (c Change) After(other Change) bool { return c.stored > other.stored }

// Changes is the last change to each list, as it was when it was read.
type Changes struct {
	library Library
	// latest has the newest first.
	latest []step
}

// Changes reads what can be undone.
func (l Library) Changes() Changes {
	c := Changes{library: l}
	has := map[string]bool{}
	for _, name := range l.steps().names() {
		_, list, _ := strings.Cut(name, "-")
		if has[list] {
			continue
		}
		// A step that cannot be read is passed over. Of a file that has gone, only its deletion can be undone.
		if s, err := l.steps().read(name, false); err == nil && (s.Kind == Deleting || exists(l.pathOf(s.File))) {
			has[list], c.latest = true, append(c.latest, s)
		}
	}
	return c
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// pathOf is the reverse of choiceKey, for a file.
func (l Library) pathOf(key string) string {
	if strings.HasPrefix(key, "./") {
		return filepath.Join(l.Dir, filepath.Base(key))
	}
	return key
}

func (c Changes) first(matches func(step) bool) (Change, bool) {
	for _, s := range c.latest {
		if matches(s) {
			return s.Change, true
		}
	}
	return Change{}, false
}

// Last returns the last change to any list.
func (c Changes) Last() (Change, bool) { return c.first(func(step) bool { return true }) }

// LastDeletion returns the change that deleted a list last.
func (c Changes) LastDeletion() (Change, bool) {
	return c.first(func(s step) bool { return s.Kind == Deleting })
}

// Of returns the last change to a list, or to the player's copy of it.
func (c Changes) Of(source Source) (Change, bool) {
	if c.latest == nil {
		return Change{}, false
	}
	key := c.library.choiceKey(source)
	return c.first(func(s step) bool { return s.File == key || s.Original == key && source.Origin == OriginFile })
}

// Find is Of for a name or a path, which may be that of a list that has just been deleted or renamed.
func (c Changes) Find(nameOrPath string) (Change, error) {
	source, unknown := c.library.Find(nameOrPath)
	if change, found := c.Of(source); unknown == nil && found {
		return change, nil
	}
	key := c.library.choiceKey(Source{Path: nameOrPath})
	was := func(name, file string) bool {
		return strings.EqualFold(name, WithoutSlashes(nameOrPath)) || file == "./"+nameOrPath || file == key
	}
	// A list that was a copy has left its name to its original.
	isGone := unknown != nil || source.Origin != OriginYours && source.Origin != OriginFile
	change, found := c.first(func(s step) bool {
		return isGone && (s.Kind == Deleting && was(s.List, s.File) || s.Kind == Renaming && was(s.OldName, s.OldFile))
	})
	switch {
	case found:
		return change, nil
	case unknown != nil:
		return Change{}, unknown
	}
	return Change{}, fmt.Errorf("%s has no change to undo", plaintext.Clean(nameOrPath))
}

// Undone is the outcome of [Library.Undo]. Was is the list before it, and Now after it. Either is the zero value if
// there is no file then.
type Undone struct{ Was, Now Source }

// Undo takes a change back. What has been done to other rows since then stays, whoever did it. If the rows of the change
// itself have been touched, nothing is undone.
func (l Library) Undo(ctx context.Context, c Change) (undone Undone, err error) {
	s, err := l.steps().read(c.stored, true)
	if errors.Is(err, fs.ErrNotExist) {
		return undone, errUndoneAlready
	} else if err != nil {
		keptAt, _ := persist.SetAside(l.steps().path(c.stored)) // If it stays, the next try tells of it again.
		return undone, wordfiles.Errorf("%s cannot be undone, since its earlier copy is %v. That is kept as %s", c.phrase(), err, keptAt).Wrapping(err)
	}
	u, file := undoing{l, s}, l.listed(fileAt(l.pathOf(s.File)))
	undone.Was = file
	switch s.Kind {
	case Deleting:
		undone.Was = Source{}
		undone.Now, err = u.restore(ctx)
	case Renaming:
		undone.Now, err = u.renameBack(ctx, file)
	case Updating:
		undone.Now, err = u.revertUpdate(ctx, file)
	default:
		undone.Now, err = u.revert(ctx, file)
	}
	return undone, err
}

// An undoing takes back one step. Its method for each kind of change stands beside the code that makes that change.
type undoing struct {
	library Library
	step    step
}

var errUndoneAlready = errors.New("that change has been undone already, or is no longer kept")

// locked runs the writes of an undo under a file's lock, and then drops the step. So two windows never both undo it.
func (u undoing) locked(ctx context.Context, path string, work func(persist.WriteFunc) error) error {
	return persist.Locked(ctx, path, func(write persist.WriteFunc) error {
		if !exists(u.library.steps().path(u.step.stored)) {
			return errUndoneAlready
		}
		if err := work(write); err != nil {
			return err
		}
		u.library.steps().remove(u.step.stored)
		return nil
	})
}

// revert undoes a change to a file's rows. A file that the change made goes, unless more has been put into it,
// and if it was the copy of another file, that one is the list again.
func (u undoing) revert(ctx context.Context, file Source) (Source, error) {
	opts, removed := u.library.choices().fillIn(file, wordfiles.Options{}), false
	err := u.locked(ctx, file.Path, func(write persist.WriteFunc) error {
		data, err := readForChange(file.Path)
		if err != nil {
			return err
		}
		if writable, _ := isWritable(file.Path); !writable {
			return errors.New("the file is read-only; make it writable to undo the change")
		}
		untouched := checksum(data) == u.step.Patch.AfterSum
		removed = u.step.Created && untouched
		if removed {
			return os.Remove(file.Path)
		}
		reverted, ok := u.step.Patch.revert(data)
		if !ok || !untouched && !keepsHeading(data, reverted, file.Path, opts) {
			return wordfiles.Errorf("%s is not undone, since that part of the list %v since", u.step.phrase(), edit.ErrChanged).Wrapping(edit.ErrChanged)
		}
		return write(file.Path, []byte(reverted))
	})
	switch {
	case err != nil:
		return file, wordfiles.InFile(file.Path, err)
	case !removed:
		return file, nil
	}
	var original Source
	if filepath.IsAbs(u.step.Original) && exists(u.step.Original) {
		original = u.library.listed(fileAt(u.step.Original))
	}
	return original, u.library.choices().forget(ctx, file)
}

// keepsHeading reports whether a file that could be read still can, with no row taken for its title or its header.
func keepsHeading(old, changed, path string, opts wordfiles.Options) bool {
	before, unreadable := load.Parse(old, path, opts, nil)
	after, err := load.Parse(changed, path, opts, nil)
	return unreadable != nil || err == nil && after.List.Title == before.List.Title && after.List.Reading.Options.Header == before.List.Reading.Options.Header
}

// KeepImport lets the making of a list by [Library.Import] be undone.
func (l Library) KeepImport(list Source) error {
	data, err := readForChange(list.Path)
	if err != nil {
		return err
	}
	s := step{Change: Change{Kind: Importing, List: list.Name}, File: l.choiceKey(list), Created: true, Patch: patch{AfterSum: checksum(data)}}
	defer l.steps().prune()
	_, err = l.steps().write(s)
	return err
}
