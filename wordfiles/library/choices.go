package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// Choices are the options that the player has chosen for single wordfiles, in place of the reader's guesses.
type Choices struct {
	library Library
	files   map[string]storedChoice
}

// Choices reads what has been remembered. With an error, the result is still usable, and holds nothing.
func (l Library) Choices() (Choices, error) {
	files, err := l.choices().read()
	if err != nil {
		err = errors.New(plaintext.Clean(fmt.Sprintf("%s is %v, so the columns of every list are guessed", l.ChoicesFile, err)))
	}
	return Choices{l, files}, err
}

// For returns the options to read a wordfile with: those given, and where they say nothing, the remembered ones.
// It reports whether the player has seen how the file is read, if only to accept the guesses.
func (c Choices) For(s Source, given wordfiles.Options) (opts wordfiles.Options, remembered bool) {
	if len(c.files) == 0 {
		return given, false
	}
	stored, remembered := c.files[c.library.choiceKey(s)]
	return given.Over(stored.options()), remembered && !stored.Unreviewed
}

// Remember stores the options for a wordfile, in place of any others but its legacy encoding. If the file of choices was unusable, it is kept
// under the path returned.
func (l Library) Remember(ctx context.Context, s Source, opts wordfiles.Options) (keptAt string, err error) {
	if err := opts.Validate(); err != nil {
		return "", err
	}
	opts.LegacyEncoding = l.choices().fillIn(s, opts).LegacyEncoding
	return l.choices().write(ctx, s, new(storedChoiceOf(opts)))
}

// RememberEncoding stores the answer to the question about a file's encoding, and keeps its other options. The file may
// be a book. The result is as for [Library.Remember].
func (l Library) RememberEncoding(ctx context.Context, s Source, encoding string) (keptAt string, err error) {
	choice := cmp.Or(l.choices().of(s), &storedChoice{Unreviewed: true})
	choice.LegacyEncoding = encoding
	return l.choices().write(ctx, s, choice)
}

// choiceKey is the same however a file is named. One of the player's goes by its file name, so that a home can move.
func (l Library) choiceKey(s Source) string {
	switch {
	case s.Path == "":
		return s.Name
	case l.holds(s.Path):
		return "./" + filepath.Base(s.Path)
	}
	return persist.RealPath(s.Path)
}

// holds reports whether a path is in the player's folder.
func (l Library) holds(path string) bool {
	return l.Dir != "" && persist.RealPath(filepath.Dir(path)) == persist.RealPath(l.Dir)
}
