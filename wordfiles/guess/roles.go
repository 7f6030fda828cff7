package guess

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"typelane/wordfiles"
)

// roles gives each column its role: from Anki's directives, else from its name, else from its cells. It also settles
// the table's width, and any quiz that the columns make.
func (j *judge) roles() []wordfiles.Role {
	declared := cmp.Or(j.table.Anki, &wordfiles.Anki{}).Roles
	j.Width = max(1, len(j.Header.Cells), j.opts.PromptColumn)
	for _, r := range j.Sample {
		if j.Header.Cells == nil {
			j.Width = max(j.Width, len(r.Cells))
		}
	}
	for column := range declared {
		j.Width = max(j.Width, column+1)
	}
	roles := make([]wordfiles.Role, j.Width)
	for column, name := range j.Header.Cells {
		roles[column] = roleOfName(name)
		if name == "" && countsRows(j.Sample, column) {
			roles[column] = wordfiles.Unused
		}
	}
	for column, role := range declared {
		roles[column] = role
	}
	j.applySideNames(roles)
	// A table need not start in a spreadsheet's first column, nor a note in its first field.
	for column := range j.Width - 1 {
		if _, isDeclared := declared[column]; isDeclared {
			continue
		}
		if j.Header.Cell(column) != "" || cellsOf(j.Sample, column) != nil {
			break
		}
		roles[column] = wordfiles.Unused
	}
	if j.Literal || j.Width < 2 {
		return roles
	}
	j.Quiz = j.findQuiz(roles)
	if j.Quiz != nil {
		j.applyQuiz(roles)
	} else if len(j.Sample) >= 2 {
		named := slices.Clone(roles)
		j.guessRoles(roles)
		j.noteGuessedRoles(named, roles)
	}
	return roles
}

// noteGuessedRoles tells of the columns that their cells set aside. Under a header, [judge.noteColumns] does.
func (j *judge) noteGuessedRoles(named, guessed []wordfiles.Role) {
	if slices.Equal(named, guessed) || len(j.opts.AnswerColumns) > 0 {
		return
	}
	for column, r := range guessed {
		if r != named[column] && j.Header.Cells == nil && column != j.opts.PromptColumn-1 {
			what := "is left out, since it does not look like prompts or answers"
			if r == wordfiles.Label {
				what = "is taken as lessons or tags"
			}
			j.notes.Advise(j.Sample[0].Line, wordfiles.ChangedBy("--prompt-column and --answer-columns change this"), "column %d %s", column+1, what)
			if column == 0 && r == wordfiles.Unused && countsRows(j.Sample, column) && j.table.Kind != wordfiles.Deck {
				j.doubtColumns("The numbers in column 1 are left out as row numbers, but may be the prompts.")
			}
		}
	}
}

// applySideNames sets aside the likes of Points and Topic, and columns with no name, if two others are in use. If only
// one is, a column of notes holds its answers.
func (j *judge) applySideNames(roles []wordfiles.Role) {
	others := 0
	for column, name := range j.Header.Cells {
		if name != "" && roles[column] == wordfiles.Content && roleOfSideName(name) == wordfiles.Content {
			others++
		}
	}
	first := slices.Index(roles, wordfiles.Content)
	isAlone := first >= 0 && !slices.Contains(roles[first+1:], wordfiles.Content)
	for column, name := range j.Header.Cells {
		switch {
		case isAlone && column > first && isListed(remarkNames, columnKey(name)) && NearlyAll(len(cellsOf(j.Sample, column)), len(j.Sample)):
			roles[column], isAlone = wordfiles.Content, false
		case roles[column] != wordfiles.Content:
		case others >= 2 && name == "" && column > first:
			roles[column] = wordfiles.Unused
		case others >= 2, others == 1 && isListed(countNames, columnKey(name)):
			roles[column] = roleOfSideName(name)
		}
	}
}

// A sampledColumn is a content column with the cells that it has in the sample.
type sampledColumn struct {
	index int
	cells []string
	// role is what the cells suggest, whatever the other columns hold.
	role wordfiles.Role
}

