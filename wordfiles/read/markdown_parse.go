package read

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
	"golang.org/x/net/html"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// These limits bound the parser's tree, and its time on texts that are made to be slow.
const (
	maxMarkdownSize  = 2 << 20
	maxMarkdownCells = 1_000_000
	maxMarkdownDepth = 16
	// The time for the links or the definitions of one paragraph grows with their square. Past this they stay as written.
	maxMarkdownLinks = 2000
)

// Blocks are parsed apart from their text, since a line of a glossary is an item though it is no block.
var (
	blockParser = sync.OnceValue(func() parser.Parser {
		return parser.New(parser.WithDefaultParsers(false), parser.WithExtensions(extension.NewTableParser()),
			parser.WithBlockParsers(inOrder[parser.BlockParser](parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(),
				shallowParser{parser.NewListParser()}, parser.NewListItemParser(), parser.NewCodeBlockParser(),
				parser.NewATXHeadingParser(), parser.NewFencedCodeBlockParser(), shallowParser{parser.NewBlockquoteParser()},
				parser.NewHTMLBlockParser(), parser.NewParagraphParser())...),
			parser.WithParagraphTransformers(inOrder[parser.ParagraphTransformer](definitionParser{})...))
	})
	inlineParser = sync.OnceValue(func() parser.Parser {
		return parser.New(parser.WithDefaultParsers(false), parser.WithExtensions(extension.NewStrikethroughParser()),
			parser.WithBlockParsers(inOrder(parser.NewParagraphParser())...),
			parser.WithInlineParsers(inOrder(parser.NewCodeSpanParser(), parser.NewLinkParser(), parser.NewAutoLinkParser(),
				parser.NewRawHTMLParser(), parser.NewEmphasisParser())...))
	})
)

func inOrder[T any](parsers ...T) (prioritized []util.PrioritizedValue[T]) {
	for i, p := range parsers {
		prioritized = append(prioritized, util.Prioritized(p, i))
	}
	return prioritized
}

// A shallowParser opens no block past maxMarkdownDepth, because every later line would cost as much as the depth.
type shallowParser struct{ parser.BlockParser }

func (p shallowParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	if len(ancestors(parent)) > maxMarkdownDepth {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, context)
}

// A definitionParser takes the definitions of links and footnotes out of a paragraph.
type definitionParser struct{}

func (definitionParser) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	if paragraph.Parent().Kind() == ast.KindListItem {
		return // An item such as "[a]: father" is a card.
	}
	lines := paragraph.Source()
	for i, line := range lines {
		// A footnote is kept as a link to nowhere, so that its marks are found.
		if label, _, found := bytes.Cut(line.Bytes(reader.Source()), []byte("]:")); found && bytes.HasPrefix(label, []byte("[^")) {
			context.AddLinkDefinition(parser.NewLinkDefinition(label[1:], nil, nil))
			paragraph.SetSource(lines[:min(i, len(paragraph.Source()))])
		}
	}
	if len(paragraph.Source()) <= maxMarkdownLinks {
		parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, context)
	}
}

func ancestors(node ast.Node) (kinds []ast.NodeKind) {
	for node = node.Parent(); node != nil; node = node.Parent() {
		kinds = append(kinds, node.Kind())
	}
	return kinds
}

// CheckMarkdownSize refuses Markdown that is too large to parse quickly.
func CheckMarkdownSize(source string) error {
	remedy := wordfiles.Advice("split it into smaller files")
	if len(source) > maxMarkdownSize {
		return wordfiles.Errorf("the Markdown is over %d MiB", maxMarkdownSize>>20).With(remedy)
	}
	width, cells := 0, 0 // The parser fills each row up to the width of its table.
	for number, line := range plaintext.Lines(source, 1) {
		if strings.Trim(line, " \t") == "" {
			width = 0
		}
		width = max(width, strings.Count(line, "|"))
		cells += width
		if cells > maxMarkdownCells {
			return wordfiles.ErrorAt(number, "the Markdown has over a million cells").With(remedy)
		}
	}
	return nil
}

// A markdown is a parsed document.
type markdown struct {
	// source has LF for each line end, and empty lines in the place of any front matter.
	source string
	// blocks are in the order of the source, and include those inside others.
	blocks []ast.BlockNode
	// context holds the definitions that links refer to.
	context parser.Context
}

