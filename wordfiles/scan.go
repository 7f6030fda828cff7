package wordfiles

import (
	"strings"

	"typelane/wordfiles/plaintext"
)

// A row is one line of cells, or several lines where a quoted cell spans them.
type row struct {
	line int
	// text is the row as it was written.
	text string
	// cells are tidy, and the last is never empty. A comment has none.
	cells []string
}

func (r *row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// filled counts the cells that are not empty.
func (r *row) filled() int {
	count := 0
	for _, cell := range r.cells {
		if cell != "" {
			count++
		}
	}
	return count
}

// A scanner splits text into rows. encoding/csv will not do: it takes only one
// rune as the separator, and lets a stray quote swallow the lines after it.
type scanner struct {
	body
	separator string
	// multiline lets a quoted cell span lines.
	multiline bool
	// byScript splits with [cutAtScript] instead.
	byScript bool
	// hashRows lets a line that starts like a comment be a row, if it has several cells.
	hashRows bool
	notes    *Notes
	cells    []string
	row      row // the one being read
	// spans, if set, collects the place of each cell.
	spans *[]span
}

// A span is where a cell stands in the text of its row.
type span struct {
	start, end int
	quoted     bool
}

// next returns the next row that is not blank, or nil at the end. The row and its cells last until the next call.
// It is a pointer because copying rows took a tenth of the time of reading a word list.
func (s *scanner) next() *row {
	r := &s.row
	for s.text != "" {
		start := s.text
		line, rest := plaintext.CutLine(start)
		r.line = s.line
		if isComment(line) && !s.isHashRow(line, rest) {
			s.text, s.line, r.text, r.cells = rest, s.line+1, line, nil
			return r
		}
		s.cells = s.cells[:0]
		end := len(line)
		switch {
		case s.separator == "":
			s.cells = append(s.cells, plaintext.Tidy(line))
		case s.byScript:
			before, after := cutAtScript(line)
			s.cells = append(s.cells, unquoted(before), unquoted(after))
		default:
			end = s.split(start, line)
			if end > len(line) {
				_, rest = plaintext.CutLine(start[end:])
			}
		}
		s.text, s.line = rest, s.line+1

		cells := s.cells
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 {
			r.text, r.cells = start[:end], cells
			return r
		}
	}
	return nil
}

// isHashRow tells "# of legs,8" from "# pets, by Ann", whose comma is followed by a space as the next line's is not.
func (s *scanner) isHashRow(line, rest string) bool {
	if !s.hashRows {
		return false
	}
	isSpaced := func(line string) bool {
		return s.separator != "\t" && !hasTight(line, s.separator)
	}
	line = strings.TrimRight(line, s.separator+" ")
	next, _ := plaintext.CutLine(rest)
	return strings.Contains(line, s.separator) && (!isSpaced(line) || strings.Contains(next, s.separator) && isSpaced(next) && !isComment(next))
}

// unquoted takes off the quotes around a whole cell.
func unquoted(cell string) string {
	if inside, found := leadingQuote(cell); found && len(inside)+2 == len(cell) {
		return plaintext.Tidy(strings.ReplaceAll(inside, `""`, `"`))
	}
	return cell
}

// split reads the cells of the row that text starts with, whose first line is
// line. It returns the offset of the row's line end.
func (s *scanner) split(text, line string) int {
	position, lineEnd := 0, len(line)
	for {
		position += s.padding(text[position:lineEnd])
		cell, end := "", -1
		if position < lineEnd && text[position] == '"' {
			cell, end = s.quoted(text, position, lineEnd)
		}
		quoted := end >= 0
		if !quoted {
			cell, _, _ = strings.Cut(text[position:lineEnd], s.separator)
			end = position + len(cell)
		} else if end > lineEnd {
			rest, _ := plaintext.CutLine(text[end:])
			lineEnd = end + len(rest)
		}
		// Spaces that line up columns are one separator.
		if cell != "" || s.separator != " " || end > position {
			s.cells = append(s.cells, plaintext.Tidy(cell))
			if s.spans != nil {
				*s.spans = append(*s.spans, span{position, end, quoted})
			}
		}
		if end == lineEnd {
			return end
		}
		position = end + len(s.separator)
	}
}

// padding measures the white space that text starts with, up to any separator.
func (s *scanner) padding(text string) int {
	n := 0
	for n < len(text) && (text[n] == ' ' || text[n] == '\t') && !strings.HasPrefix(text[n:], s.separator) {
		n++
	}
	return n
}

// quoted reads the cell whose quote is at text[open]. It returns the offset of
// the separator or line end after it, or -1 if the quote is only text.
func (s *scanner) quoted(text string, open, lineEnd int) (cell string, end int) {
	limit := lineEnd
	if s.multiline {
		limit = min(len(text), max(lineEnd, maxLineSize))
	}
	inside, found := quotedText(text[open:limit])
	end = open + len(inside) + 2
	if found {
		end += s.padding(text[end:])
		after := text[end:]
		found = after == "" || after[0] == '\n' || after[0] == '\r' || strings.HasPrefix(after, s.separator)
	}
	spansLines := found && end > lineEnd
	if spansLines && s.line == s.row.line && s.areWholeRows(text, inside, end) {
		found = false
	}
	if !found {
		if rest := strings.TrimSpace(text[open+1 : lineEnd]); rest != "" && !strings.Contains(rest, `"`) {
			s.notes.Add(s.line, "a quote is not closed on this line, so it is read as text")
		}
		return "", -1
	}
	if spansLines {
		last := s.line + plaintext.CountBreaks(inside)
		s.notes.Add(s.line, "a quoted cell runs on to line %d; its line breaks are read as spaces", last)
		s.line = last
	}
	return strings.ReplaceAll(inside, `""`, `"`), end
}

// quotedText returns what lies between the quote that starts text and the next
// one that is not doubled.
func quotedText(text string) (inside string, found bool) {
	for i := 1; ; i += 2 {
		next := strings.IndexByte(text[i:], '"')
		if next < 0 {
			return "", false
		}
		i += next
		if i+1 == len(text) || text[i+1] != '"' {
			return text[1:i], true
		}
	}
}

// areWholeRows reports whether what looks like a quoted cell of several lines is
// really whole rows between two stray quotes: then every line has as many
// separators as the first. text starts with the row, inside is the content of
// the supposed cell, and end is the offset after it.
func (s *scanner) areWholeRows(text, inside string, end int) bool {
	separators := func(line string) int {
		count := strings.Count(line, s.separator)
		if s.separator != "\t" { // prose puts a space after its commas
			count -= strings.Count(line, s.separator+" ")
		}
		return count
	}
	rest, _ := plaintext.CutLine(text[end:])
	first, text := plaintext.CutLine(text[:end+len(rest)])
	want := separators(first)
	if separators(inside) == 0 {
		return strings.TrimSpace(first) == `"` && separators(rest) == 0
	}
	for text != "" {
		var line string
		line, text = plaintext.CutLine(text)
		if line != "" && separators(line) != want {
			return false
		}
	}
	return true
}
