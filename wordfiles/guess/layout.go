// Package guess works out how a table is to be read, and says which of its guesses are doubtful. It looks only at a
// sample of the rows, and at nothing but its arguments.
package guess

import (
	"slices"
	"strings"

	"typelane/wordfiles"
)

// A Layout says which rows of a table make cards, and which of their cells.
type Layout struct {
	// Title and Header are zero if there is none. A title may be a comment.
	Title, Header wordfiles.TableRow
	// HeadingRows counts the rows above the entries, without comments.
	HeadingRows int
	// Sample has the first rows below those, without the headings of lessons.
	Sample []wordfiles.TableRow
	Columns
	// Literal says that each cell after the prompt is an answer, as it stands.
	Literal bool
	// Glosses is as in a [wordfiles.List].
	Glosses bool
	// HasPairs says that most rows have an answer.
	HasPairs bool
	// spacedLessons says that a lesson starts with one cell below a blank row.
	spacedLessons bool
}

// A judge holds a layout while it is being worked out.
type judge struct {
	Layout
	table wordfiles.Table
	opts  wordfiles.Options
	notes *wordfiles.Notes
}

// LayoutOf obeys the options, then what the table declares, and guesses the rest. It adds its notes and doubts to those
// given. With an error, the layout still has its heading and its sample.
func LayoutOf(t wordfiles.Table, opts wordfiles.Options, notes *wordfiles.Notes) (Layout, error) {
	j := judge{Layout{Sample: Sample(t.Rows)}, t, opts, notes}
	if t.Kind == wordfiles.Words {
		j.Literal, j.Width = true, 1
		return j.Layout, nil
	}
	j.findHeading()
	isNative, hasHeader := t.Kind == wordfiles.Native && !t.Exported, j.Header.Cells != nil
	j.Literal = t.Own || t.Separator == wordfiles.NoSeparator || isNative && j.Title.Line > 0 && !hasHeader
	j.Glosses = !isNative || hasHeader && wordfiles.IsPiped(t.Name)
	if !j.Literal && mostHaveSeveralCells(j.Sample) {
		j.setLessonsAside()
	}
	if err := j.chooseColumns(); err != nil {
		return j.Layout, err
	}
	j.HasPairs = mostHaveSeveralCells(j.Sample) && (len(j.Answers) > 0 || j.Width == 1 && j.OpenEnded)
	if !t.Own {
		j.review()
	}
	return j.Layout, nil
}

// setLessonsAside takes their headings and any repeated headers out of the sample, so that those sway no guess.
func (j *judge) setLessonsAside() {
	for i, r := range j.Sample[1:] {
		above := j.Sample[i]
		j.spacedLessons = j.spacedLessons || i > 0 && len(above.Cells) == 1 && above.AfterBlank && hasSeveralCells(r) && !r.AfterBlank
	}
	var cards []wordfiles.TableRow
	for i, r := range j.Sample {
		if j.LessonOf(r, i == 0) == "" && !slices.Equal(r.Cells, j.Header.Cells) {
			cards = append(cards, r)
		}
	}
	j.Sample = cards
}

// LessonOf returns the name in a row that heads a lesson, or else "". isFirst says that no entry stands above the row.
func (l *Layout) LessonOf(r wordfiles.TableRow, isFirst bool) string {
	if len(r.Cells) != 1 || strings.HasPrefix(r.Text, `"`) {
		return ""
	}
	if name := MarkdownHeading(r.Cells[0]); name != "" {
		return name
	}
	word, rest, _ := strings.Cut(r.Cells[0], " ")
	if rest != "" && isDigit(rest[0]) && isLessonWord(word) || l.spacedLessons && (r.AfterBlank || isFirst) {
		return r.Cells[0]
	}
	return ""
}

// RepeatsHeader reports whether a row is the header of a second file that was joined to the first.
func (l *Layout) RepeatsHeader(r wordfiles.TableRow) bool {
	return len(r.Cells) > 1 && slices.Equal(r.Cells, l.Header.Cells) && countLooseNames(r.Cells) >= 2
}

// MarkdownHeading returns the text of a line such as "## Animals", or else "".
func MarkdownHeading(line string) string {
	if text := strings.TrimLeft(line, "#"); text != line && strings.HasPrefix(text, " ") {
		return strings.TrimSpace(text)
	}
	return ""
}
