// Package prose reads what is typed as running text: passages, books and quotations.
package prose

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/read"
)

// A Text is prose to be typed in order, or a collection of quotations. All of it is in NFC, with single spaces.
type Text struct {
	// Prose has a line for each paragraph or line of verse, and no other control character. It is empty in a collection.
	Prose string
	// Flat is the same prose as stored records know it. It is nil for an EPUB.
	Flat       *Flat
	Quotations []Quotation
	Notes      []wordfiles.Note
}

// Read reads a passage or a book as plain text, Markdown or EPUB, or quotations in the format of fortune or monkeytype.
// It decodes and cleans them as a wordfile is, up to the same size. Of the options, only the two encodings count.
func Read(r io.Reader, name string, opts wordfiles.Options) (*Text, error) {
	var text Text
	var notes wordfiles.Notes
	data, err := read.All(r)
	if err == nil {
		text, err = parse(data, name, opts, &notes)
	}
	if err == nil && text.Prose == "" && len(text.Quotations) == 0 {
		err = errors.New("there is no text to type")
	}
	if err != nil {
		return nil, wordfiles.InFile(name, err)
	}
	text.Notes = notes.Sorted()
	return &text, nil
}

func parse(data, name string, opts wordfiles.Options, notes *wordfiles.Notes) (Text, error) {
	archive, err := read.OpenArchive(data)
	if err != nil {
		return Text{}, err
	}
	if archive != nil && archive.Has(containerFile) {
		book, err := readEPUB(archive, opts)
		return Text{Prose: book}, err
	}
	text, _, err := read.Decode(data, opts, notes)
	if err != nil {
		return Text{}, err
	}
	if book, found := gutenbergBook(text); found {
		return laidOut(book, withoutEmphasis(oneLine(book)), gutenbergParagraphs), nil
	}
	body := unfence(text)
	notes.Keep(body.Notes...)
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case holdsQuotes(body.Inside):
		quotations, err := readQuotes(body, notes)
		return Text{Quotations: quotations}, err
	case holdsFortunes(body.Inside):
		return Text{Quotations: readFortunes(body, notes)}, nil
	case extension == ".md" || extension == ".markdown":
		if read.CheckMarkdownSize(body.Inside) == nil {
			return laidOut(body.Inside, oneLine(body.Inside), markdownParagraphs), nil
		}
		notes.Advise(0, wordfiles.Advice("split it into smaller files"), "the Markdown is too large to parse, so its markup stays")
	}
	return laidOut(body.Inside, oneLine(body.Inside), plainParagraphs), nil
}

func plainParagraphs(text string) string { return withoutIllustrations(paragraphs(text)) }

func gutenbergParagraphs(text string) string { return withoutEmphasis(plainParagraphs(text)) }

func markdownParagraphs(text string) string { return strings.Join(read.MarkdownParagraphs(text), "\n") }

// unfence takes off a Markdown fence that holds the whole text, or quotations. Any other is part of the prose.
func unfence(text string) read.Fenced {
	fenced, whole := read.Unfence(text, ""), strings.TrimSpace(text)
	holdsAll := strings.HasPrefix(whole, "```") && strings.HasSuffix(whole, "```") && strings.Count(whole, "```") == 2
	if fenced.Head == "" || holdsAll || holdsQuotes(fenced.Inside) || holdsFortunes(fenced.Inside) {
		return fenced
	}
	return read.Fenced{Inside: text, FirstLine: 1}
}
