package wordfiles

import (
	"slices"
	"strings"
)

// A Reading tells how a file was read, so that the player can check the guesses and correct them.
type Reading struct {
	// Options spell out every guess: reading the file with them gives the same list.
	Options Options
	// Rows are the first rows as they were split, with any title and header. They may differ in length.
	Rows [][]string
	// Tags are the file's lessons and tags, as they first appear, whichever of them were picked. Their number is limited.
	Tags []string
	// Sheets are the names of the sheets of an .xlsx or .ods file.
	Sheets []string
	// Doubts are sentences about the guesses that may well be wrong. If there are any, the player should be asked.
	Doubts []string
	// Revised says that a guess applies which the first release did not make, so the file may once have played differently.
	Revised bool
}

// A ReadingError is a failure that other [Options] may mend.
type ReadingError struct {
	// Reading is as far as the reader got.
	Reading Reading
	err     error
}

func (e *ReadingError) Error() string { return e.err.Error() }
func (e *ReadingError) Unwrap() error { return e.err }

// describe fills in the list's Reading, with copies, since a slice of the text would keep the whole file in memory.
func (d *document) describe(sample []row, top heading) {
	const maxRows = 12
	r := &d.list.Reading
	r.Tags = d.tags.found
	for _, row := range sample[:min(len(sample), maxRows)] {
		cells := slices.Clone(row.cells)
		if cells == nil {
			cells = []string{tidy(row.text)}
		}
		for i, cell := range cells {
			cells[i] = strings.Clone(cell)
		}
		r.Rows = append(r.Rows, cells)
	}

	o := d.opts
	o.Progress = nil
	o.Encoding = d.charset.Name
	o.Separator = strings.Clone(separatorName(d.separator))
	o.Title = d.titleLine > 0
	o.NoTitle = !o.Title
	o.Header = top.header.line > 0 && top.header.line == top.lastLine && top.header.line != d.titleLine
	o.NoHeader = top.header.line == 0
	o.PromptColumn, o.AnswerColumns = d.columns.prompt+1, nil
	for column := range d.columns.answersOf(d.columns.widest) {
		o.AnswerColumns = append(o.AnswerColumns, column+1)
	}
	r.Options = o
}
