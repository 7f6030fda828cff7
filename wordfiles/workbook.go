package wordfiles

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"typelane/wordfiles/plaintext"
)

const (
	zipSignature = "PK\x03\x04"
	// maxSheetRows is as many as Excel has.
	maxSheetRows = 1 << 20

	errAnkiPackage constError = `an Anki package cannot be read; in Anki, choose File > Export, then "Notes in Plain Text", and play that file`
	errUnpacked    constError = "the workbook is over 64 MiB when it is unpacked; save the sheet as CSV"
)

// A sheet holds the text of a [table].
type sheet struct{ name, text string }

// A workbook is an .xlsx or .ods file that is being read.
type workbook struct {
	files  map[string]*zip.File
	sheets []sheet // those that are visible and hold something
	// unpacked and written count bytes of XML and of sheets, since a small archive can stand for any amount of either.
	unpacked, written int
}

// readWorkbook reads a sheet of a zip archive: the one in the options, or the first.
func (d *document) readWorkbook(data string) error {
	sheets, err := sheetsOf(data)
	if err != nil {
		return err
	}
	if len(sheets) == 0 {
		return errors.New("no entries; every sheet is empty or hidden")
	}
	reading := &d.list.Reading
	for _, s := range sheets {
		reading.Sheets = append(reading.Sheets, s.name)
	}
	chosen := slices.Index(reading.Sheets, d.opts.Sheet)
	if chosen < 0 {
		chosen = slices.IndexFunc(reading.Sheets, func(name string) bool { return strings.EqualFold(name, d.opts.Sheet) })
	}
	if number, _ := strconv.Atoi(d.opts.Sheet); chosen < 0 && number >= 1 && number <= len(sheets) {
		chosen = number - 1
	}
	switch {
	case chosen < 0 && d.opts.Sheet != "":
		return Errorf("no sheet is called %s; there are %s", Excerpt(d.opts.Sheet), ListOf(reading.Sheets))
	case chosen < 0 && len(sheets) > 1:
		d.notes.Advise(1, Reread("use --sheet for %s", ListOf(reading.Sheets[1:])), "the sheet %s is read", Excerpt(sheets[0].name))
		d.doubt("There are %d sheets, and only %s is played.", len(sheets), Excerpt(sheets[0].name))
	}
	s := sheets[max(chosen, 0)]
	d.opts.Sheet, d.converted = s.name, workbookSheet
	return d.readTable(s.text)
}

func sheetsOf(data string) ([]sheet, error) {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, fmt.Errorf("this spreadsheet or other zip archive is damaged (%w); save it again, or as CSV", err)
	}
	w := workbook{files: map[string]*zip.File{}}
	for _, file := range archive.File {
		w.files[strings.ToLower(file.Name)] = file
	}
	switch {
	case w.files["xl/workbook.xml"] != nil:
		err = w.readXLSX()
	case w.files["content.xml"] != nil:
		err = w.readODS()
	case w.files["collection.anki2"] != nil, w.files["collection.anki21"] != nil, w.files["collection.anki21b"] != nil:
		return nil, errAnkiPackage
	default:
		return nil, refuseBinary(data)
	}
	if errors.Is(err, errUnpacked) {
		return nil, errUnpacked
	}
	if err != nil {
		return nil, fmt.Errorf("the workbook is damaged or has a password (%w); save it again, or as CSV", err)
	}
	return w.sheets, nil
}

// An xmlHandler is told of each element by its name without the prefix, and of text. Any of its functions may be nil.
type xmlHandler struct {
	start func(name string, e xml.StartElement)
	text  func(text []byte)
	end   func(name string)
}

// walk reads an XML file of the archive. One that is missing counts as empty.
func (w *workbook) walk(name string, h xmlHandler) error {
	file := w.files[strings.ToLower(name)]
	if file == nil {
		return nil
	}
	// The zip reader fails on a file that is longer than it claims.
	w.unpacked += int(min(file.UncompressedSize64, MaxFileSize+1))
	if w.unpacked > MaxFileSize {
		return errUnpacked
	}
	r, err := file.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	for decoder := xml.NewDecoder(r); w.written <= MaxFileSize; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if e, ok := token.(xml.StartElement); ok && h.start != nil {
			h.start(e.Name.Local, e)
		} else if text, ok := token.(xml.CharData); ok && h.text != nil {
			h.text(text)
		} else if e, ok := token.(xml.EndElement); ok && h.end != nil {
			h.end(e.Name.Local)
		}
	}
	return errUnpacked
}

// addRow adds to a sheet, unless that would pass the limit, which ends the walk.
func (w *workbook) addRow(t *table, line int, cells []string) {
	line = min(line, maxSheetRows)
	size := 0
	for _, cell := range cells {
		size += len(cell)
	}
	if size == 0 {
		return
	}
	w.written += size + len(cells) + max(0, line-t.lines)
	if w.written <= MaxFileSize {
		t.add(line, cells)
	}
}

func (w *workbook) addSheet(name string, t *table) {
	if text := t.text.String(); strings.TrimSpace(text) != "" {
		name = plaintext.Clean(name)
		if name == "" {
			name = "Sheet" + strconv.Itoa(len(w.sheets)+1)
		}
		w.sheets = append(w.sheets, sheet{name, text})
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// numberAttribute is 0 for one that is missing or out of range.
func numberAttribute(e xml.StartElement, name string) int {
	number, err := strconv.ParseUint(attribute(e, name), 10, 24)
	if err != nil {
		return 0
	}
	return int(number)
}
