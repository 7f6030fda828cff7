package wordfiles

import (
	"slices"
	"strings"
)

// A heading is what stands above the entries.
type heading struct {
	title, header row // zero if there is none
	lastLine      int // where its last row starts, or 0
	// entries are the rows of the sample below it.
	entries []row
}

// take moves the next row into the heading.
func (h *heading) take() row {
	r := h.entries[0]
	h.entries, h.lastLine = h.entries[1:], r.line
	return r
}

// readHeading finds the title and the header among the first rows. An exported
// file came from a spreadsheet, whatever its extension.
func (d *document) readHeading(sample []row, exported bool) heading {
	h := heading{entries: sample}
	var comment row
	if len(sample) > 0 && sample[0].cells == nil {
		comment, h.entries = sample[0], sample[1:]
	}
	switch {
	case len(h.entries) == 0:
		if d.format == native && !d.opts.NoTitle {
			h.title = comment
		}
	case d.format == anki || d.format == structured:
		if d.opts.Header || d.hasHeader && !d.opts.NoHeader {
			h.header = h.take()
		}
	case d.format == spreadsheet || d.opts.Header || d.mayHaveHeader(h.entries, exported):
		d.tableHeading(&h)
	case !d.opts.NoTitle:
		d.nativeTitle(&h, comment)
	}
	if h.title.line > 0 {
		d.setTitle(h.title)
	}
	return h
}

// mayHaveHeader reports whether a file that is no spreadsheet by its name has a header all the same.
// In the native format, the line below the title is an entry whatever it says.
func (d *document) mayHaveHeader(rows []row, exported bool) bool {
	if d.own && !exported {
		return false
	}
	above := d.headerIndex(rows, 2)
	return above >= 0 && (exported || IsPiped(d.name) || above == 0 && (len(rows) == 1 || looksLikeEntry(rows[0], rows[1:])))
}

// tableHeading takes a title and a header only where the rows look like them.
func (d *document) tableHeading(h *heading) {
	names := 2
	if !slices.ContainsFunc(h.entries, hasSeveralCells) {
		names = 1
	}
	above := d.headerIndex(h.entries, names)
	hasHeader := above >= 0 || d.opts.Header
	if above < 0 {
		above = 0
		if d.opts.Title || !d.opts.NoTitle && h.entries[0].filled() == 1 && mostHaveSeveralCells(h.entries[1:]) {
			above = 1
		}
	}
	for i := range above {
		if r := h.take(); i == 0 {
			h.title = r
		} else {
			d.notes.Add(r.line, "left out, since it stands above the header")
		}
	}
	if above > 0 && !hasHeader && !d.opts.Title {
		d.noteTitle(h.title)
	}
	switch {
	case len(h.entries) == 0:
	case hasHeader:
		h.header = h.take()
	default:
		d.doubtHeader(h.entries)
	}
}

// headerIndex returns the index of the first row that names the columns, if only a
// title and a few lines like it stand above. Otherwise it is -1.
func (d *document) headerIndex(rows []row, names int) int {
	const maxRowsAbove = 4
	if d.opts.NoHeader {
		return -1
	}
	for i, r := range rows[:min(len(rows), maxRowsAbove+1)] {
		if i == 0 && d.opts.Title {
			continue
		}
		if r.filled() >= names && (countColumnNames(r.cells) >= names || !d.own && looksLikeHeader(r, rows[i+1:])) {
			return i
		}
		// In a single column, "word" below "cat" is just another word.
		isTitle := r.filled() == 1 && (names > 1 || strings.Contains(r.text, " ") && !looksLikeEntry(r, rows[i+1:]))
		isRemark := i > 0 && r.filled() == 2 && strings.HasSuffix(r.cells[0], ":")
		if d.opts.NoTitle || !isTitle && !isRemark {
			break
		}
	}
	return -1
}

// looksLikeHeader accepts a row with fewer than two well-known names, if it has two signs of a header.
func looksLikeHeader(r row, below []row) bool {
	if r.filled() < 2 {
		return false
	}
	names, series := countLooseNames(r.cells), len(seriesIn(r.cells))
	isNumbered := series > 0 && series < r.filled() && len(below) > 0 && !slices.ContainsFunc(below, func(r row) bool { return len(seriesIn(r.cells)) >= series })
	return names >= 2 || names == 1 && (isNumbered || differsInKind(r, below)) || isNumbered && series > 2
}

// differsInKind reports whether r has a word above a column of numbers, or above one in another script.
func differsInKind(r row, below []row) bool {
	for column, cell := range r.cells {
		kind, cells := scriptOf(cell), cellsOf(below, column)
		if kind != noScript && kind != digits && len(cells) >= 2 && !slices.ContainsFunc(cells, func(c string) bool { return scriptOf(c) == kind }) {
			return true
		}
	}
	return false
}

func (d *document) noteNoHeader(r row) {
	d.notes.Advise(r.line, Reread("use --header if it names the columns"), "%s is taken as an entry", Excerpt(r.text))
}
