package wordfiles

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// doubt records a guess that the player should be asked about.
func (d *document) doubt(format string, args ...any) {
	d.doubts = append(d.doubts, Note{Statement: Phrasef(format, args...)})
}

// doubtColumns is for a doubt that the player settles by choosing the columns.
func (d *document) doubtColumns(format string, args ...any) {
	if d.opts.PromptColumn == 0 && len(d.opts.AnswerColumns) == 0 {
		d.doubt(format, args...)
	}
}

// review looks at the settled reading as the player would, and doubts what seems wrong.
func (d *document) review(top heading) {
	if d.own {
		return
	}
	if d.opts.Separator == "" && d.separator == "," {
		d.doubtCommas(top.entries)
		d.doubtWholeLines(top.entries)
	}
	isObject := func(r row) bool {
		text := strings.TrimSpace(r.text)
		return strings.HasPrefix(text, `{"`) || strings.HasPrefix(text, "{'")
	}
	if d.opts.Separator == "" && count(top.entries, isObject)*2 > len(top.entries) {
		d.doubt("The lines look like a program's data. Cards are read from it only if it is one JSON array.")
	}
	if prompts := cellsOf(top.entries, d.columns.prompt); d.columns.width > 2 && mostly(prompts, isNumber) && repeats(prompts) {
		d.doubtColumns("The prompts are numbers that repeat, so they may be lessons.")
	}
	switch {
	case d.columns.quiz != nil:
		d.doubtKey(top)
	case !d.literal:
		d.doubtAnswers(top)
		d.doubtOptions(top)
	}
}

// doubtHeader speaks up if the first of the entries has one sign of a header.
func (d *document) doubtHeader(rows []row) {
	first := rows[0]
	named := countColumnNames(first.cells) > 0 || isOnlyRowInCapitals(rows)
	differs := len(rows) > 4 && first.filled() > 1 && (differsInKind(first, rows[1:]) || differsInCase(first, rows[1:]))
	if d.opts.NoHeader || !named && !differs {
		return
	}
	d.noteNoHeader(first)
	if first.filled() > 1 {
		d.doubt("%s is played as a card, but may name the columns.", Excerpt(first.text))
	}
}

// differsInCase reports whether r alone is in lower case above a column of names, or alone has capitals throughout.
func differsInCase(r row, below []row) bool {
	startsUpper := func(cell string) bool { return unicode.IsUpper(initialOf(cell)) }
	startsLower := func(cell string) bool { return unicode.IsLower(initialOf(cell)) }
	aboveLower := 0
	for column, cell := range r.cells {
		cells := cellsOf(below, column)
		if strings.ToLower(r.text) == r.text && startsLower(cell) && count(cells, startsUpper) == len(below) {
			return true
		}
		if startsUpper(cell) && count(cells, startsLower) == len(below) {
			aboveLower++
		}
	}
	return aboveLower == len(r.cells)
}

func isOnlyRowInCapitals(rows []row) bool {
	inCapitals := func(r row) bool { return strings.ToUpper(r.text) == r.text && strings.ToLower(r.text) != r.text }
	return len(rows) > 1 && inCapitals(rows[0]) && count(rows, inCapitals) == 1
}

// doubtCommas speaks up if the commas that split some rows look like those of prose.
func (d *document) doubtCommas(rows []row) {
	split := count(rows, func(r row) bool {
		return r.filled() > 1 && !strings.Contains(r.text, `"`) && !hasTight(r.text, ",")
	})
	if split >= 2 && !nearlyAll(count(rows, hasSeveralCells), len(rows)) {
		d.notes.Advise(rows[0].line, Reread("use --separator if that is wrong"),
			"%d of the first %d lines are split at a comma, and others typed whole", split, len(rows))
		d.doubt("Some lines are split at a comma, and the others are typed whole.")
	}
}

// doubtWholeLines speaks up if lines that are typed whole look like pairs.
func (d *document) doubtWholeLines(rows []row) {
	if d.doubts != nil {
		return
	}
	for _, marks := range [...]string{"\t", dash, ": ", " = ", "|"} {
		pairs := count(rows, func(r row) bool {
			return r.filled() == 1 && strings.Contains(plainDashes(strings.TrimSpace(r.text)), marks)
		})
		// Prose has the others too, but no tabs.
		if marks == "\t" && pairs*20 > len(rows) || pairs >= 2 && pairs*3 >= len(rows) {
			d.doubt("Some lines are typed whole, but may be cards with the separator '%s'.", SeparatorName(marks))
			return
		}
	}
}

// doubtAnswers speaks up if further answer columns are unlikely to hold answers.
func (d *document) doubtAnswers(top heading) {
	isExample := func(cell string) bool { return len(cell) > 40 || strings.Count(cell, " ") >= 2 && endsSentence(cell) }
	used, full, unknown := 0, 0, 0
	for _, column := range d.columns.answers[:min(len(d.columns.answers), maxTableWidth)] {
		cells := cellsOf(top.entries, column)
		isNamed, isUsed := isContentName(top.header.cell(column)), len(cells)*2 > len(top.entries)
		usesPrompt := count(top.entries, func(r row) bool {
			return strings.Contains(r.cell(column), r.cell(d.columns.prompt)+" ")
		})
		hasExamples := !isNamed && (isUsed && mostly(cells, isExample) || usesPrompt > 1 && usesPrompt*2 > len(cells))
		if used > 0 && (hasExamples || isUsed && len(cells) > 2 && mostly(cells, isNumber)) {
			d.doubtColumns("Column %d counts as an answer, but may hold examples or figures.", column+1)
			return
		}
		if !isUsed {
			continue
		}
		used++
		// Without a header, a column that tails off holds synonyms.
		if top.header.cells != nil || nearlyAll(len(cells), len(top.entries)) {
			full++
			if !isNamed {
				unknown++
			}
		}
	}
	if full > 2 && unknown > 0 {
		d.doubtColumns("%d columns count as answers, and some may be something else.", used)
	}
}

// doubtKey speaks up if the numbers of a quiz's key could mean something else.
func (d *document) doubtKey(top heading) {
	q := d.columns.quiz
	if !isDigit(q.firstMark) {
		return
	}
	keys := cellsOf(top.entries, q.key)
	switch {
	case !isKeyName(top.header.cell(q.key)) && (top.header.cells != nil || slices.IsSorted(keys)):
		d.doubtColumns("Column %d is taken as the number of the right option, but may be something else.", q.key+1)
	case q.firstMark == '1' && !slices.Contains(keys, strconv.Itoa(len(q.options))):
		d.doubtColumns("Column %d is taken to count the options from 1. If it counts from 0, write letters in it instead.", q.key+1)
	}
}

// doubtOptions speaks up if a table looks like a quiz whose key was not understood.
func (d *document) doubtOptions(top heading) {
	var answers []string
	if d.columns.hasAnswers() {
		answers = cellsOf(top.entries, d.columns.answers[0])
	}
	isMarks := func(cell string) bool { return markOf(strings.Trim(cell[:min(len(cell), 2)], ",; ")) != 0 }
	hasOptions := slices.ContainsFunc(top.header.cells, func(name string) bool { return hasStem(name, optionStems) })
	switch {
	case answers == nil && d.converted == jsonCards && areQuestions(cellsOf(top.entries, d.columns.prompt)):
		d.doubtColumns("The questions have no answers, so they are typed as they stand.")
	case hasOptions && (mostly(answers, isMarks) || d.columns.hasAnswers() && isOptionName(top.header.cell(d.columns.answers[0]))):
		d.doubtColumns("This looks like a quiz, but it is unclear which option is right.")
	}
}