func parseMarkdown(source string) (*markdown, error) {
	if err := CheckMarkdownSize(source); err != nil {
		return nil, err
	}
	source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\r", "\n") + "\n"
	if matter, rest, isClosed := strings.Cut(source, "\n---\n"); isClosed && strings.HasPrefix(source, "---\n") {
		source = strings.Repeat("\n", strings.Count(matter, "\n")+2) + rest
	}
	m := &markdown{source: source, context: parser.NewContext()}
	root := blockParser().ParseStringSource(source, parser.WithContext(m.context))
	return m, ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if block, isBlock := node.(ast.BlockNode); isBlock && entering {
			m.blocks = append(m.blocks, block)
		}
		return ast.WalkContinue, nil
	})
}

// written returns some lines of a block as they stand in the source.
func (m *markdown) written(lines ...text.Segment) string {
	var joined strings.Builder
	for _, line := range lines {
		joined.WriteString(m.source[line.Start:line.Stop])
	}
	return joined.String()
}

// shownLines returns the clean text of some inline Markdown. Only a tag such as <br> starts another line.
func (m *markdown) shownLines(source string) []string {
	source = strings.TrimSpace(source)
	if !strings.ContainsAny(source, "\\`*_~[<&") || strings.Count(source, "[") > maxMarkdownLinks {
		return []string{plaintext.Clean(source)}
	}
	var page strings.Builder
	written, closesTag := []byte(source), strings.Contains(source, "</")
	root := inlineParser().Parse(written, parser.WithContext(m.context))
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		isFootnote := node.Kind() == ast.KindLink && strings.HasPrefix(source[node.Pos():], "[^")
		if !entering || isFootnote || node.Kind() == ast.KindImage {
			return ast.WalkSkipChildren, nil
		}
		switch node := node.(type) {
		case *ast.Text:
			page.WriteString(html.EscapeString(node.Value.Value(written)))
			if node.SoftLineBreak() || node.HardLineBreak() {
				page.WriteByte(' ')
			}
		case *ast.CodeSpan:
			page.WriteString(html.EscapeString(node.Value.Value(written)))
		case *ast.AutoLink:
			page.WriteString(html.EscapeString(node.Label.Value(written)))
		case *ast.RawHTML:
			tag := node.Value.Value(written)
			if !closesTag && !strings.ContainsAny(tag, "=!/") && !strings.EqualFold(tag, "<br>") {
				tag = html.EscapeString(tag) // A bare tag that nothing closes is meant as text, as in "Vec<T>".
			}
			page.WriteString(tag)
		}
		return ast.WalkContinue, nil
	})
	if !strings.Contains(page.String(), "<") { // Starting the HTML tokenizer costs more than all the above.
		return []string{plaintext.Clean(html.UnescapeString(page.String()))}
	}
	return HTMLLines(page.String())
}

// cell returns the text of some inline Markdown, in which the lines are alternatives.
func (m *markdown) cell(source string) string { return strings.Join(m.shownLines(source), "; ") }

// markdownInline returns the clean text of one line of Markdown, with no regard to the marks that start blocks.
func markdownInline(source string) string {
	return (&markdown{context: parser.NewContext()}).cell(source)
}

// MarkdownParagraphs returns the clean text of each heading, paragraph and item. It leaves out tables, pictures and
// blocks of code. It returns nothing for a source that [CheckMarkdownSize] refuses.
func MarkdownParagraphs(source string) (paragraphs []string) {
	m, err := parseMarkdown(source)
	if err != nil {
		return nil
	}
	for _, block := range m.blocks {
		switch block := block.(type) {
		case *ast.Heading, *ast.Paragraph:
			paragraphs = append(paragraphs, strings.Join(m.shownLines(withoutCheckbox(m.written(block.Source()...))), " "))
		case *ast.HTMLBlock:
			paragraphs = append(paragraphs, HTMLLines(m.written(block.Value.Segments()...))...)
		}
	}
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" })
}

func withoutCheckbox(item string) string {
	for _, box := range [...]string{"[ ] ", "[x] ", "[X] "} {
		item = strings.TrimPrefix(item, box)
	}
	return item
}
