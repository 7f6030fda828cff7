package wordfiles

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"
)

const fence = "```"

// unfence returns what is inside a Markdown fence, or all of text if it has none.
func (d *document) unfence(text string) body {
	inside, language, proseLine := openFence(text, d.extension == ".md")
	if inside.line == 0 {
		return body{text, 1}
	}
	if proseLine > 0 {
		d.notes.Add(proseLine, "the text outside the Markdown fence is left out")
	}
	if isKnownExtension("." + language) {
		if d.extension != ".csv" && d.extension != ".tsv" || language != "txt" {
			d.extension = "." + language
		}
	}
	for rest, number := inside.text, inside.line; rest != ""; number++ {
		line, after := plaintext.CutLine(rest)
		if strings.TrimSpace(line) == fence {
			if strings.TrimSpace(after) != "" {
				d.notes.Add(number, "the text outside the Markdown fence is left out")
			}
			inside.text, d.tail = inside.text[:len(inside.text)-len(rest)], rest
			break
		}
		rest = after
	}
	return inside
}

// openFence finds a fence on the first line, or one for a table or JSON below a
// few lines of prose. In Markdown any fence there will do, if it holds nearly all of the text.
// Any other ``` is an entry. With no fence, inside is zero.
func openFence(text string, isMarkdown bool) (inside body, language string, proseLine int) {
	const maxLinesAbove = 8
	size := len(text)
	for number := 1; text != "" && (proseLine == 0 || number <= proseLine+maxLinesAbove); number++ {
		var line string
		line, text = plaintext.CutLine(text)
		line = strings.ToLower(strings.TrimSpace(line))
		language, found := strings.CutPrefix(line, fence)
		language = strings.TrimSpace(language)
		isWord := strings.Trim(language, "abcdefghijklmnopqrstuvwxyz") == ""
		holdsTheList := found && isMarkdown && nearlyAll(strings.Index(text, fence), size)
		if found && isWord && (proseLine == 0 || holdsTheList || language == "csv" || language == "tsv" || language == "json") {
			return body{text, number + 1}, language, proseLine
		}
		if line != "" && proseLine == 0 {
			proseLine = number
		}
	}
	return body{}, "", 0
}

// directives are what the lines at the top of a file say about the rest.
type directives struct {
	separator   string
	columnNames string
	roles       map[int]role // of Anki's columns for the deck, the tags and so on, from 0
	html        bool         // whether there is an #html line
	line        int          // of the last directive
}

// readDirectives takes Excel's sep= line and Anki's #key:value lines off the top of b.
func (d *document) readDirectives(b body) (body, directives, error) {
	var found directives
	for ; b.text != ""; b.line++ {
		line, rest := plaintext.CutLine(b.text)
		if separator, ok := excelSeparator(line); ok {
			found.separator = separator
		} else if strings.TrimSpace(line) != "" {
			isAnki, err := d.ankiDirective(line, &found)
			if err != nil {
				return b, found, Reworded(err, func(e *Error) { e.Note.Line = b.line })
			}
			if !isAnki {
				break
			}
			d.format, found.line = anki, b.line
		}
		b.text = rest
	}
	return b, found, nil
}

func excelSeparator(line string) (separator string, ok bool) {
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

// ankiDirective obeys line, and reports whether it is one of Anki's.
func (d *document) ankiDirective(line string, found *directives) (bool, error) {
	key, raw, ok := strings.Cut(line, ":")
	if !ok {
		return false, nil
	}
	// A spreadsheet pads these lines to the width of the others.
	value := strings.TrimSpace(strings.TrimRight(raw, ",;\t "))
	key = strings.ToLower(strings.TrimSpace(key))
	switch key {
	case "#separator":
		if value == "" && raw != "" {
			value = raw[:1]
		}
		found.separator = NamedSeparator(value)
	case "#html":
		d.html, found.html = strings.EqualFold(value, "true"), true
	case "#columns":
		found.columnNames = raw
	case "#deck":
		d.list.Title = plaintext.Tidy(value)
	case "#tags", "#notetype", "#if matches", "#match scope":
	case "#tags column", "#notetype column", "#deck column", "#guid column":
		column, err := strconv.Atoi(value)
		if err != nil || column < 0 || column > maxColumns {
			return true, Errorf("%s needs a column's number, counted from 1", Excerpt(line))
		}
		if column > 0 {
			d.declareColumn(key, column-1, found)
		}
	default:
		return false, nil
	}
	return true, nil
}

func (d *document) declareColumn(key string, column int, found *directives) {
	if found.roles == nil {
		found.roles = map[int]role{}
	}
	found.roles[column] = unused
	switch key {
	case "#tags column":
		found.roles[column] = tagList
	case "#deck column":
		found.roles[column] = label
	case "#notetype column":
		d.notetypeColumn = column + 1
	}
}
