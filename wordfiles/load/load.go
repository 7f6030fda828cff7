// Package load makes the list that a wordfile holds, by taking the file through every step of the reader.
package load

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/read"
)

// List reads a wordfile. The name gives the extension, which decides some of the guesses, the default title, and the
// name in errors; "-" is standard input.
//
// A file with no entries is an error, as is one that is binary, over 64 MiB, or has a line over 64 KiB. If other options
// might help, the [wordfiles.Error] has a Reading or Spellings.
func List(r io.Reader, name string, opts wordfiles.Options) (*wordfiles.List, error) {
	if kind := strings.ToLower(filepath.Ext(name)); kind == ".apkg" || kind == ".colpkg" {
		return nil, wordfiles.InFile(name, read.ErrAnkiPackage) // Its sounds may make it too large to look into.
	}
	data, err := read.All(r)
	if err != nil {
		return nil, wordfiles.InFile(name, err)
	}
	d := &Document{Options: opts}
	err = d.read(data, name, nil)
	if err == nil {
		err = d.RefuseEmpty()
	}
	if err == nil {
		err = d.List.KeepRange(opts.First, opts.Last)
	}
	if err == nil {
		return d.List, nil
	}
	failure := wordfiles.InFile(name, err)
	if reading := d.reading(); reading.Rows != nil || reading.Sheets != nil {
		failure.Reading = &reading
	}
	return nil, failure
}

// A Document is a list with the result of each step that made it. Changing a file needs those as much as the entries.
type Document struct {
	Options wordfiles.Options
	File    read.File
	Layout  guess.Layout
	List    *wordfiles.List
	// Widest is the most cells that any row has, and LastLesson is the heading above the last row.
	Widest     int
	LastLesson string

	notes wordfiles.Notes
	tags  tagFilter
}

// A Visitor is told of each row below the heading, with its lesson filled in, and of the cards that the row makes.
type Visitor func(row wordfiles.TableRow, cards []wordfiles.Entry)

// Parse reads the bytes of a file, which may have no entries. It keeps them all, whatever part the options pick. The
// visitor may be nil.
func Parse(data, name string, opts wordfiles.Options, visit Visitor) (*Document, error) {
	opts.Tags = nil
	d := &Document{Options: opts}
	return d, d.read(data, name, visit)
}

func (d *Document) read(data, name string, visit Visitor) (err error) {
	if err := d.Options.Validate(); err != nil {
		return err
	}
	d.File, err = read.Table(data, name, d.Options, &d.notes)
	if err != nil {
		return err
	}
	d.Layout, err = guess.LayoutOf(d.File.Table, d.Options, &d.notes)
	if err != nil {
		return err
	}
	d.tags, d.Widest = newTagFilter(d.Options.Tags), len(d.Layout.Header.Cells)
	d.List = wordfiles.NewList(d.entries(visit, &err), d.File.Lines, d.Layout.Glosses && !d.Layout.Literal)
	if err := cmp.Or(err, d.refuseMissingColumn(), d.tags.check()); err != nil {
		return err
	}
	d.List.Glosses, d.List.Marking = d.Layout.Glosses, d.Options.Marking
	if d.List.Marking == "" {
		d.List.Marking = d.Layout.Marking(d.List, &d.notes)
	}
	// A slice of the text would keep the whole file in memory for as long as a menu shows the title.
	d.List.Title = strings.Clone(cmp.Or(d.Layout.TitleText(d.File.Table), d.File.Title, wordfiles.DefaultTitle(name)))
	d.List.Notes, d.List.Reading = d.notes.Sorted(), d.reading()
	return nil
}

func (d *Document) refuseMissingColumn() error {
	wanted := slices.Max(append([]int{d.Options.PromptColumn}, d.Options.AnswerColumns...))
	if wanted <= d.Widest || d.Widest == 0 || d.File.Kind == wordfiles.Words {
		return nil
	}
	return wordfiles.ErrorAt(1, "there is no column %d, only %d", wanted, d.Widest).
		With(wordfiles.Reread("check --prompt-column, --answer-columns and --separator"))
}

// RefuseEmpty tells why a list has no entries, or returns nil if it has some.
func (d *Document) RefuseEmpty() error {
	const advice = "put one word, or a prompt and its answers, on each line"
	switch notes := d.List.Notes; {
	case d.List.Len() > 0:
		return nil
	case d.Layout.Header.Line > 0 && len(d.Layout.Sample) == 0:
		return wordfiles.ErrorAt(d.Layout.Header.Line, "no entries, only a header").
			With(wordfiles.Reread("use --no-header if it is one").After("add entries below it"))
	case d.Layout.Title.Line > 0:
		return wordfiles.ErrorAt(d.Layout.Title.Line, "no entries, only the title %s", wordfiles.Excerpt(d.List.Title)).
			With(wordfiles.Reread("use --no-title if it is one").After("add entries below it"))
	case len(notes) > 0:
		last := notes[len(notes)-1]
		return wordfiles.ErrorAt(last.Line, "no entries (%s)", last.WithoutCommand().Phrase()).With(wordfiles.Advice(advice))
	case d.File.Kind == wordfiles.Words || d.File.Text.Extension == ".json":
		return errors.New(`no entries; put some in the "words" array`)
	case d.File.Kind != wordfiles.Native:
		return errors.New("no entries; " + advice)
	}
	return errors.New("no entries; write a title on the first line, then one word, or a prompt and its answers, on each line")
}

// reading tells how the file has been read, as far as the reader has got.
func (d *Document) reading() wordfiles.Reading {
	const maxRowsShown = 12
	r := wordfiles.Reading{Options: d.Options, Tags: d.tags.found, Sheets: d.File.Sheets}
	o, layout := &r.Options, &d.Layout
	o.Progress, o.LegacyEncoding, o.Encoding, o.Sheet = nil, "", cmp.Or(d.File.Encoding.Name, o.Encoding), cmp.Or(d.File.Sheet, o.Sheet)
	if d.List != nil {
		o.Marking = d.List.Marking
	}
	if !d.File.Own {
		r.Doubts = d.notes.Doubts
	}
	if layout.Title.Line > 0 {
		r.Rows = append(r.Rows, []string{layout.TitleText(d.File.Table)})
	}
	if layout.Header.Cells != nil {
		r.Rows = append(r.Rows, layout.Header.Cells)
	}
	for _, row := range layout.Sample[:min(len(layout.Sample), maxRowsShown-len(r.Rows))] {
		r.Rows = append(r.Rows, row.Cells)
	}
	if d.File.Rows == nil || d.File.Kind == wordfiles.Words {
		return r
	}
	o.Separator = cmp.Or(d.File.Separator, o.Separator)
	o.Title, o.NoTitle = layout.Title.Line > 0, layout.Title.Line == 0
	o.Header, o.NoHeader = layout.Header.Cells != nil, layout.Header.Cells == nil
	o.PromptColumn, o.AnswerColumns = max(layout.Prompt, 0)+1, nil
	for column := range layout.AnswersOf(d.Widest) {
		o.AnswerColumns = append(o.AnswerColumns, column+1)
	}
	if o.AnswerColumns == nil && d.Widest > 1 {
		o.AnswerColumns = []int{o.PromptColumn}
	}
	return r
}
