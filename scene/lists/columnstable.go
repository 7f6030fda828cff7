package lists

import (
	"slices"
	"strconv"

	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/player"
)

const (
	tableGap       = 2
	minColumnWidth = len("1 prompt")
)

// tableWidth counts the columns of a file's first rows.
func tableWidth(file *player.Columns) int {
	width := 1
	for _, row := range file.Reading.Rows {
		width = max(width, len(row))
	}
	return width
}

// drawTable draws a file's first rows under the number and the use of each column.
func drawTable(area ui.Area, file *player.Columns) {
	rows, options := file.Reading.Rows, file.Reading.Options
	rows = rows[:min(len(rows), max(area.H-1, 0))]
	isTitle := func(y int) bool { return y == 0 && options.Title && len(rows[0]) == 1 }
	shown := shownColumns(file, area.W)
	widths := make([]int, len(shown))
	for i, column := range shown {
		widths[i] = len(columnHeading(file, column))
		for y, row := range rows {
			if column <= len(row) && !isTitle(y) {
				widths[i] = max(widths[i], min(cell.Width(file.Show(row[column-1])), area.W))
			}
		}
	}
	narrow(widths, area.W)

	x := 0
	for i, column := range shown {
		part, style := area.Columns(x, widths[i]), cell.Muted
		if column == options.PromptColumn {
			style = cell.Bold
		} else if slices.Contains(options.AnswerColumns, column) {
			style = cell.Good
		}
		part.Put(0, 0, columnHeading(file, column), cell.Special|cell.Bold)
		for y, row := range rows {
			switch {
			case column > len(row) || isTitle(y):
			case y < file.Reading.HeadingRows():
				part.Put(0, 1+y, file.Show(row[column-1]), cell.Accent)
			default:
				part.Put(0, 1+y, file.Show(row[column-1]), style)
			}
		}
		x += widths[i] + tableGap
	}
	if len(rows) > 0 && isTitle(0) {
		area.Put(area.Put(0, 1, file.Show(rows[0][0]), cell.Accent), 1, " (title)", cell.Muted)
	}
}

func columnHeading(file *player.Columns, column int) string {
	switch options := file.Reading.Options; {
	case column == options.PromptColumn:
		return strconv.Itoa(column) + " prompt"
	case slices.Contains(options.AnswerColumns, column):
		return strconv.Itoa(column) + " answer"
	}
	return strconv.Itoa(column)
}

// shownColumns returns as many columns as fit, counted from 1. Those in use are the last to be left out.
func shownColumns(file *player.Columns, width int) []int {
	options, all := file.Reading.Options, tableWidth(file)
	room := min((width+tableGap)/(minColumnWidth+tableGap), all)
	var shown []int
	for _, column := range slices.Concat([]int{options.PromptColumn}, options.AnswerColumns, allColumns(file)) {
		if len(shown) < room && column >= 1 && column <= all && !slices.Contains(shown, column) {
			shown = append(shown, column)
		}
	}
	slices.Sort(shown)
	return shown
}

// narrow takes from the widest columns until all fit.
func narrow(widths []int, total int) {
	excess := -tableGap - total
	for _, width := range widths {
		excess += width + tableGap
	}
	for ; excess > 0 && len(widths) > 0; excess-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
}
