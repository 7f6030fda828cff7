package edit

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// A writtenRow is a row cut into its cells with nothing cleaned, so that all but the changed ones keep their bytes.
type writtenRow struct {
	d document
	// cautious puts every cell that is changed in quotes.
	cautious bool
	cells    []writtenCell
	end      string
}

// A writtenCell is some text with its quotes, and the separator and padding before it.
type writtenCell struct {
	gap, text string
	quoted    bool
	// value is what the reader makes of the text.
	value string
}

// splitAsWritten cuts the lines of one row where the reader did.
func (d document) splitAsWritten(lines string, cautious bool) *writtenRow {
	w := &writtenRow{d: d, cautious: cautious}
	position := 0
	for _, at := range d.File.Syntax.Spans(lines) {
		text := strings.TrimLeftFunc(lines[at.Start:at.End], unicode.IsSpace)
		start := at.End - len(text)
		cell := writtenCell{gap: lines[position:start], text: strings.TrimRightFunc(text, unicode.IsSpace), quoted: at.Quoted}
		cell.value = plaintext.Clean(cell.content())
		w.cells, position = append(w.cells, cell), start+len(cell.text)
	}
	w.end = lines[position:]
	return w
}

func (c writtenCell) content() string {
	if c.quoted {
		return read.Unquoted(c.text)
	}
	return c.text
}

func (w *writtenRow) String() string {
	var text strings.Builder
	for _, cell := range w.cells {
		text.WriteString(cell.gap + cell.text)
	}
	return text.String() + w.end
}

func (w *writtenRow) values() []string {
	values := make([]string, len(w.cells))
	for i, cell := range w.cells {
		values[i] = cell.value
	}
	return values
}

// set gives a cell a value. The cell keeps its quotes, if it has any.
func (w *writtenRow) set(column int, value string) {
	for len(w.cells) <= column && value != "" {
		w.cells = append(w.cells, writtenCell{gap: w.d.separator()})
	}
	if column >= len(w.cells) || w.cells[column].value == value {
		return
	}
	cell := &w.cells[column]
	content := respelled(cell.content(), value)
	cell.quoted = cell.quoted || w.needsQuotes(cell.text, content)
	cell.text, cell.value = content, value
	if cell.quoted {
		cell.text = read.AlwaysQuote(content)
	}
}

// needsQuotes leaves a cell without them if it has no kind of mark that it did not have before.
func (w *writtenRow) needsQuotes(old, text string) bool {
	separator := w.d.separator()
	switch {
	case separator == "":
		return false
	case w.cautious:
		return true
	case w.d.File.Syntax.ByScript:
		return false
	case text == "":
		return separator == " " // Spaces in a row are one separator.
	}
	isNewMark := func(r rune) bool { return strings.ContainsRune(`,;"|`, r) && !strings.ContainsRune(old, r) }
	wasBare := read.Quote(old, separator) != old && !strings.ContainsFunc(text, isNewMark) && !strings.Contains(text, separator)
	return read.Quote(text, separator) != text && !wasBare
}

// replace puts any number of cells in the place of one. If its value is among theirs, that cell stays as it is.
func (w *writtenRow) replace(column int, values []string) {
	if len(values) == 0 {
		w.cells = slices.Delete(w.cells, column, column+1)
		return
	}
	stays := 0
	if column < len(w.cells) {
		stays = max(slices.Index(values, w.cells[column].value), 0)
	}
	w.set(column, values[stays])
	for i, value := range values {
		if i != stays {
			w.cells = slices.Insert(w.cells, column+i, writtenCell{gap: w.d.separator()})
			w.set(column+i, value)
		}
	}
}

// respelled returns a value in which the words that it shares with the start and the end of a cell are as the cell
// has them. So the line breaks, no-break spaces and invisible marks among them stay, which no form can show.
func respelled(written, value string) string {
	words := strings.Fields(value)
	start, end := 0, len(written)
	for len(words) > 0 {
		rest := strings.TrimLeftFunc(written[start:], unicode.IsSpace)
		after := strings.TrimLeftFunc(rest, isNoSpace)
		if plaintext.Clean(rest[:len(rest)-len(after)]) != words[0] {
			break
		}
		start, words = len(written)-len(after), words[1:]
	}
	for len(words) > 0 {
		rest := strings.TrimRightFunc(written[start:end], unicode.IsSpace)
		before := strings.TrimRightFunc(rest, isNoSpace)
		if plaintext.Clean(rest[len(before):]) != words[len(words)-1] {
			break
		}
		end, words = start+len(before), words[:len(words)-1]
	}
	head, old, tail := written[:start], written[start:end], written[end:]
	// The spaces on either side of what is replaced stay too, if there were any.
	gapBefore := old[:len(old)-len(strings.TrimLeftFunc(old, unicode.IsSpace))]
	gapAfter := old[max(len(strings.TrimRightFunc(old, unicode.IsSpace)), len(gapBefore)):]
	text := head
	for _, part := range [...]struct{ gap, text string }{{gapBefore, strings.Join(words, " ")}, {gapAfter, tail}} {
		if part.text != "" && text != "" {
			text += cmp.Or(part.gap, " ")
		}
		text += part.text
	}
	return text
}

func isNoSpace(r rune) bool { return !unicode.IsSpace(r) }
