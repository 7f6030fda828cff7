package wordfiles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A heading is what stands above the entries.
type heading struct {
	header   row // zero if there is none
	lastLine int // where its last row starts, or 0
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
		if comment.line > 0 && d.format == native && !d.opts.NoTitle {
			d.setTitle(comment)
		}
	case d.opts.Title:
		if comment.line > 0 {
			d.setTitle(comment)
		} else {
			d.setTitle(h.take())
		}
		if len(h.entries) > 0 && (d.opts.Header || d.format == spreadsheet && d.headerIndex(h.entries, 2) >= 0) {
			for range max(0, d.headerIndex(h.entries, 2)) {
				h.take()
			}
			h.header = h.take()
		}
	case d.format == anki:
		if d.opts.Header {
			h.header = h.take()
		}
	case d.format == spreadsheet || d.opts.Header:
		d.tableHeading(&h)
	case (exported || isPiped(d.name)) && d.headerIndex(h.entries, 2) >= 0:
		d.tableHeading(&h)
	case !d.opts.NoTitle:
		d.nativeTitle(&h, comment)
	}
	return h
}

// tableHeading takes a title and a header only where the rows look like them.
func (d *document) tableHeading(h *heading) {
	names := 2
	if !slices.ContainsFunc(h.entries, func(r row) bool { return r.filled() > 1 }) {
		names = 1
	}
	above := d.headerIndex(h.entries, names)
	hasHeader := above >= 0 || d.opts.Header
	if above < 0 {
		above = 0
		if !d.opts.NoTitle && h.entries[0].filled() == 1 && mostHaveSeveralCells(h.entries[1:]) {
			above = 1
		}
	}
	for i := range above {
		r := h.take()
		if i == 0 {
			d.setTitle(r)
			if !hasHeader {
				d.notes.add(r.line, "%s is taken as the title; use --no-title if it is an entry", excerpt(d.list.Title))
			}
		} else {
			d.notes.add(r.line, "left out, since it stands above the header")
		}
	}
	first := h.entries[0]
	if hasHeader {
		h.header = h.take()
	} else if !d.opts.NoHeader && (countColumnNames(first.cells) > 0 || isOnlyRowInCapitals(h.entries)) {
		d.notes.add(first.line, "%s is taken as an entry; use --header if it names the columns", excerpt(first.text))
	}
}

// headerIndex returns the index of the first row with enough known column
// names, if only a title and a few lines like it stand above. Otherwise it is -1.
func (d *document) headerIndex(rows []row, names int) int {
	const maxRowsAbove = 4
	if d.opts.NoHeader {
		return -1
	}
	for i, r := range rows[:min(len(rows), maxRowsAbove+1)] {
		if countColumnNames(r.cells) >= names {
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

// nativeTitle takes the first line as the title. If that line looks like an
// entry, it adds a note, and in a piped list it keeps the line as an entry.
func (d *document) nativeTitle(h *heading, comment row) {
	first := h.entries[0]
	doubtful := looksLikeEntry(first, h.entries[1:])
	switch {
	case doubtful && comment.line > 0: // "# Animals"
		d.setTitle(comment)
		d.notes.add(comment.line, "this comment is taken as the title, since the next line looks like an entry")
		return
	case doubtful && isPiped(d.name):
		d.notes.add(first.line, "%s is taken as an entry, since a piped list seldom has a title; use --header to leave it out", excerpt(first.text))
		return
	}
	d.setTitle(h.take())
	switch {
	case !d.opts.NoHeader && countColumnNames(first.cells) >= 2 && slices.ContainsFunc(first.cells, isLeftOutName):
		h.header = first // a CSV file under another extension
	case doubtful && len(h.entries) > 0 && !strings.EqualFold(d.list.Title, defaultTitle(d.name)):
		d.notes.add(first.line, "%s is taken as the title; use --no-title if it is an entry", excerpt(d.list.Title))
	}
	if !d.opts.NoHeader && len(h.entries) > 0 && countColumnNames(h.entries[0].cells) >= 2 {
		d.notes.add(h.entries[0].line, "%s is taken as an entry; use --header if it names the columns", excerpt(h.entries[0].text))
	}
}

func (d *document) setTitle(r row) {
	d.titleLine = r.line
	switch r.filled() {
	case 0:
		d.list.Title = tidy(strings.TrimPrefix(r.text, "#"))
	case 1:
		d.list.Title = r.cells[len(r.cells)-1]
	default:
		d.list.Title = tidy(strings.TrimRight(r.text, d.separator+" \t"))
	}
}

// looksLikeEntry reports whether first has the shape of the rows below it.
func looksLikeEntry(first row, below []row) bool {
	if first.filled() > 1 {
		// "Fruit, nuts and seeds" above single words is a title.
		return len(below) == 0 || slices.ContainsFunc(below, func(r row) bool { return r.filled() > 1 }) || !hasSpace(first)
	}
	if mostHaveSeveralCells(below) {
		return false
	}
	for _, marks := range [...]func(row) bool{hasSpace, isCapitalised} {
		if marks(first) && countRows(below, marks)*4 <= len(below) {
			return false
		}
	}
	return true
}

func hasSpace(r row) bool { return strings.Contains(strings.TrimSpace(r.text), " ") }

func isCapitalised(r row) bool {
	initial, _ := utf8.DecodeRuneInString(r.cells[len(r.cells)-1])
	return unicode.IsUpper(initial)
}

func isOnlyRowInCapitals(rows []row) bool {
	inCapitals := func(r row) bool { return strings.ToUpper(r.text) == r.text && strings.ToLower(r.text) != r.text }
	return len(rows) > 1 && inCapitals(rows[0]) && countRows(rows, inCapitals) == 1
}

// mostHaveSeveralCells reports whether more than half of the rows have several cells.
func mostHaveSeveralCells(rows []row) bool {
	return countRows(rows, func(r row) bool { return r.filled() > 1 })*2 > len(rows)
}

func countRows(rows []row, counts func(row) bool) int {
	n := 0
	for _, r := range rows {
		if counts(r) {
			n++
		}
	}
	return n
}
