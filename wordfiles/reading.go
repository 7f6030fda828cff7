package wordfiles

import (
	"slices"
	"strings"
)

// A Reading tells how a file was read, so that the player can check the guesses and correct them.
type Reading struct {
	// Options spell out every guess: reading the file with them gives the same list.
	Options Options
	// Rows are the title and the header, if Options says that there are any, and then the first rows as they were split.
	Rows [][]string
	// Tags are the file's lessons and tags, as they first appear, whichever of them were picked. Their number is limited.
	Tags []string
	// Sheets are the names of the sheets of an .xlsx or .ods file.
	Sheets []string
	// Doubts are whole sentences about the guesses that may well be wrong. If there are any, the player should be asked.
	Doubts []Note
}

// HeadingRows counts the title and the header at the top of the rows.
func (r Reading) HeadingRows() int {
	rows := 0
	if r.Options.Title {
		rows++
	}
	if r.Options.Header {
		rows++
	}
	return min(rows, len(r.Rows))
}

// Header returns the row that names the columns, or nil if there is none.
func (r Reading) Header() []string {
	if !r.Options.Header {
		return nil
	}
	return r.firstRow()
}

// firstRow returns the header, or else the first of the entries.
func (r Reading) firstRow() []string {
	at := 0
	if r.Options.Title {
		at++
	}
	if at >= len(r.Rows) {
		return nil
	}
	return r.Rows[at]
}

const maxRowsShown = 12

// describe fills in the Reading of a file of rows. It makes copies, since a slice of the text would keep all of it in memory.
func (d *document) describe(top heading) {
	r := d.describeFile()
	show := func(cells ...string) {
		cells = slices.Clone(cells)
		for i, cell := range cells {
			cells[i] = strings.Clone(cell)
		}
		r.Rows = append(r.Rows, cells)
	}
	if d.titleLine > 0 {
		show(d.list.Title)
	}
	if top.header.cells != nil {
		show(top.header.cells...)
	}
	for _, entry := range top.entries[:min(len(top.entries), maxRowsShown-len(r.Rows))] {
		show(entry.cells...)
	}

	o := &r.Options
	switch {
	case d.converted == markdownTable:
		o.Separator = "pipe"
	case d.byScript:
		o.Separator = byScript
	case d.converted == "" || d.converted == markdownList:
		o.Separator = strings.Clone(SeparatorName(d.separator))
	}
	o.Title, o.NoTitle = d.titleLine > 0, d.titleLine == 0
	o.Header, o.NoHeader = top.header.cells != nil, top.header.cells == nil
	o.PromptColumn, o.AnswerColumns = d.columns.prompt+1, nil
	for column := range d.columns.answersOf(d.columns.widest) {
		o.AnswerColumns = append(o.AnswerColumns, column+1)
	}
	if o.AnswerColumns == nil && d.columns.widest > 1 {
		o.AnswerColumns = []int{o.PromptColumn}
	}
}

// describeWords fills in the Reading of monkeytype's words.
func (d *document) describeWords() {
	r := d.describeFile()
	for e := range d.list.All() {
		r.Rows = append(r.Rows, []string{e.Prompt})
		if len(r.Rows) == maxRowsShown {
			break
		}
	}
}

func (d *document) describeFile() *Reading {
	r := &d.list.Reading
	r.Options, r.Tags = d.opts, d.tags.found
	r.Options.Progress = nil
	if d.charset != nil {
		r.Options.Encoding = d.charset.Name
	}
	if !d.own {
		r.Doubts = d.doubts
	}
	return r
}
