package read

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// directives are what the lines at the top of a file say about the rest.
type directives struct {
	separator string
	// columnNames is Anki's header before it is split, and stands on columnsLine.
	columnNames  string
	columnsLine  int
	declaresHTML bool
}

// readDirectives takes Excel's sep= line and Anki's #key:value lines off the top of an input.
func readDirectives(in *input, t *wordfiles.Table) (found directives, err error) {
	for rest, number := in.text, in.firstLine; rest != ""; number++ {
		var line string
		line, rest = plaintext.CutLine(rest)
		separator, isExcel := ExcelSeparator(line)
		isAnki, err := found.obeyAnki(line, number, t)
		switch {
		case err != nil:
			return found, err
		case isExcel:
			found.separator = separator
		case isAnki:
			t.Kind = wordfiles.Deck
		case t.Kind == wordfiles.Deck && isComment(line):
			continue // It is taken off only if a directive follows.
		case strings.TrimSpace(line) != "":
			return found, nil
		}
		in.text, in.firstLine = rest, number+1
	}
	return found, nil
}

// ExcelSeparator returns the separator that a line such as "sep=;" declares.
func ExcelSeparator(line string) (separator string, ok bool) {
	line = strings.TrimLeft(line, `" `)
	if len(line) <= len("sep=") || !strings.EqualFold(line[:len("sep=")], "sep=") {
		return "", false
	}
	value := line[len("sep="):]
	if strings.TrimSpace(value) == `\t` {
		return "\t", true
	}
	if trimmed := strings.TrimLeft(value, " "); trimmed != "" {
		value = trimmed
	}
	_, size := utf8.DecodeRuneInString(value)
	return value[:size], value[0] != '"' && strings.Trim(value[size:], value[:size]+"\" \t") == ""
}

// obeyAnki reports whether a line is one of Anki's directives, and records what it says.
func (d *directives) obeyAnki(line string, number int, t *wordfiles.Table) (bool, error) {
	key, raw, hasColon := strings.Cut(line, ":")
	value := strings.TrimSpace(strings.TrimRight(raw, ",;\t ")) // A spreadsheet pads these lines to the width of the others.
	deck := cmp.Or(t.Anki, &wordfiles.Anki{})
	key = strings.ToLower(strings.TrimSpace(key))
	roles := map[string]wordfiles.Role{
		"#tags column": wordfiles.TagList, "#deck column": wordfiles.Label, "#notetype column": wordfiles.Unused, "#guid column": wordfiles.Unused,
	}
	switch role, isColumn := roles[key]; {
	case !hasColon:
		return false, nil
	case isColumn:
		column, err := strconv.Atoi(value)
		if err != nil || column < 0 || column > wordfiles.MaxColumns {
			return true, wordfiles.ErrorAt(number, "%s needs a column's number, counted from 1", wordfiles.Excerpt(line))
		}
		if deck.Roles == nil && column > 0 {
			deck.Roles = map[int]wordfiles.Role{}
		}
		if column > 0 {
			deck.Roles[column-1] = role
		}
		if key == "#notetype column" {
			deck.NotetypeColumn = column
		}
	case key == "#separator" && value == "":
		d.separator = raw[:min(len(raw), 1)]
	case key == "#separator":
		d.separator = wordfiles.NamedSeparator(value)
	case key == "#html":
		deck.HTML, d.declaresHTML = strings.EqualFold(value, "true"), true
	case key == "#columns":
		d.columnNames, d.columnsLine = raw, number
	case key == "#deck":
		t.Title = plaintext.Tidy(value)
	case key == "#tags":
		deck.Tags = strings.Fields(plaintext.Tidy(value))
	case key != "#notetype" && key != "#if matches" && key != "#match scope":
		return false, nil
	}
	t.Anki = deck
	return true, nil
}

// applyTo settles what had to wait for the separator: the names of the columns, and whether the rows hold Anki's HTML,
// which older exports don't say.
func (d directives) applyTo(t *wordfiles.Table, syntax Syntax, notes *wordfiles.Notes) {
	if syntax.Separator == "" {
		return
	}
	for row := range syntax.rows(d.columnNames, d.columnsLine) {
		t.Anki.ColumnNames = row
	}
	if d.declaresHTML || t.Own || t.Anki == nil && syntax.Separator != "\t" {
		return
	}
	for _, row := range guess.Sample(t.Rows) {
		// A card about HTML would have a space or a cell's edge beside its tag.
		before, after, _ := strings.Cut(row.Text, "<br>")
		hasBreak := after != "" && before != "" && !strings.ContainsAny(before[len(before)-1:]+after[:1], " \t\"")
		if hasBreak || BackOfCard(row.Text) != row.Text || strings.Contains(row.Text, "[sound:") || strings.Contains(row.Text, "{{c1::") {
			t.Anki = cmp.Or(t.Anki, &wordfiles.Anki{})
			t.Anki.HTML = true
			notes.Advise(row.Line, wordfiles.Advice("put #html:false on the first line to keep it"), "read as Anki's notes, without their HTML")
			return
		}
	}
}

// BackOfCard drops the front that Anki repeats above <hr id=answer>.
func BackOfCard(field string) string {
	for rest := field; ; {
		_, after, _ := strings.Cut(rest, "<hr")
		tag, after, found := strings.Cut(after, ">")
		if !found {
			return field
		}
		if strings.Contains(tag, "answer") {
			return after
		}
		rest = after
	}
}
