package guess

import (
	"slices"
	"strings"

	"typelane/wordfiles"
)

// A Quiz is a table that offers several options for each question, and has a key column that tells the right one.
// Its columns count from 0.
type Quiz struct {
	question, Key int
	options       []int
	// firstMark is what the key calls the first option: '0', '1' or 'a'. It is 0 if the key spells the answer out.
	firstMark byte
}

// findQuiz returns the quiz that some columns make, or nil.
func (j *judge) findQuiz(roles []wordfiles.Role) *Quiz {
	if len(roles) > maxJudged {
		return nil
	}
	options := seriesIn(j.Header.Cells)
	if options != nil && hasStem(j.Header.Cell(options[0]), wrongStems) {
		return nil
	}
	var others []int
	for column, r := range roles {
		if r == wordfiles.Content && !slices.Contains(options, column) {
			others = append(others, column)
		}
	}
	asks := func(column int) bool { return areQuestions(cellsOf(j.Sample, column)) }
	question := slices.IndexFunc(others, asks)
	if options == nil {
		if question < 0 {
			return nil
		}
		return unnamedQuiz(j.Sample, others[question], others[question+1:])
	}
	isNamedKey := func(column int) bool { return IsKeyName(j.Header.Cell(column)) }
	keys := slices.DeleteFunc(slices.Clone(others), func(column int) bool { return !isNamedKey(column) })
	if question >= 0 {
		keys = append(keys, others[question:]...) // Beside questions, a key of any name will do.
	} else {
		question = slices.IndexFunc(others, func(column int) bool {
			return !isNamedKey(column) && j.roleOfCells(column, cellsOf(j.Sample, column)) == wordfiles.Content
		})
	}
	if question < 0 {
		return nil
	}
	for _, key := range keys {
		if q := (&Quiz{question: others[question], Key: key, options: options}); q.Key != q.question && q.fits(j.Sample) {
			return q
		}
	}
	return nil
}

// unnamedQuiz looks for a key just before or after the options, which are the rest.
func unnamedQuiz(rows []wordfiles.TableRow, question int, rest []int) *Quiz {
	const minOptions = 3
	last := len(rest) - 1
	if last < minOptions {
		return nil
	}
	for _, q := range []*Quiz{{question: question, Key: rest[last], options: rest[:last]}, {question: question, Key: rest[0], options: rest[1:]}} {
		if q.fits(rows) {
			return q
		}
	}
	return nil
}

// fits settles how the key names an option, and reports whether it names one in most rows.
// A row without options, such as one that the player added, has no say.
func (q *Quiz) fits(rows []wordfiles.TableRow) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r wordfiles.TableRow) bool { return r.Cell(q.options[0]) == "" })
	isSpeltOut := func(r wordfiles.TableRow) bool {
		return r.Cell(q.Key) != "" && slices.ContainsFunc(q.options, func(column int) bool { return strings.EqualFold(r.Cell(column), r.Cell(q.Key)) })
	}
	if NearlyAll(count(rows, isSpeltOut), len(rows)) {
		return true
	}
	marks := "a1"
	if slices.Contains(cellsOf(rows, q.Key), "0") {
		marks = "0"
	}
	for _, mark := range []byte(marks) {
		q.firstMark = mark
		if count(rows, func(r wordfiles.TableRow) bool { return q.Right(r) != nil })*2 > len(rows) {
			return true
		}
	}
	return false
}

// Offered returns a row's options without their letters, with any that are empty.
func (q *Quiz) Offered(r wordfiles.TableRow) (options []string) {
	for i, column := range q.options {
		text := r.Cell(column)
		if prefix, rest, found := strings.Cut(text, ") "); found && q.firstMark != 0 && markOf(prefix) == q.firstMark+byte(i) {
			text = rest
		}
		options = append(options, text)
	}
	return options
}

// Right returns the options that a row's key points at, or nil if it points at none.
func (q *Quiz) Right(r wordfiles.TableRow) []string {
	if q.firstMark == 0 {
		return nil
	}
	return MarkedOptions(r.Cell(q.Key), q.firstMark, q.Offered(r))
}

// MarkedOptions returns the options that a key such as "B" or "1,3" names, if the first is called firstMark. It returns
// nil unless each part of the key names one.
func MarkedOptions(key string, firstMark byte, options []string) (marked []string) {
	for part := range strings.FieldsFuncSeq(key, func(r rune) bool { return strings.ContainsRune(",;&", r) }) {
		index := int(markOf(strings.TrimSpace(part))) - int(firstMark)
		if index < 0 || index >= len(options) || options[index] == "" {
			return nil
		}
		marked = append(marked, options[index])
	}
	return marked
}

// findWrongAnswers finds the options of a quiz that has the right answer in a column of its own.
func (j *judge) findWrongAnswers() {
	if j.Quiz != nil || len(j.Answers) == 0 || !IsKeyName(j.Header.Cell(j.Answers[0])) && !areQuestions(cellsOf(j.Sample, j.Prompt)) {
		return
	}
	for column, name := range j.Header.Cells {
		if hasStem(name, wrongStems) && column != j.Prompt && !slices.Contains(j.Answers, column) {
			j.Wrong = append(j.Wrong, column)
		}
	}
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
func (j *judge) applyQuiz(roles []wordfiles.Role) {
	q := j.Quiz
	for column, r := range roles {
		switch cells := cellsOf(j.Sample, column); {
		case r != wordfiles.Content || column == q.question || column == q.Key:
		case !slices.Contains(q.options, column) && j.roleOfCells(column, cells) == wordfiles.Label && !mostly(cells, isVerdict):
			roles[column] = wordfiles.Label
		default:
			roles[column] = wordfiles.Unused
		}
	}
	if len(j.opts.AnswerColumns) == 0 || slices.Contains(j.opts.AnswerColumns, q.Key+1) {
		j.notes.Advise(j.Sample[0].Line, wordfiles.ChangedBy("--answer-columns changes this"),
			"read as a quiz: the answer is the option that column %d names", q.Key+1)
	}
}

// seriesIn returns the columns of the first names that count up, as "Option A" and "Option B" or "q1" and "q2" do.
func seriesIn(names []string) []int {
	names = slices.Clone(names[:min(len(names), maxJudged)])
	for i, name := range names {
		names[i] = withoutRemark(name)
	}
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
	return len(cells) > 0 && count(cells, IsQuestion)*2 >= len(cells)
}
