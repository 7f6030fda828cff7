package wordfiles

import (
	"errors"
	"slices"
	"strings"
)

// Options override the reader's guesses. The zero value guesses everything.
type Options struct {
	// Encoding names the file's encoding, such as "windows-1251". A byte-order
	// mark in the file wins over it.
	Encoding string
	// Separator is the text between columns, its name ("tab"), or "none" to take
	// each line as it stands.
	Separator string
	// NoTitle says that the first line is not a title.
	NoTitle bool
	// Header says that the first row, below any title, names the columns, and
	// NoHeader that it does not.
	Header, NoHeader bool
	// PromptColumn and AnswerColumns count from 1.
	PromptColumn  int
	AnswerColumns []int
	// Progress, if set, is called now and then while a long list is parsed, with
	// 0 < done <= total.
	Progress func(done, total int64)
}

// maxColumns is as many as the longest line can have.
const maxColumns = maxLineSize

func (o Options) validate() error {
	outOfRange := func(column int) bool { return column < 1 || column > maxColumns }
	switch {
	case o.Header && o.NoHeader:
		return errors.New("--header and --no-header contradict each other; give only one")
	case o.PromptColumn != 0 && outOfRange(o.PromptColumn):
		return errors.New("--prompt-column takes a column's number, counted from 1")
	case slices.ContainsFunc(o.AnswerColumns, outOfRange):
		return errors.New("--answer-columns takes the columns' numbers, counted from 1")
	case strings.ContainsAny(o.Separator, "\r\n"):
		return errors.New("--separator cannot hold a line break; use --separator none for one entry a line")
	}
	return nil
}

// namedSeparator returns the separator that name stands for: a word as in
// Anki's files, or the separator itself. None is "".
func namedSeparator(name string) string {
	switch strings.ToLower(name) {
	case "none":
		return ""
	case "tab", `\t`:
		return "\t"
	case "comma":
		return ","
	case "semicolon":
		return ";"
	case "space":
		return " "
	case "pipe":
		return "|"
	case "colon":
		return ":"
	}
	return name
}
