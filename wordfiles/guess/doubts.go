package guess

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"typelane/wordfiles"
)

// doubtColumns is for a doubt that the player settles by choosing the columns.
func (j *judge) doubtColumns(format string, args ...any) {
	if !j.opts.ChoosesColumns() {
		j.notes.Doubt(format, args...)
	}
}

// review looks at the settled reading as the player would, and doubts what seems wrong.
func (j *judge) review() {
	if j.opts.Separator == "" && j.table.ReadOnly == "" && j.hasManyPairsOnALine() {
		j.notes.Doubts = nil // The others are about a reading that is wrong anyway.
		j.notes.Doubt("A line seems to hold many cards. Put each card on a line of its own.")
		return
	}
	if j.opts.Separator == "" && j.table.Separator == "comma" {
		j.doubtAlternation()
		j.doubtCommas(j.Sample)
		j.doubtWholeLines(j.Sample)
	}
	isObject := func(r wordfiles.TableRow) bool {
		text := strings.TrimSpace(r.Text)
		return strings.HasPrefix(text, `{"`) || strings.HasPrefix(text, "{'")
	}
	if j.opts.Separator == "" && count(j.Sample, isObject)*2 > len(j.Sample) {
		j.notes.Doubt("The lines look like a program's data. Cards are read from it only if it is one JSON array.")
	}
	if prompts := cellsOf(j.Sample, j.Prompt); j.Width > 2 && mostly(prompts, isNumber) && repeats(prompts) {
		j.doubtColumns("The prompts are numbers that repeat, so they may be lessons.")
	}
	switch {
	case j.Quiz != nil:
		j.doubtKey()
	case !j.Literal:
		j.doubtAnswers()
		j.doubtOptions()
	}
}

// doubtHeader speaks up if the first of the entries has one sign of a header.
func (j *judge) doubtHeader(rows []wordfiles.TableRow) {
	first := rows[0]
	named := countColumnNames(first.Cells) > 0 || isOnlyRowInCapitals(rows)
	differs := len(rows) > 4 && first.Filled() > 1 && (differsInKind(first, rows[1:]) || differsInCase(first, rows[1:]))
	if j.opts.NoHeader || !named && !differs {
		return
	}
	j.noteNoHeader(first)
	if first.Filled() > 1 {
		j.notes.Doubt("%s is played as a card, but may name the columns.", wordfiles.Excerpt(first.Text))
	}
}

// differsInCase reports whether r alone is in lower case above a column of names, or alone has capitals throughout.
func differsInCase(r wordfiles.TableRow, below []wordfiles.TableRow) bool {
	startsUpper := func(cell string) bool { return unicode.IsUpper(initialOf(cell)) }
	startsLower := func(cell string) bool { return unicode.IsLower(initialOf(cell)) }
	aboveLower := 0
	for column, cell := range r.Cells {
		cells := cellsOf(below, column)
		if strings.ToLower(r.Text) == r.Text && startsLower(cell) && count(cells, startsUpper) == len(below) {
			return true
		}
		if startsUpper(cell) && count(cells, startsLower) == len(below) {
			aboveLower++
		}
	}
	return aboveLower == len(r.Cells)
}

func isOnlyRowInCapitals(rows []wordfiles.TableRow) bool {
	inCapitals := func(r wordfiles.TableRow) bool {
		return strings.ToUpper(r.Text) == r.Text && strings.ToLower(r.Text) != r.Text
	}
	return len(rows) > 1 && inCapitals(rows[0]) && count(rows, inCapitals) == 1
}

// doubtAlternation speaks up if every other line is in another script, as a word above its translation is.
func (j *judge) doubtAlternation() {
	rows, changes := j.Sample, 0
	for i := 1; i < len(rows); i++ {
		if above, below := scriptOf(rows[i-1].Text), scriptOf(rows[i].Text); above != below && min(above, below) >= latin {
			changes++
		}
	}
	if changes >= 2 && NearlyAll(changes, len(rows)-1) && !NearlyAll(count(rows, hasSeveralCells), len(rows)) {
		j.notes.Doubt("Every other line is in another script. If those are the answers, choose the separator '%s'.", wordfiles.ByLine)
	}
}

// hasManyPairsOnALine reports whether most lines divide into three or more parts, each of which is a pair.
func (j *judge) hasManyPairsOnALine() bool {
	holdsPairs := func(r wordfiles.TableRow) bool {
		for _, between := range [...]string{";", ",", "|", "\t", " "} {
			parts := slices.DeleteFunc(strings.Split(plainDashes(r.Text), between), func(part string) bool { return strings.TrimSpace(part) == "" })
			for _, within := range [...]string{",", "\t", ":", "=", Dash, wordfiles.ByScript} {
				isPair := func(part string) bool {
					before, after := cutAt(part, within)
					return scriptOf(before) >= latin && scriptOf(after) >= latin && !strings.Contains(after, within)
				}
				if len(parts) >= 3 && count(parts, isPair) == len(parts) {
					return true
				}
			}
		}
		return false
	}
	rows := j.Sample[:min(len(j.Sample), 5)]
	return count(rows, holdsPairs)*2 > len(rows)
}

