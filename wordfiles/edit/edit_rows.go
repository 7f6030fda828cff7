package edit

import (
	"cmp"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// editedRow returns a version of the file's text in which a row has other cells. The cautious way puts those that
// change in quotes, for when the plain way would change one of the reader's guesses.
func (s *survey) editedRow(text string, r placedRow, to wordfiles.Entry, cautious bool) (v version, err error) {
	v.text = withLines(text, []place{r.at}, func(_ place, lines, end string) string {
		w := s.splitAsWritten(lines, cautious)
		if !slices.Equal(read.WithoutEmptyEnd(w.values()), r.Cells) {
			err = wordfiles.Errorf("the row of %s holds control characters that hide where its cells end", wordfiles.Excerpt(r.card.Prompt)).
				With(wordfiles.Advice(settleAdvice))
			return ""
		}
		w.set(s.Layout.Prompt, to.Prompt)
		var leftOver []string
		leftOver, err = s.setAnswers(w, r.TableRow, to)
		if err != nil {
			return ""
		}
		lines, v.cells = w.String(), w.values()
		for _, answer := range leftOver {
			further := s.rowBeside(wordfiles.TableRow{Cells: v.cells}, answer)
			lines, v.further = lines+cmp.Or(end, s.newline())+s.line(further, cautious), append(v.further, further)
		}
		return lines + end
	})
	return v, err
}

// rowBeside returns a row that gives the prompt of another one more answer, in the same lesson.
func (d document) rowBeside(r wordfiles.TableRow, answer string) newRow {
	cells := read.WithCell(d.tagCells(r, nil), d.Layout.Prompt, r.Cell(d.Layout.Prompt))
	cells = read.WithCell(cells, d.answerColumns(len(r.Cells))[0], answer)
	return newRow{card: d.cardOf(cells), cells: cells}
}

// setAnswers gives a row other answers, and returns those for which it has no room.
func (d document) setAnswers(w *writtenRow, r wordfiles.TableRow, to wordfiles.Entry) (leftOver []string, err error) {
	cells := len(r.Cells)
	if d.Layout.MaxCells == 0 && !d.takesAlternatives(to.Prompt) {
		cells += len(to.Answers) // No header limits the row, so it can grow.
	}
	columns := d.answerColumns(cells)
	if len(to.Answers) > 0 && (len(columns) == 0 || d.separator() == "") {
		return nil, errNoAnswerColumn
	}
	old := make([]string, len(columns))
	for i, column := range columns {
		old[i] = r.Cell(column)
	}
	// From the right, since a row without columns gains and loses cells.
	for i, answers := range slices.Backward(alignAnswers(old, to.Answers, d.takesAlternatives(to.Prompt))) {
		switch column := columns[i]; {
		case d.hasNoColumns() && (len(answers) > 0 || old[i] != ""):
			w.replace(column, answers)
		case len(answers) < 2 || d.takesAlternatives(to.Prompt):
			w.set(column, strings.Join(answers, ", "))
		default:
			stays := max(slices.Index(answers, old[i]), 0)
			w.set(column, answers[stays])
			leftOver = slices.Concat(answers[:stays], answers[stays+1:], leftOver)
		}
	}
	return leftOver, nil
}

// alignAnswers returns the answers that go into each of a row's answer cells, some of which are empty. An answer that
// has not changed stays in its cell, and a new one takes the place of one that went. With no such place, it fills an
// empty cell or shares its neighbour's. If cells can be shared, the empty ones after the last answer are left alone,
// since their headings may well ask for something else.
func alignAnswers(cells, answers []string, share bool) [][]string {
	kept := keptCells(cells, answers)
	aligned := make([][]string, len(cells))
	last := -1
	for i, answer := range answers {
		at := kept[i]
		if at < 0 {
			end := len(cells)
			if next := slices.IndexFunc(kept[i:], func(cell int) bool { return cell >= 0 }); next >= 0 {
				end = kept[i+next]
			}
			free := cells[min(last+1, end):end]
			switch vacated := slices.IndexFunc(free, func(cell string) bool { return cell != "" }); {
			case vacated >= 0:
				at = last + 1 + vacated
			case len(free) > 0 && (!share || last < 0 || end < len(cells)):
				at = last + 1
			default:
				at = max(last, 0)
			}
		}
		aligned[at], last = append(aligned[at], answer), at
	}
	return aligned
}

// keptCells returns the index of the cell that each answer stands for, or -1 for a new answer. As many answers as
// there were go by their places, and otherwise an answer is known by its text.
func keptCells(cells, answers []string) []int {
	var kept []int
	for i, cell := range cells {
		if cell != "" {
			kept = append(kept, i)
		}
	}
	if len(kept) == len(answers) {
		return kept
	}
	kept = make([]int, len(answers))
	next := 0
	for i, answer := range answers {
		kept[i] = slices.Index(cells[next:], answer)
		if kept[i] >= 0 {
			kept[i] += next
			next = kept[i] + 1
		}
	}
	return kept
}

// withLines returns text with the lines at some places, which are in order, rewritten. rewrite gets the last line
// end apart, and returns it too if it is to stay.
func withLines(text string, places []place, rewrite func(at place, lines, end string) string) string {
	var changed strings.Builder
	changed.Grow(len(text))
	number := 1
	take := func(lines int) string {
		rest := text
		for range lines {
			_, rest = plaintext.CutLine(rest)
		}
		taken := text[:len(text)-len(rest)]
		text, number = rest, number+lines
		return taken
	}
	for _, at := range places {
		changed.WriteString(take(at.line - number))
		whole := take(1 + at.lastLine - at.line)
		lines := strings.TrimRight(whole, "\r\n")
		changed.WriteString(rewrite(at, lines, whole[len(lines):]))
	}
	return changed.String() + text
}
