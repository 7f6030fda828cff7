package load

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/marking"
)

// entries yields the cards of the rows that have a wanted tag. If it has to stop, it sets failure.
func (d *Document) entries(visit Visitor, failure *error) iter.Seq[wordfiles.Entry] {
	return func(yield func(wordfiles.Entry) bool) {
		var cards []wordfiles.Entry
		size := 0
		for row := range d.cardRows() {
			cards = d.AppendCards(cards[:0], row, &d.notes)
			if visit != nil {
				visit(row, append([]wordfiles.Entry(nil), cards...))
			}
			if len(cards) == 0 || !d.tags.keeps(row, d.Layout.Tags, d.File.Anki) {
				continue
			}
			if cards[0].Answers == nil && d.Layout.HasPairs && d.Layout.Glosses {
				d.notes.Add(row.Line, "%s has no answer, so it is typed as it stands", wordfiles.Excerpt(cards[0].Prompt))
			} else if d.Layout.MaxCells > 0 && len(row.Cells) > d.Layout.MaxCells {
				d.noteSurplus(row)
			}
			for _, card := range cards {
				// Each gap of a cloze repeats the whole note, so a small file could stand for any amount of text.
				size += len(card.Prompt)
				if size > 4*wordfiles.MaxFileSize {
					*failure = wordfiles.ErrTooLarge
				}
				if *failure != nil || !yield(card) {
					return
				}
			}
		}
	}
}

func (d *Document) noteSurplus(row wordfiles.TableRow) {
	if d.Layout.OpenEnded || d.File.ReadOnly == "" && len(d.File.Syntax.Spans(d.Layout.Header.Text)) < len(row.Cells) {
		d.notes.Advise(row.Line, wordfiles.Advice(fmt.Sprintf("if one holds %q, put it in quotes", d.File.Syntax.Separator)), "more cells than the header has")
	} else if !slices.Contains(d.Layout.Answers, len(row.Cells)-1) {
		d.notes.Add(row.Line, "%s is left out, since its column has no name", wordfiles.Excerpt(row.LastCell()))
	}
}

// cardRows yields the rows below the heading that are neither comments nor decoration, each with its lesson.
func (d *Document) cardRows() iter.Seq[wordfiles.TableRow] {
	const progressStep = 1 << 14
	return func(yield func(wordfiles.TableRow) bool) {
		layout, index, heading := &d.Layout, -1, ""
		for row := range d.File.Rows {
			d.notes.Keep(row.Notes...)
			if row.Cells == nil {
				if row.Line != layout.Title.Line {
					d.notes.Advise(row.Line, wordfiles.Advice("put it in quotes to make it an entry"), "a comment, so left out")
				}
				continue
			}
			index++
			if report := d.Options.Progress; report != nil && index%progressStep == progressStep-1 && row.Line <= d.File.Lines {
				report(int64(row.Line), int64(d.File.Lines))
			}
			isFirst := index == layout.HeadingRows || index == 0 && layout.Header.Cells == nil
			switch name := layout.LessonOf(row, isFirst); {
			case name != "" && layout.HasPairs && !layout.Literal:
				heading, d.LastLesson = name, name
				if row.Line != layout.Title.Line {
					d.notes.Advise(row.Line, wordfiles.Advice("put it in quotes to make it an entry"), "%s is taken as the name of a lesson", wordfiles.Excerpt(name))
				}
			case index < layout.HeadingRows, d.File.Separator == "pipe" && isTableRule(row.Text):
			case layout.RepeatsHeader(row):
				d.notes.Add(row.Line, "the header again, so left out")
			default:
				if heading != "" {
					row.Lesson = heading
				}
				d.Widest = max(d.Widest, len(row.Cells))
				if !yield(row) {
					return
				}
			}
		}
	}
}

func isTableRule(line string) bool {
	return strings.Contains(line, "-") && strings.Trim(line, "|-: \t") == ""
}

