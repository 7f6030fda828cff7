package wordfiles

import (
	"errors"
	"io"
	"os"
	"strings"

	"typelane/wordfiles/plaintext"
)

// A Text is prose to be typed in order, or a collection of quotations. Each piece of it is one line in NFC, with single
// spaces and no control character.
type Text struct {
	// Prose is empty in a collection.
	Prose string
	// Notes are as in a [List].
	Notes []Note

	// quotations has a line for each: its text, a tab and its source.
	quotations string
	count      int
}

// Quotations returns the number of quotations, which is 0 for prose.
func (t *Text) Quotations() int { return t.count }

// Quotation returns the one with an index below [Text.Quotations], and its source if the file names one.
func (t *Text) Quotation(index int) (text, source string) {
	for record := range strings.SplitSeq(t.quotations, "\n") {
		if index == 0 {
			text, source, _ = strings.Cut(record, "\t")
			break
		}
		index--
	}
	return text, source
}

// ReadText reads a passage, a book, or quotations in the format of fortune or monkeytype. It decodes and cleans them
// as [Read] does a wordfile, up to the same size. Of the options, only Encoding counts.
func ReadText(r io.Reader, name string, opts Options) (*Text, error) {
	data, err := readAll(r, opts)
	if err != nil {
		return nil, InFile(name, err)
	}
	d := &document{name: name, opts: opts}
	text, err := d.readText(data)
	if err == nil && text.Prose == "" && text.count == 0 {
		err = errors.New("there is no text to type")
	}
	if err != nil {
		return nil, InFile(name, err)
	}
	text.Notes = d.notes.Sorted()
	return text, nil
}

// LoadText is [ReadText] on a file, which may be a named pipe.
func LoadText(path string, opts Options) (*Text, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, InFile(path, err)
	}
	defer file.Close()
	return ReadText(file, path, opts)
}

func (d *document) readText(data string) (*Text, error) {
	text, err := d.decode(data)
	if err != nil {
		return nil, err
	}
	if book, found := gutenbergBook(text); found {
		return &Text{Prose: withoutEmphasis(oneLine(book))}, nil
	}
	b := d.unfenceText(text)
	switch {
	case holdsQuotes(b.text):
		return d.readQuotes(b)
	case holdsFortunes(b.text):
		return d.readFortunes(b), nil
	}
	return &Text{Prose: oneLine(b.text)}, nil
}

// unfenceText takes off a Markdown fence that holds the whole text, or quotations. Any other is part of the prose.
func (d *document) unfenceText(text string) body {
	if !strings.Contains(plaintext.Head(text), "```") {
		return body{text, 1}
	}
	trial := document{name: d.name}
	inside, whole := trial.unfence(text), strings.TrimSpace(text)
	holdsAll := strings.HasPrefix(whole, "```") && strings.HasSuffix(whole, "```") && strings.Count(whole, "```") == 2
	if holdsAll || holdsQuotes(inside.text) || holdsFortunes(inside.text) {
		return d.unfence(text)
	}
	return body{text, 1}
}
