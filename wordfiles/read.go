package wordfiles

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"typelane/persist/charset"
	"typelane/wordfiles/plaintext"
)

// Read reads a wordfile. The name gives the extension, which decides some of
// the guesses, the default title, and the name in errors; "-" is standard input.
//
// A file with no entries is an error, as is one that is binary, over 64 MiB, or
// has a line over 64 KiB. If other options might help, the [Error] has a Reading.
func Read(r io.Reader, name string, opts Options) (*List, error) {
	if kind := strings.ToLower(filepath.Ext(name)); kind == ".apkg" || kind == ".colpkg" {
		return nil, InFile(name, errAnkiPackage) // by its name, since sounds may make it too large to look into
	}
	data, err := readAll(r, opts)
	if err != nil {
		return nil, InFile(name, err)
	}
	d := newDocument(name, opts)
	err = d.read(data)
	if err == nil && d.list.Len() == 0 {
		err = d.noEntriesError()
	}
	if err == nil {
		err = d.list.keepRange(opts.First, opts.Last)
	}
	if err == nil {
		return d.list, nil
	}
	failure := InFile(name, err)
	if r := d.list.Reading; r.Rows != nil || r.Sheets != nil {
		failure.Reading = &r
	}
	return nil, failure
}

// A format is a family of files that share their rules.
type format int

const (
	native      format = iota // a title, then entries
	spreadsheet               // .csv, .tsv and workbooks
	anki
	monkeytype
	structured // Markdown, JSON and the like, which say where their title and header are
)

// A document is a file's entries, with all that was learnt about its layout.
// Adding an entry needs the layout as much as reading does.
type document struct {
	name  string
	opts  Options
	notes Notes
	list  *List

	doubts []Note

	charset   *charset.Charset // nil for a workbook
	format    format
	converted conversion
	extension string // in lower case; a Markdown fence can supply it
	// own is set by [document.isOwnFormat]. Such a file is literal, as is any in the native format with a title:
	// each cell after the prompt is an answer, as it stands.
	own, literal   bool
	separator      string // "" for none
	byScript       bool   // only the space at a change of script is a separator
	hasHeader      bool   // by its format
	isDeck, html   bool   // The rows are Anki's notes, with HTML.
	notetypeColumn int    // from 1
	columns        columns
	tags           tagFilter
	blank          bool // The file has nothing but white space.
	titleLine      int  // 0 if the title is not from the file
	onlyHeaderLine int  // the line of a header with no rows below it
	newline        string
	// tail is the text after the place for a new entry, and lineOpen says that
	// the text before that place lacks its line end.
	tail     string
	lineOpen bool
	jsonGap  string // what goes before a new word in a JSON array
	// onRow, if set, is told of each row that makes an entry, so that the entry can be edited.
	onRow func(r row, prompt string)
}

// A body is the part of a file that is still to be read.
type body struct {
	text string
	line int // the number of its first line
}

func newDocument(name string, opts Options) *document {
	return &document{name: name, opts: opts, list: &List{}, tags: newTagFilter(opts.Tags), extension: strings.ToLower(filepath.Ext(name))}
}

// parse reads the bytes of a file, which may have no entries. It keeps them all, whatever part the options pick.
func parse(data, name string, opts Options) (*document, error) {
	opts.Tags = nil
	d := newDocument(name, opts)
	if err := d.read(data); err != nil {
		return nil, err
	}
	return d, nil
}

func (d *document) read(data string) error {
	if err := d.opts.Validate(); err != nil {
		return err
	}
	var err error
	if strings.HasPrefix(data, zipSignature) {
		err = d.readWorkbook(data)
	} else {
		err = d.readPlain(data)
	}
	if err == nil {
		err = d.tags.check()
	}
	if err != nil {
		return err
	}
	d.chooseMarking()
	if d.list.Title == "" {
		d.list.Title = DefaultTitle(d.name)
	}
	// A slice of the text would keep the whole file in memory.
	d.list.Title = strings.Clone(d.list.Title)
	d.list.Notes = d.notes.Sorted()
	return nil
}

// readPlain reads any format that is text.
func (d *document) readPlain(data string) error {
	text, err := d.decode(data)
	if errors.Is(err, errUnknownEncoding) {
		// The rows let the player try other encodings on them.
		opts := d.opts
		opts.Encoding = "windows-1252"
		trial := newDocument(d.name, opts)
		_ = trial.readPlain(plaintext.Head(data)) // The first error is the one to tell.
		d.list.Reading = trial.list.Reading
	}
	if err != nil {
		return err
	}
	d.newline = strings.Clone(plaintext.LineEnd(text))
	d.blank = strings.TrimSpace(text) == ""
	b := d.unfence(text)
	d.lineOpen = b.text != "" && !strings.HasSuffix(b.text, "\n") && !strings.HasSuffix(b.text, "\r")
	if d.isJSON(b.text) {
		return d.readJSON(b)
	}
	return d.readLines(b)
}

func (d *document) noEntriesError() error {
	if d.onlyHeaderLine > 0 {
		return ErrorAt(d.onlyHeaderLine, "no entries, only a header").With(Reread("use --no-header if it is one").After("add entries below it"))
	}
	if d.titleLine > 0 {
		return ErrorAt(d.titleLine, "no entries, only the title %s", Excerpt(d.list.Title)).
			With(Reread("use --no-title if it is one").After("add entries below it"))
	}
	if notes := d.list.Notes; len(notes) > 0 {
		last := notes[len(notes)-1]
		return ErrorAt(last.Line, "no entries (%s)", last.WithoutCommand().phrase()).
			With(Advice("put one word, or a prompt and its answers, on each line"))
	}
	if d.extension == ".json" || d.format == monkeytype {
		return errors.New(`no entries; put some in the "words" array`)
	}
	if d.format != native {
		return errors.New("no entries; put one word, or a prompt and its answers, on each line")
	}
	return errors.New("no entries; write a title on the first line, then one word, or a prompt and its answers, on each line")
}

// IsPiped reports whether name is standard input or a shell's <(command).
func IsPiped(name string) bool {
	return name == "-" || name == "/dev/stdin" || strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/self/fd/")
}

func DefaultTitle(name string) string {
	if IsPiped(name) {
		return "Piped words"
	}
	return Stem(filepath.Base(name))
}

// A progressMeter reports progress through a text about a hundred times, or not at all
// if it is short.
type progressMeter struct {
	report      func(done, total int64)
	total, last int
}

func (m *progressMeter) reach(done int) {
	const minStep = 256 << 10
	if m.report != nil && done-m.last >= max(minStep, m.total/100) {
		m.last = done
		m.report(int64(done), int64(m.total))
	}
}

func (m *progressMeter) finish() {
	if m.last > 0 && m.last < m.total {
		m.report(int64(m.total), int64(m.total))
	}
}
