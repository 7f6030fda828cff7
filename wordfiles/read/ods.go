package read

import (
	"strconv"
	"strings"
)

// An odsReader reads an OpenDocument spreadsheet, whose cells hold their text as it is shown.
type odsReader struct {
	*workbookReader
	// style is the last one that began, and hiddenStyles are those that hide a sheet.
	style        string
	hiddenStyles map[string]bool

	// sheet is nil outside of a visible one. Its columns are declared before its rows, and counted in the same field.
	sheet          *sheet
	table, cell    xmlTag
	row            sheetRow
	column         int
	text           []byte
	inText, asides int // These count the open paragraphs, and the open elements of a comment, reading or drawing.
}

func (w *workbookReader) readODS() error {
	o := odsReader{workbookReader: w, hiddenStyles: map[string]bool{}}
	return w.walk("content.xml", o.start, o.write, o.end)
}

func (o *odsReader) start(tag xmlTag) {
	hidden := tag.get("visibility") == "collapse" || tag.get("visibility") == "filter"
	switch name := tag.Local; {
	case o.asides > 0, tag.Space == "draw", tag.Space == "dr3d", name == "annotation", name == "ruby-text":
		o.asides++
	case name == "style":
		o.style = tag.get("name")
	case name == "table-properties" && tag.get("display") == "false":
		o.hiddenStyles[o.style] = true
	case name == "table" && tag.get("name") != "" && !o.hiddenStyles[tag.get("style-name")]:
		o.sheet, o.table, o.row, o.column = &sheet{book: o.workbookReader}, tag, sheetRow{}, 0
	case o.sheet == nil:
	case name == "table-column":
		first := o.column
		o.column = min(first+max(1, tag.number("number-columns-repeated")), maxWidth)
		if hidden {
			o.sheet.hideColumns(first, o.column-1)
		}
	case name == "table-row":
		above := min(o.row.lastLine, 1<<24)
		o.row, o.column = sheetRow{line: above + 1, lastLine: above + max(1, tag.number("number-rows-repeated")), hidden: hidden}, 0
	case name == "table-cell", name == "covered-table-cell":
		o.cell, o.text = tag, o.text[:0]
	case name == "p", name == "h":
		o.inText++
	case name == "s", name == "tab", name == "line-break":
		o.text = append(o.text, ' ')
	}
}

func (o *odsReader) write(text []byte) {
	if o.inText > 0 && o.asides == 0 {
		o.text = append(o.text, text...)
	}
}

func (o *odsReader) end(name string) {
	switch {
	case o.asides > 0:
		o.asides--
	case o.sheet == nil:
	case name == "p", name == "h":
		o.inText, o.text = o.inText-1, append(o.text, ' ')
	case name == "table-cell", name == "covered-table-cell":
		o.endCell()
	case name == "table-row":
		o.sheet.addRow(o.row)
		o.row.cells = nil
	case name == "table":
		o.addSheet(o.table.get("name"), o.sheet)
		o.sheet = nil
	}
}

func (o *odsReader) endCell() {
	cell := sheetCell{text: strings.TrimSpace(string(o.text))}
	if value := o.cell.get("value"); value != "" {
		number, _ := strconv.ParseFloat(value, 64)
		cell = numberCell(cell.text, number)
	}
	down, across := max(1, o.cell.number("number-rows-spanned")), max(1, o.cell.number("number-columns-spanned"))
	if down > 1 || across > 1 {
		o.sheet.merges = append(o.sheet.merges, cellRange{o.row.line, o.column, o.row.line + down - 1, o.column + across - 1})
	}
	end := min(o.column+max(1, o.cell.number("number-columns-repeated")), maxWidth)
	for column := o.column; column < end && cell.text != ""; column++ {
		o.sheet.put(&o.row, column, cell)
	}
	o.column, o.cell, o.text = end, xmlTag{}, o.text[:0]
}
