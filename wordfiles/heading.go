package wordfiles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	return above >= 0 && (exported || isPiped(d.name) || above == 0 && (len(rows) == 1 || looksLikeEntry(rows[0], rows[1:])))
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
			d.notes.add(r.line, "left out, since it stands above the header")
		}
	}
	if above > 0 && !hasHeader && !d.opts.Title {
		d.noteTitle(h.title)
	}
	switch {
	case len(h.entries) == 0:
	case hasHeader:
		h.header = h.take()
		d.revised = d.revised || !d.opts.Header && countColumnNames(h.header.cells) < names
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
	names := countLooseNames(r.cells)
	return r.filled() > 1 && (names >= 2 || names == 1 && differsInKind(r, below))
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

// doubtHeader speaks up if the first of the entries has one sign of a header.
func (d *document) doubtHeader(rows []row) {
	first := rows[0]
	named := countColumnNames(first.cells) > 0 || isOnlyRowInCapitals(rows)
	differs := len(rows) > 4 && first.filled() > 1 && differsInKind(first, rows[1:])
	if d.opts.NoHeader || !named && !differs {
		return
	}
	d.notes.add(first.line, "%s is taken as an entry; use --header if it names the columns", excerpt(first.text))
	if first.filled() > 1 {
		d.doubt("%s is played as a card, but may name the columns.", excerpt(first.text))
	}
}

// nativeTitle takes the first line as the title, unless it looks like the others.
func (d *document) nativeTitle(h *heading, comment row) {
	first, below := h.entries[0], h.entries[1:]
	likeEntry := looksLikeEntry(first, below)
	switch {
	case likeEntry && comment.line > 0: // "# Animals"
		h.title = comment
		d.notes.add(comment.line, "this comment is taken as the title, since the next line looks like an entry")
	case !likeEntry, d.opts.Title, d.own, !isPiped(d.name) && d.isTitleAnyway(first, below):
		h.title = h.take()
	case isPiped(d.name):
		d.notes.add(first.line, "%s is taken as an entry, since a piped list seldom has a title; use --header to leave it out", excerpt(first.text))
	case first.filled() == 1 && isCapitalised(first) && d.isIn("typelane/wordfiles"): // where imports are kept
		h.title = h.take()
		d.noteTitle(first)
	default:
		d.revise(first.line, "%s is taken as an entry, since it looks like the others; put a title above it, or use --header to leave it out", excerpt(first.text))
	}
	switch {
	case len(h.entries) == 0 || d.opts.NoHeader:
	case h.title.line == 0 || d.separator != ",":
		d.doubtHeader(h.entries)
	case countColumnNames(h.entries[0].cells) >= 2:
		d.notes.add(h.entries[0].line, "%s is taken as an entry; use --header if it names the columns", excerpt(h.entries[0].text))
	}
}

// isTitleAnyway reports whether a line in the shape of an entry is the file's name, is worded like a title, or is set apart.
func (d *document) isTitleAnyway(first row, below []row) bool {
	if first.filled() > 1 {
		return strings.EqualFold(tidy(first.text), defaultTitle(d.name))
	}
	text := first.cells[len(first.cells)-1]
	setApart := len(below) >= 2 && below[0].line > first.line+1 && below[1].line == below[0].line+1
	return len(below) == 0 || setApart || strings.EqualFold(text, defaultTitle(d.name)) || isCapitalised(first) && hasTitleWord(text)
}

func (d *document) noteTitle(r row) {
	d.notes.add(r.line, "%s is taken as the title; use --no-title if it is an entry", excerpt(r.cells[len(r.cells)-1]))
}

func (d *document) setTitle(r row) {
	d.titleLine = r.line
	switch filled := r.filled(); {
	case filled == 1 && d.separator != "," && sectionName(r) != "":
		d.list.Title = sectionName(r)
	case filled == 0:
		d.list.Title = tidy(strings.TrimPrefix(r.text, "#"))
	case filled == 1:
		d.list.Title = r.cells[len(r.cells)-1]
	default:
		d.list.Title = tidy(strings.TrimRight(r.text, d.separator+" \t"))
	}
}

// looksLikeEntry reports whether first has the shape of the rows below it.
func looksLikeEntry(first row, below []row) bool {
	if first.filled() > 1 {
		// "Fruit, nuts and seeds" is a title above single words, and above "fig,Feige".
		isProse := func(r row) bool { return strings.Contains(r.text, ", ") && !strings.Contains(r.text, `"`) }
		if len(below) > 0 && isProse(first) && !strings.ContainsAny(first.text, "\t;") && isCapitalised(row{cells: first.cells[:1]}) {
			return slices.ContainsFunc(below, isProse) || !strings.Contains(first.text, strings.Join(first.cells, ", "))
		}
		return len(below) == 0 || slices.ContainsFunc(below, hasSeveralCells) || !hasSpace(first)
	}
	// "Week one" is a title above a mix of cards and plain lines.
	if mostHaveSeveralCells(below) || isCapitalised(first) && count(below, hasSeveralCells)*2 == len(below) && len(below) > 0 {
		return false
	}
	for _, marks := range [...]func(row) bool{hasSpace, isCapitalised} {
		if marks(first) && count(below, marks)*4 <= len(below) {
			return false
		}
	}
	return true
}

func hasSeveralCells(r row) bool { return r.filled() > 1 }

func hasSpace(r row) bool { return strings.Contains(strings.TrimSpace(r.text), " ") }

func isCapitalised(r row) bool {
	initial, _ := utf8.DecodeRuneInString(r.cells[len(r.cells)-1])
	return unicode.IsUpper(initial)
}

func isOnlyRowInCapitals(rows []row) bool {
	inCapitals := func(r row) bool { return strings.ToUpper(r.text) == r.text && strings.ToLower(r.text) != r.text }
	return len(rows) > 1 && inCapitals(rows[0]) && count(rows, inCapitals) == 1
}

// mostHaveSeveralCells reports whether more than half of the rows have several cells.
func mostHaveSeveralCells(rows []row) bool { return count(rows, hasSeveralCells)*2 > len(rows) }

func count[T any](items []T, counts func(T) bool) int {
	n := 0
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}
