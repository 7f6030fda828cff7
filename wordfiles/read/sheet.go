package read

import (
	"cmp"
	"slices"

	"typelane/wordfiles"
)

// A sheet is a grid as a workbook stores it. Lines count from 1, and columns from 0.
type sheet struct {
	book *workbookReader
	// rows are those that hold something or are hidden.
	rows          []sheetRow
	merges        []cellRange
	hiddenColumns [maxWidth]bool
	notes         wordfiles.Notes
}

// A sheetRow stands for the equal rows from line to lastLine, which make one entry.
type sheetRow struct {
	line, lastLine int
	hidden         bool
	cells          []sheetCell
}

// A sheetCell is the text that a cell shows, and the plain number if the text is another way to write one.
type sheetCell struct{ text, number string }

// A cellRange includes its edges.
type cellRange struct{ top, left, bottom, right int }

// put sets a cell, and counts its size. Empty cells and those past the last column that is read cost nothing.
func (s *sheet) put(row *sheetRow, column int, cell sheetCell) {
	if cell.text == "" || column >= maxWidth {
		return
	}
	added := max(0, column+1-len(row.cells))
	s.book.size += len(cell.text) + added*emptyCellSize
	row.cells = append(row.cells, make([]sheetCell, added)...)
	row.cells[column] = cell
}

func (s *sheet) addRow(row sheetRow) {
	if row.hidden || len(row.cells) > 0 {
		s.rows = append(s.rows, row)
	}
}

func (s *sheet) hideColumns(first, last int) {
	for column := max(first, 0); column <= min(last, maxWidth-1); column++ {
		s.hiddenColumns[column] = true
	}
}

// spreadMerges gives a merged cell's value to each row that it covers, in the first of its columns that is shown.
func (s *sheet) spreadMerges() {
	type cover struct {
		bottom int
		cell   sheetCell
	}
	var covers []cover // The latest merge of each column covers the rows down to its bottom.
	merges := slices.SortedFunc(slices.Values(s.merges), func(a, b cellRange) int { return cmp.Compare(a.top, b.top) })
	for i := 0; i < len(s.rows) && !s.book.isFull(); i++ {
		row := &s.rows[i]
		for ; len(merges) > 0 && merges[0].top <= row.line; merges = merges[1:] {
			merge, value := merges[0], sheetCell{}
			if merge.top == row.line && merge.left < len(row.cells) {
				value, row.lastLine = row.cells[merge.left], max(row.lastLine, merge.bottom)
			}
			for column := merge.left; column <= min(merge.right, maxWidth-1); column++ {
				covers = append(covers, make([]cover, max(0, column+1-len(covers)))...)
				covers[column] = cover{bottom: merge.bottom}
				if !s.hiddenColumns[column] {
					covers[column].cell, value = value, sheetCell{}
				}
			}
		}
		for column, cover := range covers {
			if cover.bottom < row.line {
				continue
			}
			if column < len(row.cells) {
				row.cells[column] = sheetCell{}
			}
			s.put(row, column, cover.cell)
		}
	}
}

// shownRows returns the rows as a spreadsheet shows them. A hidden column is empty, so the others keep their numbers.
func (s *sheet) shownRows() (rows rowList) {
	s.spreadMerges()
	var noted [maxWidth]bool
	lastLine, afterBlank := 0, false
	for i := 0; i < len(s.rows) && !s.book.isFull(); i++ {
		row := s.rows[i]
		afterBlank, lastLine = afterBlank || row.line > lastLine+1, max(lastLine, row.lastLine)
		if row.hidden {
			if len(row.cells) > 0 {
				s.notes.Add(row.line, "a hidden row is left out")
			}
			continue
		}
		shown := wordfiles.TableRow{Line: row.line, Cells: make([]string, len(row.cells)), AfterBlank: afterBlank}
		for column, cell := range row.cells {
			if s.hiddenColumns[column] {
				if cell.text != "" && !noted[column] {
					noted[column] = true
					s.notes.Add(row.line, "column %d is hidden, and is left out", column+1)
				}
				continue
			}
			shown.Cells[column] = cell.text
			if cell.number != "" {
				if shown.Numbers == nil {
					shown.Numbers = map[int]string{}
				}
				shown.Numbers[column] = cell.number
			}
		}
		before := len(rows)
		rows.add(shown)
		afterBlank = len(rows) == before
	}
	return rows
}
