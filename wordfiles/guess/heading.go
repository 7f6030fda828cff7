package guess

import (
	"slices"
	"strings"

	"typelane/wordfiles"
)

// take moves the next row into the heading.
func (j *judge) take() wordfiles.TableRow {
	r := j.Sample[0]
	j.Sample, j.HeadingRows = j.Sample[1:], j.HeadingRows+1
	return r
}

// findHeading finds the title and the header among the first rows.
func (j *judge) findHeading() {
	var comment wordfiles.TableRow
	if len(j.Sample) > 0 && j.Sample[0].Cells == nil {
		comment, j.Sample = j.Sample[0], j.Sample[1:]
	}
	switch kind := j.table.Kind; {
	case kind == wordfiles.Deck && j.table.Anki.ColumnNames.Cells != nil:
		j.Header = j.table.Anki.ColumnNames
	case len(j.Sample) == 0:
		if kind == wordfiles.Native && !j.opts.NoTitle {
			j.Title = comment
		}
	case kind == wordfiles.Deck || kind == wordfiles.Structured:
		if j.opts.Header || j.table.HasHeader && !j.opts.NoHeader {
			j.Header = j.take()
		}
	case kind == wordfiles.Spreadsheet || j.opts.Header || j.mayHaveHeader():
		j.tableHeading()
	case !j.opts.NoTitle:
		j.nativeTitle(comment)
	}
}

// mayHaveHeader reports whether a file that is no spreadsheet by its name has a header all the same.
// In the native format, the line below the title is an entry whatever it says.
func (j *judge) mayHaveHeader() bool {
	rows, exported := j.Sample, j.table.Exported
	if j.table.Own && !exported {
		return false
	}
	above := j.headerIndex(rows, 2)
	return above >= 0 && (exported || wordfiles.IsPiped(j.table.Name) || above == 0 && (len(rows) == 1 || looksLikeEntry(rows[0], rows[1:])))
}

// tableHeading takes a title and a header only where the rows look like them.
func (j *judge) tableHeading() {
	names := 2
	if !slices.ContainsFunc(j.Sample, hasSeveralCells) {
		names = 1
	}
	above := j.headerIndex(j.Sample, names)
	hasHeader := above >= 0 || j.opts.Header
	if above < 0 {
		above = 0
		if j.opts.Title || !j.opts.NoTitle && j.Sample[0].Filled() == 1 && mostHaveSeveralCells(j.Sample[1:]) {
			above = 1
		}
	}
	for i := range above {
		if r := j.take(); i == 0 {
			j.Title = r
		} else {
			j.notes.Add(r.Line, "left out, since it stands above the header")
		}
	}
	if above > 0 && !hasHeader && !j.opts.Title {
		j.noteTitle(j.Title)
	}
	switch {
	case len(j.Sample) == 0:
	case hasHeader:
		j.Header = j.take()
	case !j.opts.NoHeader && len(j.Sample) > 2 && countColumnNames(j.Sample[1].Cells) >= 2:
		j.notes.Doubt("%s is played as a card, but may name the columns below a title.", wordfiles.Excerpt(j.Sample[1].Text))
	default:
		j.doubtHeader(j.Sample)
	}
}

// headerIndex returns the index of the first row that names the columns, if only a
// title and a few lines like it stand above. Otherwise it is -1.
func (j *judge) headerIndex(rows []wordfiles.TableRow, names int) int {
	const maxRowsAbove = 12 // A template has its instructions there.
	if j.opts.NoHeader {
		return -1
	}
	for i, r := range rows[:min(len(rows), maxRowsAbove+1)] {
		if i == 0 && j.opts.Title {
			continue
		}
		if r.Filled() >= names && (countColumnNames(r.Cells) >= names || !j.table.Own && looksLikeHeader(r, rows[i+1:])) {
			return i
		}
		// In a single column, "word" below "cat" is just another word.
		isTitle := r.Filled() == 1 && (names > 1 || strings.Contains(r.Text, " ") && !looksLikeEntry(r, rows[i+1:]))
		isRemark := i > 0 && r.Filled() == 2 && strings.HasSuffix(r.Cells[0], ":")
		if j.opts.NoTitle || !isTitle && !isRemark {
			break
		}
	}
	return -1
}

// looksLikeHeader accepts a row with fewer than two well-known names, if it has two signs of a header.
func looksLikeHeader(r wordfiles.TableRow, below []wordfiles.TableRow) bool {
	if r.Filled() < 2 {
		return false
	}
	names, series := countLooseNames(r.Cells), len(seriesIn(r.Cells))
	isNumbered := series > 0 && series < r.Filled() && len(below) > 0 && !slices.ContainsFunc(below, func(r wordfiles.TableRow) bool { return len(seriesIn(r.Cells)) >= series })
	return names >= 2 || names == 1 && (isNumbered || differsInKind(r, below)) || isNumbered && series > 2
}

// differsInKind reports whether r has a word above a column of numbers, or above one in another script.
func differsInKind(r wordfiles.TableRow, below []wordfiles.TableRow) bool {
	for column, cell := range r.Cells {
		kind, cells := scriptOf(cell), cellsOf(below, column)
		if kind != noScript && kind != digits && len(cells) >= 2 && !slices.ContainsFunc(cells, func(c string) bool { return scriptOf(c) == kind }) {
			return true
		}
	}
	return false
}

func (j *judge) noteNoHeader(r wordfiles.TableRow) {
	j.notes.Advise(r.Line, wordfiles.Reread("use --header if it names the columns"), "%s is taken as an entry", wordfiles.Excerpt(r.Text))
}
