package wordfiles

import (
	"encoding/xml"
	"errors"
	"math"
	"path"
	"strconv"
	"strings"
	"time"
)

// An xlsxReader holds what the sheets of an Excel workbook refer to.
type xlsxReader struct {
	*workbook
	shared  []string
	formats []string // the number format of each style
	epoch   time.Time
}

func (w *workbook) readXLSX() error {
	x := xlsxReader{workbook: w, epoch: time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)}
	var names, ids []string
	targets := map[string]string{}
	err := errors.Join(
		w.walk("xl/workbook.xml", xmlHandler{start: func(element string, e xml.StartElement) {
			if state := attribute(e, "state"); element == "sheet" && (state == "" || state == "visible") {
				names, ids = append(names, attribute(e, "name")), append(ids, attribute(e, "id"))
			}
			if since := attribute(e, "date1904"); since == "1" || since == "true" {
				x.epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
			}
		}}),
		w.walk("xl/_rels/workbook.xml.rels", xmlHandler{start: func(_ string, e xml.StartElement) {
			target, isAbsolute := strings.CutPrefix(attribute(e, "Target"), "/")
			if !isAbsolute {
				target = path.Join("xl", target)
			}
			targets[attribute(e, "Id")] = target
		}}),
		x.readSharedStrings(), x.readStyles())
	for i := 0; i < len(names) && err == nil; i++ {
		err = x.readSheet(names[i], targets[ids[i]])
		delete(targets, ids[i]) // so that no file is unpacked for many sheets
	}
	return err
}

// A cellText collects the text of a string or a cell, without its formula or the reading above its kanji.
type cellText struct {
	text               []byte
	inValue, inReading bool
}

func (c *cellText) enter(element string, open bool) {
	switch element {
	case "t", "v":
		c.inValue = open
	case "rPh":
		c.inReading = open
	}
}

func (c *cellText) write(text []byte) {
	if c.inValue && !c.inReading {
		c.text = append(c.text, text...)
	}
}

// take returns the text so far, with Excel's escapes such as _x000D_ undone.
func (c *cellText) take() string {
	text := string(c.text)
	c.text = c.text[:0]
	return replaceBetween(text, "_x", "_", func(code string) string {
		if r, err := strconv.ParseUint(code, 16, 16); err == nil && len(code) == 4 {
			return string(rune(r))
		}
		return "_x" + code + "_"
	})
}

func (x *xlsxReader) readSharedStrings() error {
	var c cellText
	return x.walk("xl/sharedStrings.xml", xmlHandler{
		start: func(element string, _ xml.StartElement) { c.enter(element, true) },
		text:  c.write,
		end: func(element string) {
			c.enter(element, false)
			if element == "si" {
				x.shared = append(x.shared, c.take())
				x.written += 16 // what even an empty string costs
			}
		},
	})
}

func (x *xlsxReader) readStyles() error {
	// These stand for the built-in formats that change what a number means.
	codes := map[int]string{9: "%", 10: "%", 14: "d", 15: "d", 16: "d", 17: "d", 18: "h", 19: "h", 20: "h", 21: "h", 22: "d"}
	inCellStyles := false
	return x.walk("xl/styles.xml", xmlHandler{
		start: func(element string, e xml.StartElement) {
			switch id := numberAttribute(e, "numFmtId"); {
			case element == "numFmt":
				drop := func(string) string { return "" } // literal text, colours and locales
				codes[id] = strings.ToLower(replaceBetween(replaceBetween(attribute(e, "formatCode"), `"`, `"`, drop), "[", "]", drop))
			case element == "cellXfs":
				inCellStyles = true
			case element == "xf" && inCellStyles && len(x.formats) < math.MaxUint16:
				x.formats = append(x.formats, codes[id][:min(len(codes[id]), 64)])
			}
		},
		end: func(element string) { inCellStyles = inCellStyles && element != "cellXfs" },
	})
}

func (x *xlsxReader) readSheet(name, file string) error {
	var (
		rows                table
		c                   cellText
		cells               []string
		kind                string
		line, column, style int
	)
	err := x.walk(file, xmlHandler{
		start: func(element string, e xml.StartElement) {
			c.enter(element, true)
			switch element {
			case "row":
				line, column, cells = max(line+1, numberAttribute(e, "r")), -1, cells[:0]
			case "c":
				column, kind, style = max(column+1, columnIndex(attribute(e, "r"))), attribute(e, "t"), numberAttribute(e, "s")
			}
		},
		text: c.write,
		end: func(element string) {
			c.enter(element, false)
			switch element {
			case "c":
				cells = putCell(cells, column, x.shown(c.take(), kind, style))
			case "row":
				x.addRow(&rows, line, cells)
			}
		},
	})
	x.addSheet(name, &rows)
	return err
}

// columnIndex turns a reference such as "AB7" into its column, from 0. With none it is -1.
func columnIndex(reference string) int {
	column := 0
	for i := 0; i < min(len(reference), 3) && reference[i] >= 'A' && reference[i] <= 'Z'; i++ {
		column = column*26 + int(reference[i]-'A') + 1
	}
	return column - 1
}

// shown returns a cell's value as a person would type it.
func (x *xlsxReader) shown(value, kind string, style int) string {
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case kind == "s" && err == nil && number >= 0 && number < float64(len(x.shared)):
		return x.shared[int(number)]
	case kind == "s":
		return ""
	case kind == "b" && value == "1":
		return "TRUE"
	case kind == "b" && value == "0":
		return "FALSE"
	case kind != "" && kind != "n", err != nil:
		return value
	}
	format := ""
	if style < len(x.formats) {
		format = x.formats[style]
	}
	const lastDay, secondsInDay = 2958465, 24 * 60 * 60
	if number >= 0 && number <= lastDay && strings.ContainsAny(format, "dyh") {
		moment := time.Unix(x.epoch.Unix()+int64(math.Round(number*secondsInDay)), 0).UTC()
		if strings.ContainsAny(format, "dy") {
			return moment.Format(time.DateOnly)
		}
		return strings.TrimPrefix(moment.Format("15:04"), "0")
	}
	unit := ""
	if strings.Contains(format, "%") {
		number, unit = number*100, "%"
	}
	// Excel shows 15 digits, which hides the error in 0.1 + 0.2.
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64) + unit
}
