package wordfiles

import (
	"cmp"
	"encoding/json"
	"errors"
	"html"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"
)

// quote puts a cell in quotes if the reader could take any of it for syntax:
// this separator, one that it might guess, a comment, a directive or a fence.
func quote(cell, separator string) string {
	needed := strings.ContainsAny(cell, `,;"|`) || strings.Contains(cell, separator) ||
		isComment(cell+" x") || strings.HasPrefix(cell, "#") && strings.Contains(cell, ":") ||
		strings.HasPrefix(cell, fence) || strings.HasPrefix(cell, "{") || strings.HasPrefix(strings.ToLower(cell), "sep=")
	if !needed {
		return cell
	}
	return alwaysQuote(cell)
}

func alwaysQuote(cell string) string {
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}

// spell writes rows for the end of the document. The cautious way is for when the plain one would change one of the
// reader's guesses.
func (d *document) spell(rows []newRow, cautious bool) (string, error) {
	var text strings.Builder
	if d.lineOpen && d.format != monkeytype {
		text.WriteString(d.newline)
	}
	for i, r := range rows {
		switch line := d.line(r, cautious); {
		case len(line) > maxLineSize:
			return "", errors.New("the entry is over 64 KiB long; shorten it")
		case d.format != monkeytype:
			text.WriteString(line + d.newline)
		case i == 0:
			text.WriteString(d.jsonGap + line)
		default:
			text.WriteString(cmp.Or(d.jsonGap, ", ") + line)
		}
	}
	return text.String(), nil
}

func (d *document) line(r newRow, cautious bool) string {
	switch {
	case d.format == monkeytype:
		return jsonString(r.card.Prompt)
	case d.separator == "":
		return r.card.Prompt
	}
	width := len(r.cells)
	if d.list.Glosses {
		width = max(width, d.columns.width) // Other programs expect every row of a table to be as wide.
	}
	if cautious {
		width = max(width, 2)
	}
	cells := make([]string, width)
	for i, cell := range r.cells {
		cells[i] = quote(cell, d.separator)
		if cautious && cell != "" {
			cells[i] = alwaysQuote(cell)
		}
	}
	return strings.Join(cells, d.separator)
}

const (
	errNoAnswerColumn constError = "the file has no column for answers; leave them out, or use another list"
	errOnlyWords      constError = "a JSON list holds only words to copy; leave the answers out, or use another list"
)

// tagCells returns the cells that put a new row into the lesson of another. With no other row, the lesson is the first
// that is picked, so that the new one is played.
func (d *document) tagCells(like row, picked []string) (cells []string) {
	for i, column := range d.columns.tags {
		tag := like.cell(column.index)
		if like.cells == nil && i == 0 && len(picked) > 0 {
			tag = plaintext.Clean(picked[0])
		}
		if tag != "" {
			cells = withCell(cells, column.index, tag)
		}
	}
	return cells
}

// cellsOf puts a card, whose answers fit one row, among other cells.
func (d *document) cellsOf(card Entry, cells []string) ([]string, error) {
	put := func(column int, text string) {
		if d.html {
			text = html.EscapeString(text)
		}
		cells = withCell(cells, column, text)
	}
	put(d.columns.prompt, card.Prompt)
	columns := d.answerColumns(d.columns.width + len(card.Answers))
	switch {
	case card.Copied():
		return cells, nil
	case d.format == monkeytype:
		return nil, errOnlyWords
	case d.separator == "":
		return nil, errors.New("with no separator a line cannot have answers; leave them out")
	case len(columns) == 0:
		return nil, errNoAnswerColumn
	}
	for i, answer := range card.Answers {
		put(columns[i], answer)
	}
	return cells, nil
}

func withCell(cells []string, column int, text string) []string {
	for len(cells) <= column {
		cells = append(cells, "")
	}
	cells[column] = text
	return cells
}

func jsonString(text string) string {
	var literal strings.Builder
	encoder := json.NewEncoder(&literal)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string cannot fail
	return strings.TrimSpace(literal.String())
}

// hasNoColumns reports whether a row is just a prompt and any number of answers, as in the native format.
func (d *document) hasNoColumns() bool {
	return d.literal && d.columns.openEnded && d.columns.prompt == 0 && d.columns.tags == nil
}

// takesAlternatives reports whether each of several answers to a prompt counts, if they share a cell.
func (d *document) takesAlternatives(prompt string) bool {
	return !d.hasNoColumns() && slices.Contains(d.list.Accepted(Entry{prompt, []string{"one, other"}}), "other")
}

// fit returns e as rows whose answers fit the columns. Those that are left over share the last cell, or else go on
// further rows, which the reader merges again.
func (d *document) fit(e Entry) []Entry {
	room := len(d.answerColumns(d.columns.width + len(e.Answers)))
	if e.Copied() || len(e.Answers) <= room || room == 0 {
		return []Entry{e}
	}
	if d.takesAlternatives(e.Prompt) {
		return []Entry{{e.Prompt, append(slices.Clone(e.Answers[:room-1]), strings.Join(e.Answers[room-1:], ", "))}}
	}
	var rows []Entry
	for answers := range slices.Chunk(e.Answers, room) {
		rows = append(rows, Entry{e.Prompt, answers})
	}
	return rows
}

// blankFile returns the bytes of a wordfile with no entries, in the format that
// its extension and the options ask for.
func blankFile(path string, opts Options) (string, error) {
	separator, text := ",", ""
	kind := strings.ToLower(filepath.Ext(path))
	if kind == ".tsv" {
		separator = "\t"
	}
	if chosen := NamedSeparator(opts.Separator); opts.Separator != "" && chosen != separator {
		separator = chosen
		if utf8.RuneCountInString(chosen) == 1 {
			text = "sep=" + chosen + "\n" // so that the file needs no flag next time
		}
	}
	title := DefaultTitle(path)
	switch {
	case kind == ".xlsx" || kind == ".ods":
		return "", workbookSheet.refusal()
	case kind == ".json":
		text = "{\"words\": []}\n"
	case opts.Header, (kind == ".csv" || kind == ".tsv") && !opts.NoHeader && separator != "":
		// Without a header, the first entry could later be taken for one, or for a title.
		text += "prompt" + separator + "answers\n"
	case kind == ".csv" || kind == ".tsv" || opts.NoTitle:
	case separator == "":
		text += title + "\n"
	default:
		text += quote(title, separator) + "\n"
	}
	if opts.Encoding == "" {
		return text, nil
	}
	c, err := charsetNamed(opts.Encoding)
	if err != nil {
		return "", err
	}
	if c.IsWide() {
		text = "\ufeff" + text
	}
	return encode(text, c)
}

// appendNative appends e in the native format. Answers that would make the line
// too long go on further lines, which the reader merges again.
func appendNative(text []byte, e Entry) []byte {
	prompt := quote(e.Prompt, ",")
	lineStart := len(text)
	text = append(text, prompt...)
	for i, answer := range e.Answers {
		if e.Copied() {
			break
		}
		cell := quote(answer, ",")
		if i > 0 && len(text)-lineStart+1+len(cell) > maxLineSize {
			lineStart = len(text) + 1
			text = append(append(text, '\n'), prompt...)
		}
		text = append(append(text, ','), cell...)
	}
	return append(text, '\n')
}