// doubtCommas speaks up if the commas that split some rows look like those of prose.
func (j *judge) doubtCommas(rows []wordfiles.TableRow) {
	split := count(rows, func(r wordfiles.TableRow) bool {
		return r.Filled() > 1 && !strings.Contains(r.Text, `"`) && !HasTight(r.Text, ",")
	})
	if j.notes.Doubts == nil && split >= 2 && !NearlyAll(count(rows, hasSeveralCells), len(rows)) {
		j.notes.Advise(rows[0].Line, wordfiles.Reread("use --separator if that is wrong"),
			"%d of the first %d lines are split at a comma, and others typed whole", split, len(rows))
		j.notes.Doubt("Some lines are split at a comma, and the others are typed whole.")
	}
}

// doubtWholeLines speaks up if lines that are typed whole look like pairs.
func (j *judge) doubtWholeLines(rows []wordfiles.TableRow) {
	if j.notes.Doubts != nil {
		return
	}
	for _, marks := range [...]string{"\t", Dash, ": ", " = ", "|"} {
		pairs := count(rows, func(r wordfiles.TableRow) bool {
			return r.Filled() == 1 && strings.Contains(plainDashes(strings.TrimSpace(r.Text)), marks)
		})
		// Prose has the others too, but no tabs.
		if marks == "\t" && pairs*20 > len(rows) || pairs >= 2 && pairs*3 >= len(rows) {
			j.notes.Doubt("Some lines are typed whole, but may be cards with the separator '%s'.", wordfiles.SeparatorName(marks))
			return
		}
	}
}

// doubtAnswers speaks up if further answer columns are unlikely to hold answers.
func (j *judge) doubtAnswers() {
	isExample := func(cell string) bool { return len(cell) > 40 || strings.Count(cell, " ") >= 2 && EndsSentence(cell) }
	used, full, unknown := 0, 0, 0
	for _, column := range j.Answers[:min(len(j.Answers), maxJudged)] {
		cells := cellsOf(j.Sample, column)
		isNamed, isUsed := isContentName(j.Header.Cell(column)), len(cells)*2 > len(j.Sample)
		usesPrompt := count(j.Sample, func(r wordfiles.TableRow) bool {
			return strings.Contains(r.Cell(column), r.Cell(j.Prompt)+" ")
		})
		hasExamples := !isNamed && (isUsed && mostly(cells, isExample) || usesPrompt > 1 && usesPrompt*2 > len(cells))
		if used > 0 && (hasExamples || isUsed && len(cells) > 2 && mostly(cells, isNumber)) {
			j.doubtColumns("Column %d counts as an answer, but may hold examples or figures.", column+1)
			return
		}
		if used > 0 && !isUsed && !isNamed && cells != nil && j.Header.Cells != nil {
			j.doubtColumns("Column %d counts as an answer, but few rows fill it.", column+1)
			return
		}
		if !isUsed {
			continue
		}
		used++
		// Without a header, a column that tails off holds synonyms.
		if j.Header.Cells != nil || NearlyAll(len(cells), len(j.Sample)) {
			full++
			if !isNamed {
				unknown++
			}
		}
	}
	if full > 2 && unknown > 0 {
		j.doubtColumns("%d columns count as answers, and some may be something else.", used)
	}
}

// doubtKey speaks up if the numbers of a quiz's key could mean something else.
func (j *judge) doubtKey() {
	q := j.Quiz
	if !isDigit(q.firstMark) {
		return
	}
	keys := cellsOf(j.Sample, q.Key)
	switch {
	case !IsKeyName(j.Header.Cell(q.Key)) && (j.Header.Cells != nil || slices.IsSorted(keys)):
		j.doubtColumns("Column %d is taken as the number of the right option, but may be something else.", q.Key+1)
	case q.firstMark == '1' && !strings.Contains(strings.Join(keys, ","), strconv.Itoa(len(q.options))):
		j.doubtColumns("Column %d is taken to count the options from 1. If it counts from 0, write letters in it instead.", q.Key+1)
	}
}

// doubtOptions speaks up if a table looks like a quiz whose key was not understood.
func (j *judge) doubtOptions() {
	var answers []string
	if len(j.Answers) > 0 {
		answers = cellsOf(j.Sample, j.Answers[0])
	}
	isMarks := func(cell string) bool { return markOf(strings.Trim(cell[:min(len(cell), 2)], ",; ")) != 0 }
	hasOptions := slices.ContainsFunc(j.Header.Cells, func(name string) bool { return hasStem(name, optionStems) })
	switch {
	case answers == nil && j.table.HasHeader && j.table.Separator == "" && areQuestions(cellsOf(j.Sample, j.Prompt)):
		j.doubtColumns("The questions have no answers, so they are typed as they stand.")
	case hasOptions && (mostly(answers, isMarks) || len(j.Answers) > 0 && IsOptionName(j.Header.Cell(j.Answers[0]))):
		j.doubtColumns("This looks like a quiz, but it is unclear which option is right.")
	}
}