// AppendCards appends what a row is played as: one card, or one for each gap of a cloze, or none. A word that is copied has
// no answers. What is left out goes into the notes.
func (d *Document) AppendCards(cards []wordfiles.Entry, row wordfiles.TableRow, notes *wordfiles.Notes) []wordfiles.Entry {
	card, deck := wordfiles.Entry{Prompt: row.Cell(d.Layout.Prompt)}, d.File.Anki
	if !d.Layout.Literal {
		card.Prompt = unlessError(card.Prompt, row.Line, notes)
		if deck != nil {
			card.Prompt = strings.Join(fieldLines(card.Prompt, deck), " ")
		}
		card.Prompt, _ = splitReading(card.Prompt)
	}
	switch {
	case deck != nil && isImageOcclusion(row, deck):
		notes.Add(row.Line, "left out, since it hides parts of a picture")
		return cards
	case card.Prompt == "":
		notes.Add(row.Line, "left out, since column %d has no prompt", d.Layout.Prompt+1)
		return cards
	case deck != nil:
		// The other fields of a cloze note are remarks, not answers.
		if gaps := clozeCards(card.Prompt); gaps != nil {
			return append(cards, gaps...)
		}
	}
	card.Answers = d.answers(row, card.Prompt, notes)
	if len(card.Answers) > 1 {
		card.Answers = wordfiles.Distinct(card.Answers)
	}
	card.Options = d.options(row, card.Answers)
	return append(cards, card)
}

func (d *Document) answers(row wordfiles.TableRow, prompt string, notes *wordfiles.Notes) (answers []string) {
	layout, deck := &d.Layout, d.File.Anki
	for column := range layout.AnswersOf(len(row.Cells)) {
		switch cell := row.Cell(column); {
		case cell == "":
		case layout.Literal:
			answers = append(answers, cell)
		case layout.Quiz != nil && column == layout.Quiz.Key && layout.Quiz.Right(row) != nil:
			answers = append(answers, layout.Quiz.Right(row)...)
		case deck != nil && answers != nil && isAddReverse(row, cell, deck):
		default:
			answers = append(answers, fieldAnswers(unlessError(cell, row.Line, notes), prompt, deck)...)
			if number := row.Numbers[column]; number != "" {
				answers = append(answers, number)
			}
		}
	}
	if len(answers) < 2 || layout.Literal {
		return answers
	}
	// An answer such as the reading of a word in kana would let the prompt be copied. If all would, the word is the same
	// in both languages, and they stay.
	others := slices.DeleteFunc(slices.Clone(answers), func(answer string) bool {
		return answer == prompt || layout.Glosses && strings.Contains(answer, prompt) && slices.Contains(marking.ByPrompt.Parts(prompt, answer), prompt)
	})
	if len(others) == 0 {
		return answers
	}
	return others
}

// options returns what a question offers, unless its answer is not among them.
func (d *Document) options(row wordfiles.TableRow, answers []string) []string {
	options := slices.Clone(row.Options)
	switch {
	case answers == nil:
	case d.Layout.Quiz != nil:
		options = d.Layout.Quiz.Offered(row)
	case d.Layout.Wrong != nil:
		options = answers[:1:1]
		for _, column := range d.Layout.Wrong {
			options = append(options, row.Cell(column))
		}
	}
	if answers == nil || !slices.ContainsFunc(options, func(option string) bool { return strings.EqualFold(option, answers[0]) }) {
		return nil
	}
	options = wordfiles.Distinct(options)
	if len(options) < 2 {
		return nil
	}
	return options
}

// unlessError takes a spreadsheet's error for an empty cell.
func unlessError(cell string, line int, notes *wordfiles.Notes) string {
	if !guess.IsSpreadsheetError(cell) {
		return cell
	}
	notes.Add(line, "%s is a spreadsheet's error, so the cell is taken as empty", wordfiles.Excerpt(cell))
	return ""
}
