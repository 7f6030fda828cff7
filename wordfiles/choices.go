package wordfiles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"typelane/persist"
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
// It reports whether anything is remembered, if only that the guesses were accepted.
func (c Choices) For(s Source, given Options) (opts Options, remembered bool) {
	if len(c.files) == 0 {
		return given, false
	}
	stored, remembered := c.files[c.library.choiceKey(s)]
	return given.Over(stored.options()), remembered
}

// Over returns o, with the options of weaker wherever o leaves a guess and they do not contradict it.
func (o Options) Over(weaker Options) Options {
	promptGiven := o.PromptColumn
	if o.PromptColumn == 0 && !slices.Contains(o.AnswerColumns, weaker.PromptColumn) {
		o.PromptColumn = weaker.PromptColumn
	}
	if len(o.AnswerColumns) == 0 && !slices.Contains(weaker.AnswerColumns, promptGiven) {
		o.AnswerColumns = weaker.AnswerColumns
	}
	o.Encoding, o.Sheet, o.Separator = cmp.Or(o.Encoding, weaker.Encoding), cmp.Or(o.Sheet, weaker.Sheet), cmp.Or(o.Separator, weaker.Separator)
	o.Marking = cmp.Or(o.Marking, weaker.Marking)
	if !o.Title && !o.NoTitle {
		o.Title, o.NoTitle = weaker.Title, weaker.NoTitle
	}
	if !o.Header && !o.NoHeader {
		o.Header, o.NoHeader = weaker.Header, weaker.NoHeader
	}
	if len(o.Tags) == 0 && o.First == 0 && o.Last == 0 {
		o.Tags, o.First, o.Last = weaker.Tags, weaker.First, weaker.Last
	}
	return o
}

// Remember stores the options for a wordfile, in place of any others. If the file of choices was unusable, it is kept
// under the path returned.
func (l Library) Remember(ctx context.Context, s Source, opts Options) (keptAt string, err error) {
	if err := opts.Validate(); err != nil {
		return "", err
	}
	return l.choices().write(ctx, s, new(storedChoiceOf(opts)))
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
