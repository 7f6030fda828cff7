package guess

import (
	"iter"
	"slices"
	"strings"

	"typelane/wordfiles"
)

// Columns says which cells of a row make its entry. They count from 0.
type Columns struct {
	Prompt  int
	Answers []int
	Tags    []TagColumn
	// Quiz is nil unless a key column tells which of several options is right.
	Quiz *Quiz
	// Wrong are the columns that offer wrong answers beside the right one.
	Wrong []int
	// OpenEnded says that every column from Width on is an answer too.
	OpenEnded bool
	Width     int
	// MaxCells is how many cells the header allows a row, or 0 for any number.
	MaxCells int
	// chosen says that the player gave the answer columns, so they may be in any order.
	chosen bool
}

// A TagColumn holds a lesson or tags for each row.
type TagColumn struct {
	Index int
	// Several says that spaces and commas divide a cell into tags, as in Anki.
	Several bool
}

// AnswersOf yields the answer columns of a row with that many cells.
func (c *Columns) AnswersOf(cells int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, column := range c.Answers {
			if column >= cells && !c.chosen || !yield(column) { // Unless they were chosen, the rest are past the end too.
				return
			}
		}
		for column := c.Width; c.OpenEnded && column < cells; column++ {
			if !yield(column) {
				return
			}
		}
	}
}

// chooseColumns settles the prompt and answer columns, from the options and else from the columns' roles.
func (j *judge) chooseColumns() error {
	roles := j.roles()
	j.Prompt, j.chosen = j.opts.PromptColumn-1, len(j.opts.AnswerColumns) > 0
	for _, column := range j.opts.AnswerColumns {
		if column != j.opts.PromptColumn || len(j.opts.AnswerColumns) > 1 {
			j.Answers = append(j.Answers, column-1)
		}
	}
	if asking := j.askingColumn(roles); j.Prompt < 0 && !slices.Contains(j.Answers, asking) {
		j.Prompt = asking
	}
	for column, role := range roles {
		switch {
		case role == wordfiles.Unused || column == j.Prompt || j.chosen && slices.Contains(j.Answers, column):
		case role != wordfiles.Content:
			j.Tags = append(j.Tags, TagColumn{column, role == wordfiles.TagList})
		case j.Prompt < 0:
			j.Prompt = column
		case !j.chosen:
			j.Answers = append(j.Answers, column)
		}
	}
	if j.Prompt < 0 {
		if len(j.Sample) > 0 || j.Header.Cells != nil {
			return wordfiles.ErrorAt(max(j.Header.Line, 1), "no column is left for the prompt").With(wordfiles.Reread("choose one with --prompt-column"))
		}
		j.Prompt, j.Width = j.Width, j.Width+1
	}
	endsInAnswers := roles[len(roles)-1] == wordfiles.Content && !j.hasUnnamedColumns()
	j.OpenEnded = !j.chosen && j.Quiz == nil && (j.Header.Cells == nil && !j.isByScript() || endsInAnswers)
	if names := j.Header.Cells; names != nil && !strings.EqualFold(names[len(names)-1], "answers") {
		j.MaxCells = len(names)
	}
	j.findWrongAnswers()
	j.noteColumns()
	return nil
}

func (j *judge) isByScript() bool { return j.table.Separator == wordfiles.ByScript }

// hasUnnamedColumns reports whether a cell past the header stands in a column of a spreadsheet, and so is no further
// answer that was typed after the others. A spreadsheet pads the header to its widest row.
func (j *judge) hasUnnamedColumns() bool {
	isPadded := strings.HasSuffix(strings.TrimRight(j.Header.Text, `" `), wordfiles.NamedSeparator(j.table.Separator))
	return len(j.Header.Cells) > 1 && !j.Literal && (j.table.ReadOnly != "" || isPadded)
}

// askingColumn returns the column that holds the prompts though it may not be the first, or else -1.
func (j *judge) askingColumn(roles []wordfiles.Role) int {
	if j.Quiz != nil {
		return j.Quiz.question
	}
	first := slices.Index(roles, wordfiles.Content)
	for column, name := range j.Header.Cells {
		if roles[column] == wordfiles.Content && IsFrontName(name) && IsBackName(j.Header.Cell(first)) {
			return column
		}
	}
	return -1
}

func (j *judge) noteColumns() {
	c, header := j.Columns, j.Header
	if header.Cells == nil {
		if j.opts.PromptColumn == 0 && c.Width > 2 && j.table.Kind != wordfiles.Deck && countsRows(j.Sample, c.Prompt) {
			j.notes.Advise(j.Sample[0].Line, wordfiles.Reread("use --prompt-column %d --answer-columns %d if they are", c.Prompt+2, c.Prompt+3),
				"the prompts look like row numbers")
		}
		return
	}
	name := func(column int) wordfiles.Phrase {
		if cell := header.Cell(column); cell != "" {
			return wordfiles.Excerpt(cell)
		}
		return wordfiles.Phrasef("column %d", column+1)
	}
	const maxNamed = 12
	var answers, tags, others []wordfiles.Phrase
	for column := range min(c.Width, maxNamed) {
		switch {
		case slices.Contains(c.Answers, column):
			answers = append(answers, name(column))
		case slices.ContainsFunc(c.Tags, func(t TagColumn) bool { return t.Index == column }):
			tags = append(tags, name(column))
		case column != c.Prompt:
			others = append(others, name(column))
		}
	}
	uses := wordfiles.Phrasef("prompts come from %s", name(c.Prompt))
	if answers != nil {
		uses = wordfiles.Phrasef("%s, answers from %s", uses, wordfiles.WithCommas(answers))
	}
	if tags != nil {
		uses = wordfiles.Phrasef("%s, tags from %s", uses, wordfiles.WithCommas(tags))
	}
	if others != nil {
		uses = wordfiles.Phrasef("%s; left out: %s", uses, wordfiles.WithCommas(others))
	}
	remedy := wordfiles.ChangedBy("--no-header, --prompt-column and --answer-columns change this")
	j.notes.Keep(wordfiles.Note{OfHeader: true, Line: header.Line, Statement: uses, Remedy: remedy})
}
