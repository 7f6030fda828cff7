// Package read turns the bytes of a wordfile into a table. Each format is one file, whose only job is that.
package read

import (
	"slices"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// An input is what a format is given.
type input struct {
	// text is valid UTF-8 with no control characters, and starts on line number firstLine. For a workbook it is the bytes.
	text      string
	firstLine int
	// name is the file's. Its extension is in lower case, and may come from a Markdown fence.
	name, extension string
	// stored says that the file is among the player's own wordfiles.
	stored bool
	opts   wordfiles.Options
	notes  *wordfiles.Notes
}

// head returns as much of the text as it takes to recognise a format.
func (in input) head() string { return in.text[:min(len(in.text), probeSize)] }

// typeEveryLine is the remedy for a text that was taken for a format by mistake.
var typeEveryLine = wordfiles.Reread("use --separator none to type every line")

// A format returns the table that an input holds, or nil if the input is in another format.
type format func(input) (*wordfiles.Table, error)

// maxWidth bounds what a sparse row can cost.
const maxWidth = 256

// A rowList collects the rows of a format that is parsed whole.
type rowList []wordfiles.TableRow

// add cleans the cells of a row in place, and keeps the row unless it is blank. The format sets AfterBlank itself.
func (l *rowList) add(row wordfiles.TableRow) {
	cells := row.Cells[:min(len(row.Cells), maxWidth)]
	for i, cell := range cells {
		cells[i] = plaintext.Clean(cell)
	}
	row.Cells = WithoutEmptyEnd(cells)
	if len(row.Cells) > 0 {
		*l = append(*l, row)
	}
}

// table returns the rows as a table in a format that typelane cannot write.
func (l rowList) table(kind wordfiles.Kind, formatName string) *wordfiles.Table {
	return &wordfiles.Table{Kind: kind, ReadOnly: formatName, Rows: slices.Values(l)}
}

// WithoutEmptyEnd drops the empty cells at the end of a row. It returns nil if that is all of them.
func WithoutEmptyEnd(cells []string) []string {
	for ; len(cells) > 0; cells = cells[:len(cells)-1] {
		if cells[len(cells)-1] != "" {
			return cells
		}
	}
	return nil
}

// WithCell sets a cell of a row, which grows if it is too short.
func WithCell(cells []string, column int, text string) []string {
	cells = append(cells, make([]string, max(0, column+1-len(cells)))...)
	cells[column] = text
	return cells
}
