package wordfiles

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"path/filepath"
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
	return alwaysQuote(cell, separator)
}

func alwaysQuote(cell, _ string) string {
	if cell == "" {
		return ""
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}

// spellings returns ways to write e at the end of the document, plainest first.
// The later ones are for when the first would change one of the reader's guesses.
func (d *document) spellings(e Entry) ([]string, error) {
	if d.format == monkeytype {
		if !e.Copied() {
			return nil, errors.New("a JSON list holds only words to copy; convert it with `typelane words import` to add answers")
		}
		var word strings.Builder
		encoder := json.NewEncoder(&word)
		encoder.SetEscapeHTML(false)
		err := encoder.Encode(e.Prompt)
		return []string{d.jsonGap + strings.TrimSpace(word.String())}, err
	}
	start := ""
	if d.lineOpen {
		start = d.newline
	}
	if d.separator == "" {
		if !e.Copied() {
			return nil, errors.New("with --separator none a line cannot have answers; leave them out")
		}
		return []string{start + e.Prompt + d.newline}, nil
	}
	cells, err := d.cellsFor(e)
	if err != nil {
		return nil, err
	}
	line := func(quote func(cell, separator string) string, width int) string {
		quoted := make([]string, max(len(cells), width))
		for i, cell := range cells {
			quoted[i] = quote(cell, d.separator)
		}
		return start + strings.Join(quoted, d.separator) + d.newline
	}
	width := 0
	if d.list.Glosses {
		width = d.columns.width // other programs expect every row of a table to be as wide
	}
	return []string{line(quote, width), line(alwaysQuote, max(width, 2))}, nil
}

// cellsFor puts the prompt and the answers of e in the document's columns.
func (d *document) cellsFor(e Entry) ([]string, error) {
	var cells []string
	put := func(column int, text string) {
		for len(cells) <= column {
			cells = append(cells, "")
		}
		if d.html {
			text = html.EscapeString(text)
		}
		cells[column] = text
	}
	put(d.columns.prompt, e.Prompt)
	answers := e.Answers
	if e.Copied() {
		answers = nil
	}
	for column := range d.columns.answersOf(d.columns.width + len(answers)) {
		if len(answers) > 0 {
			put(column, answers[0])
			answers = answers[1:]
		}
	}
	if len(answers) > 0 {
		return nil, fmt.Errorf(`the file has too few answer columns (%d); join the answers, as in "big, large"`, len(d.columns.answers))
	}
	return cells, nil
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
