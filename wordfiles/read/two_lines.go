package read

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

const twoLinesFormat = "a list with two lines to a card"

// alternateLines takes every other line for an answer, if the player says so. An odd line at the top is the title.
func alternateLines(in input) (*wordfiles.Table, error) {
	if in.opts.Separator != wordfiles.ByLine {
		return nil, nil
	}
	lines, title := slices.Collect(Syntax{}.rows(in.text, in.firstLine)), ""
	lines = slices.DeleteFunc(lines, func(line wordfiles.TableRow) bool { return line.Cells == nil })
	if len(lines)%2 == 1 {
		title, lines = lines[0].Cell(0), lines[1:]
		in.notes.Add(in.firstLine, "%s is taken as the title, since one line is left over", wordfiles.Excerpt(title))
	}
	var rows rowList
	for pair := range slices.Chunk(lines, 2) {
		rows.add(wordfiles.TableRow{Line: pair[0].Line, Cells: []string{pair[0].Cell(0), pair[1].Cell(0)}})
	}
	t := rows.table(wordfiles.Structured, twoLinesFormat)
	t.Title, t.Separator = title, wordfiles.ByLine
	return t, nil
}

// twoLines reads questions with their answers on the next line. Either labels tell them apart, as in "Q: ..." and
// "A: ...", or question marks do.
func twoLines(in input) (*wordfiles.Table, error) {
	if in.opts.Separator != "" || !strings.ContainsAny(in.head(), ":?？") {
		return nil, nil
	}
	cards, labelled, others, titleLine := 0, 0, 0, 0
	for c := range twoLineCards(in.head(), in.firstLine) {
		switch {
		case c.labelled:
			cards, labelled = cards+1, labelled+1
		case c.answer != "":
			cards++
		case others+cards == 0:
			others, titleLine = 1, c.line
		default:
			others++
		}
	}
	isClear := guess.NearlyAll(cards*2, cards*2+others-min(titleLine, 1))
	// A file that typelane wrote starts with its title, and its lines stay as they are.
	if titleLine > 0 && in.stored || (labelled < 2 || others > labelled*8) && (cards < 3 || !isClear) {
		return nil, nil
	}
	in.notes.Advise(in.firstLine, typeEveryLine, "read as questions with their answers on the next line")
	if !isClear && !in.opts.ChoosesColumns() {
		in.notes.Doubt("Each question is answered by the line below it, and many other lines are left out.")
	}
	var rows rowList
	var title, lesson string
	for c := range twoLineCards(in.text, in.firstLine) {
		switch heading := guess.MarkdownHeading(c.text); {
		case c.answer != "" && in.extension == ".md":
			rows.add(wordfiles.TableRow{Line: c.line, Cells: []string{markdownInline(c.text), markdownInline(c.answer)}, Lesson: lesson})
		case c.answer != "":
			rows.add(wordfiles.TableRow{Line: c.line, Cells: []string{c.text, c.answer}, Lesson: lesson})
		case c.line == titleLine:
			title = plaintext.Tidy(cmp.Or(heading, c.text))
		case heading != "":
			lesson = plaintext.Tidy(heading)
		default:
			in.notes.Add(c.line, "left out, since it is neither a question nor the line below one")
		}
	}
	t := rows.table(wordfiles.Structured, twoLinesFormat)
	t.Title = title
	return t, nil
}

// A twoLineCard is a question above its answer, or with no answer any other line that is not blank.
type twoLineCard struct {
	line         int
	text, answer string
	labelled     bool
}

func twoLineCards(text string, first int) iter.Seq[twoLineCard] {
	return func(yield func(twoLineCard) bool) {
		var above twoLineCard
		for number, line := range plaintext.Lines(text, first) {
			line = strings.TrimSpace(line)
			if line == "" {
				continue
			}
			question, hasFront := withoutLabel(above.text, guess.IsFrontName)
			answer, hasBack := withoutLabel(line, guess.IsBackName)
			next := twoLineCard{line: number, text: line}
			if hasFront && hasBack || guess.IsQuestion(above.text) && !guess.IsQuestion(line) && !areRows(above.text, line) {
				above, next = twoLineCard{above.line, question, answer, hasFront && hasBack}, twoLineCard{}
			}
			if above.text != "" && !yield(above) {
				return
			}
			above = next
		}
		if above.text != "" {
			yield(above)
		}
	}
}

// withoutLabel takes a label such as "Q:" or "**Question 2:**" off a line.
func withoutLabel(line string, isLabel func(string) bool) (text string, found bool) {
	label, rest, _ := strings.Cut(line, ":")
	if strings.Count(label, "**") == 1 {
		rest = strings.TrimPrefix(rest, "**")
	}
	rest = strings.TrimSpace(rest)
	if rest == "" || !isLabel(label) {
		return line, false
	}
	return rest, true
}

// areRows reports whether two lines share a separator, so that each is a card by itself.
func areRows(a, b string) bool {
	return guess.HasTight(a, ",") && guess.HasTight(b, ",") || slices.ContainsFunc([]string{"\t", ";", "|", "=", ":", guess.Dash}, func(separator string) bool {
		return strings.Contains(a, separator) && strings.Contains(b, separator)
	})
}
