package read

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	gfm "github.com/yuin/goldmark/v2/extension/ast"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// An outline follows the headings of a document. The first is its title if it is of level 1, and the rest are lessons.
type outline struct{ title, lesson string }

func (o *outline) meet(m *markdown, heading *ast.Heading) {
	name := m.cell(m.written(heading.Source()...))
	if heading.Level == 1 && *o == (outline{}) {
		o.title = name
	} else if name != "" {
		o.lesson = name
	}
}

func (o *outline) table(in input, rows rowList, kind wordfiles.Kind, formatName string) *wordfiles.Table {
	in.notes.Advise(in.firstLine, typeEveryLine, "read as %s, without any text around it", formatName)
	table := rows.table(kind, formatName)
	table.Title = o.title
	return table
}

// markdownTables joins the tables of the width that has the most rows, under the header of the first.
func markdownTables(in input) (*wordfiles.Table, error) {
	if in.opts.Separator != "" && wordfiles.NamedSeparator(in.opts.Separator) != "|" || !hasTableRule(plaintext.Head(in.text)) {
		return nil, nil
	}
	m, err := parseMarkdown(in.text)
	if err != nil {
		return nil, err
	}
	width := m.tableWidth()
	if width == 0 {
		return nil, nil
	}
	var headings outline
	var rows rowList
	var firstHeader, header []string
	hasHeader, lines := false, plaintext.LineCounter{Text: m.source}
	for _, block := range m.blocks {
		if heading, isHeading := block.(*ast.Heading); isHeading {
			headings.meet(m, heading)
		}
		isHeader := block.Kind() == gfm.KindTableHeader
		if !isHeader && block.Kind() != gfm.KindTableRow {
			continue
		}
		row := wordfiles.TableRow{Line: in.firstLine - 1 + lines.At(block.Pos()), Lesson: headings.lesson}
		row.Text, _ = plaintext.CutLine(m.source[block.Pos():])
		for cell := range block.Children() {
			row.Cells = append(row.Cells, m.cell(strings.ReplaceAll(m.written(cell.(ast.BlockNode).Source()...), `\|`, "|")))
		}
		switch {
		case isHeader:
			header = row.Cells
			if firstHeader == nil && len(header) == width {
				rows.add(row)
				firstHeader, hasHeader = header, len(rows) > 0
			}
		case len(header) != width:
			in.notes.Add(row.Line, "left out, since this table has other columns than the longest")
		case !strings.Contains(row.Text, "|"), hasTableRule(row.Text) && strings.Contains(row.Text, "--"):
			// A caption below the table, or a rule across it, is no entry.
		default:
			if strings.Count(strings.ReplaceAll(strings.Trim(row.Text, "| \t"), `\|`, ""), "|") >= width {
				in.notes.Advise(row.Line, wordfiles.Advice(`write \| for a bar in a cell`), "the cells past the table's last column were left out")
			}
			row.Cells = inOrderOf(firstHeader, header, row.Cells)
			rows.add(row)
		}
	}
	table := headings.table(in, rows, wordfiles.Structured, "a Markdown table")
	table.Separator, table.HasHeader = "pipe", hasHeader
	return table, nil
}

// hasTableRule reports whether some line looks like the one below a table's header.
func hasTableRule(source string) bool {
	for _, line := range plaintext.Lines(source, 1) {
		if strings.Trim(line, "|-:> \t") == "" && strings.Contains(line, "|") && strings.Contains(line, "-") {
			return true
		}
	}
	return false
}

// tableWidth returns the width that has the most rows, or else 0. A table with no rows counts only if it stands alone.
func (m *markdown) tableWidth() (width int) {
	rowsOfWidth := map[int]int{}
	for _, block := range m.blocks {
		if columns := block.ChildCount(); block.Kind() == gfm.KindTableRow {
			rowsOfWidth[columns]++
			if rowsOfWidth[columns] > rowsOfWidth[width] {
				width = columns
			}
		}
	}
	header := slices.IndexFunc(m.blocks, func(block ast.BlockNode) bool { return block.Kind() == gfm.KindTableHeader })
	if width == 0 && header >= 0 && !slices.ContainsFunc(m.blocks, func(block ast.BlockNode) bool { return ast.IsParagraph(block) }) {
		return m.blocks[header].ChildCount()
	}
	return width
}

// inOrderOf moves cells under the first table's names, if their own header has the same names in another order.
func inOrderOf(names, header, cells []string) []string {
	if len(names) > maxWidth || slices.Equal(names, header) {
		return cells
	}
	moved := make([]string, len(names))
	for i, name := range names {
		from := slices.Index(header, name)
		if from < 0 || name == "" {
			return cells
		}
		moved[i] = cells[from]
	}
	return moved
}
