package guess

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"typelane/wordfiles"
)

// maxJudged bounds the columns that are compared with each other.
const maxJudged = 256

// Sample returns the first rows of a table, with one comment if that comes first. The guesses look at no others.
func Sample(rows iter.Seq[wordfiles.TableRow]) (sample []wordfiles.TableRow) {
	const maxRows = 100
	cells := 0
	for r := range rows {
		if len(sample) == maxRows || cells >= wordfiles.MaxColumns && len(sample) >= 3 {
			break
		}
		r.Text = cmp.Or(r.Text, strings.Join(r.Cells, "\t"))
		if r.Cells != nil || sample == nil {
			sample, cells = append(sample, r), cells+len(r.Cells)
		}
	}
	return sample
}

// NearlyAll reports whether count is at least four fifths of total.
func NearlyAll(count, total int) bool { return count > 0 && count*5 >= total*4 }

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
	return NearlyAll(count(cells, is), len(cells))
}

func countDistinct(cells []string) int { return len(wordfiles.Distinct(slices.Clone(cells))) }

// cellsOf returns the cells of a column that hold something.
func cellsOf(rows []wordfiles.TableRow, column int) []string {
	var cells []string
	for _, r := range rows {
		if cell := r.Cell(column); cell != "" && !IsSpreadsheetError(cell) {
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
func countsRows(rows []wordfiles.TableRow, column int) bool {
	if len(rows) < 2 {
		return false
	}
	first := 1
	if rows[0].Cell(column) == "0" {
		first = 0
	}
	// Rows added later have no number, so the first few decide.
	for i, r := range rows[:min(len(rows), 3)] {
		if strings.TrimSuffix(r.Cell(column), ".") != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

func hasSeveralCells(r wordfiles.TableRow) bool { return r.Filled() > 1 }

// mostHaveSeveralCells reports whether more than half of the rows have several cells.
func mostHaveSeveralCells(rows []wordfiles.TableRow) bool {
	return count(rows, hasSeveralCells)*2 > len(rows)
}
