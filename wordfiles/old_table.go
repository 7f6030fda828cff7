package wordfiles

import (
	"cmp"
	"strings"

	"typelane/wordfiles/plaintext"
)

// A conversion names a format that is turned into rows before it is read, and so cannot be added to.
type conversion string

const (
	markdownTable conversion = "a Markdown table"
	markdownList  conversion = "a Markdown list"
	twoLines      conversion = "a list with two lines to a card"
	jsonCards     conversion = "JSON with cards"
	workbookSheet conversion = "a workbook"
)

func (c conversion) refusal() error {
	remedy := Remedy{Advice: "change it in its own program", Command: "make a copy with `typelane words import` and change that"}
	return Errorf("typelane cannot write to %s", c).With(remedy)
}

// A table collects the rows of a workbook, of Markdown or of JSON as tab-separated text, so that one set of guesses
// serves every format.
type table struct {
	text  strings.Builder
	lines int
}

// maxTableWidth bounds what a sparse row can cost.
const maxTableWidth = 256

// add writes a row, on the line that it has in its file unless that one is taken. It returns the line.
func (t *table) add(line int, cells []string) int {
	if strings.Join(cells, "") == "" {
		return t.lines
	}
	t.text.WriteString(strings.Repeat("\n", max(0, line-1-t.lines)))
	for i, cell := range cells[:min(len(cells), maxTableWidth)] {
		if i > 0 {
			t.text.WriteByte('\t')
		}
		cell = plaintext.Clean(cell)
		if strings.HasPrefix(cell, `"`) || strings.HasPrefix(cell, "# ") {
			cell = alwaysQuote(cell)
		}
		t.text.WriteString(cell)
	}
	t.text.WriteByte('\n')
	t.lines = max(line, t.lines+1)
	return t.lines
}

// readTable reads the text of a [table].
func (d *document) readTable(text string) error {
	lines, err := countLines(text, 1)
	if err != nil {
		return err
	}
	d.format, d.separator = cmp.Or(d.format, spreadsheet), "\t"
	b := body{text, 1}
	return d.readRows(b, lines, d.sample(b), directives{})
}

// putCell is withCell for a [table], which keeps neither empty cells nor those past its width.
func putCell(cells []string, column int, text string) []string {
	if text == "" || column < 0 || column >= maxTableWidth {
		return cells
	}
	return withCell(cells, column, text)
}
