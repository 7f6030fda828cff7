package wordfiles

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"typelane/wordfiles/marking"
	"typelane/wordfiles/plaintext"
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
	// Separator is the text between columns, its name ("tab"), or [ByScript], [ByLine] or [NoSeparator].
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

// Encodings lists the usual values of [Options.Encoding].
func Encodings() []string {
	return strings.Fields(`utf-8 utf-16le utf-16be utf-32le utf-32be windows-1250 windows-1251 windows-1252 windows-1253
		windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 tis-620 iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5
		iso-8859-6 iso-8859-7 iso-8859-8 iso-8859-13 iso-8859-15 koi8-r koi8-u cp437 cp850 cp852 cp866 macintosh shift-jis
		euc-jp gbk gb18030 big5 euc-kr`)
}

// The values of [Options.Separator] that stand for no text.
const (
	// ByScript is the space before a number or another script.
	ByScript = "script"
	// ByLine puts a prompt on one line, and its answer on the next.
	ByLine = "line"
	// NoSeparator takes each line as it stands.
	NoSeparator = "none"
)

// Separators lists the usual values of [Options.Separator], as a [Reading] spells them.
func Separators() []string {
	return []string{"comma", "semicolon", "tab", "pipe", "colon", " - ", "=", "/", "space", ByScript, ByLine, NoSeparator}
}

// NamedSeparator returns the separator that name stands for: a word as in Anki's files, or the separator itself. None is "".
func NamedSeparator(name string) string {
	switch strings.ToLower(name) {
	case NoSeparator:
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

// SeparatorName is the reverse of [NamedSeparator].
func SeparatorName(separator string) string {
	for _, name := range Separators() {
		if NamedSeparator(name) == separator {
			return name
		}
	}
	return separator
}

// ChoosesColumns reports whether the player has said which column is the prompt, or which are answers.
func (o Options) ChoosesColumns() bool { return o.PromptColumn > 0 || len(o.AnswerColumns) > 0 }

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
	o.LegacyEncoding, o.Marking = cmp.Or(o.LegacyEncoding, weaker.LegacyEncoding), cmp.Or(o.Marking, weaker.Marking)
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

// MaxColumns is as many as the longest line can have.
const MaxColumns = plaintext.MaxLineSize

// Validate refuses options that contradict each other or are out of range.
func (o Options) Validate() error {
	outOfRange := func(column int) bool { return column < 1 || column > MaxColumns }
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
