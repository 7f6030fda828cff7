package guess

import (
	"slices"
	"strings"

	"typelane/wordfiles"
)

// A separatorCount tells how the rows of a sample use one separator.
type separatorCount struct {
	separator string
	between   int  // So many rows have text on both sides of it.
	tight     int  // In so many of those, no space follows it, as one would in prose.
	edge      int  // So many rows have it only before or after their text.
	header    bool // It splits one of the first rows into known column names.
}

// Lines are the first rows of a text whose separator is unknown.
type Lines struct {
	// Masked has no separator inside quotes. First is the number of its first line.
	Masked []string
	First  int
	Kind   wordfiles.Kind
	// Usual is the separator that the file's format has unless its rows show otherwise.
	Usual   string
	NoTitle bool
}

// Separator picks among the separators that spreadsheets write.
func (l Lines) Separator(notes *wordfiles.Notes) string {
	usual, lines := l.Usual, slices.Clone(l.Masked)
	for i, line := range lines {
		lines[i] = withoutBrackets(line)
	}
	top := lines[:min(len(lines), 2)]
	if len(lines) > 1 && l.mayBeTitle(lines[0]) {
		lines = lines[1:] // A title says nothing about the columns.
	}
	total := len(lines)
	tab, semicolon := countSeparator("\t", lines, top), countSeparator(";", lines, top)
	comma, pipe := countSeparator(",", lines, top), countSeparator("|", lines, top)
	fits := func(t separatorCount) bool {
		if t.header {
			return true
		}
		if l.Kind == wordfiles.Native {
			return NearlyAll(t.between+t.edge, total) && t.between*2 >= t.edge
		}
		// A spreadsheet has a separator for sure, so the commonest one will do.
		return t.between*2 >= total && t.between > comma.between || NearlyAll(t.between+t.edge, total) && (t.between > 0 || comma.between == 0)
	}

	switch {
	case comma.header && !tab.header && !semicolon.header:
		return ","
	case fits(tab) && tab.between > 0 && (tab.header || tab.between*2 >= semicolon.tight), usual == "\t" && tab.between > 0:
		return "\t"
	case fits(semicolon) && (usual == "," || semicolon.header || NearlyAll(semicolon.tight, total)):
		if semicolon.header || !NearlyAll(comma.between, total) {
			return ";"
		}
		chosen, other := semicolon, comma
		if comma.tight > semicolon.tight {
			chosen, other = comma, semicolon
		}
		notes.Advise(l.First, wordfiles.Reread("use --separator '%s' if that is wrong", other.separator),
			"the rows hold both commas and semicolons, and are split at %q", chosen.separator)
		if NearlyAll(other.tight, total) {
			notes.Doubt("The rows are split at '%s', but '%s' would do as well.", chosen.separator, other.separator)
		}
		return chosen.separator
	case l.Kind != wordfiles.Native && (pipe.header || NearlyAll(pipe.between, total) && pipe.between > comma.between):
		notes.Advise(l.First, wordfiles.Reread("use --separator if that is wrong"), "the rows are split at \"|\"")
		return "|"
	case usual == "\t" && NearlyAll(comma.tight, total):
		notes.Advise(l.First, wordfiles.Reread("use --separator tab if that is wrong"), "the rows have no tabs, and are split at commas")
		return ","
	}
	for _, t := range [...]separatorCount{tab, semicolon} {
		if t.separator != usual && t.between*3 >= total && t.between > comma.between {
			notes.Advise(l.First, wordfiles.Reread("use --separator '%s' if it divides the columns", strings.ReplaceAll(t.separator, "\t", "tab")),
				"%d of the first %d rows hold %q, too few to split them there", t.between, total, t.separator)
			notes.Doubt("Many rows hold a %s, which may divide their columns.", wordfiles.SeparatorName(t.separator))
		}
	}
	return usual
}

func (l Lines) mayBeTitle(line string) bool {
	if l.NoTitle || l.Kind == wordfiles.Deck || l.Kind == wordfiles.Structured || strings.ContainsAny(line, "\t;|") {
		return false
	}
	return l.Kind == wordfiles.Native || !HasTight(line, ",")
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

// withoutBrackets empties the round brackets of a line, since a separator there divides nothing: for(;;) is a word.
func withoutBrackets(line string) string {
	parts := strings.Split(line, "(")
	for i, part := range parts[1:] {
		if end := strings.IndexAny(part, ")\t"); end >= 0 && part[end] == ')' {
			parts[i+1] = part[end:]
		}
	}
	return strings.Join(parts, "(")
}
