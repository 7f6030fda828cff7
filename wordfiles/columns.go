package wordfiles

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// columns says which cells of a row make its entry. They count from 0.
type columns struct {
	prompt  int
	answers []int
	tags    []tagColumn
	// widest is the most cells that any row has.
	widest int
	// chosen says that the player gave the answer columns, so they may be in any order.
	chosen bool
	// openEnded says that every column from width on is an answer too.
	openEnded bool
	width     int
	// maxCells is how many cells the header allows a row, or 0 for any number.
	maxCells int
}

// answersOf yields the answer columns of a row with that many cells.
func (c *columns) answersOf(cells int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, column := range c.answers {
			if column >= cells && !c.chosen {
				return // the rest are past the end too
			}
			if !yield(column) {
				return
			}
		}
		for column := c.width; c.openEnded && column < cells; column++ {
			if !yield(column) {
				return
			}
		}
	}
}

func (c *columns) hasAnswers() bool { return len(c.answers) > 0 }

// chooseColumns settles the prompt and answer columns, from the options, the
// header and the columns that Anki's directives leave out.
func (d *document) chooseColumns(top heading, leftOut []int) error {
	header := top.header
	c := columns{width: max(1, len(header.cells), d.opts.PromptColumn), prompt: d.opts.PromptColumn - 1}
	if header.cells == nil {
		for _, r := range top.entries {
			c.width = max(c.width, len(r.cells))
		}
	} else if !strings.EqualFold(header.cells[len(header.cells)-1], "answers") {
		c.maxCells = len(header.cells)
	}
	for _, column := range leftOut {
		c.width = max(c.width, column+1)
	}
	unused := make([]bool, c.width)
	for _, column := range leftOut {
		unused[column] = true
	}
	for column, name := range header.cells {
		unused[column] = unused[column] || isLeftOutName(name) || name == "" && countsRows(top.entries, column)
	}
	for column, name := range header.cells {
		if key := columnKey(name); isListed("|tag|lesson|chapter|level|deck|", key) {
			c.tags = append(c.tags, tagColumn{column, strings.HasPrefix(key, "tag")})
		}
	}
	leaveOutSideColumns(top, unused)
	// A table need not start in a spreadsheet's first column.
	for column := 0; column < c.width-1 && d.opts.PromptColumn == 0 && isEmptyColumn(top, column); column++ {
		unused[column] = true
	}

	c.chosen = len(d.opts.AnswerColumns) > 0
	for _, column := range d.opts.AnswerColumns {
		c.answers = append(c.answers, column-1)
	}
	for column := range c.width {
		switch {
		case unused[column] || column == c.prompt:
		case c.prompt < 0 && !slices.Contains(c.answers, column):
			c.prompt = column
		case !c.chosen:
			c.answers = append(c.answers, column)
		}
	}
	if c.prompt < 0 {
		if len(top.entries) > 0 || header.cells != nil {
			return atLine(max(header.line, 1), "no column is left for the prompt; choose one with --prompt-column")
		}
		c.prompt, c.width = c.width, c.width+1
	}
	c.openEnded = !c.chosen && (header.cells == nil || !unused[len(unused)-1])
	d.columns = c
	d.noteColumns(top)
	return nil
}

func (d *document) noteColumns(top heading) {
	c, header := d.columns, top.header
	if header.cells == nil {
		if d.opts.PromptColumn == 0 && c.width > 2 && d.format != anki && countsRows(top.entries, c.prompt) {
			d.notes.add(top.entries[0].line, "the prompts look like row numbers; use --prompt-column %d --answer-columns %d if they are", c.prompt+2, c.prompt+3)
		}
		return
	}
	name := func(column int) string {
		if cell := header.cell(column); cell != "" {
			return excerpt(cell)
		}
		return "column " + strconv.Itoa(column+1)
	}
	const maxNamed = 12
	var answers, others []string
	for column := range min(c.width, maxNamed) {
		if slices.Contains(c.answers, column) {
			answers = append(answers, name(column))
		} else if column != c.prompt {
			others = append(others, name(column))
		}
	}
	uses := "prompts come from " + name(c.prompt)
	if answers != nil {
		uses += ", answers from " + strings.Join(answers, ", ")
	}
	if others != nil {
		uses += "; left out: " + strings.Join(others, ", ")
	}
	d.notes.add(header.line, "a header: %s (--no-header, --prompt-column and --answer-columns change this)", uses)
}

// leaveOutSideColumns marks the likes of Points and Gender as unused, if two other columns are in use.
func leaveOutSideColumns(top heading, unused []bool) {
	var side []int
	others := 0
	for column, name := range top.header.cells {
		if isListed(sideNames, columnKey(name)) {
			side = append(side, column)
		} else if !unused[column] && name != "" {
			others++
		}
	}
	for _, column := range side {
		unused[column] = unused[column] || others >= 2
	}
}

func isEmptyColumn(top heading, column int) bool {
	return top.header.cell(column) == "" && !slices.ContainsFunc(top.entries, func(r row) bool { return r.cell(column) != "" })
}

// countsRows reports whether a column holds 0, 1, 2, ... or 1, 2, 3, ...
func countsRows(rows []row, column int) bool {
	if len(rows) < 2 {
		return false
	}
	first := 1
	if rows[0].cell(column) == "0" {
		first = 0
	}
	// Rows added later have no number, so the first few decide.
	for i, r := range rows[:min(len(rows), 3)] {
		if r.cell(column) != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}
