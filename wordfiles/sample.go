package wordfiles

import (
	"slices"
	"strconv"
	"strings"
)

// The guesses look only at a sample: the first rows of the file. These are the measures that they share.

// sample returns the first rows of b, with one comment if that comes first.
func (d *document) sample(b body) []row {
	const maxRows = 100
	rows := make([]row, 0, maxRows)
	s := d.scan(b, &Notes{})
	for cells := 0; len(rows) < maxRows && (cells < maxColumns || len(rows) < 3); {
		r := s.next()
		if r == nil {
			break
		}
		if r.cells != nil || len(rows) == 0 {
			rows, cells = append(rows, row{r.line, r.text, slices.Clone(r.cells)}), cells+len(r.cells)
		}
	}
	return rows
}

// nearlyAll reports whether count is at least four fifths of total.
func nearlyAll(count, total int) bool { return count > 0 && count*5 >= total*4 }

func count[T any](items []T, counts func(T) bool) int {
	n := 0
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func mostly(cells []string, is func(string) bool) bool {
	return nearlyAll(count(cells, is), len(cells))
}

func countDistinct(cells []string) int { return len(distinct(slices.Clone(cells))) }

// cellsOf returns the cells of a column that hold something.
func cellsOf(rows []row, column int) []string {
	var cells []string
	for _, r := range rows {
		if cell := r.cell(column); cell != "" && !isSpreadsheetError(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// repeats reports whether two thirds of the cells are the same as some other. Of numbers, half will do.
func repeats(cells []string) bool {
	times := map[string]int{}
	for _, cell := range cells {
		times[cell]++
	}
	repeated := count(cells, func(cell string) bool { return times[cell] > 1 })
	if count(cells, isNumber)*3 >= len(cells)*2 {
		return repeated >= 2 && repeated*2 >= len(cells)
	}
	return repeated >= 3 && repeated*3 >= len(cells)*2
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
		if strings.TrimSuffix(r.cell(column), ".") != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

func hasSeveralCells(r row) bool { return r.filled() > 1 }

// mostHaveSeveralCells reports whether more than half of the rows have several cells.
func mostHaveSeveralCells(rows []row) bool { return count(rows, hasSeveralCells)*2 > len(rows) }
