package read

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

var (
	// bulletLine captures what stands before a bullet or a number, and the text after it.
	bulletLine = regexp.MustCompile(`^([ \t>]*)(?:[-*+•]|\d+[.)])[ \t]+(\S.*)`)
	// termLine matches a line of a glossary, as in "**term**: meaning".
	termLine = regexp.MustCompile(`^\*\*.+?\*\*.*[^*: ]`)
)

// glossaryLevel stands beside the levels of nested lists, which count from 0.
const glossaryLevel = -1

// markdownItems gives the items of a document's lists. Of nested lists, the level with the most items counts.
func markdownItems(in input) (*wordfiles.Table, error) {
	isMarkdown := in.extension == ".md"
	if in.opts.Separator != "" && wordfiles.NamedSeparator(in.opts.Separator) == "" || !isMarkdown && len(in.text) > maxMarkdownSize {
		return nil, nil
	}
	source, items, delimited := withCommonBullets(in.text, isMarkdown)
	// Without the extension, "1. Why?,because" is a numbered question in the native format.
	if items == 0 || !isMarkdown && items < max(2, delimited*2) {
		return nil, nil
	}
	in.text = source
	m, err := markdownOf(in)
	if m == nil {
		return nil, err
	}
	rowsAt, best, others := map[int]rowList{}, 0, 0
	lines := plaintext.LineCounter{Text: string(m.source)}
	for _, block := range m.blocks {
		if !ast.IsParagraph(block.BlockNode) {
			continue
		}
		rest := block.Source()
		if block.Parent().Kind() == ast.KindListItem && block.PreviousSibling() == nil {
			level := levelOf(block.Parent())
			rest = nil
			if !isMarkdown || level == glossaryLevel {
				rest = m.cutUnindented(block)
			}
			cell, rows := m.text(block.BlockNode, "; "), rowsAt[level]
			rows.add(wordfiles.TableRow{Line: in.firstLine - 1 + lines.At(block.Pos()), Text: cell, Cells: []string{cell}, Lesson: block.lesson})
			rowsAt[level] = rows
			if len(rows) > len(rowsAt[best]) {
				best = level
			}
		}
		for _, line := range rest {
			if mayBeEntry(line.Str(m.source)) {
				others++
			}
		}
	}
	if len(rowsAt[best]) == 0 || others > items && !isMarkdown {
		return nil, nil
	}
	if others > items && in.opts.Separator == "" {
		in.notes.Doubt("Only the items of its lists are played, and most lines are not among them.")
	}
	return m.table(in, rowsAt[best], wordfiles.Items, "a Markdown list"), nil
}

// withCommonBullets gives each item the bullet "-", since CommonMark knows no "•" and no "2." right below text. The lines
// of a glossary get the number "1)". It counts the items, and those that look like rows of a delimited file.
func withCommonBullets(source string, isMarkdown bool) (rewritten string, items, delimited int) {
	var out strings.Builder
	margin := ""
	for _, line := range plaintext.Lines(source, 1) {
		if parts := bulletLine.FindStringSubmatch(line); parts != nil {
			if items == 0 && !isMarkdown {
				margin = parts[1] // In plain text, an indented list is no block of code.
			}
			if strings.Contains(strings.TrimSpace(parts[2]), "\t") || guess.HasTight(line, ",") {
				delimited++
			}
			line, items = parts[1]+"- "+parts[2], items+1
		} else if termLine.MatchString(line) {
			line, items = "1) "+line, items+1
		}
		out.WriteString(strings.TrimPrefix(line, margin) + "\n")
	}
	return out.String(), items, delimited
}

// levelOf counts the lists around an item's own. After [withCommonBullets], only a glossary has numbers.
func levelOf(item ast.Node) (level int) {
	list := item.Parent().(*ast.List)
	if list.IsOrdered() {
		return glossaryLevel
	}
	for outer := list.Parent(); outer.Kind() == ast.KindListItem; outer = outer.Parent().Parent() {
		level++
	}
	return level
}

// cutUnindented ends an item at its first line that is not indented, and returns the lines from there on.
func (m *markdown) cutUnindented(item markdownBlock) []text.Segment {
	for i, line := range item.Source() {
		if m.source[line.Start-1] != '\n' || m.source[line.Start] <= ' ' {
			continue
		}
		for item.HasChildren() && item.LastChild().Pos() >= line.Start {
			item.RemoveChild(item.LastChild())
		}
		return item.Source()[i:]
	}
	return nil
}

// mayBeEntry reports whether a line is anything but a sentence.
func mayBeEntry(line string) bool {
	line = strings.TrimSpace(line)
	return !strings.Contains(line, " ") || !strings.ContainsAny(line[len(line)-1:], ".!:")
}
