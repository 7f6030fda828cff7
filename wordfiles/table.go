package wordfiles

import (
	"iter"
)

// A Kind is a family of formats that share the guesses which apply to them.
type Kind int

// The kinds of table.
const (
	// Native is a title, and then a prompt and its answers on each line.
	Native Kind = iota
	// Spreadsheet may have a title and a header: CSV, TSV and workbooks.
	Spreadsheet
	// Deck is an export from Anki, whose first lines tell about its columns.
	Deck
	// Structured says where its title and its header are, as Markdown and JSON do.
	Structured
	// Items is Structured with one cell in a row, which a separator is still to divide.
	Items
	// Words has one word to copy in each row.
	Words
)

// A Table is what a format makes of a file: rows of cells, with whatever the file declares about them.
type Table struct {
	Kind Kind
	// ReadOnly names a format that typelane cannot write, as in "a workbook".
	ReadOnly string
	// Rows can be run through any number of times. None is blank.
	Rows iter.Seq[TableRow]
	// Title is set if the file declares one. HasHeader says that the first row names the columns.
	Title     string
	HasHeader bool
	// Sheets are those of a workbook, and Sheet is the one that the rows come from.
	Sheets []string
	Sheet  string
	// Separator is the value of [Options.Separator] that gives this table, if any does.
	Separator string
	// Lines is about how many lines the file has, if that is known.
	Lines int

	// Name is the file's. Stored says that it is among the player's own wordfiles.
	Name   string
	Stored bool
	// Own says that the file is as typelane, typelerate or typespeed writes it. It means just what it says, so nothing
	// is guessed from the look of its entries.
	Own bool
	// Exported says that the file came from a spreadsheet, whatever its extension.
	Exported bool
	// Anki is nil unless the rows are Anki's notes.
	Anki *Anki
}

// Anki is what an export from Anki declares about its notes.
type Anki struct {
	HTML bool
	// ColumnNames is a header that stands among the declarations.
	ColumnNames TableRow
	// Roles are those of the columns that are no fields, from 0. NotetypeColumn counts from 1.
	Roles          map[int]Role
	NotetypeColumn int
	// Tags belong to every note.
	Tags []string
}

// A Role is what a column is for.
type Role int

// The roles of columns.
const (
	// Content is the prompt in the first such column, and an answer in the others.
	Content Role = iota
	Unused
	// Label is one lesson or tag for each row.
	Label
	// TagList is tags with spaces or commas between them.
	TagList
)

// A TableRow is the cells that stand on one line of a file, or that start there.
type TableRow struct {
	// Line counts from 1. In a workbook it is the row's number.
	Line int
	// Text is the row as it was written, in a format that has lines.
	Text string
	// Cells are clean, and the last is never empty. A comment has none.
	Cells []string
	// Lesson is the heading that the format puts the row under.
	Lesson string
	// Options are those of a question, in a format that keeps them apart from the right answer.
	Options []string
	// Numbers has the plain number of each cell that shows the same number in another way, such as 7 for 007.
	Numbers map[int]string
	// AfterBlank says that an empty row stands above this one.
	AfterBlank bool
	// Notes tell what was unusual about the row's syntax.
	Notes []Note
}

// Cell returns the text in a column, from 0.
func (r TableRow) Cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// LastCell returns the last cell of a row that is no comment.
func (r TableRow) LastCell() string { return r.Cells[len(r.Cells)-1] }

// Filled counts the cells that are not empty.
func (r TableRow) Filled() (count int) {
	for _, cell := range r.Cells {
		if cell != "" {
			count++
		}
	}
	return count
}
