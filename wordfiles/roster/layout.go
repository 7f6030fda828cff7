package roster

import (
	"slices"
	"strings"

	"typelane/wordfiles"
)

// A layout says which columns make a name. Its header has no cells if the list has none.
type layout struct {
	header  row
	columns []int
}

// layoutOf also returns the rows that are left for pupils.
func layoutOf(rows []row) (l layout, pupils []row, err error) {
	at := slices.IndexFunc(rows, isHeader)
	if at >= 0 {
		l.header = rows[at]
		// Sorting a sheet can move its header down among the pupils.
		column := slices.IndexFunc(l.header.Cells, isHeading)
		if count(rows[:at], func(r row) bool { return looksLikeName(r.Cell(column)) && !titleWord().MatchString(r.Text+r.Cell(0)) }) > 1 {
			return l, nil, wordfiles.ErrorAt(l.header.Line, "there may be pupils above this heading").With(wordfiles.Advice("make it the first line"))
		}
	}
	rows = rows[at+1:]
	for at < 0 && len(rows) > 0 && isTitle(rows) {
		rows = rows[1:]
	}
	if len(rows) == 1 && len(l.header.Cells) <= 1 && rows[0].Filled() > 2 {
		rows, err = oneLine(rows[0])
		return layout{l.header, []int{0}}, rows, err
	}
	if at >= 0 {
		l.columns, err = headedColumns(l.header, rows)
		return l, l.withoutTotals(rows), err
	}
	return bareLayout(rows)
}

// isHeader reports whether a row has a heading of names, and is not a pupil's, as "Child, Julia" is.
func isHeader(r row) bool {
	isPupil := surnameToo().MatchString(r.Cell(0)) && looksLikeName(r.Cell(1)) && !slices.ContainsFunc(r.Cells[1:], isHeading)
	return !isPupil && slices.ContainsFunc(r.Cells, isHeading)
}

func count(rows []row, is func(row) bool) int {
	return len(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !is(r) }))
}

func firstFilled(r row) int {
	return slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" })
}

// isTitle reports whether the first row is worded as a title, or stands above pupil number 1.
func isTitle(rows []row) bool {
	text := rows[0].Cell(firstFilled(rows[0]))
	isAboveFirst := len(rows) > 1 && strings.Trim(bullet().FindString(rows[1].Cell(0)+" "), "#0.): ") == "1" && !bullet().MatchString(text+" ")
	return rows[0].Filled() == 1 && (title().MatchString(text) || isAboveFirst)
}

// oneLine gives a row to each name of a class that is written on one line.
func oneLine(line row) (rows []row, err error) {
	for _, cell := range line.Cells {
		if and().MatchString(cell) {
			return nil, wordfiles.ErrorAt(line.Line, "%s may be two pupils", wordfiles.Excerpt(cell)).With(headIt)
		}
		if cell != "" {
			rows = append(rows, row{Line: line.Line, Cells: []string{cell}})
		}
	}
	return rows, nil
}

func headedColumns(header row, rows []row) ([]int, error) {
	var given, whole, family []int
	for column, cell := range header.Cells {
		switch key := headingKey(cell); {
		case !isHeading(cell) || count(rows, func(r row) bool { return headedName().MatchString(withoutBullet(r.Cell(column))) }) == 0:
			// A column headed "Student" may hold ids.
		case givenHeading().MatchString(key):
			given = append(given, column)
		case familyHeading().MatchString(key):
			family = append(family, column)
		default:
			whole = append(whole, column)
		}
	}
	if given != nil && family != nil {
		whole = nil
	}
	if max(len(given), len(whole), len(family)) > 1 {
		return nil, wordfiles.ErrorAt(header.Line, "several columns are headed as names").With(headIt)
	}
	if columns := slices.Concat(given, whole, family); columns != nil {
		return columns, nil
	}
	return []int{slices.IndexFunc(header.Cells, isHeading)}, nil // Each row will tell what is wrong with it.
}

// withoutTotals drops the rows above and below the pupils that hold totals, or only a number that waits for a name.
func (l layout) withoutTotals(rows []row) []row {
	isPupil := func(r row) bool {
		first, text := firstFilled(r), strings.Join(r.Cells, "")
		if name := l.name(r); looksLikeName(name) || strings.Contains(text, "@") {
			// With no figure beside it, "Sum" may be a name.
			return !total().MatchString(name) || !strings.ContainsAny(text, " 0123456789")
		}
		isSpare := r.Filled() == 1 && withoutBullet(r.Cell(first)+" ") == ""
		isFigures := first > slices.Max(l.columns) && !slices.ContainsFunc(r.Cells, looksLikeName)
		return !isSpare && !isFigures && !total().MatchString(r.Cell(first))
	}
	for len(rows) > 0 && l.columns != nil && !isPupil(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && l.columns != nil && !isPupil(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// bareLayout is layoutOf for a list with no header, in which only one column may look like names.
func bareLayout(rows []row) (l layout, pupils []row, err error) {
	column := -1
	for _, r := range rows {
		if column < 0 && !total().MatchString(r.Cell(0)) {
			column = slices.IndexFunc(r.Cells, looksLikeName)
		}
	}
	column = max(column, 0)
	l.columns = []int{column}
	rows = l.withoutTotals(rows)
	var seconds []string
	for _, r := range rows {
		for other, cell := range r.Cells {
			if other == column+1 && runsOn(r, column) {
				seconds = append(seconds, cell)
			} else if other != column && looksLikeName(cell) {
				return l, nil, wordfiles.ErrorAt(r.Line, "it is not clear which columns hold the name").With(headIt)
			}
		}
	}
	isTwoPupils := func(r row) bool {
		return strings.Contains(r.Cell(column), " ") && strings.Contains(r.Cell(column+1), " ")
	}
	switch {
	case len(rows) == 0:
	// "Doe, Jane" is one pupil if all lines are like it, and what follows the commas differs as no group or remark would.
	case seconds != nil && (len(seconds) < max(len(rows), 2) || len(wordfiles.Distinct(seconds))*2 <= len(rows) || count(rows, isTwoPupils) == len(rows)):
		r := rows[slices.IndexFunc(rows, func(r row) bool { return runsOn(r, column) })]
		err = wordfiles.ErrorAt(r.Line, "%s may be one name or more than that", wordfiles.Excerpt(l.name(r))).With(headIt)
	case len(rows) == 1:
		err = wordfiles.ErrorAt(rows[0].Line, "%s may be one pupil, several, or a title", wordfiles.Excerpt(l.name(rows[0]))).With(headIt)
	case standsOut(rows):
		err = wordfiles.ErrorAt(rows[0].Line, "%s may be a title or a pupil", wordfiles.Excerpt(rows[0].Cell(firstFilled(rows[0])))).With(headIt)
	}
	return l, rows, err
}

// standsOut reports whether the first row lacks what all the others have, or has a gap below it as they do not.
func standsOut(rows []row) bool {
	hasMore := func(r row) bool { return r.Filled() > 1 || bullet().MatchString(r.Cell(0)) }
	isApart := len(rows) > 2 && rows[1].Line > rows[0].Line+1 && rows[2].Line == rows[1].Line+1
	hasSurname := func(r row) bool { return r.Filled() > 1 || strings.Contains(withoutBullet(r.Cell(0)), " ") }
	aloneLacks := func(has func(row) bool) bool { return !has(rows[0]) && count(rows, has) == len(rows)-1 }
	return isApart || aloneLacks(hasMore) || len(rows) > 2 && aloneLacks(hasSurname)
}
