package edit

import (
	"errors"
	"html"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// line writes a row. The cautious way is for when the plain one would change one of the reader's guesses.
func (d document) line(r newRow, cautious bool) string {
	if d.separator() == "" {
		return r.card.Prompt
	}
	width := len(r.cells)
	if d.List.Glosses {
		width = max(width, d.Layout.Width) // Other programs expect every row of a table to be as wide.
	}
	if cautious {
		width = max(width, 2)
	}
	cells := make([]string, width)
	for i, cell := range r.cells {
		cells[i] = read.Quote(cell, d.separator())
		if cautious && cell != "" {
			cells[i] = read.AlwaysQuote(cell)
		}
	}
	return strings.Join(cells, d.separator())
}

var (
	errNoAnswerColumn = errors.New("the file has no column for answers; leave them out, or use another list")
	errOnlyWords      = errors.New("a JSON list holds only words to copy; leave the answers out, or use another list")
)

// tagCells returns the cells that put a new row into the lesson of another. With no other row, the lesson is the first
// that is picked, so that the new one is played.
func (d document) tagCells(like wordfiles.TableRow, picked []string) (cells []string) {
	for i, column := range d.Layout.Tags {
		tag := like.Cell(column.Index)
		if like.Cells == nil && i == 0 && len(picked) > 0 {
			tag = plaintext.Clean(picked[0])
		}
		if tag != "" {
			cells = read.WithCell(cells, column.Index, tag)
		}
	}
	return cells
}

// cellsOf puts a card, whose answers fit one row, among other cells.
func (d document) cellsOf(card wordfiles.Entry, cells []string) ([]string, error) {
	put := func(column int, text string) {
		if d.File.Anki != nil && d.File.Anki.HTML {
			text = html.EscapeString(text)
		}
		cells = read.WithCell(cells, column, text)
	}
	put(d.Layout.Prompt, card.Prompt)
	columns := d.answerColumns(d.Layout.Width + len(card.Answers))
	switch {
	case card.Copied():
		return cells, nil
	case d.isWords():
		return nil, errOnlyWords
	case d.separator() == "":
		return nil, errors.New("with no separator a line cannot have answers; leave them out")
	case len(columns) == 0:
		return nil, errNoAnswerColumn
	}
	for i, answer := range card.Answers {
		put(columns[i], answer)
	}
	return cells, nil
}

// hasNoColumns reports whether a row is just a prompt and any number of answers, as in the native format.
func (d document) hasNoColumns() bool {
	return d.Layout.Literal && d.Layout.OpenEnded && d.Layout.Prompt == 0 && d.Layout.Tags == nil
}

// takesAlternatives reports whether each of several answers to a prompt counts, if they share a cell.
func (d document) takesAlternatives(prompt string) bool {
	return !d.hasNoColumns() && slices.Contains(d.List.Accepted(wordfiles.Entry{Prompt: prompt, Answers: []string{"one, other"}}), "other")
}

// fit returns e as rows whose answers fit the columns. Those that are left over share the last cell, or else go on
// further rows, which the reader merges again.
func (d document) fit(e wordfiles.Entry) []wordfiles.Entry {
	room := len(d.answerColumns(d.Layout.Width + len(e.Answers)))
	if e.Copied() || len(e.Answers) <= room || room == 0 {
		return []wordfiles.Entry{e}
	}
	if d.takesAlternatives(e.Prompt) {
		return []wordfiles.Entry{{Prompt: e.Prompt, Answers: append(slices.Clone(e.Answers[:room-1]), strings.Join(e.Answers[room-1:], ", "))}}
	}
	var rows []wordfiles.Entry
	for answers := range slices.Chunk(e.Answers, room) {
		rows = append(rows, wordfiles.Entry{Prompt: e.Prompt, Answers: answers})
	}
	return rows
}

// Blank returns the bytes of a wordfile with no entries, in the format that
// its extension and the options ask for.
func Blank(path string, opts wordfiles.Options) (string, error) {
	separator, text := ",", ""
	kind := strings.ToLower(filepath.Ext(path))
	if kind == ".tsv" {
		separator = "\t"
	}
	if chosen := wordfiles.NamedSeparator(opts.Separator); opts.Separator != "" && chosen != separator {
		separator = chosen
		if utf8.RuneCountInString(chosen) == 1 {
			text = "sep=" + chosen + "\n" // The file then needs no flag next time.
		}
	}
	title := wordfiles.DefaultTitle(path)
	switch {
	case kind == ".xlsx" || kind == ".ods":
		return "", refuseFormat("a workbook", nil)
	case kind == ".json":
		text = "{\"words\": []}\n"
	case opts.Header, (kind == ".csv" || kind == ".tsv") && !opts.NoHeader && separator != "":
		// Without a header, the first entry could later be taken for one, or for a title.
		text += "prompt" + separator + "answers\n"
	case kind == ".csv" || kind == ".tsv" || opts.NoTitle:
	case separator == "":
		text += title + "\n"
	default:
		text += read.Quote(title, separator) + "\n"
	}
	if opts.Encoding == "" {
		return text, nil
	}
	encoding, err := read.EncodingNamed(opts.Encoding)
	if err != nil {
		return "", err
	}
	if encoding.IsWide() {
		text = "\ufeff" + text
	}
	return encoding.Encode(text)
}

// appendNative appends e in the native format. Answers that would make the line
// too long go on further lines, which the reader merges again.
func appendNative(text []byte, e wordfiles.Entry) []byte {
	prompt := read.Quote(e.Prompt, ",")
	lineStart := len(text)
	text = append(text, prompt...)
	for i, answer := range e.Answers {
		if e.Copied() {
			break
		}
		cell := read.Quote(answer, ",")
		if i > 0 && len(text)-lineStart+1+len(cell) > plaintext.MaxLineSize {
			lineStart = len(text) + 1
			text = append(append(text, '\n'), prompt...)
		}
		text = append(append(text, ','), cell...)
	}
	return append(text, '\n')
}
