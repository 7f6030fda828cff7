package read

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// An item is one of a list or of a glossary.
type item struct {
	// level is 0 for an item of a list that is in no other, and -1 for a term of a glossary.
	offset, level int
	// lines are as they were written, but without the bullet.
	lines  []string
	lesson string
}

// markdownItems gives the items of a document's lists. Of nested lists, the level with the most items counts.
func markdownItems(in input) (*wordfiles.Table, error) {
	isMarkdown := in.extension == ".md"
	if in.opts.Separator != "" && wordfiles.NamedSeparator(in.opts.Separator) == "" || !startsAsList(plaintext.Head(in.text), isMarkdown) {
		return nil, nil
	}
	m, err := parseMarkdown(in.text)
	if err != nil {
		return nil, err
	}
	items, others, headings := m.items(isMarkdown)
	if len(items) == 0 {
		return nil, nil
	}
	if others > len(items) && in.opts.Separator == "" {
		in.notes.Doubt("Only the items of its lists are played, and most lines are not among them.")
	}
	itemsAt, level := map[int]int{}, 0
	for _, it := range items {
		itemsAt[it.level]++
		if itemsAt[it.level] > itemsAt[level] {
			level = it.level
		}
	}
	var rows rowList
	lines := plaintext.LineCounter{Text: m.source}
	for _, it := range items {
		if it.level == level {
			cell := m.cell(withoutCheckbox(strings.Join(it.lines, "")))
			rows.add(wordfiles.TableRow{Line: in.firstLine - 1 + lines.At(it.offset), Text: cell, Cells: []string{cell}, Lesson: it.lesson})
		}
	}
	return headings.table(in, rows, wordfiles.Items, "a Markdown list"), nil
}

// startsAsList tells from the first lines, with no parsing, whether a text is worth reading as a list.
// One item is enough in a file that is named as Markdown.
func startsAsList(head string, isMarkdown bool) bool {
	const enoughLines = 200
	items, others, delimited := 0, 0, 0
	for _, line := range plaintext.Lines(head, 1) {
		if isMarkdown {
			line = strings.TrimLeft(line, "> ")
		}
		switch text := afterBullet(line); {
		case text != "" || isTerm(line):
			items++
			if strings.Contains(text, "\t") || guess.HasTight(line, ",") {
				delimited++
			}
		case mayBeEntry(line):
			others++
		}
		if items+others == enoughLines && !isMarkdown {
			break
		}
	}
	// Without the extension, "1. Why?,because" is a numbered question in the native format.
	return isMarkdown && items > 0 || items >= max(2, others, delimited*2)
}

// items returns the items on every level, and counts the other lines that may be entries. Unless the file is named as
// Markdown, a line must be indented to carry on an item, and indenting makes no code.
func (m *markdown) items(isMarkdown bool) (items []item, others int, headings outline) {
	for _, block := range m.blocks {
		heading, isHeading := block.(*ast.Heading)
		// A rule below a glossary makes a heading of it.
		if isHeading && (heading.HeadingKind == ast.HeadingKindATX || !isTerm(m.written(block.Source()...))) {
			headings.meet(m, heading)
			continue
		}
		lines := block.Source()
		if code, isCode := block.(*ast.CodeBlock); isCode && !isMarkdown && code.CodeBlockKind == ast.CodeBlockKindIndented {
			lines = code.Value.Segments()
		} else if !isHeading && !ast.IsParagraph(block) {
			continue
		}
		inItem := false
		for i, segment := range lines {
			line := m.written(segment)
			start := strings.LastIndexByte(m.source[:segment.Start], '\n') + 1
			indent := segment.Stop - start - len(strings.TrimLeft(m.source[start:segment.Stop], " \t"))
			next := item{offset: segment.Start, lines: []string{line}, lesson: headings.lesson}
			switch {
			case i == 0 && block.Parent().Kind() == ast.KindListItem && block.PreviousSibling() == nil:
				next.level = len(slices.DeleteFunc(ancestors(block), func(kind ast.NodeKind) bool { return kind != ast.KindList })) - 1
			case indent == 0 && isTerm(line):
				next.level = -1
			case afterBullet(line) != "": // CommonMark knows no "•", and no list that starts with "2." right below text.
				next.level, next.lines[0] = (indent+1)/2, afterBullet(line)+"\n"
			case inItem && (indent > 0 || isMarkdown && items[len(items)-1].level >= 0):
				items[len(items)-1].lines = append(items[len(items)-1].lines, line)
				continue
			default:
				inItem = false
				if mayBeEntry(line) {
					others++
				}
				continue
			}
			items, inItem = append(items, next), true
		}
	}
	return items, others, headings
}

// afterBullet returns the text after a bullet or a number such as "1.", or "" for any other line.
func afterBullet(line string) string {
	line = strings.TrimSpace(line)
	end := strings.IndexAny(line, " \t")
	if end < 0 || strings.Trim(line[end:], "-* \t") == "" {
		return ""
	}
	marker := line[:end]
	afterNumber := strings.TrimLeft(marker, "0123456789")
	if slices.Contains([]string{"-", "*", "+", "•"}, marker) || end > 1 && (afterNumber == "." || afterNumber == ")") {
		return strings.TrimSpace(line[end:])
	}
	return ""
}

// isTerm reports whether a line is a glossary's, as in "**term**: meaning".
func isTerm(line string) bool {
	rest, isBold := strings.CutPrefix(line, "**")
	_, meaning, _ := strings.Cut(rest, "**")
	return isBold && strings.Trim(meaning, "*: \n") != ""
}

// mayBeEntry reports whether a line is anything but blank, a heading or a sentence.
func mayBeEntry(line string) bool {
	line = strings.TrimSpace(line)
	isHeading := strings.HasPrefix(strings.TrimLeft(line, "#"), " ")
	return line != "" && !guess.EndsSentence(line) && !isHeading
}
