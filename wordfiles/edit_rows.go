package wordfiles

import (
	"slices"
	"strings"
)

// A manner is a way to put new text into a cell.
type manner int

const (
	// inPlace keeps what is around the old text: quotes, padding, markup or a bullet.
	inPlace manner = iota
	plainly
	cautiously
)

// editedRows returns e as it fits into some rows, and versions of the text with it there, the least changed first.
// If e is nil, the rows are taken out.
func (d *document) editedRows(text string, rows []row, e *Entry) (parts []Entry, versions []string, err error) {
	if e == nil {
		return nil, []string{withRows(text, rows, func(row, string) string { return "" })}, nil
	}
	columns := d.columnsToEdit(rows[0], len(e.Answers))
	if !e.Copied() && (len(columns) == 0 || d.separator == "") {
		return nil, nil, errNoAnswerColumn
	}
	parts = d.fit(*e, columns)
	for _, how := range []manner{inPlace, plainly, cautiously} {
		// A later row of the prompt may be in another lesson. It goes only if it would be a copy.
		written := map[string]bool{}
		versions = append(versions, withRows(text, rows, func(r row, old string) string {
			var lines []string
			for _, part := range parts {
				if line := d.editedRow(r, old, part, columns, how); !written[line] {
					written[line], lines = true, append(lines, line)
				}
			}
			return strings.Join(lines, d.newline)
		}))
	}
	return parts, versions, nil
}

// columnsToEdit returns the columns for a row's new answers. In a table they stay under the headings that they had.
func (d *document) columnsToEdit(r row, answers int) []int {
	all := d.answerColumns(max(answers, len(r.cells)))
	filled := slices.DeleteFunc(slices.Clone(all), func(column int) bool { return r.cell(column) == "" })
	if len(filled) >= answers || d.list.Glosses && len(filled) > 0 {
		return filled
	}
	return all
}

// editedRow returns the text of a row with e in it.
func (d *document) editedRow(r row, text string, e Entry, columns []int, how manner) string {
	cells := writtenCells(text, d.separator)
	put := func(column int, value string) {
		old := r.cell(column)
		switch {
		case value == "" && column >= len(cells), how == inPlace && value == old:
		case value == "":
			cells[column] = ""
		case how == inPlace && old != "" && column < len(cells) && strings.Contains(cells[column], old) && d.cell(value, false) == value:
			cells[column] = strings.Replace(cells[column], old, value, 1)
		default:
			cells = withCell(cells, column, d.cell(value, how == cautiously))
		}
	}
	put(d.columns.prompt, e.Prompt)
	answers := map[int]string{}
	for i := 0; i < len(e.Answers) && !e.Copied(); i++ {
		answers[columns[i]] = e.Answers[i]
	}
	for _, column := range d.answerColumns(max(len(e.Answers), len(r.cells))) {
		put(column, answers[column])
	}
	for !d.list.Glosses && how != cautiously && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return strings.Join(cells, d.separator)
}

// writtenCells splits a row, and leaves each cell as it is written.
func writtenCells(text, separator string) []string {
	if separator == "" {
		return []string{text}
	}
	var cells []string
	for more := true; more; {
		quoted := 0
		if rest := strings.TrimLeft(text, " "); separator != " " && strings.HasPrefix(rest, `"`) || strings.HasPrefix(text, `"`) {
			if inside, closed := quotedText(rest); closed {
				quoted = len(text) - len(rest) + len(inside) + 2
			}
		}
		cell, rest, found := strings.Cut(text[quoted:], separator)
		if cell = text[:quoted] + cell; cell != "" || separator != " " {
			cells = append(cells, cell)
		}
		text, more = rest, found
	}
	return cells
}

// withRows returns text with some rows, which are in order, rewritten. One that becomes empty takes its line end along.
func withRows(text string, rows []row, rewrite func(r row, old string) string) string {
	var changed strings.Builder
	changed.Grow(len(text))
	number := 1
	take := func(lines int) string {
		rest := text
		for range lines {
			_, rest = cutLine(rest)
		}
		taken := text[:len(text)-len(rest)]
		text, number = rest, number+lines
		return taken
	}
	for _, r := range rows {
		changed.WriteString(take(r.line - number))
		lines := take(1 + countBreaks(r.text))
		old := strings.TrimRight(lines, "\r\n")
		if line := rewrite(r, old); line != "" {
			changed.WriteString(line + lines[len(old):])
		}
	}
	return changed.String() + text
}
