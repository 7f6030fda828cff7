package wordfiles

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"typelane/persist/charset"
	"typelane/wordfiles/marking"
)

// Options override the reader's guesses, and pick a part of a list. The zero value guesses everything, and keeps it all.
type Options struct {
	// Encoding names the file's encoding, such as "windows-1251". A byte-order
	// mark in the file wins over it.
	Encoding string
	// Sheet names a sheet of an .xlsx or .ods file, or gives its number, from 1.
	Sheet string
	// Separator is the text between columns, its name ("tab"), "script" for the space
	// before a number or another script, or "none" to take each line as it stands.
	Separator string
	// Title says that the first line is a title, and NoTitle that it is not.
	Title   bool
	NoTitle bool
	// Header says that the first row, below any title, names the columns, and
	// NoHeader that it does not.
	Header   bool
	NoHeader bool
	// PromptColumn and AnswerColumns count from 1. If the only answer column is
	// the prompt's, the prompts are copied.
	PromptColumn  int
	AnswerColumns []int
	// Marking says whether the parts of one answer count alone.
	Marking marking.Style `json:",omitempty"`
	// Tags keeps only the entries that have one of these lessons or tags.
	Tags []string
	// First and Last keep a range of the entries that remain, counted from 1. With 0, that end is open.
	First int
	Last  int
	// Progress, if set, is called now and then while a long list is parsed, with
	// 0 < done <= total.
	Progress func(done, total int64)
}

// MarshalJSON writes every field under its own name, except Progress, which JSON cannot hold.
func (o Options) MarshalJSON() ([]byte, error) {
	type fields Options
	return json.Marshal(struct {
		fields
		Progress struct{} `json:",omitzero"`
	}{fields: fields(o)})
}

// Encodings lists the values of [Options.Encoding].
func Encodings() []string { return charset.Names() }

// Separators lists the usual values of [Options.Separator], as a [Reading] spells them.
func Separators() []string {
	return []string{"comma", "semicolon", "tab", "pipe", "colon", " - ", "=", "/", "space", byScript, "none"}
}

// maxColumns is as many as the longest line can have.
const maxColumns = maxLineSize

func (o Options) validate() error {
	outOfRange := func(column int) bool { return column < 1 || column > maxColumns }
	switch {
	case o.Header && o.NoHeader:
		return errors.New("--header and --no-header contradict each other; give only one")
	case o.Title && o.NoTitle:
		return errors.New("the first line cannot both be a title and not be one; leave out --no-title")
	case o.First < 0 || o.Last < 0 || o.Last > 0 && o.Last < o.First:
		return errors.New("--entries takes a rising range, counted from 1, such as 1-50")
	case o.PromptColumn != 0 && outOfRange(o.PromptColumn):
		return errors.New("--prompt-column takes a column's number, counted from 1")
	case slices.ContainsFunc(o.AnswerColumns, outOfRange):
		return errors.New("--answer-columns takes the columns' numbers, counted from 1")
	case o.Marking != "" && !slices.Contains(marking.Styles(), o.Marking):
		return errors.New("--marking takes whole, alternatives, by-prompt or literal")
	case strings.ContainsAny(o.Separator, "\r\n"):
		return errors.New("--separator cannot hold a line break; use --separator none for one entry a line")
	}
	return nil
}
