package read

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// A File is a table, with what it takes to write in the file that it came from.
type File struct {
	wordfiles.Table
	Encoding Encoding
	Syntax   Syntax
	// Text is the file's, without its control characters.
	Text Fenced
}

// Table reads the bytes of a wordfile. The name gives the extension and the folder, which some formats go by. With an
// error, the file still has any sheets that were found.
func Table(data, name string, opts wordfiles.Options, notes *wordfiles.Notes) (File, error) {
	var f File
	in := input{text: data, firstLine: 1, name: name, extension: strings.ToLower(filepath.Ext(name)), opts: opts, notes: notes}
	t, err := workbook(in)
	if t == nil && err == nil {
		t, err = f.readText(in)
	}
	if t != nil {
		f.Table = *t
	}
	if err == nil && (f.ReadOnly != "" || f.Kind == wordfiles.Words) {
		err = checkCellSizes(f.Table)
	}
	f.Name = name
	return f, err
}

func (f *File) readText(in input) (*wordfiles.Table, error) {
	folder := folderOf(in.name)
	in.stored = strings.HasSuffix(folder, "/typelane/wordfiles")
	in.opts.LegacyEncoding = cmp.Or(in.opts.LegacyEncoding, declaredEncoding(in, folder))
	text, encoding, err := Decode(in.text, in.opts, in.notes)
	if err != nil {
		return nil, err
	}
	f.Encoding, f.Text = encoding, Unfence(text, in.extension)
	in.text, in.firstLine, in.extension = f.Text.Inside, f.Text.FirstLine, f.Text.Extension
	in.notes.Keep(f.Text.Notes...)
	if t, err := jsonTable(in); t != nil || err != nil {
		return t, err
	}

	t := &wordfiles.Table{Stored: in.stored}
	if in.extension == ".csv" || in.extension == ".tsv" {
		t.Kind = wordfiles.Spreadsheet
	}
	t.Lines, err = countLines(in)
	if err != nil {
		return nil, err
	}
	declared, err := readDirectives(&in, t)
	if err != nil {
		return nil, err
	}
	t.Own = isOwnFormat(in, t.Kind, folder)
	if !t.Own && t.Kind != wordfiles.Deck && declared.separator == "" {
		if other, err := laidOutFormat(in, t.Kind); other != nil || err != nil {
			return other, err
		}
	}
	f.Syntax = delimited(in, t, declared.separator)
	declared.applyTo(t, f.Syntax, in.notes)
	return t, nil
}

// laidOutFormat tries the formats whose cards are not simply its lines.
func laidOutFormat(in input, kind wordfiles.Kind) (*wordfiles.Table, error) {
	formats := []format{alternateLines, markdownTables}
	if kind == wordfiles.Native {
		formats = append(formats, aiken, gift, twoLines, markdownItems)
	}
	for _, read := range formats {
		t, err := read(in)
		if t != nil && t.Kind == wordfiles.Items {
			divideItems(in, t)
		}
		if t != nil || err != nil {
			return t, err
		}
	}
	return nil, nil
}

// folderOf returns the real folder of a file, so that the file reads alike by every path.
func folderOf(name string) string {
	if wordfiles.IsPiped(name) {
		return ""
	}
	return filepath.ToSlash(filepath.Dir(persist.RealPath(name)))
}

// declaredEncoding returns the encoding of one of typespeed's lists or of the player's copy of one, and else "".
func declaredEncoding(in input, folder string) string {
	name := filepath.Base(in.name)
	switch isCopy := in.stored && strings.HasPrefix(name, "words.") && wordfiles.Extension(name) == ""; {
	case !isCopy && !strings.HasSuffix(folder, "/typespeed/words"):
		return ""
	case name == "words.tha":
		return "tis-620"
	}
	return "windows-1252"
}

// isOwnFormat reports whether a text is known to be as typelane, typelerate or typespeed writes it.
func isOwnFormat(in input, kind wordfiles.Kind, folder string) bool {
	first, rest := plaintext.CutLine(in.text)
	if kind != wordfiles.Native {
		return len(first) == len("prompt,answers") && strings.HasPrefix(first, "prompt") && strings.HasSuffix(first, "answers")
	}
	if strings.HasSuffix(folder, "/typelerate") || strings.HasSuffix(folder, "/typespeed/words") ||
		first == Quote(wordfiles.DefaultTitle(in.name), ",") && !in.opts.NoTitle {
		return true
	}
	// A title in quotes is the mark of an import, unless it is just a program's habit to quote.
	next, nextIsQuoted := leadingQuote(rest)
	return Unquoted(first) != first && (!nextIsQuoted || Quote(next, ",") != next)
}

// countLines returns the number of the last line, and refuses one that is too long.
func countLines(in input) (last int, err error) {
	for number, line := range plaintext.Lines(in.text, in.firstLine) {
		if len(line) > plaintext.MaxLineSize {
			return 0, wordfiles.ErrorAt(number, "the line is over 64 KiB long").With(wordfiles.Advice("put each entry on a line of its own"))
		}
		last = number
	}
	return last, nil
}

// checkCellSizes refuses a cell that is too long, for the formats in which the limit on a line does not see to that.
func checkCellSizes(t wordfiles.Table) error {
	for row := range t.Rows {
		if slices.ContainsFunc(row.Cells, func(cell string) bool { return len(cell) > plaintext.MaxLineSize }) {
			return wordfiles.ErrorAt(row.Line, "a word or a cell is over 64 KiB long").With(wordfiles.Advice("split it up"))
		}
	}
	return nil
}

// Quote puts a cell in quotes if the reader could take any of it for syntax:
// this separator, one that it might guess, a comment, a directive or a fence.
func Quote(cell, separator string) string {
	needed := strings.ContainsAny(cell, `,;"|`) || strings.Contains(cell, separator) ||
		isComment(cell+" x") || strings.HasPrefix(cell, "#") && strings.Contains(cell, ":") ||
		strings.HasPrefix(cell, fence) || strings.HasPrefix(cell, "{") || strings.HasPrefix(strings.ToLower(cell), "sep=")
	if !needed {
		return cell
	}
	return AlwaysQuote(cell)
}

// AlwaysQuote is the reverse of [Unquoted].
func AlwaysQuote(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
