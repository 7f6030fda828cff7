package read

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	gfm "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"golang.org/x/net/html"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// The parser's time grows with the links in a paragraph times its lines, so a line counts as at least minMarkdownLine bytes.
const maxMarkdownSize, minMarkdownLine = 256 << 10, 16

var (
	markdownParser = sync.OnceValue(func() parser.Parser {
		return parser.New(parser.WithExtensions(extension.NewTableParser(), extension.NewStrikethroughParser(),
			extension.NewTaskListItemParser(), extension.NewFootnoteParser()))
	})
	// nesting matches the marks at the start of a line that put it in lists, quotes or footnotes.
	nesting = regexp.MustCompile(`^([\s>]|[-*+]\s|\d+[.)]\s|\[\^.*\]:)*`)
)

// fitsMarkdownLimit counts a short line as filled up to the widest table or the deepest nesting above it, because the
// parser does that much work for the line.
func fitsMarkdownLimit(source string) bool {
	const marksPerCell = 16 // Nesting takes only time, and far less of it than a cell.
	size, width := 0, minMarkdownLine
	for _, line := range plaintext.Lines(source, 1) {
		width = max(width, strings.Count(line, "|"), len(nesting.FindString(line))/marksPerCell)
		size += max(len(line)+1, width)
		if size > maxMarkdownSize {
			return false
		}
	}
	return true
}

// A markdown is a parsed document.
type markdown struct {
	source []byte
	// title is the first heading, if that is of level 1.
	title string
	// blocks are in the order of the source, and include those inside others.
	blocks []markdownBlock
}

type markdownBlock struct {
	ast.BlockNode
	// lesson is the nearest heading above the block, other than the title.
	lesson string
}

func parseMarkdown(source string) (*markdown, error) {
	if !fitsMarkdownLimit(source) {
		return nil, wordfiles.Errorf("the Markdown is over %d KiB", maxMarkdownSize>>10).With(wordfiles.Advice("split it into smaller files"))
	}
	source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\r", "\n") + "\n"
	if frontMatter, rest, isClosed := strings.Cut(source, "\n---\n"); isClosed && strings.HasPrefix(source, "---\n") {
		source = strings.Repeat("\n", strings.Count(frontMatter, "\n")+2) + rest
	}
	m, lesson := &markdown{source: []byte(source)}, ""
	return m, ast.Walk(markdownParser().Parse(m.source), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		block, isBlock := node.(ast.BlockNode)
		if !entering || !isBlock || node.Kind() == gfm.KindFootnoteDefinition {
			return ast.WalkSkipChildren, nil
		}
		if heading, isHeading := node.(*ast.Heading); isHeading && heading.Level == 1 && m.title+lesson == "" {
			m.title = m.text(block, "; ")
		} else if isHeading {
			lesson = cmp.Or(m.text(block, "; "), lesson)
		}
		m.blocks = append(m.blocks, markdownBlock{block, lesson})
		return ast.WalkContinue, nil
	})
}

// text returns the clean text that a block's inline nodes show, with lineBreak in the place of a tag such as <br>.
func (m *markdown) text(block ast.BlockNode, lineBreak string) string {
	var page strings.Builder
	closesTag := slices.ContainsFunc(block.Source(), func(line text.Segment) bool { return bytes.Contains(line.Bytes(m.source), []byte("</")) })
	_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || node.Kind() == ast.KindImage {
			return ast.WalkSkipChildren, nil
		}
		switch node := node.(type) {
		case *ast.Text:
			page.WriteString(html.EscapeString(node.Value.Value(m.source)))
			if node.SoftLineBreak() || node.HardLineBreak() {
				page.WriteByte(' ')
			}
		case *ast.CodeSpan:
			page.WriteString(html.EscapeString(node.Value.Value(m.source)))
		case *ast.AutoLink:
			page.WriteString(html.EscapeString(node.Label.Value(m.source)))
		case *ast.RawHTML:
			tag := node.Value.Value(m.source)
			if !closesTag && !strings.ContainsAny(tag, "=!/") && !strings.EqualFold(tag, "<br>") {
				tag = html.EscapeString(tag) // A bare tag that nothing closes is meant as text, as in "Vec<T>".
			}
			page.WriteString(tag)
		}
		return ast.WalkContinue, nil
	})
	return strings.Join(HTMLLines(page.String()), lineBreak)
}

// markdownInline returns the clean text of one line. The line is parsed as a heading, in which no mark starts a block.
func markdownInline(line string) string {
	m, err := parseMarkdown("# " + line + " #")
	if err != nil {
		return line
	}
	return m.title
}

// MarkdownParagraphs returns the clean text of each heading, paragraph and item. It leaves out tables, pictures and
// blocks of code. It fails only on a source that is too large.
func MarkdownParagraphs(source string) (paragraphs []string, err error) {
	m, err := parseMarkdown(source)
	if err != nil {
		return nil, err
	}
	for _, block := range m.blocks {
		switch block := block.BlockNode.(type) {
		case *ast.Heading, *ast.Paragraph:
			paragraphs = append(paragraphs, m.text(block, " "))
		case *ast.HTMLBlock:
			paragraphs = append(paragraphs, HTMLLines(block.Value.Str(m.source))...)
		}
	}
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" }), nil
}
