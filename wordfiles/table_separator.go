package wordfiles

import (
	"slices"
	"strings"

	"typelane/wordfiles/plaintext"
)

// A separatorCount tells how the rows of a sample use one separator.
type separatorCount struct {
	separator string
	between   int  // rows with text on both sides of it
	tight     int  // of those, the rows where no space follows it, as one does in prose
	edge      int  // rows with it only before or after their text
	header    bool // it splits one of the first rows into known column names
}

// guessTableSeparator picks among the separators that spreadsheets write.
func (d *document) guessTableSeparator(b body) string {
	usual := ","
	if d.extension == ".tsv" || d.format == anki {
		usual = "\t"
	}
	head := plaintext.Head(b.text)
	if usual == "," && !strings.Contains(head, ";") && !strings.Contains(head, "\t") && !strings.Contains(head, "|") {
		return usual
	}
	lines := maskedLines(head, d.format == spreadsheet || d.format == anki)
	top := lines[:min(len(lines), 2)]
	if len(lines) > 1 && d.mayBeTitle(lines[0]) {
		lines = lines[1:] // a title says nothing about the columns
	}
	total := len(lines)
	tab, semicolon := countSeparator("\t", lines, top), countSeparator(";", lines, top)
	comma, pipe := countSeparator(",", lines, top), countSeparator("|", lines, top)
	fits := func(t separatorCount) bool {
		if t.header {
			return true
		}
		if d.format == native {
			return nearlyAll(t.between+t.edge, total) && t.between*2 >= t.edge
		}
		// A spreadsheet has a separator for sure, so the commonest one will do.
		return t.between*2 >= total && t.between > comma.between || nearlyAll(t.between+t.edge, total) && (t.between > 0 || comma.between == 0)
	}

	switch {
	case comma.header && !tab.header && !semicolon.header:
		return ","
	case fits(tab) && tab.between > 0 && (tab.header || tab.between*2 >= semicolon.tight), usual == "\t" && tab.between > 0:
		return "\t"
	case fits(semicolon) && (usual == "," || semicolon.header || nearlyAll(semicolon.tight, total)):
		if semicolon.header || !nearlyAll(comma.between, total) {
			return ";"
		}
		chosen, other := semicolon, comma
		if comma.tight > semicolon.tight {
			chosen, other = comma, semicolon
		}
		d.notes.Advise(b.line, Reread("use --separator '%s' if that is wrong", other.separator),
			"the rows hold both commas and semicolons, and are split at %q", chosen.separator)
		if nearlyAll(other.tight, total) {
			d.doubt("The rows are split at '%s', but '%s' would do as well.", chosen.separator, other.separator)
		}
		return chosen.separator
	case d.format != native && (pipe.header || nearlyAll(pipe.between, total) && pipe.between > comma.between):
		d.notes.Advise(b.line, Reread("use --separator if that is wrong"), "the rows are split at \"|\"")
		return "|"
	case usual == "\t" && nearlyAll(comma.tight, total):
		d.notes.Advise(b.line, Reread("use --separator tab if that is wrong"), "the rows have no tabs, and are split at commas")
		return ","
	}
	for _, t := range [...]separatorCount{tab, semicolon} {
		if t.separator != usual && t.between*3 >= total && t.between > comma.between {
			d.notes.Advise(b.line, Reread("use --separator '%s' if it divides the columns", strings.ReplaceAll(t.separator, "\t", "tab")),
				"%d of the first %d rows hold %q, too few to split them there", t.between, total, t.separator)
			d.doubt("Many rows hold a %s, which may divide their columns.", SeparatorName(t.separator))
		}
	}
	return usual
}

func (d *document) mayBeTitle(line string) bool {
	if d.opts.NoTitle || d.format == anki || d.format == structured || strings.ContainsAny(line, "\t;|") {
		return false
	}
	return d.format == native || !hasTight(line, ",")
}

// countSeparator counts the uses of separator in lines, and looks for a header in top.
func countSeparator(separator string, lines, top []string) separatorCount {
	t := separatorCount{separator: separator}
	for _, line := range lines {
		if !strings.Contains(line, separator) {
			continue
		}
		before, after, found := strings.Cut(strings.Trim(line, separator+" \t"), separator)
		if !found {
			t.edge++
			continue
		}
		// Tabs beside another separator only line up the columns.
		if separator == "\t" && (strings.HasSuffix(before, ",") || strings.HasSuffix(before, ";") || strings.IndexAny(strings.TrimSpace(after), ",;") == 0) {
			continue
		}
		t.between++
		if !strings.HasPrefix(after, " ") {
			t.tight++
		}
	}
	// "German, English" above rows without commas is only a title.
	t.header = (t.between+t.edge)*2 >= len(lines) && slices.ContainsFunc(top, func(line string) bool {
		return countColumnNames(strings.Split(line, separator)) >= 2
	})
	return t
}

// maskedLines returns the first rows of text with their quoted and bracketed
// parts emptied of separators, since those divide nothing: for(;;) is a word.
func maskedLines(text string, multiline bool) []string {
	const maxLines = 500
	var lines []string
	for text != "" && len(lines) < maxLines {
		line, rest := plaintext.CutLine(text)
		if !isComment(line) {
			line, rest = maskedRow(text, len(line), multiline)
			if strings.Trim(line, ",; \t") != "" {
				lines = append(lines, line)
			}
		}
		text = rest
	}
	return lines
}

func maskedRow(text string, lineEnd int, multiline bool) (line, rest string) {
	const separators = ",;\t|"
	var masked []byte
	hide := func(part string) {
		for i := range len(part) {
			if c := part[i]; strings.IndexByte(separators+"\r\n", c) < 0 {
				masked = append(masked, c)
			} else {
				masked = append(masked, '~')
			}
		}
	}
	cellStart := true
	for i := 0; i < lineEnd; i++ {
		c := text[i]
		if c == '"' && cellStart {
			limit := lineEnd
			if multiline {
				limit = len(text)
			}
			inside, found := quotedText(text[i:limit])
			after := strings.TrimLeft(text[min(i+len(inside)+2, len(text)):], " ")
			if found && (after == "" || strings.IndexByte(separators+"\r\n", after[0]) >= 0) {
				hide(inside)
				i += len(inside) + 1
				if i >= lineEnd {
					last, _ := plaintext.CutLine(text[i:])
					lineEnd = i + len(last)
				}
				cellStart = false
				continue
			}
		}
		if c == '(' {
			if n := strings.IndexAny(text[i+1:lineEnd], "()\t"); n >= 0 && text[i+1+n] == ')' {
				hide(text[i : i+n+2])
				i, cellStart = i+n+1, false
				continue
			}
		}
		masked = append(masked, c)
		cellStart = strings.IndexByte(separators, c) >= 0 || cellStart && c == ' '
	}
	_, rest = plaintext.CutLine(text[lineEnd:])
	return string(masked), rest
}
