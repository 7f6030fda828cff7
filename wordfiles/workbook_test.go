package wordfiles

import (
	"archive/zip"
	"io"
	"slices"
	"strings"
	"testing"

	"typelane/persist/testenv"
)

// zipped makes an archive of names and contents in turn.
func zipped(t failer, parts ...string) string {
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for part := range slices.Chunk(parts, 2) {
		w, err := archive.Create(part[0])
		if err == nil {
			_, err = io.WriteString(w, part[1])
		}
		if err != nil {
			t.Fatalf("%v", err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatalf("%v", err)
	}
	return data.String()
}

const (
	sharedStrings = `<sst><si><t>Word</t></si><si><r><t>Mean</t></r><r><t>ing</t></r></si><si><t>猫</t><rPh><t>ネコ</t></rPh></si></sst>`
	excelRows     = `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>
<row r="3"><c r="B3" t="s"><v>2</v></c><c r="C3" t="inlineStr"><is><t>a_x000D_cat</t></is></c></row>
<row r="4"><c r="B4" t="str"><f>A1</f><v>sum</v></c><c r="C4"><v>0.30000000000000004</v></c></row>
<row r="5"><c r="B5" s="1"><v>32821</v></c><c r="C5" t="b"><v>1</v></c><c r="D5" t="e"><v>#N/A</v></c></row>
<row r="6"><c r="B6" t="str"><v>half</v></c><c r="C6" s="2"><v>0.5</v></c></row>`
	openRows = `<table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
<table:table-row><table:table-cell><office:annotation><text:p>hm</text:p></office:annotation><text:p>ice<text:s/>cream</text:p></table:table-cell>
<table:table-cell table:number-columns-repeated="2"><text:p>Eis</text:p><text:p><text:span>am</text:span> Stiel</text:p></table:table-cell></table:table-row>`
)

func excelFile(t failer, shared, rows string) string {
	return zipped(t,
		"xl/workbook.xml", `<workbook><sheet name="Old" state="hidden" r:id="b"/><sheet name="Pets" r:id="a"/><sheet name="Empty" r:id="c"/><sheet name="Food" r:id="b"/></workbook>`,
		"xl/_rels/workbook.xml.rels", `<R><R Id="a" Target="worksheets/a.xml"/><R Id="b" Target="/xl/b.xml"/></R>`,
		"xl/styles.xml", `<s><numFmt numFmtId="164" formatCode="dd.mm.yyyy"/><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs></s>`,
		"xl/sharedStrings.xml", shared, "xl/worksheets/a.xml", rows,
		"xl/b.xml", `<row><c t="str"><v>Brot</v></c><c t="str"><v>bread</v></c></row>`)
}

func openFile(t failer, rows string) string {
	return zipped(t, "content.xml", `<table:table table:name="Food">`+rows+`</table:table>`)
}

func TestWorkbooks(t *testing.T) {
	excel := excelFile(t, sharedStrings, excelRows)
	checkReadings(t, []reading{
		{about: "Excel", name: "a.xlsx", text: excel, want: "猫=a cat | sum=0.3 | 1989-11-09=TRUE | half=50%", title: "a", note: "5: error"},
		{about: "a sheet by name", name: "a.xlsx", text: excel, opts: Options{Sheet: "food"}, want: "Brot=bread"},
		{about: "a sheet by number", name: "-", text: excel, opts: Options{Sheet: "2"}, want: "Brot=bread"},
		{about: "OpenDocument", name: "a.ods", text: openFile(t, openRows), want: "ice cream=Eis am Stiel"},
	})
	if r := mustRead(t, "a.xlsx", excel, Options{}).Reading; !slices.Equal(r.Sheets, []string{"Pets", "Food"}) || len(r.Doubts) != 1 {
		t.Errorf("sheets %q, doubts %q", r.Sheets, r.Doubts)
	}
	_, err := Read(strings.NewReader(excel), "a.xlsx", Options{Sheet: "Old"})
	wantError(t, err, `there are "Pets", "Food"`)
}

func TestArchivesThatAreRefused(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for _, c := range []struct{ name, data, want string }{
		{"a.ods", openFile(t, strings.Repeat(long, 65)), "unpacked"},
		{"a.xlsx", excelFile(t, "<si><t>"+long+"</t></si>", "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 65)+"</row>"), "unpacked"},
		{"a.ods", openFile(t, "<<"), "damaged"},
		{"a.ods", openFile(t, ""), "no entries"},
		{"a.docx", zipped(t, "word/document.xml", ""), "binary"},
		{"a.apkg", "", "Notes in Plain Text"},
		{"-", zipped(t, "collection.anki2", ""), "Notes in Plain Text"},
	} {
		_, err := Read(strings.NewReader(c.data), c.name, Options{})
		wantError(t, err, c.want)
	}
}

func TestWhatCannotBeWrittenIsListedImportedAndLeftWhole(t *testing.T) {
	for file, data := range map[string]string{
		"a.xlsx": excelFile(t, "", `<row><c t="str"><v>Pets</v></c></row>`+excelRows), "a.ods": openFile(t, openRows), "a.md": "- x: y\n- z: w\n", "a.json": `{"x": "y"}`,
	} {
		library := newLibrary(t)
		path := writeFile(t, library.Dir, file, data)
		_, err := library.Add(t.Context(), "a", entry("new", "neu"), Options{})
		wantError(t, err, path, "words import")
		_, err = library.Remove(t.Context(), "a", "x", Options{})
		wantError(t, err, path, "words import")
		if _, copied, err := library.Import(path, "b", Options{}); err != nil || copied.Len() != mustLoad(t, Source{Path: path}, Options{}).Len() {
			t.Errorf("importing %s: %v", file, err)
		}
		if renamed, err := library.Rename(t.Context(), "a", "c"); err != nil || readFile(t, renamed.Path) != data {
			t.Errorf("%s has changed, or %v", file, err)
		}
	}
}

// FuzzWorkbook changes the XML, since few changes to the archive get past its checksums.
func FuzzWorkbook(f *testing.F) {
	testenv.LimitMinimizing(f)
	f.Add(sharedStrings, excelRows)
	f.Add("", openRows)
	f.Fuzz(func(t *testing.T, shared, rows string) {
		for _, data := range []string{excelFile(t, shared, rows), openFile(t, rows)} {
			if list, err := Read(strings.NewReader(data), "a", Options{}); err != nil {
				wantError(t, err, "a: ")
			} else {
				checkPromises(t, list)
			}
		}
	})
}
