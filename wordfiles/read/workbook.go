package read

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// workbook reads one sheet of an .xlsx or .ods file.
func workbook(in input) (*wordfiles.Table, error) {
	archive, err := OpenArchive(in.text)
	if archive == nil {
		return nil, err
	}
	w := workbookReader{archive: archive}
	switch {
	case archive.Has("xl/workbook.xml"):
		err = w.readXLSX()
	case archive.Has("content.xml"):
		err = w.readODS()
	case slices.ContainsFunc([]string{"collection.anki2", "collection.anki21", "collection.anki21b"}, archive.Has):
		return nil, ErrAnkiPackage
	default:
		return nil, nil
	}
	switch {
	case errors.Is(err, ErrUnpacked), w.isFull():
		return nil, fmt.Errorf("%w; save the sheet as CSV", ErrUnpacked)
	case err != nil:
		return nil, fmt.Errorf("the workbook is damaged or has a password (%w); save it again, or as CSV", err)
	case len(w.sheets) == 0:
		return nil, errors.New("no entries; every sheet is empty or hidden")
	}
	return chooseSheet(w.sheets, in)
}

// ErrAnkiPackage tells how to get at the cards of an Anki package.
var ErrAnkiPackage = errors.New(`an Anki package cannot be read; in Anki, choose File > Export, then "Notes in Plain Text", and play that file`)

// chooseSheet returns the sheet that the options give by name or number, or else the first.
func chooseSheet(sheets []shownSheet, in input) (*wordfiles.Table, error) {
	var names []string
	for _, s := range sheets {
		names = append(names, s.name)
	}
	wanted := in.opts.Sheet
	chosen := slices.Index(names, wanted)
	if chosen < 0 {
		chosen = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) })
	}
	if number, _ := strconv.Atoi(wanted); chosen < 0 && number >= 1 && number <= len(names) {
		chosen = number - 1
	}
	switch {
	case chosen < 0 && wanted != "":
		return &wordfiles.Table{Sheets: names}, wordfiles.Errorf("no sheet is called %s; there are %s", wordfiles.Excerpt(wanted), wordfiles.ListOf(names))
	case chosen < 0 && len(names) > 1:
		in.notes.Advise(1, wordfiles.Reread("use --sheet for %s", wordfiles.ListOf(names[1:])), "the sheet %s is read", wordfiles.Excerpt(names[0]))
		in.notes.Doubt("There are %d sheets, and only %s is played.", len(names), wordfiles.Excerpt(names[0]))
	}
	s := sheets[max(chosen, 0)]
	in.notes.Keep(s.notes...)
	table := s.rows.table(wordfiles.Spreadsheet, "a workbook")
	table.Sheets, table.Sheet = names, s.name
	return table, nil
}

// A workbookReader collects the sheets of an archive that show something.
type workbookReader struct {
	archive *Archive
	sheets  []shownSheet
	// size counts the bytes of cells, since repeats, merges and shared strings let a little XML stand for any amount.
	size int
}

// A shownSheet is the rows that a sheet shows, with notes on what it does not.
type shownSheet struct {
	name  string
	rows  rowList
	notes []wordfiles.Note
}

const (
	// emptyCellSize and sharedStringSize are what a cell and a shared string count for, whatever their text.
	emptyCellSize, sharedStringSize = 8, 32
	// maxTokenSize is far above the longest cell. A tag with millions of attributes would fill the memory.
	maxTokenSize = 2 << 20
)

func (w *workbookReader) isFull() bool { return w.size > wordfiles.MaxFileSize }

// addSheet keeps what a sheet shows, if that is anything.
func (w *workbookReader) addSheet(name string, s *sheet) {
	if rows := s.shownRows(); len(rows) > 0 {
		name = cmp.Or(plaintext.Clean(name), "Sheet"+strconv.Itoa(len(w.sheets)+1))
		w.sheets = append(w.sheets, shownSheet{name, rows, s.notes.Sorted()})
	}
}

// walk passes on the tags and the text of an XML file, until the workbook is too large. A file that
// is missing counts as empty.
func (w *workbookReader) walk(file string, start func(xmlTag), text func([]byte), end func(name string)) error {
	if !w.archive.Has(file) {
		return nil
	}
	r, err := w.archive.Open(file)
	if err != nil {
		return err
	}
	defer r.Close()
	limited := &io.LimitedReader{R: r}
	for decoder := xml.NewDecoder(limited); !w.isFull(); {
		limited.N = maxTokenSize
		token, err := decoder.RawToken()
		if limited.N == 0 {
			return errors.New("a tag or a text is over 2 MiB")
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if t, ok := token.(xml.StartElement); ok {
			start(xmlTag{t.Name, t.Attr})
		} else if t, ok := token.(xml.CharData); ok && text != nil {
			text(t)
		} else if t, ok := token.(xml.EndElement); ok && end != nil {
			end(t.Name.Local)
		}
	}
	return ErrUnpacked
}

// An xmlTag starts an element. Its attributes are found by their names without the prefix.
type xmlTag struct {
	xml.Name
	attributes []xml.Attr
}

func (t xmlTag) get(name string) string {
	for _, a := range t.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (t xmlTag) isTrue(name string) bool { return t.get(name) == "1" || t.get(name) == "true" }

// number is 0 for an attribute that is missing, and has a bound that keeps sums from overflowing.
func (t xmlTag) number(name string) int {
	number, _ := strconv.ParseUint(cmp.Or(t.get(name), "0"), 10, 24)
	return int(number)
}
