package wordfiles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A role is what a column is for.
type role int

const (
	content role = iota // The first such column is the prompt, and the others are answers.
	unused
	label   // one lesson or tag for each row
	tagList // tags with spaces or commas between them
)

// rolesOf gives each column its role: from Anki's directives, else from its name, else from its cells.
// It also returns the quiz that they make, if any.
func (d *document) rolesOf(top heading, declared map[int]role, width int) ([]role, *quiz) {
	roles := make([]role, width)
	for column, name := range top.header.cells {
		roles[column] = roleOfName(name)
		if name == "" && countsRows(top.entries, column) {
			roles[column] = unused
		}
	}
	for column, r := range declared {
		roles[column] = r
	}
	d.applySideNames(top.header, roles)
	// A table need not start in a spreadsheet's first column, nor a note in its first field.
	for column := range width - 1 {
		if _, isDeclared := declared[column]; isDeclared {
			continue
		}
		if top.header.cell(column) != "" || cellsOf(top.entries, column) != nil {
			break
		}
		roles[column] = unused
	}
	if d.literal || width < 2 {
		return roles, nil
	}
	if q := findQuiz(top, roles); q != nil {
		d.applyQuiz(top, q, roles)
		return roles, q
	}
	if len(top.entries) >= 2 {
		named := slices.Clone(roles)
		d.guessRoles(top, roles)
		d.noteGuessedRoles(top, named, roles)
	}
	return roles, nil
}

// noteGuessedRoles tells of the columns that their cells set aside. Under a header, [document.noteColumns] does.
func (d *document) noteGuessedRoles(top heading, named, guessed []role) {
	if slices.Equal(named, guessed) || len(d.opts.AnswerColumns) > 0 {
		return
	}
	for column, r := range guessed {
		if r != named[column] && top.header.cells == nil && column != d.opts.PromptColumn-1 {
			what := "is left out, since it does not look like prompts or answers"
			if r == label {
				what = "is taken as lessons or tags"
			}
			d.notes.Advise(top.entries[0].line, ChangedBy("--prompt-column and --answer-columns change this"), "column %d %s", column+1, what)
		}
	}
}

// applySideNames sets aside the likes of Points and Topic, if two other columns are in use.
func (d *document) applySideNames(header row, roles []role) {
	others := 0
	for column, name := range header.cells {
		if name != "" && roles[column] == content && roleOfSideName(name) == content {
			others++
		}
	}
	for column, name := range header.cells {
		r := roleOfSideName(name)
		if roles[column] == content && r != content && (others >= 2 || others == 1 && isListed(countNames, columnKey(name))) {
			roles[column] = r
		}
	}
}

// A sampledColumn is a content column with the cells that it has in the sample.
type sampledColumn struct {
	index int
	cells []string
	// role is what the cells suggest, whatever the other columns hold.
	role role
}

// guessRoles judges the content columns by their cells. It always leaves a prompt and an answer, except beside counts.
func (d *document) guessRoles(top heading, roles []role) {
	const maxGuessed = 64
	var all []sampledColumn
	for index, r := range roles[:min(len(roles), maxGuessed)] {
		if cells := cellsOf(top.entries, index); r == content && cells != nil {
			all = append(all, sampledColumn{index, cells, roleOfCells(top, index, cells)})
		}
	}
	if len(all) == 2 {
		d.guessCounts(top, all, roles)
	}
	if len(all) <= 2 {
		return
	}
	isWords := func(c sampledColumn) bool { return c.role == content }
	prompt := slices.IndexFunc(all, isWords)
	if prompt < 0 || all[0].role != content && mostly(all[prompt].cells, isNumber) {
		return // a table of numbers, such as 1,2,3
	}
	switch rest := all[prompt+1:]; {
	case len(rest) > 0 && answersQuestions(all[prompt], rest[0]):
		keepAnswer(top.entries, rest)
	case slices.ContainsFunc(rest, isWords): // an answer remains, so the others can go
		if prompt > 0 && !mostly(all[0].cells, isNumber) && !mostly(all[0].cells, isLabelWord) && countDistinct(all[0].cells)*3 > len(all[0].cells) {
			d.doubtColumns("Column %d is taken as lessons, but may hold the prompts.", all[0].index+1)
		}
	case prompt > 0 && (len(rest) == 0 || mostly(rest[0].cells, isLabelWord) && !mostly(all[prompt-1].cells, isNumber)):
		all[prompt-1].role = content // prompts that repeat, with an answer on each row
	default: // only labels follow, so the first is the answer
		keepAnswer(top.entries, rest)
	}
	for _, c := range all {
		roles[c.index] = c.role
	}
}

// keepAnswer makes the first of the columns the answer, and with it those that only spell it differently: "yes", "y".
func keepAnswer(rows []row, columns []sampledColumn) {
	answer := columns[0]
	for i, c := range columns {
		var pairs []string
		for _, r := range rows {
			pairs = append(pairs, r.cell(answer.index)+"\t"+r.cell(c.index))
		}
		if kinds := countDistinct(pairs); i == 0 || c.role == label && kinds == countDistinct(answer.cells) && kinds == countDistinct(c.cells) {
			columns[i].role = content
		}
	}
}

// answersQuestions reports whether next answers the prompts, however often its cells repeat.
func answersQuestions(prompts, next sampledColumn) bool {
	return mostly(next.cells, isVerdict) || next.role == label && !mostly(next.cells, isLabelWord) && mostly(prompts.cells, isQuestion)
}

// roleOfCells judges one column by itself.
func roleOfCells(top heading, index int, cells []string) role {
	name := top.header.cell(index)
	switch {
	case isContentName(name):
		return content
	case countsRows(top.entries, index), mostly(cells, isLink), mostly(cells, isPhonetic),
		index > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return cell != "y" }): // Anki's Add Reverse
		return unused
	case mostly(cells, isNumber) && repeats(cells) && name != "" && index > 0:
		return unused // a trainer's scores
	case len(cells) > 1 && mostly(cells, isLabelWord), repeats(cells):
		return label
	}
	return content
}

// guessCounts drops the numbers beside the words of a frequency list. In a quiz they would not fall from row to row.
func (d *document) guessCounts(top heading, pair []sampledColumn, roles []role) {
	const minRows = 10
	words, numbers := pair[0], pair[1]
	if mostly(words.cells, isNumber) {
		words, numbers = numbers, words
	}
	if !mostly(numbers.cells, isNumber) || mostly(words.cells, isNumber) || isContentName(top.header.cell(numbers.index)) {
		return
	}
	falls := slices.IsSortedFunc(numbers.cells, func(a, b string) int { return cmp.Compare(valueOf(b), valueOf(a)) }) && countDistinct(numbers.cells) > 1
	isWord := func(cell string) bool {
		return !strings.ContainsAny(cell, " ?0123456789") && cell == strings.ToLower(cell)
	}
	if isRanked := falls && len(numbers.cells) >= minRows && mostly(words.cells, isWord); !isRanked && !d.byScript {
		return
	}
	roles[numbers.index] = unused
	if !falls && (numbers.index < words.index || !mostly(words.cells, isWord)) || !d.byScript {
		d.doubtColumns("The numbers in column %d are left out as counts, but may belong to the cards.", numbers.index+1)
	}
}

func valueOf(number string) float64 {
	value, _ := strconv.ParseFloat(strings.ReplaceAll(number, ",", ""), 64) // anything else counts as 0
	return value
}
