package wordfiles

import (
	"fmt"
	"strings"
)

// doubt records a guess that the player should be asked about.
func (d *document) doubt(format string, args ...any) {
	d.doubts = append(d.doubts, printable(fmt.Sprintf(format, args...)))
}

// doubtColumns is for a doubt that the player settles by choosing the columns.
func (d *document) doubtColumns(format string, args ...any) {
	if d.opts.PromptColumn == 0 && len(d.opts.AnswerColumns) == 0 {
		d.doubt(format, args...)
	}
}

// doubtHeader speaks up if the first of the entries has one sign of a header.
func (d *document) doubtHeader(rows []row) {
	first := rows[0]
	named := countColumnNames(first.cells) > 0 || isOnlyRowInCapitals(rows)
	differs := len(rows) > 4 && first.filled() > 1 && differsInKind(first, rows[1:])
	if d.opts.NoHeader || !named && !differs {
		return
	}
	d.noteNoHeader(first)
	if first.filled() > 1 {
		d.doubt("%s is played as a card, but may name the columns.", excerpt(first.text))
	}
}

func isOnlyRowInCapitals(rows []row) bool {
	inCapitals := func(r row) bool { return strings.ToUpper(r.text) == r.text && strings.ToLower(r.text) != r.text }
	return len(rows) > 1 && inCapitals(rows[0]) && count(rows, inCapitals) == 1
}

// doubtCommas speaks up if the commas that split some rows look like those of prose.
func (d *document) doubtCommas(rows []row) {
	split := count(rows, func(r row) bool {
		return r.filled() > 1 && !strings.Contains(r.text, `"`) && !hasTight(r.text, ",")
	})
	if split >= 2 && !nearlyAll(count(rows, hasSeveralCells), len(rows)) {
		d.notes.add(rows[0].line, "%d of the first %d lines are split at a comma, and others typed whole; use --separator if that is wrong", split, len(rows))
		d.doubt("Some lines are split at a comma, and the others are typed whole.")
	}
}

// doubtAnswers speaks up if some columns are unlikely to be what they were taken for.
func (d *document) doubtAnswers(top heading) {
	c := d.columns
	if c.width > 2 && mostly(cellsOf(top.entries, c.prompt), isNumber) && repeats(cellsOf(top.entries, c.prompt)) {
		d.doubtColumns("The prompts are numbers that repeat, so they may be lessons.")
	}
	if d.literal {
		return
	}
	full, unknown := 0, 0
	for _, column := range c.answers[:min(len(c.answers), maxTableWidth)] {
		cells := cellsOf(top.entries, column)
		if len(cells)*2 > len(top.entries) {
			full++
		}
		if len(cells)*2 > len(top.entries) && !isContentName(top.header.cell(column)) {
			unknown++
			isSentence := func(cell string) bool { return len(cell) > 40 || strings.Count(cell, " ") >= 2 && endsSentence(cell) }
			if full > 1 && (mostly(cells, isSentence) || len(cells) > 2 && mostly(cells, isNumber)) {
				d.doubtColumns("Column %d counts as an answer, but may hold examples or figures.", column+1)
				return
			}
		}
	}
	if full > 2 && unknown > 0 {
		d.doubtColumns("%d columns count as answers, and some may be something else.", full)
	}
}
