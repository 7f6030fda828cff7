package ui

import (
	"slices"
	"strings"

	"typelane/engine/cell"
	"typelane/input"
)

// Span is text in one style.
type Span struct {
	Text  string
	Style cell.Style
	// Key, if set, is pressed by a click on the text.
	Key input.Key
}

// Line is a row of text in several styles.
type Line []Span

// Text returns a line in one style.
func Text(text string, style cell.Style) Line { return Line{{Text: text, Style: style}} }

// Width returns the columns that the line takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += cell.Width(span.Text)
	}
	return width
}

// Text returns the line without its styles.
func (l Line) Text() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Wrap breaks a text into lines of a width.
func Wrap(text string, style cell.Style, width int) []Line {
	var lines []Line
	for _, line := range cell.Wrap(text, width) {
		lines = append(lines, Text(line, style))
	}
	return lines
}

// WrapLines breaks those lines that are too wide, and keeps their styles and keys.
func WrapLines(lines []Line, width int) (wrapped []Line) {
	for _, line := range lines {
		if line.Width() <= width {
			wrapped = append(wrapped, line)
			continue
		}
		text, end := line.Text(), 0
		for _, part := range cell.Wrap(text, width) {
			start := end + strings.Index(text[end:], part)
			end = start + len(part)
			wrapped = append(wrapped, line.slice(start, end))
		}
	}
	return wrapped
}

// slice returns the part of the line between two bytes of its text.
func (l Line) slice(start, end int) (part Line) {
	for _, span := range l {
		size := len(span.Text)
		if from, to := max(start, 0), min(end, size); from < to {
			span.Text = span.Text[from:to]
			part = append(part, span)
		}
		start, end = start-size, end-size
	}
	return part
}

// Flow sets items side by side, in lines of about the same width that break only between them.
func Flow(items []Line, width int) []Line {
	gap := Line{{Text: strings.Repeat(" ", min(2+width/70, 3))}}
	lines := flow(items, gap, width)
	for ; len(lines) > 1 && width > 0; width-- {
		narrower := flow(items, gap, width-1)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

func flow(items []Line, gap Line, width int) []Line {
	var lines []Line
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+gap.Width()+item.Width() <= width {
			lines[last] = slices.Concat(lines[last], gap, item)
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// Line draws a line from column x.
func (a Area) Line(x, y int, line Line) {
	for _, span := range line {
		end := a.Put(x, y, span.Text, span.Style)
		if span.Key != "" && y >= 0 && y < a.H {
			a.Grid.OnClick(a.X+x, a.Y+y, end-x, 1, string(span.Key))
		}
		x = end
	}
}

// Lines draws each line on a row of its own, and returns the area below them.
func (a Area) Lines(lines []Line) (rest Area) {
	for y, line := range lines {
		a.Line(0, y, line)
	}
	_, rest = a.Cut(len(lines))
	return rest
}

// CenterLines draws each line in the middle of its row, and returns the area below them.
func (a Area) CenterLines(lines []Line) (rest Area) {
	for y, line := range lines {
		a.Line(max(a.W-line.Width(), 0)/2, y, line)
	}
	_, rest = a.Cut(len(lines))
	return rest
}

// Spaced puts a blank line between paragraphs.
func Spaced(paragraphs ...[]Line) []Line {
	var lines []Line
	for _, paragraph := range paragraphs {
		if len(lines) > 0 && len(paragraph) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, paragraph...)
	}
	return lines
}

// FirstThatFits returns the first layout of at most so many rows, or else the last.
func FirstThatFits(rows int, layouts ...[]Line) []Line {
	for _, lines := range layouts {
		if len(lines) <= rows {
			return lines
		}
	}
	return layouts[len(layouts)-1]
}
