package wordfiles

import "encoding/xml"

// readODS reads the sheets of an OpenDocument spreadsheet, whose cells hold their text as it is shown.
func (w *workbook) readODS() error {
	var (
		current                  *table
		name, style              string
		hiddenStyles             = map[string]bool{}
		cells                    []string
		text                     []byte
		line, column             int
		rowRepeats, cellRepeats  int
		paragraphs, asideElement int // how many of each are open
	)
	// Comments, readings above kanji and drawings are not part of a cell.
	isAside := func(element string) bool {
		return element == "annotation" || element == "ruby-text" || element == "frame"
	}
	return w.walk("content.xml", xmlHandler{
		start: func(element string, e xml.StartElement) {
			switch {
			case isAside(element):
				asideElement++
			case asideElement > 0:
			case element == "style":
				style = attribute(e, "name")
			case element == "table-properties" && attribute(e, "display") == "false":
				hiddenStyles[style] = true
			case element == "table" && !hiddenStyles[attribute(e, "style-name")]:
				current, name, line = &table{}, attribute(e, "name"), 1
			case element == "table-row":
				cells, column, rowRepeats = cells[:0], 0, max(1, numberAttribute(e, "number-rows-repeated"))
			case element == "table-cell" || element == "covered-table-cell":
				text, cellRepeats = text[:0], max(1, numberAttribute(e, "number-columns-repeated"))
			case element == "p":
				paragraphs++
			case element == "s" || element == "tab" || element == "line-break":
				text = append(text, ' ')
			}
		},
		text: func(more []byte) {
			if paragraphs > 0 && asideElement == 0 {
				text = append(text, more...)
			}
		},
		end: func(element string) {
			switch {
			case isAside(element):
				asideElement--
			case asideElement > 0:
			case element == "p":
				paragraphs--
				text = append(text, ' ')
			case current == nil:
			case element == "table-cell" || element == "covered-table-cell":
				cell, end := string(text), min(column+cellRepeats, maxTableWidth)
				for ; column < end && cell != ""; column++ {
					cells = putCell(cells, column, cell)
				}
				column, text = end, text[:0]
			case element == "table-row":
				w.addRow(current, line, cells) // once, since equal rows make one entry
				line = min(line+rowRepeats, maxSheetRows)
			case element == "table":
				w.addSheet(name, current)
				current = nil
			}
		},
	})
}
