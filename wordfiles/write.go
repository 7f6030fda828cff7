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
// reader's guesses. A new prompt gets the first of the tags that are picked, so that it is played.
func (d *document) spell(rows []newRow, picked []string, cautious bool) (string, error) {
	var text strings.Builder
	if d.lineOpen && d.format != monkeytype {
		text.WriteString(d.newline)
	}
	for i, r := range rows {
		line, err := d.line(r, picked, cautious)
		switch {
		case err != nil:
			return "", err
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

func (d *document) line(r newRow, picked []string, cautious bool) (string, error) {
	switch {
	case d.format == monkeytype && !r.Copied():
		return "", errors.New("a JSON list holds only words to copy; leave the answers out, or use another list")
	case d.format == monkeytype:
		return jsonString(r.Prompt), nil
	case d.separator == "" && !r.Copied():
		return "", errors.New("with no separator a line cannot have answers; leave them out")
	case d.separator == "":
		return r.Prompt, nil
	}
	var cells []string
	switch {
	case cautious && d.list.Glosses:
		cells = make([]string, max(d.columns.width, 2))
	case cautious:
		cells = make([]string, 2)
	case d.list.Glosses:
		cells = make([]string, d.columns.width) // other programs expect every row of a table to be as wide
	}
	for i, column := range d.columns.tags {
		tag := r.like.cell(column.index)
		if r.like.cells == nil && i == 0 && len(picked) > 0 {
			tag = printable(picked[0])
		}
		if tag != "" {
			cells = withCell(cells, column.index, quote(tag, d.separator))
		}
	}
	cells = withCell(cells, d.columns.prompt, d.cell(r.Prompt, cautious))
	if !r.Copied() {
		columns := d.answerColumns(len(r.Answers))
		if len(columns) == 0 {
			return "", errNoAnswerColumn
		}
		for i, answer := range r.Answers {
			cells = withCell(cells, columns[i], d.cell(answer, cautious))
		}
	}
	return strings.Join(cells, d.separator), nil
}

const errNoAnswerColumn = constError("the file has no column for answers; leave them out, or use another list")

// cell writes text as a cell of the document.
func (d *document) cell(text string, cautious bool) string {
	if d.html {
		text = html.EscapeString(text)
	}
	switch {
	case d.separator == "":
		return text
	case cautious:
		return alwaysQuote(text)
	}
	return quote(text, d.separator)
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

// answerColumns returns the columns that a row can have some number of answers in. There may be more, or too few.
func (d *document) answerColumns(answers int) []int {
	columns := slices.Collect(d.columns.answersOf(d.columns.width + answers))
	return slices.DeleteFunc(columns, func(column int) bool { return column == d.columns.prompt })
}

// fit returns e as rows whose answers fit some columns. Those that are left over join the last gloss, or else go on
// further rows, which the reader merges again.
func (d *document) fit(e Entry, columns []int) []Entry {
	room := len(columns)
	if e.Copied() || len(e.Answers) <= room || room == 0 {
		return []Entry{e}
	}
	if d.list.Glosses {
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
	if chosen := namedSeparator(opts.Separator); opts.Separator != "" && chosen != separator {
		separator = chosen
		if utf8.RuneCountInString(chosen) == 1 {
			text = "sep=" + chosen + "\n" // so that the file needs no flag next time
		}
	}
	title := defaultTitle(path)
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
		text = string(byteOrderMark) + text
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
