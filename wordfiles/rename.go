package wordfiles

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"typelane/persist"
)

// Rename gives one of the player's wordfiles another name, and keeps its extension and its remembered choice. A title
// that is the old name follows. A name that any wordfile has already is refused.
func (l Library) Rename(ctx context.Context, name, newName string) (Source, error) {
	source, err := l.findOwn(name)
	if err != nil {
		return Source{}, err
	}
	ending := extension(source.Path)
	if given := extension(newName); given != "" && !strings.EqualFold(given, ending) {
		return Source{}, fmt.Errorf("a new name cannot change the kind of file; leave out %s", given)
	}
	newName = strings.TrimSuffix(newName, extension(newName))
	target, err := l.own(newName, newName+ending)
	if err != nil || target.Path == source.Path {
		return source, err
	}
	err = persist.LockedContext(ctx, target.Path, func(persist.WriteFunc) error {
		if l.isTaken(target, source) {
			return fmt.Errorf("a wordfile called %s exists already; choose another name", excerpt(newName))
		}
		return os.Rename(source.Path, target.Path)
	})
	if err != nil {
		return Source{}, err
	}
	ctx = context.WithoutCancel(ctx) // the rest must follow
	if err = l.copyChoice(ctx, source, target); err == nil {
		err = l.forgetChoice(ctx, source)
	}
	return target, errors.Join(err, l.retitle(ctx, target, source.Path))
}

// isTaken reports whether another file than source has the name or the place of target.
func (l Library) isTaken(target, source Source) bool {
	there, err := os.Lstat(target.Path)
	here, _ := os.Lstat(source.Path)
	onlyCaseDiffers := strings.EqualFold(target.Path, source.Path) && os.SameFile(here, there)
	return err == nil && !onlyCaseDiffers || slices.ContainsFunc(l.Sources(), func(s Source) bool { return s.Name == target.Name })
}

// retitle changes a first line that is the file's old name, since that may be all that tells it from an entry.
func (l Library) retitle(ctx context.Context, file Source, oldPath string) error {
	const errNoNeed = constError("the title stays")
	if writable, _ := isWritable(file.Path); !writable { // a file that cannot be read has no title to keep
		return nil
	}
	_, err := l.change(ctx, file.Path, Options{}, func(data, path string, opts Options) (string, error) {
		d, err := parse(data, oldPath, opts)
		if err != nil || d.titleLine == 0 || !strings.EqualFold(d.list.Title, defaultTitle(oldPath)) {
			return "", errNoNeed
		}
		mark, text, unwritable := d.asWritten(data)
		text, err = d.inCharset(withRows(text, []row{{line: d.titleLine}}, func(_ row, line string) string {
			if quoted := d.cell(file.Name, false); quoted != file.Name {
				return quoted
			}
			return strings.Replace(line, d.list.Title, file.Name, 1)
		}))
		d.name, d.list.Title = path, file.Name
		if unwritable != nil || err != nil || !d.wouldRead(mark+text, d.list.packed) {
			return "", errNoNeed
		}
		return mark + text, nil
	})
	if errors.Is(err, errNoNeed) {
		return nil
	}
	return err
}

// Delete removes one of the player's wordfiles, and its remembered choice. Of a symbolic link, only the link goes.
func (l Library) Delete(ctx context.Context, name string) error {
	source, err := l.findOwn(name)
	if err != nil {
		return err
	}
	if err := persist.LockedContext(ctx, source.Path, func(persist.WriteFunc) error { return os.Remove(source.Path) }); err != nil {
		return err
	}
	return l.forgetChoice(context.WithoutCancel(ctx), source)
}

// findOwn goes by the listed name alone, so that it never means a file in the working folder.
func (l Library) findOwn(name string) (Source, error) {
	for _, s := range l.Sources() {
		if s.Name == name && s.Origin == originYours {
			return s, nil
		}
	}
	return Source{}, fmt.Errorf("%s is not one of your own wordfiles", excerpt(name))
}
