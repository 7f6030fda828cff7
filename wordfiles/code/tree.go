// Package code finds what can be typed in a file or a folder of source code: whole blocks, and identifiers.
//
// It parses no language. It tells code from strings and comments, and then goes by brackets and indentation.
package code

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"typelane/engine/cell"
	"typelane/wordfiles"
)

// Tree is a file or a folder of code. It is listed once, when first needed. Any goroutine may use it.
type Tree struct {
	// Name is the file's or the folder's own.
	Name string

	// given is the path as the player wrote it.
	given, folder string
	// named is the one file, if the path was not a folder. It counts even if it is generated or ignored.
	named       *source
	files       func() ([]string, error)
	identifiers func() (*wordfiles.List, error)
}

// Open checks a path, and reads it if it is a file.
func Open(path string) (*Tree, error) {
	t := &Tree{given: path}
	t.identifiers = sync.OnceValues(t.readIdentifiers)
	info, err := os.Stat(path)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, t.fault(err)
	}
	t.Name = cell.Clean(filepath.Base(path))
	if !info.IsDir() {
		named, err := readSource(path, maxNamedSize)
		if err != nil {
			return nil, t.fault(err)
		}
		t.named = &named
		return t, nil
	}
	// The repository that counts is the one around the real folder.
	t.folder, err = filepath.EvalSymlinks(path)
	if err != nil {
		return nil, t.fault(err)
	}
	t.files = sync.OnceValues(func() ([]string, error) { return list(t.folder) })
	return t, nil
}

// fault names the tree in an error.
func (t *Tree) fault(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%w; check the path and its permissions", inner.Err)
	}
	return fmt.Errorf("%s: %w", cell.Clean(t.given), err)
}

// lacks is the error for a tree in which nothing was found.
func (t *Tree) lacks(what string) error {
	if t.named != nil {
		return t.fault(fmt.Errorf("found no %s; name another file or a folder, or type this one with --text", what))
	}
	if _, err := t.files(); err != nil {
		return t.fault(err)
	}
	return t.fault(fmt.Errorf("found no %s; what is ignored by git, vendored or generated counts only if you name it", what))
}

// sources yields the readable, hand-written files in a random order, until it has looked at enough to give up.
func (t *Tree) sources(random *rand.Rand) iter.Seq2[string, source] {
	const maxFiles, maxBytes = 5000, 32 << 20
	return func(yield func(string, source) bool) {
		if t.named != nil {
			yield(t.Name, *t.named)
			return
		}
		files, _ := t.files() // With none, the caller asks why.
		size := 0
		for _, i := range random.Perm(len(files))[:min(len(files), maxFiles)] {
			s, err := readSource(filepath.Join(t.folder, files[i]), maxFileSize)
			size += len(s.text)
			if size > maxBytes || err == nil && s.isHandWritten(files[i]) && !yield(files[i], s) {
				return
			}
		}
	}
}

// Snippet picks a block by a seed. It is not the one to avoid, if that is set and there is another.
func (t *Tree) Snippet(seed uint64, avoid *Snippet) (Snippet, error) {
	// Drawing from several files keeps the only block of a small one from coming up as often as all of a large one's.
	const filesDrawn = 6
	random := rand.New(rand.NewPCG(seed, 0))
	var pool []Snippet
	drawn := 0
	for name, s := range t.sources(random) {
		found := s.snippets(name)
		pool = append(pool, found...)
		drawn += min(len(found), 1)
		if drawn == filesDrawn {
			break
		}
	}
	if len(pool) == 0 {
		return Snippet{}, t.lacks(fmt.Sprintf("function or block of %d to %d lines that a US keyboard can type", minLines, maxLines))
	}
	pool = preferring(pool, 1, func(s Snippet) bool { return avoid == nil || s.Text != avoid.Text })
	pool = preferring(pool, (len(pool)+3)/4, func(s Snippet) bool { return s.width <= goodWidth })
	return pool[random.IntN(len(pool))], nil
}

// preferring returns the good snippets if there are enough, or else all.
func preferring(all []Snippet, enough int, isGood func(Snippet) bool) []Snippet {
	if good := slices.DeleteFunc(slices.Clone(all), func(s Snippet) bool { return !isGood(s) }); len(good) >= enough {
		return good
	}
	return all
}
