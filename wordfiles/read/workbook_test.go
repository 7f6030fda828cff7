package read

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// zipOf makes an archive of names and contents in turn.
func zipOf(t testing.TB, parts ...string) string {
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for part := range slices.Chunk(parts, 2) {
		w, err := archive.Create(part[0])
		if err == nil {
			_, err = io.WriteString(w, part[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

const (
	xlsxStyles  = `<numFmt numFmtId="164" formatCode="dd.mm.yyyy"/><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs><dxf><numFmt numFmtId="164"/></dxf>`
	xlsxStrings = `<sst><si><t>Word</t></si><si><r><t>Mean</t></r><r><t>ing</t></r></si><si><t>猫</t><rPh><t>ネコ</t></rPh></si></sst>`
	xlsxRows    = `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>
<row r="3"><c r="B3" t="s"><v>2</v></c><c r="C3" t="inlineStr"><v>1</v><is><t>a_x000D_cat _xD83D__xDE00_ _x005F_x000D_</t></is></c></row>
<row r="4"><c r="B4" t="str"><f>A1</f><v>sum</v></c><c r="C4"><v>0.30000000000000004</v></c></row>
<row r="5"><c r="B5" s="1"><v>32821</v></c><c r="C5" t="b"><v>1</v></c><c r="D5" t="e"><v>#N/A</v></c></row>
<row r="7"><c r="B7" t="d"><v>1989-11-09T00:00:00Z</v></c><c r="C7" s="2"><v>0.5</v></c><c r="D7"><f>1+1</f></c></row>`
	odsRows = `<table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
<table:table-row table:number-rows-repeated="2"><table:table-cell><office:annotation><text:p>hm</text:p></office:annotation><text:p>ice<text:s/>cream</text:p></table:table-cell>
<table:table-cell table:number-columns-repeated="2"><text:p>Eis</text:p><text:p><text:span>am</text:span> Stiel</text:p></table:table-cell></table:table-row>
<table:table-row><table:table-cell office:value="1000"><text:p>1.000,00 €</text:p><draw:custom-shape><text:p>Test on Friday</text:p></draw:custom-shape></table:table-cell>
<table:table-cell office:value="3.14159"><text:p>3,14</text:p></table:table-cell></table:table-row>`
)

// xlsxFile has the rows in its sheet Pets, and a hidden sheet, an empty one and Food besides.
func xlsxFile(t testing.TB, styles, shared, rows string) string {
	return zipOf(t,
		"xl/workbook.xml", `<sheet name="Old" state="hidden" r:id="b"/><sheet name="Pets" r:id="a"/><sheet name="Empty" r:id="c"/><sheet name="Food" r:id="b"/>`,
		"xl/_rels/workbook.xml.rels", `<R><R Id="a" Target="worksheets/a.xml"/><R Id="b" Target="/xl/B.xml"/></R>`,
		"xl/styles.xml", styles, "xl/sharedStrings.xml", shared, "xl/worksheets/a.xml", rows, `xl\b.xml`, xlsxRow("", "Brot", "bread"))
}

func xlsxRow(attributes string, cells ...string) string {
	return "<row " + attributes + `><c t="str"><v>` + strings.Join(cells, `</v></c><c t="str"><v>`) + "</v></c></row>"
}

func odsFile(t testing.TB, rows string) string {
	return zipOf(t, "content.xml", `<style:style style:name="gone"><style:table-properties table:display="false"/></style:style>
<table:table table:name="Old" table:style-name="gone">`+odsRow("", "old")+`</table:table><table:table table:name="Pets">`+rows+`</table:table>`)
}

func odsRow(attributes string, cells ...string) string {
	return "<table-row " + attributes + "><table-cell><p>" + strings.Join(cells, "</p></table-cell><table-cell><p>") + "</p></table-cell></table-row>"
}

// sketchSheet writes each row as "line:cell|cell", with a plain number after "=" and a "^" for a blank row above.
func sketchSheet(table *wordfiles.Table) string {
	var rows []string
	for row := range table.Rows {
		cells := slices.Clone(row.Cells)
		for column, number := range row.Numbers {
			cells[column] += "=" + number
		}
		rows = append(rows, fmt.Sprintf("%s%d:%s", map[bool]string{true: "^"}[row.AfterBlank], row.Line, strings.Join(cells, "|")))
	}
	return strings.Join(rows, " ")
}

func TestWhatASheetShows(t *testing.T) {
	xlsx := func(rows ...string) string { return xlsxFile(t, xlsxStyles, xlsxStrings, strings.Join(rows, "")) }
	ods := func(rows ...string) string { return odsFile(t, strings.Join(rows, "")) }
	const hiddenNotes = "1: column 2 is hidden, and is left out;2: a hidden row is left out;"
	for about, c := range map[string]struct{ data, want, notes string }{
		"Excel": {
			xlsx(xlsxRows), "^2:|Word|Meaning 3:|猫|a cat 😀 _x000D_ 4:|sum|0.3 5:|09.11.1989|TRUE|#N/A ^7:|1989-11-09|50%=0.5",
			"7: a formula has no stored result; open the workbook in a spreadsheet, and save it again;",
		},
		"OpenDocument": {ods(odsRows), "^4:ice cream|Eis am Stiel|Eis am Stiel 6:1.000,00 €=1000|3,14", ""},
		"merges": {
			xlsx(xlsxRow("", "Title", "covered"), xlsxRow(`r="3"`, "Pets", "Hund"), xlsxRow("", "", "Katze"), xlsxRow("", "", "Brot"),
				`<mergeCell ref="A3:A4"/><mergeCell ref="A1:B2"/>`), "1:Title 3:Pets|Hund 4:Pets|Katze 5:|Brot", "",
		},
		"merges in OpenDocument": {
			ods(`<table-row><table-cell number-rows-spanned="2" number-columns-spanned="2"><p>Pets</p></table-cell><covered-table-cell><p>x</p></covered-table-cell>`,
				`<table-cell><p>Hund</p></table-cell></table-row>`, odsRow("", "", "", "Katze"), odsRow("", "", "", "Brot")), "1:Pets||Hund 2:Pets||Katze 3:||Brot", "",
		},
		"a merge that starts out of sight": {
			xlsx(`<col min="1" max="1" hidden="1"/>`, xlsxRow(`hidden="1"`, "Pets", "", "Hund"), xlsxRow("", "", "", "Katze"), `<mergeCell ref="A1:B2"/>`),
			"2:|Pets|Katze", "1: a hidden row is left out;",
		},
		"hidden": {
			xlsx(`<col min="2" max="2" hidden="true"/><col min="4" max="16384" hidden="1"/>`, xlsxRow("", "a", "b", "c"), xlsxRow(`hidden="1"`, "d"),
				`<row hidden="1"/>`, xlsxRow(`hidden="0"`, "e", "f"), xlsxRow("", "", "g"), xlsxRow("", "h")), "1:a||c 4:e ^6:h", hiddenNotes,
		},
		"hidden in OpenDocument": {
			ods(`<table-column/><table-column visibility="collapse"/><table-column number-columns-repeated="9"/>`, odsRow("", "a", "b", "c"),
				odsRow(`visibility="filter" number-rows-repeated="2"`, "d"), odsRow("", "e", "f")), "1:a||c 4:e", hiddenNotes,
		},
		"the last cell": {xlsx(xlsxRow("", "a"), `<row r="1048576"><c r="B1048576"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row>`), "1:a ^1048576:|1", ""},
		"a huge merge":  {xlsx(xlsxRow("", "a"), xlsxRow(`r="1048576"`, "b"), `<mergeCell ref="A1:XFD1048576"/>`), "1:a 1048576:a", ""},
		"huge repeats": {
			ods(`<table-row number-rows-repeated="99999999999999999999"><table-cell number-columns-repeated="2000000000"><p>a</p></table-cell></table-row>`),
			"1:a" + strings.Repeat("|a", maxWidth-1), "",
		},
	} {
		in := input{text: c.data, opts: wordfiles.Options{Sheet: "Pets"}, notes: &wordfiles.Notes{}}
		table, err := workbook(in)
		if err != nil {
			t.Errorf("%s: %v", about, err)
			continue
		}
		notes := ""
		for _, note := range in.notes.Sorted() {
			notes += fmt.Sprintf("%d: %s;", note.Line, note)
		}
		if got := sketchSheet(table); got != c.want || notes != c.notes || table.Kind != wordfiles.Spreadsheet || table.ReadOnly != "a workbook" {
			t.Errorf("%s:\n got %s %q in %+v\nwant %s %q", about, got, notes, table, c.want, c.notes)
		}
	}
}

func TestChoiceOfSheet(t *testing.T) {
	data, sheets := xlsxFile(t, "", "", xlsxRow("", "Hund", "dog")), []string{"Pets", "Food"}
	for wanted, want := range map[string]string{"": "Pets 1:Hund|dog 1 1", "1": "Pets 1:Hund|dog 0 0", "food": "Food 1:Brot|bread 0 0", "2": "Food 1:Brot|bread 0 0"} {
		notes := &wordfiles.Notes{}
		table, err := workbook(input{text: data, opts: wordfiles.Options{Sheet: wanted}, notes: notes})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%s %s %d %d", table.Sheet, sketchSheet(table), len(notes.Sorted()), len(notes.Doubts)); got != want || !slices.Equal(table.Sheets, sheets) {
			t.Errorf("sheet %q of %q: got %q, want %q (sheet, rows, notes, doubts)", wanted, table.Sheets, got, want)
		}
	}
	table, err := workbook(input{text: data, opts: wordfiles.Options{Sheet: "Old"}})
	if !strings.Contains(fmt.Sprint(err), `there are "Pets", "Food"`) || !slices.Equal(table.Sheets, sheets) {
		t.Errorf("a hidden sheet gave %+v, %v", table, err)
	}
}

func TestArchivesThatAreRefused(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for about, c := range map[string]struct{ data, want string }{
		"a bomb":                {odsFile(t, strings.Repeat(long, 65)), "unpacked"},
		"a string in each cell": {xlsxFile(t, "", "<si><t>"+long+"</t></si>", "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 65)+"</row>"), "unpacked"},
		"a merge over each row": {xlsxFile(t, "", "", xlsxRow("", long)+strings.Repeat(xlsxRow("", "a"), 65)+`<mergeCell ref="A1:A99"/>`), "unpacked"},
		"a repeated cell":       {odsFile(t, `<table-row><table-cell number-columns-repeated="65"><p>`+long+"</p></table-cell></table-row>"), "unpacked"},
		"a tag with no end":     {odsFile(t, "<a "+strings.Repeat(`a="" `, 1<<19)+"/>"), "over 2 MiB"},
		"bad XML":               {odsFile(t, "<<"), "damaged"},
		"half a file":           {odsFile(t, odsRows)[:99], "damaged"},
		"no cells":              {odsFile(t, ""), "no entries"},
		"Anki":                  {zipOf(t, "collection.anki21b", ""), "Notes in Plain Text"},
	} {
		if table, err := workbook(input{text: c.data}); table != nil || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %q", about, err, c.want)
		}
	}
	for _, data := range []string{"", "PK,primary key", zipOf(t, "word/document.xml", "")} {
		if table, err := workbook(input{text: data}); table != nil || err != nil {
			t.Errorf("%q is no workbook, but gave %v, %v", data, table, err)
		}
	}
}

func TestAFileCountsEachTimeItIsUnpacked(t *testing.T) {
	archive, err := OpenArchive(zipOf(t, "a", strings.Repeat("x", 1<<20)))
	opened := -1
	for ; err == nil && opened < 100; opened++ {
		_, err = archive.Open("A")
	}
	if !errors.Is(err, ErrUnpacked) || opened != 64 {
		t.Errorf("%v after %d MiB", err, opened)
	}
}

// FuzzWorkbook changes the XML, since few changes to the archive get past its checksums.
func FuzzWorkbook(f *testing.F) {
	testenv.LimitMinimizing(f)
	f.Add(xlsxStyles, xlsxStrings, xlsxRows+`<col min="1" max="2" hidden="1"/><mergeCell ref="B2:C4"/>`)
	f.Add("", "", odsRows)
	f.Fuzz(func(t *testing.T, styles, shared, rows string) {
		for _, data := range []string{xlsxFile(t, styles, shared, rows), odsFile(t, rows)} {
			table, err := workbook(input{text: data, notes: &wordfiles.Notes{}})
			if err != nil {
				continue
			}
			for row := range table.Rows {
				isDirty := func(cell string) bool { return cell != plaintext.Clean(cell) }
				if n := len(row.Cells); n == 0 || n > maxWidth || row.Cells[n-1] == "" || slices.ContainsFunc(row.Cells, isDirty) {
					t.Errorf("line %d has the cells %q", row.Line, row.Cells)
				}
			}
		}
	})
}

// BenchmarkWorkbook shows that ten times the rows take ten times the time and memory.
func BenchmarkWorkbook(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		var shared, rows, merges, open strings.Builder
		for i := range count {
			fmt.Fprintf(&shared, "<si><t>word %d</t></si>", i)
			fmt.Fprintf(&rows, `<row><c t="s"><v>%d</v></c><c t="s"><v>%[1]d</v></c><c s="2"><v>%[1]d</v></c></row>`, i)
			fmt.Fprintf(&merges, `<mergeCell ref="A%d:A%d"/>`, 2*i+1, 2*i+2)
			open.WriteString(odsRow("", "lesson", fmt.Sprint("word ", i), fmt.Sprint(i)))
		}
		for _, file := range [][2]string{{"xlsx", xlsxFile(b, xlsxStyles, shared.String(), rows.String()+merges.String())}, {"ods", odsFile(b, open.String())}} {
			b.Run(fmt.Sprint(file[0], "/", count), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := workbook(input{text: file[1], notes: &wordfiles.Notes{}}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
