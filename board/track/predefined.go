package track

import (
	"slices"
	"strings"
)

const (
	symbols      = string(Trail) + string(Pass) + string(Obstacle) + string(Enemy) + string(DeadEnemy)
	symbolAdvice = "use . (trail), a comma (pass), = (obstacle), a capital K (enemy) or % (dead enemy)"
)

// writtenRow is a predefined row as the file has it, before it is filled out to a width.
type writtenRow struct {
	cells string
	at    place
}

func (r writtenRow) fits(width int) bool { return r.cells != "" && len(r.cells) <= width }

func (r writtenRow) skipWarning(width int) *problem {
	if r.cells == "" {
		return problemAt(r.at, "this row is empty, so it is skipped; give it a cell or remove it")
	}
	return problemAt(r.at, "this row is %d cells wide and the track only %d, so it is skipped; "+
		"shorten it or widen the track", len(r.cells), width)
}

func (p *parser) readPredefinedPart(w *word) {
	w.kind = predefinedKind
	fill := p.token
	switch {
	case p.argumentIsMissing() || fill.kind != bareText && len(fill.text) != 1:
		p.fail(w.at, `%s lacks the cell to fill out with; write it before the rows, as in %s = "..."`, w.name, w.name)
		return
	case len(fill.text) != 1 || !strings.Contains(symbols, fill.text):
		p.fail(fill.at, "%s is not a cell to fill out with; %s", quoted(fill.text), symbolAdvice)
		return
	}
	w.fill = p.take().text[0]
	for p.token.kind == quotedText || p.token.kind == unclosedQuote {
		w.rows = append(w.rows, p.readRow())
	}
	if len(w.rows) == 0 {
		p.fail(w.at, `%s has no rows; write a cell to fill out with, then each row in double quotes, as in %s = "..."`,
			w.name, w.name)
	}
	p.track.writtenRows = append(p.track.writtenRows, w.rows...)
	p.addPart(w)
}

func (p *parser) readRow() writtenRow {
	t := p.take()
	if t.kind == unclosedQuote {
		p.fail(t.at, `this row's quote is never closed; end the row with " on the same line`)
	}
	var cells strings.Builder
	at := t.at
	for _, r := range t.text {
		if isInvisible(r) {
			continue
		}
		at.column++
		switch {
		case r == '…':
			// Autocorrection turns three trail cells into an ellipsis.
			cells.WriteString("...")
		case strings.ContainsRune(symbols, r):
			cells.WriteRune(r)
		default:
			p.fail(at, "%s is not a cell; %s", quoted(string(r)), symbolAdvice)
			return writtenRow{}
		}
	}
	return writtenRow{cells: cells.String(), at: t.at}
}

// lastRow returns the last row of a predefined part that is not skipped at this width.
func (w *word) lastRow(width int) (writtenRow, bool) {
	for _, row := range slices.Backward(w.rows) {
		if row.fits(width) {
			return row, true
		}
	}
	return writtenRow{}, false
}

// fixedRow is a predefined row filled out to a width.
type fixedRow struct {
	cells  [MaxWidth]byte
	trails columns
	// free has the cells that can be entered without a hit.
	free columns
}

// padRow places cells, which must fit, at the side that the part's name gives.
func padRow(part string, fill byte, cells string, width int) fixedRow {
	var row fixedRow
	for i := range width {
		row.cells[i] = fill
	}
	switch spare := width - len(cells); part {
	case leftPart:
		copy(row.cells[:], cells)
	case middlePart:
		copy(row.cells[spare/2:], cells)
	case rightPart:
		copy(row.cells[spare:], cells)
	}
	for i, cell := range row.cells[:width] {
		if cell == Trail {
			row.trails |= column(i)
		}
		if cell != Obstacle && cell != Enemy {
			row.free |= column(i)
		}
	}
	return row
}

// ValidRow reports whether a saved row is one that a track of this width can have.
func ValidRow(row string, width int) bool {
	return len(row) == width && strings.Trim(row, symbols) == ""
}
