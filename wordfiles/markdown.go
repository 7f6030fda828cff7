package wordfiles

import (
	"iter"
	"slices"
	"strings"

	"typelane/wordfiles/plaintext"
)

// markdownLines yields the lines of b with their numbers, without front matter and blocks of code.
func markdownLines(b body) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		closing := "" // what ends the part that is being skipped
		for rest, number := b.text, b.line; rest != ""; number++ {
			var line string
			line, rest = plaintext.CutLine(rest)
			switch trimmed := strings.TrimSpace(line); {
			case closing != "":
				if trimmed == closing {
					closing = ""
				}
			case number == b.line && trimmed == "---" && strings.Contains(rest, "\n---"):
				closing = "---"
			case strings.HasPrefix(trimmed, fence):
				closing = fence
			case !yield(number, line):
				return
			}
		}
	}
}

// markdownTable returns the rows of the Markdown tables in b as the text of a [table]. Those as wide as the longest
// are joined under its header.
func (d *document) markdownTable(b body) (text string, found bool) {
	isOverridden := d.opts.Separator != "" && NamedSeparator(d.opts.Separator) != "|"
	if head := plaintext.Head(b.text); isOverridden || !strings.Contains(head, "|") || !strings.Contains(head, "-") {
		return "", false
	}
	rowsOfWidth, width := map[int]int{}, 0
	eachTableRow(b, func(_ int, header, _ []string) {
		rowsOfWidth[len(header)]++
		if rowsOfWidth[len(header)] > rowsOfWidth[width] {
			width = len(header)
		}
	})
	if width == 0 {
		return d.emptyMarkdownTable(b)
	}
	var t table
	var names []string
	eachTableRow(b, func(line int, header, cells []string) {
		if len(header) != width {
			d.notes.Add(line, "left out, since this table has other columns than the longest")
			return
		}
		if names == nil {
			names = header
			d.hasHeader = t.add(line-2, header) > 0
		}
		t.add(line, inOrderOf(names, header, cells))
	})
	d.readAsMarkdown(b, markdownTable)
	return t.text.String(), true
}

// emptyMarkdownTable finds a table with no rows in a text that has only headings besides. Its header is no entry.
func (d *document) emptyMarkdownTable(b body) (text string, found bool) {
	var lines []string
	last := 0
	for number, line := range markdownLines(b) {
		if strings.TrimSpace(line) != "" && markdownHeading(line) == "" && len(lines) <= 2 {
			lines, last = append(lines, line), number
		}
	}
	if len(lines) != 2 || !strings.Contains(lines[0], "|") || !isTableRule(lines[1]) {
		return "", false
	}
	var t table
	d.hasHeader = t.add(last-1, tableCells(lines[0])) > 0
	d.readAsMarkdown(b, markdownTable)
	return t.text.String(), true
}

// inOrderOf moves cells under the first table's names, if their own header has the same names in another order.
func inOrderOf(names, header, cells []string) []string {
	if slices.Equal(names, header) || len(names) > maxTableWidth {
		return cells
	}
	moved := make([]string, len(names))
	for i, name := range names {
		from := slices.Index(header, name)
		if from < 0 || name == "" {
			return cells
		}
		moved[i] = (&row{cells: cells}).cell(from)
	}
	return moved
}

// eachTableRow calls visit for each row below a table's rule.
func eachTableRow(b body, visit func(line int, header, cells []string)) {
	var header []string
	previous := ""
	for number, line := range markdownLines(b) {
		switch {
		case !strings.Contains(line, "|"):
			header = nil
		case isTableRule(line) && strings.Contains(previous, "|") && header == nil:
			header = tableCells(previous)
		case header != nil && !isTableRule(line):
			visit(number, header, tableCells(line))
		}
		previous = line
	}
}

func isTableRule(line string) bool {
	return strings.Contains(line, "-") && strings.Trim(line, "|-: \t") == ""
}