// guessRoles judges the content columns by their cells. It always leaves a prompt and an answer, except beside counts.
func (j *judge) guessRoles(roles []wordfiles.Role) {
	const maxGuessed = 64
	var all []sampledColumn
	for index, r := range roles[:min(len(roles), maxGuessed)] {
		if cells := cellsOf(j.Sample, index); r == wordfiles.Content && cells != nil {
			all = append(all, sampledColumn{index, cells, j.roleOfCells(index, cells)})
		}
	}
	if len(all) == 2 {
		j.guessCounts(all, roles)
	}
	if len(all) <= 2 {
		return
	}
	isWords := func(c sampledColumn) bool { return c.role == wordfiles.Content }
	prompt := slices.IndexFunc(all, isWords)
	if prompt < 0 || all[0].role != wordfiles.Content && mostly(all[prompt].cells, isNumber) {
		return // This is a table of numbers, such as 1,2,3.
	}
	switch rest := all[prompt+1:]; {
	case len(rest) > 0 && answersQuestions(all[prompt], rest[0]):
		keepAnswer(j.Sample, rest)
	case slices.ContainsFunc(rest, isWords): // An answer remains, so the others can go.
		if prompt > 0 && !mostly(all[0].cells, isNumber) && !mostly(all[0].cells, isLabelWord) && countDistinct(all[0].cells)*3 > len(all[0].cells) {
			j.doubtColumns("Column %d is taken as lessons, but may hold the prompts.", all[0].index+1)
		}
	case prompt > 0 && (len(rest) == 0 || mostly(rest[0].cells, isLabelWord) && !mostly(all[prompt-1].cells, isNumber)):
		all[prompt-1].role = wordfiles.Content // The prompts repeat, with an answer on each row.
	default: // Only labels follow, so the first is the answer.
		keepAnswer(j.Sample, rest)
	}
	for _, c := range all {
		roles[c.index] = c.role
	}
}

// keepAnswer makes the first of the columns the answer, and with it those that only spell it differently: "yes", "y".
func keepAnswer(rows []wordfiles.TableRow, columns []sampledColumn) {
	answer := columns[0]
	for i, c := range columns {
		var pairs []string
		for _, r := range rows {
			pairs = append(pairs, r.Cell(answer.index)+"\t"+r.Cell(c.index))
		}
		if kinds := countDistinct(pairs); i == 0 || c.role == wordfiles.Label && kinds == countDistinct(answer.cells) && kinds == countDistinct(c.cells) {
			columns[i].role = wordfiles.Content
		}
	}
}

// answersQuestions reports whether next answers the prompts, however often its cells repeat.
func answersQuestions(prompts, next sampledColumn) bool {
	return mostly(next.cells, isVerdict) || next.role == wordfiles.Label && !mostly(next.cells, isLabelWord) && mostly(prompts.cells, IsQuestion)
}

// roleOfCells judges one column by itself.
func (j *judge) roleOfCells(index int, cells []string) wordfiles.Role {
	name := j.Header.Cell(index)
	switch {
	case isContentName(name):
		return wordfiles.Content
	case countsRows(j.Sample, index), mostly(cells, isLink), mostly(cells, isPhonetic),
		index > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return cell != "y" }): // Anki's Add Reverse
		return wordfiles.Unused
	case mostly(cells, isNumber) && repeats(cells) && name != "" && index > 0:
		return wordfiles.Unused // These are a trainer's scores.
	case len(cells) > 1 && mostly(cells, isLabelWord), repeats(cells):
		return wordfiles.Label
	}
	return wordfiles.Content
}

// guessCounts drops the numbers beside the words of a frequency list. In a quiz they would not fall from row to row.
func (j *judge) guessCounts(pair []sampledColumn, roles []wordfiles.Role) {
	const minRows = 10
	words, numbers := pair[0], pair[1]
	if mostly(words.cells, isNumber) {
		words, numbers = numbers, words
	}
	if !mostly(numbers.cells, isNumber) || mostly(words.cells, isNumber) || isContentName(j.Header.Cell(numbers.index)) {
		return
	}
	falls := slices.IsSortedFunc(numbers.cells, func(a, b string) int { return cmp.Compare(valueOf(b), valueOf(a)) }) && countDistinct(numbers.cells) > 1
	isWord := func(cell string) bool {
		return !strings.ContainsAny(cell, " ?0123456789") && cell == strings.ToLower(cell)
	}
	if isRanked := falls && len(numbers.cells) >= minRows && mostly(words.cells, isWord); !isRanked && !j.isByScript() {
		return
	}
	roles[numbers.index] = wordfiles.Unused
	if !falls && (numbers.index < words.index || !mostly(words.cells, isWord)) || !j.isByScript() {
		j.doubtColumns("The numbers in column %d are left out as counts, but may belong to the cards.", numbers.index+1)
	}
}

func valueOf(number string) float64 {
	value, _ := strconv.ParseFloat(strings.ReplaceAll(number, ",", ""), 64) // Anything else counts as 0.
	return value
}
