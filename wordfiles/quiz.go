package wordfiles

import (
	"slices"
	"strings"
)

// A quiz is a table that offers several options for each question, and has a key column that tells the right one.
// Its columns count from 0.
type quiz struct {
	question, key int
	options       []int
	// firstMark is what the key calls the first option: '0', '1' or 'a'. It is 0 if the key spells the answer out.
	firstMark byte
}

// findQuiz returns the quiz that some columns make, or nil.
func findQuiz(top heading, roles []role) *quiz {
	if len(roles) > maxTableWidth {
		return nil
	}
	options := seriesIn(top.header.cells)
	var others []int
	for column, r := range roles {
		if r == content && !slices.Contains(options, column) {
			others = append(others, column)
		}
	}
	asks := func(column int) bool { return areQuestions(cellsOf(top.entries, column)) }
	question := slices.IndexFunc(others, asks)
	if options == nil {
		if question < 0 {
			return nil
		}
		return unnamedQuiz(top.entries, others[question], others[question+1:])
	}
	isNamedKey := func(column int) bool { return isKeyName(top.header.cell(column)) }
	keys := slices.DeleteFunc(slices.Clone(others), func(column int) bool { return !isNamedKey(column) })
	if question >= 0 {
		keys = append(keys, others[question:]...) // beside questions, a key of any name will do
	} else {
		question = slices.IndexFunc(others, func(column int) bool {
			return !isNamedKey(column) && roleOfCells(top, column, cellsOf(top.entries, column)) == content
		})
	}
	if question < 0 {
		return nil
	}
	for _, key := range keys {
		if q := (&quiz{question: others[question], key: key, options: options}); q.key != q.question && q.fits(top.entries) {
			return q
		}
	}
	return nil
}

// unnamedQuiz looks for a key just before or after the options, which are the rest.
func unnamedQuiz(rows []row, question int, rest []int) *quiz {
	const minOptions = 3
	last := len(rest) - 1
	if last < minOptions {
		return nil
	}
	for _, q := range []*quiz{{question: question, key: rest[last], options: rest[:last]}, {question: question, key: rest[0], options: rest[1:]}} {
		if q.fits(rows) {
			return q
		}
	}
	return nil
}

// fits settles how the key names an option, and reports whether it names one in most rows.
// A row without options, such as one that the player added, has no say.
func (q *quiz) fits(rows []row) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.cell(q.options[0]) == "" })
	isSpeltOut := func(r row) bool {
		return r.cell(q.key) != "" && slices.ContainsFunc(q.options, func(column int) bool { return strings.EqualFold(r.cell(column), r.cell(q.key)) })
	}
	if nearlyAll(count(rows, isSpeltOut), len(rows)) {
		return true
	}
	marks := "a1"
	if slices.Contains(cellsOf(rows, q.key), "0") {
		marks = "0"
	}
	for _, mark := range []byte(marks) {
		q.firstMark = mark
		if count(rows, func(r row) bool { return q.option(r) != "" })*2 > len(rows) {
			return true
		}
	}
	return false
}

// option returns the option that the row's key points at, or "" if it points at none.
func (q *quiz) option(r row) string {
	mark := markOf(r.cell(q.key))
	if q.firstMark == 0 || mark < q.firstMark || int(mark-q.firstMark) >= len(q.options) {
		return ""
	}
	text := r.cell(q.options[mark-q.firstMark])
	if prefix, rest, found := strings.Cut(text, ") "); found && markOf(prefix) == mark {
		return rest
	}
	return text
}

// markOf returns the letter or digit in a key such as "B", "(b)" or "option2", in lower case, or else 0.
func markOf(cell string) byte {
	cell = strings.TrimLeft(strings.TrimPrefix(strings.ToLower(strings.Trim(cell, "().")), "option"), " _")
	if len(cell) != 1 {
		return 0
	}
	return cell[0]
}

// applyQuiz leaves the question and its key as the only content.
func (d *document) applyQuiz(top heading, q *quiz, roles []role) {
	for column, r := range roles {
		switch cells := cellsOf(top.entries, column); {
		case r != content || column == q.question || column == q.key:
		case !slices.Contains(q.options, column) && roleOfCells(top, column, cells) == label && !mostly(cells, isVerdict):
			roles[column] = label
		default:
			roles[column] = unused
		}
	}
	if len(d.opts.AnswerColumns) == 0 || slices.Contains(d.opts.AnswerColumns, q.key+1) {
		d.notes.Advise(top.entries[0].line, ChangedBy("--answer-columns changes this"),
			"read as a quiz: the answer is the option that column %d names, and the others are not shown", q.key+1)
	}
}

// seriesIn returns the columns of the first names that count up, as "Option A" and "Option B" or "q1" and "q2" do.
func seriesIn(names []string) []int {
	names = names[:min(len(names), maxTableWidth)]
	for first, name := range names {
		if name == "" || isNumber(name) || !strings.ContainsAny(name[len(name)-1:], "01aA") {
			continue
		}
		series, next := []int{first}, []byte(name)
		for {
			next[len(next)-1]++
			column := slices.Index(names, string(next))
			if column < 0 {
				break
			}
			series = append(series, column)
		}
		if len(series) > 1 {
			return series
		}
	}
	return nil
}

// areQuestions reports whether half the cells end in a question mark. The others may be tasks: "Name a moon".
func areQuestions(cells []string) bool {
	return len(cells) > 0 && count(cells, isQuestion)*2 >= len(cells)
}
