package read

import (
	"errors"
	"path"
	"strconv"
	"strings"
	"unicode/utf16"

	"typelane/wordfiles/plaintext"
)

// An xlsxReader holds what the sheets of an Excel workbook refer to. It walks the XML itself, since a library
// finds merges and hidden columns only by building the whole grid, which a few far cells make larger than any memory.
type xlsxReader struct {
	*workbookReader
	shared []string
	// styles has the number format of each style.
	styles   []numberFormat
	date1904 bool
}

// These are Excel's own limits.
const maxStyles, maxColumns, maxLines = 65430, 1 << 14, 1 << 20

func (w *workbookReader) readXLSX() error {
	x := xlsxReader{workbookReader: w}
	var sheets []xmlTag
	files := map[string]string{}
	err := errors.Join(
		w.walk("xl/workbook.xml", func(tag xmlTag) {
			if state := tag.get("state"); tag.Local == "sheet" && tag.get("id") != "" && (state == "" || state == "visible") {
				sheets = append(sheets, tag)
			}
			x.date1904 = x.date1904 || tag.isTrue("date1904")
		}, nil, nil),
		w.walk("xl/_rels/workbook.xml.rels", func(tag xmlTag) {
			target, isAbsolute := strings.CutPrefix(tag.get("Target"), "/")
			if !isAbsolute {
				target = path.Join("xl", target)
			}
			files[tag.get("Id")] = target
		}, nil, nil),
		x.readSharedStrings(), x.readStyles())
	for i := 0; i < len(sheets) && err == nil; i++ {
		err = x.readSheet(sheets[i].get("name"), files[sheets[i].get("id")])
	}
	return err
}

// An xlsxText collects the text of a string or a cell, without its formula or the reading above its kanji.
type xlsxText struct {
	text               []byte
	inValue, inReading bool
}

func (t *xlsxText) enter(element string, open bool) {
	switch element {
	case "t", "v":
		t.inValue = open
	case "rPh":
		t.inReading = open
	}
}

func (t *xlsxText) write(text []byte) {
	if t.inValue && !t.inReading {
		t.text = append(t.text, text...)
	}
}

// xlsxEscapes matches a run of UTF-16 code units such as _x000D_, so that the two halves of an emoji stay together.
var xlsxEscapes = plaintext.LazyRegexp(`(_x[[:xdigit:]]{4}_)+`)

// take returns the text so far, with its escapes undone.
func (t *xlsxText) take() string {
	text := string(t.text)
	t.text = t.text[:0]
	return xlsxEscapes().ReplaceAllStringFunc(text, func(run string) string {
		var units []uint16
		for ; run != ""; run = run[len("_x000D_"):] {
			unit, _ := strconv.ParseUint(run[2:6], 16, 16)
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}

func (x *xlsxReader) readSharedStrings() error {
	var text xlsxText
	return x.walk("xl/sharedStrings.xml", func(tag xmlTag) { text.enter(tag.Local, true) }, text.write, func(name string) {
		text.enter(name, false)
		if name == "si" {
			x.shared, x.size = append(x.shared, text.take()), x.size+sharedStringSize
		}
	})
}

func (x *xlsxReader) readStyles() error {
	formats, defined, inCellStyles := map[int]numberFormat{}, 0, false
	return x.walk("xl/styles.xml", func(tag xmlTag) {
		switch id := tag.number("numFmtId"); {
		case tag.Local == "numFmt" && x.styles == nil && defined < maxFormats: // Later ones belong to conditional formats.
			formats[id], defined = formatOf(id, tag.get("formatCode")), defined+1
		case tag.Local == "cellXfs":
			inCellStyles = true
		case tag.Local == "xf" && inCellStyles && len(x.styles) < maxStyles:
			if _, known := formats[id]; !known {
				formats[id] = formatOf(id, "")
			}
			x.styles = append(x.styles, formats[id])
		}
	}, nil, func(name string) { inCellStyles = inCellStyles && name != "cellXfs" })
}

func (x *xlsxReader) readSheet(name, file string) error {
	var (
		s          = sheet{book: x.workbookReader}
		row        sheetRow
		column     int
		cell       xmlTag
		text       xlsxText
		hasFormula bool
	)
	err := x.walk(file, func(tag xmlTag) {
		text.enter(tag.Local, true)
		switch tag.Local {
		case "col":
			if tag.isTrue("hidden") {
				s.hideColumns(tag.number("min")-1, tag.number("max")-1)
			}
		case "row":
			line := max(row.line+1, tag.number("r"))
			row, column = sheetRow{line: line, lastLine: line, hidden: tag.isTrue("hidden")}, -1
		case "c":
			named, _ := cellPlace(tag.get("r"))
			cell, column, hasFormula = tag, max(column+1, named), false
		case "is":
			text.take() // Some programs write a value before the string too.
		case "f":
			hasFormula = true
		case "mergeCell":
			first, last, _ := strings.Cut(tag.get("ref"), ":")
			left, top := cellPlace(first)
			if right, bottom := cellPlace(last); left >= 0 {
				s.merges = append(s.merges, cellRange{top, left, bottom, right})
			}
		}
	}, text.write, func(name string) {
		text.enter(name, false)
		switch {
		case name == "c" && column >= 0:
			value := text.take()
			if hasFormula && value == "" && cell.get("t") != "str" {
				s.notes.Add(row.line, "a formula has no stored result; open the workbook in a spreadsheet, and save it again")
			}
			s.put(&row, column, x.shown(value, cell))
		case name == "row":
			s.addRow(row)
			row.cells = nil
		}
	})
	x.addSheet(name, &s)
	return err
}

// cellPlace turns a reference such as "AB7" into a column and a line. The column is -1 if the reference is no good.
func cellPlace(reference string) (column, line int) {
	reference = strings.ToUpper(strings.ReplaceAll(reference, "$", ""))
	for ; reference != "" && reference[0] >= 'A' && reference[0] <= 'Z' && column <= maxColumns; reference = reference[1:] {
		column = 26*column + int(reference[0]-'A') + 1
	}
	line, err := strconv.Atoi(reference)
	if err != nil || column < 1 || column > maxColumns || line < 1 || line > maxLines {
		return -1, 0
	}
	return column - 1, line
}

// shown returns what a cell with a stored value shows.
func (x *xlsxReader) shown(value string, cell xmlTag) sheetCell {
	number, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	switch kind := cell.get("t"); {
	case kind == "s" && err == nil && number >= 0 && number < float64(len(x.shared)):
		return sheetCell{text: x.shared[int(number)]}
	case kind == "s":
		return sheetCell{}
	case kind == "b" && err == nil:
		return sheetCell{text: strings.ToUpper(strconv.FormatBool(number != 0))}
	case kind == "d":
		return sheetCell{text: strings.TrimSuffix(strings.Replace(strings.TrimSuffix(value, "Z"), "T", " ", 1), " 00:00:00")}
	case kind != "" && kind != "n", err != nil:
		return sheetCell{text: value}
	}
	var format numberFormat
	if style := cell.number("s"); style < len(x.styles) {
		format = x.styles[style]
	}
	return numberCell(format.show(number, x.date1904), number)
}
