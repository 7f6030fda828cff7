package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
)

// A rewriter gets the bytes of a file, and the options with the remembered ones filled in, and returns its new bytes.
type rewriter func(data, path string, opts wordfiles.Options) (string, error)

// changeExisting is change for a wordfile that must not be made.
func (l Library) changeExisting(ctx context.Context, nameOrPath string, c Change, opts wordfiles.Options, rewrite rewriter) (Source, error) {
	if _, err := l.Find(nameOrPath); err != nil {
		return Source{}, err
	}
	return l.change(ctx, nameOrPath, c, opts, rewrite)
}

// change rewrites a wordfile under its lock, keeps what undoes that, and returns where the file went. One that is not
// the player's to change is first copied to their folder.
func (l Library) change(ctx context.Context, nameOrPath string, c Change, opts wordfiles.Options, rewrite rewriter) (Source, error) {
	find := l.Find
	if c.Kind == Adding {
		find = l.FindWithoutFallbacks
	}
	source, unknown := find(nameOrPath)
	if unknown == nil {
		opts = l.choices().fillIn(source, opts)
	}
	opts.Progress = nil
	target, original, err := l.destination(nameOrPath, find, opts)
	if err != nil {
		return Source{}, wordfiles.InFile(nameOrPath, err)
	}
	if target.Origin == OriginFile {
		// Unlike the player's own folders, one that is named in a path may be meant for others to read.
		_ = os.MkdirAll(filepath.Dir(target.Path), 0o755) // The write reports a failure.
	}
	c.List = target.Name
	s := step{Change: c, File: l.choiceKey(target)}
	if unknown == nil && source.Path != target.Path {
		s.Original = l.choiceKey(source)
	}
	err = persist.Locked(ctx, target.Path, func(write persist.WriteFunc) error {
		old, err := readForChange(target.Path)
		s.Created = errors.Is(err, fs.ErrNotExist)
		if s.Created {
			old, err = original, nil
		}
		if err != nil {
			return err
		}
		changed, err := rewrite(old, target.Path, opts)
		if err != nil {
			return err
		}
		s.Patch = patchBetween(old, changed)
		return l.steps().keep(s, func() error { return write(target.Path, []byte(changed)) })
	})
	if err != nil {
		if _, missing := os.Stat(target.Path); missing != nil {
			return Source{}, wordfiles.InFile(nameOrPath, err) // The copy was never made, so it is not named.
		}
		return target, wordfiles.InFile(target.Path, err)
	}
	if s.Created {
		// A new file gets the choice of its original, and so never that of an earlier file of its name.
		_ = l.choices().set(context.WithoutCancel(ctx), target, l.choices().of(source)) // The change is made, and must not be made again.
		target = l.listed(target)
	}
	return target, nil
}

// readForChange never opens a pipe or a device, which could take for ever.
func readForChange(path string) (string, error) {
	if _, err := isWritable(path); err != nil {
		return "", err
	}
	data, err := persist.Read(path, wordfiles.MaxFileSize)
	return string(data), err
}

// listed returns a file of the player's under the name that it is listed by.
func (l Library) listed(file Source) Source {
	for _, s := range l.Sources() {
		if s.Path == file.Path {
			return s
		}
	}
	return file
}

// destination returns the file to write, and what it starts with if it is missing.
func (l Library) destination(nameOrPath string, find func(string) (Source, error), opts wordfiles.Options) (target Source, original string, err error) {
	if nameOrPath == "-" {
		return Source{}, "", errors.New("nothing in it can be changed; name a wordfile")
	}
	source, err := find(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		target, err = l.newFile(nameOrPath)
		if err == nil {
			original, err = edit.Blank(target.Path, opts)
		}
		return target, original, err
	} else if err != nil {
		return Source{}, "", err
	}
	if source.Path != "" {
		writable, err := isWritable(source.Path)
		if err != nil || writable && (source.Origin == OriginYours || source.Origin == OriginFile) {
			return source, "", err
		}
		if source.Origin == OriginYours {
			return source, "", wordfiles.InFile(source.Path, errors.New("the file is read-only; make it writable, or use another list"))
		}
	}

	target, err = l.own(source.Name, source.copyName())
	if err != nil {
		return Source{}, "", err
	}
	original, err = source.content()
	if err == nil && source.Origin == OriginFile {
		err = l.checkCopy(source, target, opts)
	}
	return target, original, err
}

// newFile returns the file that a new name or path stands for.
func (l Library) newFile(nameOrPath string) (Source, error) {
	if isNameWithSlash(nameOrPath) && wordfiles.Extension(nameOrPath) == "" {
		nameOrPath = WithoutSlashes(nameOrPath)
	}
	name := filepath.Base(nameOrPath)
	switch {
	case !looksLikePath(nameOrPath):
		return l.own(nameOrPath, nameOrPath+".txt")
	case os.IsPathSeparator(nameOrPath[len(nameOrPath)-1]):
		return Source{}, wordfiles.ErrFolder
	case l.holds(nameOrPath):
		return l.own(wordfiles.Stem(name), name)
	}
	return fileAt(nameOrPath), nil
}

// isWritable refuses what is no wordfile at all. It goes by the mode too, so
// that root respects a file that was marked read-only.
func isWritable(path string) (bool, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return false, err
	case info.IsDir():
		return false, wordfiles.ErrFolder
	case !info.Mode().IsRegular():
		return false, errors.New("this is a pipe or a device, which cannot be changed; name a file")
	case info.Size() > wordfiles.MaxFileSize:
		return false, wordfiles.ErrTooLarge
	}
	file, denied := os.OpenFile(path, os.O_WRONLY, 0)
	if denied == nil {
		file.Close()
	}
	return denied == nil && info.Mode().Perm()&0o222 != 0, nil
}

// checkCopy keeps the copy of a read-only path from landing on, or hiding, an
// unrelated wordfile of the same name. An earlier copy starts with the same prompts.
func (l Library) checkCopy(source, target Source, opts wordfiles.Options) error {
	sources := l.Sources()
	i := slices.IndexFunc(sources, func(s Source) bool {
		return s.Path == target.Path || s.Name == target.Name && target.replaces(s) && !s.IsFallback()
	})
	if i < 0 {
		return nil
	}
	original, err := source.Load(opts)
	if err != nil {
		return err
	}
	other, err := sources[i].Load(opts)
	if err == nil && other.Len() >= original.Len() && slices.Equal(other.Prompts()[:original.Len()], original.Prompts()) {
		return nil
	}
	remedy := wordfiles.Remedy{Command: "copy it with `typelane words import --name`"}
	return wordfiles.Errorf("the file is read-only, and another wordfile has the name %s for its copy", wordfiles.Excerpt(target.Name)).With(remedy)
}
