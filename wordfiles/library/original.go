package library

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"typelane/persist"
	"typelane/wordfiles"
)

// A page has no path to the file that a list came from. So it keeps that file as it came, to tell the player's own
// changes from those of a new version.

const originalsFolder = ".originals"

// OriginalPath is where the original of one of the player's files is kept.
func (l Library) OriginalPath(path string) string {
	return filepath.Join(l.Dir, originalsFolder, filepath.Base(path)+".gz")
}

// KeepOriginal stores the content that a file of the player's came with. If that fails, no older one is left in its place.
func (l Library) KeepOriginal(path string, data []byte) error {
	err := persist.Update(context.Background(), l.OriginalPath(path), func([]byte) ([]byte, error) { return compressed(data), nil })
	if err != nil {
		return errors.Join(err, os.Remove(l.OriginalPath(path)))
	}
	return nil
}

// Original returns the content that a file of the player's came with, or nil if that is not known.
func (l Library) Original(path string) []byte {
	packed, _ := os.ReadFile(l.OriginalPath(path)) // What is missing fails to unpack.
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	data, err := io.ReadAll(io.LimitReader(reader, wordfiles.MaxFileSize))
	if err != nil {
		return nil
	}
	return data
}

// DropStrayOriginals deletes the originals of the files that have been deleted or renamed.
func (l Library) DropStrayOriginals() {
	wanted := map[string]bool{}
	for _, source := range filesIn(l.Dir, OriginYours) {
		wanted[l.OriginalPath(source.Path)] = true
	}
	for _, original := range filesIn(filepath.Join(l.Dir, originalsFolder), OriginYours) {
		if !wanted[original.Path] {
			_ = os.Remove(original.Path) // The next launch tries again.
		}
	}
}
