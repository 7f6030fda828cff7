package read

import (
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// delimited fills in a table from text with a row on each line, and returns its syntax.
func delimited(in input, t *wordfiles.Table, declared string) Syntax {
	syntax := syntaxOf(chooseSeparator(in, t, declared), t.Kind)
	t.Separator = wordfiles.SeparatorName(syntax.Separator)
	if syntax.ByScript {
		t.Separator = wordfiles.ByScript
	}
	t.Exported = declared != "" || syntax.Separator != "," && syntax.Separator != ""
	t.Rows = syntax.rows(in.text, in.firstLine)
	return syntax
}

func syntaxOf(separator string, kind wordfiles.Kind) Syntax {
	s := Syntax{Separator: separator, multiline: kind == wordfiles.Spreadsheet || kind == wordfiles.Deck}
	s.hashRows = kind == wordfiles.Spreadsheet && separator != "" && separator != wordfiles.ByScript
	if separator == wordfiles.ByScript {
		s.Separator, s.ByScript = " ", true
	}
	return s
}

// chooseSeparator goes by the player's option, then by the file's own word, then by its rows.
func chooseSeparator(in input, t *wordfiles.Table, declared string) string {
	lines := guess.Lines{Kind: t.Kind, First: in.firstLine, Usual: ",", NoTitle: in.opts.NoTitle}
	if in.extension == ".tsv" || t.Kind == wordfiles.Deck {
		lines.Usual = "\t"
	}
	switch {
	case in.opts.Separator != "":
		return wordfiles.NamedSeparator(in.opts.Separator)
	case declared != "" && (t.Kind != wordfiles.Deck || in.text == "" || strings.Contains(in.text, declared)):
		return declared
	}
	lines.Masked = maskedLines(in.text, t.Kind)
	separator := lines.Separator(in.notes)
	switch {
	case declared != "" && t.Anki.Roles == nil && separator == "\t": // The notes have just one field.
		return declared
	case declared != "": // A spreadsheet has saved the deck again.
		in.notes.Advise(in.firstLine, wordfiles.Reread("use --separator if that is wrong"), "no row holds the #separator, so they are split at %q", separator)
	case !t.Own && t.Kind != wordfiles.Deck:
		return guess.SharedSeparator(syntaxOf(separator, t.Kind).rows(in.text, in.firstLine), separator, in.notes)
	}
	return separator
}

// maskedLines returns the first rows of text, with no separator left inside quotes.
func maskedLines(text string, kind wordfiles.Kind) (lines []string) {
	const maxLines = 500
	mask := strings.NewReplacer(",", "~", ";", "~", "\t", "~", "|", "~", `"`, "")
	syntax := Syntax{Separator: ",;\t|", anyOf: true, multiline: syntaxOf("", kind).multiline}
	for row := range syntax.rows(plaintext.Head(text), 1) {
		if row.Cells == nil {
			continue
		}
		var line strings.Builder
		end := 0
		for _, at := range syntax.Spans(row.Text) {
			if at.Quoted {
				line.WriteString(row.Text[end:at.Start] + mask.Replace(row.Text[at.Start:at.End]))
				end = at.End
			}
		}
		lines = append(lines, line.String()+row.Text[end:])
		if len(lines) == maxLines {
			break
		}
	}
	return lines
}

// divideItems splits the one cell of each row at the separator that they share.
func divideItems(in input, t *wordfiles.Table) {
	var text strings.Builder
	items := t.Rows
	for _, item := range guess.Sample(items) {
		text.WriteString(item.Cell(0) + "\n")
	}
	in.text, t.Kind = text.String(), wordfiles.Structured
	syntax := delimited(in, t, "")
	t.Rows = func(yield func(wordfiles.TableRow) bool) {
		for item := range items {
			for row := range syntax.rows(item.Cell(0), item.Line) {
				row.Lesson = item.Lesson
				if !yield(row) {
					return
				}
			}
		}
	}
}
