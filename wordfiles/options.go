package wordfiles

import (
	"errors"
	"slices"
	"strings"

	"typelane/persist/charset"
	"typelane/wordfiles/marking"
)

// Options override the reader's guesses, and pick a part of a list. The zero value guesses everything, and keeps it all.
//
// The JSON names are stored in saves and pending changes, so they stay when a field is renamed.
type Options struct {
	// Encoding names the file's encoding, such as "windows-1251". A byte-order
	// mark in the file wins over it.
	Encoding string `json:"Encoding"`
	// LegacyEncoding is the encoding for as long as the file is not UTF-8: the player's answer, or what its source declares.
	// So a file that is saved again as UTF-8 is not garbled.
	LegacyEncoding string `json:"LegacyEncoding,omitempty"`
	// Sheet names a sheet of an .xlsx or .ods file, or gives its number, from 1.
	Sheet string `json:"Sheet"`
	// Separator is the text between columns, its name ("tab"), "script" for the space
	// before a number or another script, or "none" to take each line as it stands.
	Separator string `json:"Separator"`
	// Title says that the first line is a title, and NoTitle that it is not.
	Title   bool `json:"Title"`
	NoTitle bool `json:"NoTitle"`
	// Header says that the first row, below any title, names the columns, and
	// NoHeader that it does not.
	Header   bool `json:"Header"`
	NoHeader bool `json:"NoHeader"`
	// PromptColumn and AnswerColumns count from 1. If the only answer column is
	// the prompt's, the prompts are copied.
	PromptColumn  int   `json:"PromptColumn"`
	AnswerColumns []int `json:"AnswerColumns"`
	// Marking says whether the parts of one answer count alone.
	Marking marking.Style `json:"Marking,omitempty"`
	// Tags keeps only the entries that have one of these lessons or tags.
	Tags []string `json:"Tags"`
	// First and Last keep a range of the entries that remain, counted from 1. With 0, that end is open.
	First int `json:"First"`
	Last  int `json:"Last"`
	// Progress, if set, is called now and then while a long list is parsed, with
	// 0 < done <= total.
	Progress func(done, total int64) `json:"-"`
}

// Encodings lists the values of [Options.Encoding].
func Encodings() []string { return charset.Names() }

// Separators lists the usual values of [Options.Separator], as a [Reading] spells them.
func Separators() []string {
	return []string{"comma", "semicolon", "tab", "pipe", "colon", " - ", "=", "/", "space", byScript, "none"}
}

// maxColumns is as many as the longest line can have.
const maxColumns = maxLineSize

func (o Options) Validate() error {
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