func tableCells(line string) []string {
	const escapedPipe = "\x00" // no text holds it
	line = strings.TrimSpace(strings.ReplaceAll(line, `\|`, escapedPipe))
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
	for i, cell := range cells {
		cells[i] = inlineText(strings.ReplaceAll(cell, escapedPipe, "|"))
	}
	return cells
}

// markdownList returns b with only the items of its Markdown lists, each on its own line, or as it is if it has no list.
// Of nested lists, the level with the most items counts.
func (d *document) markdownList(b body) body {
	if d.format != native || NamedSeparator(d.opts.Separator) == "" && d.opts.Separator != "" {
		return b
	}
	const maxLines = 200
	itemsAt, depth, lines, items, delimited := map[int]int{}, 0, 0, 0, 0
	for _, line := range markdownLines(b) {
		if item, indent := listItem(line); item != "" {
			items++
			itemsAt[indent]++
			if itemsAt[indent] > itemsAt[depth] {
				depth = indent
			}
			if strings.Contains(item, "\t") || hasTight(item, ",") {
				delimited++
			}
		}
		if strings.TrimSpace(line) != "" && markdownHeading(line) == "" && !endsSentence(line) || items > lines {
			lines++
		}
		if lines == maxLines && d.extension != ".md" {
			break
		}
	}
	// Without the extension, "1. Why?,because" is a numbered question in the native format.
	if items == 0 || d.extension != ".md" && (items < 2 || items*2 < lines || delimited*2 > items) {
		return b
	}
	if items*2 < lines && d.opts.Separator == "" {
		d.doubt("Only the items of its lists are played, and most lines are not among them.")
	}
	var text strings.Builder
	written := b.line
	for number, line := range markdownLines(b) {
		if item, indent := listItem(line); item != "" && indent == depth {
			text.WriteString(strings.Repeat("\n", number-written) + inlineText(item))
			written = number
		}
	}
	d.readAsMarkdown(b, markdownList)
	return body{text.String(), b.line}
}

// listItem returns the text after a bullet or a number such as "1.", or "" for any other line.
// A glossary's "**term**: meaning" is an item too, on a level above all bullets.
func listItem(line string) (item string, indent int) {
	if rest, isBold := strings.CutPrefix(line, "**"); isBold {
		if _, meaning, _ := strings.Cut(rest, "**"); strings.Trim(meaning, "*: ") != "" {
			return line, -1
		}
	}
	text := strings.TrimLeft(line, " \t")
	marker, item, _ := strings.Cut(text, " ")
	number := strings.TrimRight(marker, ".)")
	isBullet := marker == "-" || marker == "*" || marker == "+" || marker == "•"
	if !isBullet && (len(marker) != len(number)+1 || !isNumber(number)) || strings.Trim(item, "-* ") == "" {
		return "", 0
	}
	for _, box := range [...]string{"[ ] ", "[x] ", "[X] "} {
		item = strings.TrimPrefix(item, box)
	}
	return strings.TrimSpace(item), (len(line) - len(text) + strings.Count(line[:len(line)-len(text)], "\t")) / 2
}

// readAsMarkdown takes the title from the first heading, and lessons from the others.
func (d *document) readAsMarkdown(b body, what conversion) {
	d.format, d.converted = structured, what
	d.notes.Advise(b.line, Reread("use --separator none to type every line"), "read as %s, without any text around it", what)
	for number, line := range markdownLines(b) {
		name := inlineText(markdownHeading(line))
		switch {
		case name == "":
		case d.list.Title == "" && d.tags.sections == nil && strings.HasPrefix(line, "# "):
			d.list.Title = name
		default:
			d.tags.sections = append(d.tags.sections, section{number, name})
		}
	}
}

// markdownHeading returns the text of a line such as "## Animals", or else "".
func markdownHeading(line string) string {
	if text := strings.TrimLeft(line, "#"); text != line && strings.HasPrefix(text, " ") {
		return strings.TrimSpace(text)
	}
	return ""
}
