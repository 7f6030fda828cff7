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
}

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
