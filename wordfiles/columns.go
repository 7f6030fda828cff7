package wordfiles

import (
	"iter"
	"slices"
	"strings"
)

// columns says which cells of a row make its entry. They count from 0.
type columns struct {
	prompt  int
	answers []int
	tags    []tagColumn
	quiz    *quiz // nil for any other table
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
				return // The rest are past the end too.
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

// chooseColumns settles the prompt and answer columns, from the options and else from the columns' roles.
func (d *document) chooseColumns(top heading, declared map[int]role) error {
	header := top.header
	c := columns{width: max(1, len(header.cells), d.opts.PromptColumn), prompt: d.opts.PromptColumn - 1}
	if header.cells == nil {
		for _, r := range top.entries {
			c.width = max(c.width, len(r.cells))
		}
	} else if !strings.EqualFold(header.cells[len(header.cells)-1], "answers") {
		c.maxCells = len(header.cells)
	}
	for column := range declared {
		c.width = max(c.width, column+1)
	}
	roles, q := d.rolesOf(top, declared, c.width)
	c.quiz = q
	if q != nil && c.prompt < 0 && !slices.Contains(d.opts.AnswerColumns, q.question+1) {
		c.prompt = q.question
	}

	c.chosen = len(d.opts.AnswerColumns) > 0
	for _, column := range d.opts.AnswerColumns {
		if column != d.opts.PromptColumn || len(d.opts.AnswerColumns) > 1 {
			c.answers = append(c.answers, column-1)
		}
	}
	for column, r := range roles {
		switch {
		case r == unused || column == c.prompt || c.chosen && slices.Contains(c.answers, column):
		case r != content:
			c.tags = append(c.tags, tagColumn{column, r == tagList})
		case c.prompt < 0:
			c.prompt = column
		case !c.chosen:
			c.answers = append(c.answers, column)
		}
	}
	if c.prompt < 0 {
		if len(top.entries) > 0 || header.cells != nil {
			return ErrorAt(max(header.line, 1), "no column is left for the prompt").With(Reread("choose one with --prompt-column"))
		}
		c.prompt, c.width = c.width, c.width+1
	}
	c.openEnded = !c.chosen && q == nil && (header.cells == nil && !d.byScript || roles[len(roles)-1] == content)
	d.columns = c
	d.noteColumns(top)
	return nil
}

func (d *document) noteColumns(top heading) {
	c, header := d.columns, top.header
	if header.cells == nil {
		if d.opts.PromptColumn == 0 && c.width > 2 && d.format != anki && countsRows(top.entries, c.prompt) {
			d.notes.Advise(top.entries[0].line, Reread("use --prompt-column %d --answer-columns %d if they are", c.prompt+2, c.prompt+3),
				"the prompts look like row numbers")
		}
		return
	}
	name := func(column int) Phrase {
		if cell := header.cell(column); cell != "" {
			return Excerpt(cell)
		}
		return Phrasef("column %d", column+1)
	}
	const maxNamed = 12
	var answers, tags, others []Phrase
	for column := range min(c.width, maxNamed) {
		switch {
		case slices.Contains(c.answers, column):
			answers = append(answers, name(column))
		case slices.ContainsFunc(c.tags, func(t tagColumn) bool { return t.index == column }):
			tags = append(tags, name(column))
		case column != c.prompt:
			others = append(others, name(column))
		}
	}
	uses := Phrasef("prompts come from %s", name(c.prompt))
	if answers != nil {
		uses = Phrasef("%s, answers from %s", uses, WithCommas(answers))
	}
	if tags != nil {
		uses = Phrasef("%s, tags from %s", uses, WithCommas(tags))
	}
	if others != nil {
		uses = Phrasef("%s; left out: %s", uses, WithCommas(others))
	}
	remedy := ChangedBy("--no-header, --prompt-column and --answer-columns change this")
	d.notes.Keep(Note{OfHeader: true, Line: header.line, Statement: uses, Remedy: remedy})
}
