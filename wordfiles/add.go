package wordfiles

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/persist"
)

// ErrDuplicate is matched by the error of [Library.Add] when the wordfile has
// the entry already.
var ErrDuplicate error = constError("already in the list")

// Add appends an entry to a wordfile, in the file's own encoding, separator and
// line ends, and returns where it went. With no answers it is a copied word. A
// prompt that is there already gains any new answers.
//
// A built-in wordfile, the system's, another game's, or a read-only one is first copied to the
// player's folder. A new name or path creates the file. Add refuses an entry
// that would not read back as given, or would change how the others read, and
// several processes may add to one file at once.
func (l Library) Add(nameOrPath string, e Entry, opts Options) (Source, error) {
	return l.AddContext(context.Background(), nameOrPath, e, opts)
}

// AddContext is Add, but stops waiting for the file's lock when ctx ends.
func (l Library) AddContext(ctx context.Context, nameOrPath string, e Entry, opts Options) (Source, error) {
	e, err := cleanEntry(e)
	if err != nil {
		return Source{}, inFile(nameOrPath, err)
	}
	target, original, err := l.destination(nameOrPath, opts)
	if err != nil {
		return Source{}, inFile(nameOrPath, err)
	}
	if target.Origin == originFile {
		// Unlike the player's own folders, one that is named in a path may be meant for others to read.
		_ = os.MkdirAll(filepath.Dir(target.Path), 0o755) // the write reports a failure
	}
	err = persist.UpdateContext(ctx, target.Path, func(old []byte) ([]byte, error) {
		data := string(old)
		if old == nil {
			data = original
		}
		return withEntry(data, target.Path, e, opts)
	})
	if err != nil {
		if _, missing := os.Stat(target.Path); missing != nil {
			return Source{}, inFile(nameOrPath, err) // don't name a copy that was never made
		}
		return target, inFile(target.Path, err)
	}
	return target, nil
}

// cleanEntry returns e as the reader would give it.
func cleanEntry(e Entry) (Entry, error) {
	texts := append([]string{e.Prompt}, e.Answers...)
	for i, text := range texts {
		if !utf8.ValidString(text) {
			return e, fmt.Errorf("%s is not UTF-8; check the terminal's encoding", excerpt(text))
		}
		texts[i] = printable(text)
	}
	if texts[0] == "" {
		return e, errors.New("the prompt is empty; give a word to add")
	}
	return Entry{texts[0], distinct(texts[1:])}, nil
}

// destination returns the file to add to, and what it starts with if it is missing.
func (l Library) destination(nameOrPath string, opts Options) (target Source, original string, err error) {
	if nameOrPath == "-" {
		return Source{}, "", errors.New("nothing can be added to it; name a wordfile")
	}
	source, err := l.Find(nameOrPath)
	switch {
	case errors.Is(err, fs.ErrNotExist) && looksLikePath(nameOrPath):
		if os.IsPathSeparator(nameOrPath[len(nameOrPath)-1]) {
			return Source{}, "", errFolder
		}
		return Source{stem(filepath.Base(nameOrPath)), nameOrPath, originFile}, "", nil
	case errors.Is(err, fs.ErrNotExist):
		target, err = l.own(nameOrPath, nameOrPath+".txt")
		return target, "", err
	case err != nil:
		return Source{}, "", err
	}
	if source.Path != "" {
		writable, err := isWritable(source.Path)
		if err != nil || writable && (source.Origin == originYours || source.Origin == originFile) {
			return source, "", err
		}
		if source.Origin == originYours {
			return source, "", inFile(source.Path, errors.New("the file is read-only; make it writable, or add to another list"))
		}
	}

	target, err = l.own(source.Name, source.copyName())
	if err != nil {
		return Source{}, "", err
	}
	file, err := source.open()
	if err != nil {
		return Source{}, "", err
	}
	defer file.Close()
	original, err = readAll(file, opts)
	if err == nil && source.Origin == originFile {
		err = l.checkCopy(source, target, opts)
	}
	return target, original, err
}

// isWritable refuses what is no wordfile at all. It goes by the mode too, so
// that root respects a file that was marked read-only.
func isWritable(path string) (bool, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return false, err
	case info.IsDir():
		return false, errFolder
	case !info.Mode().IsRegular():
		return false, errors.New("this is a pipe or a device, which cannot be added to; name a file")
	case info.Size() > maxFileSize:
		return false, errTooLarge
	}
	file, denied := os.OpenFile(path, os.O_WRONLY, 0)
	if denied == nil {
		file.Close()
	}
	return denied == nil && info.Mode().Perm()&0o222 != 0, nil
}

// checkCopy keeps the copy of a read-only path from landing on, or hiding, an
// unrelated wordfile of the same name. An earlier copy starts with the same prompts.
func (l Library) checkCopy(source, target Source, opts Options) error {
	sources := l.Sources()
	i := slices.IndexFunc(sources, func(s Source) bool {
		return s.Path == target.Path || s.Name == target.Name && target.replaces(s)
	})
	if i < 0 {
		return nil
	}
	original, err := source.Load(opts)
	if err != nil {
		return err
	}
	if other, err := sources[i].Load(opts); err == nil && strings.HasPrefix(prompts(other), prompts(original)) {
		return nil
	}
	return fmt.Errorf("the file is read-only, and another wordfile has the name %s for its copy; copy it with `typelane words import --name`", excerpt(target.Name))
}

func prompts(list *List) string {
	var all strings.Builder
	for e := range list.All() {
		all.WriteString(e.Prompt + "\n")
	}
	return all.String()
}

// withEntry returns the bytes of a file with e added. The old bytes all stay.
func withEntry(data, path string, e Entry, opts Options) ([]byte, error) {
	opts.Progress = nil
	d, err := parse(data, path, opts)
	if err == nil && d.blank {
		data, err = blankFile(path, opts)
		if err == nil {
			d, err = parse(data, path, opts)
		}
	}
	if err != nil {
		return nil, err
	}
	want, e, err := merged(d.list, e)
	if err != nil {
		return nil, err
	}
	spellings, err := d.spellings(e)
	if err != nil {
		return nil, err
	}
	tail, err := encode(d.tail, d.charset)
	if err != nil {
		return nil, err
	}
	for _, spelling := range spellings {
		added, err := encode(spelling, d.charset)
		switch {
		case err != nil:
			return nil, err
		case len(spelling) > maxLineSize:
			return nil, errors.New("the entry is over 64 KiB long; shorten it")
		case len(data)+len(added) > maxFileSize:
			return nil, errTooLarge
		}
		head, found := strings.CutSuffix(data, tail)
		changed := head + added + tail
		if again, err := parse(changed, path, opts); found && err == nil && again.list.packed == want && again.list.Title == d.list.Title {
			return []byte(changed), nil
		}
	}
	return nil, fmt.Errorf("%s is not added, since the file would then be read differently; convert it with `typelane words import`, and add to that", excerpt(e.Prompt))
}

// merged returns the packed entries that list should have once e is added, and
// e without the answers that it has already.
func merged(list *List, e Entry) (string, Entry, error) {
	entries := newPacker(list.Len()+1, len(list.packed)+maxLineSize)
	for old := range list.All() {
		if old.Prompt == e.Prompt {
			e.Answers = slices.DeleteFunc(e.Answers, func(answer string) bool { return slices.Contains(old.Answers, answer) })
			if len(e.Answers) == 0 {
				return "", e, fmt.Errorf("%s is %w", excerpt(e.Prompt), ErrDuplicate)
			}
		}
		entries.add(old)
	}
	entries.add(e)
	return entries.finish(), e, nil
}
