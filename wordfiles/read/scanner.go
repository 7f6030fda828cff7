package read

import (
	"iter"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// A Syntax says how text is split into rows and cells. encoding/csv will not do: it takes only one rune as the
// separator, and lets a stray quote swallow the lines after it.
type Syntax struct {
	// Separator is "" if each line is one cell.
	Separator string
	// ByScript says that only the space at a change of script is a separator.
	ByScript bool
	// multiline lets a quoted cell span lines.
	multiline bool
	// hashRows lets a line that starts like a comment be a row, if it has several cells.
	hashRows bool
	// anyOf makes each byte of Separator a separator, for a look at the cells before the right one is known.
	anyOf bool
}

// A Span is where a cell stands in the text of its row.
type Span struct {
	Start, End int
	Quoted     bool
}

// Unquoted returns the text of a cell that may be in quotes.
func Unquoted(cell string) string {
	if inside, found := leadingQuote(cell); found && len(inside)+2 == len(cell) {
		return strings.ReplaceAll(inside, `""`, `"`)
	}
	return cell
}

// isComment reports whether a line is left out, unless it is in quotes.
func isComment(line string) bool {
	return strings.HasPrefix(line, "# ") && strings.TrimSpace(line) != "#"
}

// rows yields the rows of a text that starts on line number first.
func (s Syntax) rows(text string, first int) iter.Seq[wordfiles.TableRow] {
	return func(yield func(wordfiles.TableRow) bool) {
		var spans []Span
		for rest, number, afterBlank := text, first, false; rest != ""; number++ {
			line, below := plaintext.CutLine(rest)
			row := wordfiles.TableRow{Line: number, Text: line, AfterBlank: afterBlank}
			leftOut := isComment(line) && !s.isHashRow(line, below)
			if !leftOut {
				spans = s.split(rest, &row, spans[:0])
				row.Cells = cellsAt(row.Text, spans)
			}
			if len(row.Text) > len(line) {
				number += plaintext.CountBreaks(row.Text)
				row.Notes = append(row.Notes, wordfiles.Notef(row.Line, "a quoted cell runs on to line %d; its line breaks are read as spaces", number))
				_, below = plaintext.CutLine(rest[len(row.Text):])
			}
			rest, afterBlank = below, row.Cells == nil && !leftOut
			if !afterBlank && !yield(row) {
				return
			}
		}
	}
}

// cellsAt returns nil for a row that is blank.
func cellsAt(text string, spans []Span) []string {
	cells := make([]string, len(spans))
	for i, at := range spans {
		cells[i] = text[at.Start:at.End]
		if at.Quoted {
			cells[i] = Unquoted(strings.TrimSpace(cells[i]))
		}
		cells[i] = plaintext.Tidy(cells[i])
	}
	return WithoutEmptyEnd(cells)
}

// Spans finds the cells in the lines of one row, with any empty ones at its end.
func (s Syntax) Spans(lines string) []Span {
	first, _ := plaintext.CutLine(lines)
	return s.split(lines, &wordfiles.TableRow{Text: first}, nil)
}

// isHashRow tells "# of legs,8" from "# pets, by Ann", whose comma is followed by a space as the next line's is not.
func (s Syntax) isHashRow(line, below string) bool {
	isSpaced := func(line string) bool { return s.Separator != "\t" && !guess.HasTight(line, s.Separator) }
	line = strings.TrimRight(line, s.Separator+" ")
	next, _ := plaintext.CutLine(below)
	return s.hashRows && strings.Contains(line, s.Separator) &&
		(!isSpaced(line) || strings.Contains(next, s.Separator) && isSpaced(next) && !isComment(next))
}

// split appends the places of the cells of the row that text starts with. The row's Text is its first line, and grows
// if a quoted cell spans more.
func (s Syntax) split(text string, row *wordfiles.TableRow, spans []Span) []Span {
	switch {
	case s.Separator == "":
		return append(spans, Span{End: len(row.Text)})
	case s.ByScript:
		cut := guess.ScriptChange(row.Text)
		isQuoted := func(cell string) bool { return Unquoted(strings.TrimSpace(cell)) != strings.TrimSpace(cell) }
		spans = append(spans, Span{0, cut, isQuoted(row.Text[:cut])})
		if cut < len(row.Text) {
			spans = append(spans, Span{cut, len(row.Text), isQuoted(row.Text[cut:])})
		}
		return spans
	}
	for start := 0; ; {
		start += s.padding(row.Text[start:])
		end, isQuoted := s.endOfQuoted(text, start, row)
		offset, size := s.index(row.Text[end:])
		// Spaces that line up columns are one separator.
		end += offset
		if end > start || s.Separator != " " {
			spans = append(spans, Span{start, end, isQuoted})
		}
		if size == 0 {
			return spans
		}
		start = end + size
	}
}

// index returns the offset and the size of the first separator in a line, or the line's length and 0.
func (s Syntax) index(line string) (offset, size int) {
	switch {
	case s.anyOf:
		offset, size = strings.IndexAny(line, s.Separator), 1
	case s.Separator == guess.Dash:
		offset, size = guess.IndexDash(line)
	default:
		offset, size = strings.Index(line, s.Separator), len(s.Separator)
	}
	if offset < 0 {
		return len(line), 0
	}
	return offset, size
}

func (s Syntax) startsWithSeparator(text string) bool {
	offset, size := s.index(text[:min(len(text), len(s.Separator)+2)]) // A long dash takes two more bytes.
	return offset == 0 && size > 0
}

// padding measures the white space that text starts with, up to any separator.
func (s Syntax) padding(text string) (size int) {
	for size < len(text) && (text[size] == ' ' || text[size] == '\t') && !s.startsWithSeparator(text[size:]) {
		size++
	}
	return size
}

// endOfQuoted returns the offset of the separator or line end after a cell in quotes, or else the cell's start.
func (s Syntax) endOfQuoted(text string, start int, row *wordfiles.TableRow) (end int, isQuoted bool) {
	lineEnd := len(row.Text)
	if start == lineEnd || text[start] != '"' {
		return start, false
	}
	limit := lineEnd
	if s.multiline {
		limit = min(len(text), max(lineEnd, plaintext.MaxLineSize))
	}
	if inside, found := leadingQuote(text[start:limit]); found {
		end = start + len(inside) + 2
		end += s.padding(text[end:])
		endsCell := end == len(text) || text[end] == '\n' || text[end] == '\r' || s.startsWithSeparator(text[end:])
		if endsCell && end <= lineEnd {
			return end, true
		}
		last, _ := plaintext.CutLine(text[end:])
		if lines := text[:end+len(last)]; endsCell && (strings.ContainsAny(row.Text, "\r\n") || !s.areWholeRows(lines, inside, last)) {
			row.Text = lines
			return end, true
		}
	}
	if rest := strings.TrimSpace(text[start+1 : lineEnd]); rest != "" && !strings.Contains(rest, `"`) {
		row.Notes = append(row.Notes, wordfiles.Notef(row.Line, "a quote is not closed on this line, so it is read as text"))
	}
	return start, false
}

// leadingQuote returns what lies between the quote that starts text and the next one that is not doubled.
func leadingQuote(text string) (inside string, found bool) {
	for i := 1; strings.HasPrefix(text, `"`); i += 2 {
		next := strings.IndexByte(text[i:], '"')
		if next < 0 {
			break
		}
		i += next
		if i+1 == len(text) || text[i+1] != '"' {
			return text[1:i], true
		}
	}
	return "", false
}

// areWholeRows reports whether some lines that seem to hold a quoted cell are really whole rows between two stray
// quotes: then each has as many separators as the first. inside is the supposed cell, and last is what follows it.
func (s Syntax) areWholeRows(lines, inside, last string) bool {
	separators := func(line string) int {
		count := strings.Count(line, s.Separator)
		if s.Separator != "\t" { // Prose puts a space after its commas.
			count -= strings.Count(line, s.Separator+" ")
		}
		return count
	}
	first, below := plaintext.CutLine(lines)
	if separators(inside) == 0 {
		return strings.TrimSpace(first) == `"` && separators(last) == 0
	}
	for _, line := range plaintext.Lines(below, 0) {
		if line != "" && separators(line) != separators(first) {
			return false
		}
	}
	return true
}
