package wordfiles

import (
	"cmp"
	"slices"
	"strings"

	"typelane/wordfiles/marking"
	"typelane/wordfiles/plaintext"
)

// entry returns the prompt of r, which may be empty, and appends its answers.
func (d *document) entry(r *row, answers []string) (string, []string) {
	prompt := d.promptText(r.cell(d.columns.prompt))
	if d.isDeck && strings.Contains(prompt, "{{c") {
		// The other fields of a cloze note are remarks, not answers.
		if gapped, answer := openCloze(prompt); answer != "" {
			return gapped, append(answers, answer)
		}
	}
	for column := range d.columns.answersOf(len(r.cells)) {
		cell := r.cell(column)
		if q := d.columns.quiz; q != nil && column == q.key {
			cell = cmp.Or(q.option(*r), cell)
		}
		switch {
		case cell == "":
		case d.literal || d.isPlain(cell):
			answers = append(answers, cell)
		case d.isError(r, cell):
		case d.isDeck && len(answers) > 0 && d.isAddReverse(r, cell):
		default:
			answers = d.appendAnswers(answers, cell, prompt)
		}
	}
	if len(answers) > 1 && !d.literal {
		answers = d.withoutPrompt(answers, prompt)
	}
	if !d.literal && d.isError(r, prompt) {
		prompt = ""
	}
	return prompt, answers
}

// isPlain is a quick test that a cell has no markup and is no error, as nearly all are.
func (d *document) isPlain(cell string) bool {
	return !d.isDeck && cell != "" && cell[0] != '#' && cell[0] != 'E' && strings.IndexByte(cell, '[') < 0
}

func (d *document) promptText(cell string) string {
	if d.literal || d.isPlain(cell) {
		return cell
	}
	written, _ := splitFurigana(strings.ReplaceAll(d.fieldText(cell), "\n", " "))
	return written
}

// appendAnswers appends a cell's answers: one for each of its lines, in HTML.
func (d *document) appendAnswers(answers []string, cell, prompt string) []string {
	if d.html {
		cell = backOfCard(cell)
	}
	for line := range strings.SplitSeq(d.fieldText(cell), "\n") {
		written, reading := splitFurigana(line)
		if written == prompt {
			written = reading
		}
		if written != "" {
			answers = append(answers, written)
		}
	}
	return answers
}

// fieldText takes Anki's markup out of a cell.
func (d *document) fieldText(cell string) string {
	switch {
	case d.html:
		return htmlText(cell)
	case d.isDeck:
		return plaintext.Tidy(withoutSounds(cell))
	}
	return cell
}

// withoutPrompt drops the answers that would let the prompt be copied, such as the reading of a word in kana.
// If all would, the word is the same in both languages, and they stay.
func (d *document) withoutPrompt(answers []string, prompt string) []string {
	repeatsPrompt := func(answer string) bool {
		return answer == prompt || d.list.Glosses && strings.Contains(answer, prompt) && slices.Contains(marking.ByPrompt.Parts(prompt, answer), prompt)
	}
	if n := count(answers, repeatsPrompt); n == 0 || n == len(answers) {
		return answers
	}
	return slices.DeleteFunc(answers, repeatsPrompt)
}

// isError is isSpreadsheetError, with a note.
func (d *document) isError(r *row, cell string) bool {
	if !isSpreadsheetError(cell) {
		return false
	}
	d.notes.Add(r.line, "%s is a spreadsheet's error, so the cell is taken as empty", Excerpt(cell))
	return true
}
