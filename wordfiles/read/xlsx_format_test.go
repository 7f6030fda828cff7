package read

import (
	"strings"
	"testing"

	"typelane/persist/testenv"
)

var numberFormatCases = []struct {
	value       float64
	id          int
	code        string
	text, plain string
}{
	{1.0 / 3, 0, "", "0.333333333333333", ""},
	{1.0 / 3, 164, "General", "0.333333333333333", ""},
	{6.02e23, 0, "", "6.02E+23", ""},
	{0.00001, 0, "", "0.00001", ""},
	{0.5, 9, "", "50%", "0.5"},
	{1.0 / 3, 9, "", "33%", ""},
	{0.5, 12, "", "1/2", "0.5"},
	{-1.5, 12, "", "-1 1/2", "-1.5"},
	{1.0 / 3, 12, "", "1/3", ""},
	{0.51, 12, "", "1/2", ""},
	{3, 12, "", "3", ""},
	{0, 12, "", "0", ""},
	{1.5, 164, "?/?", "3/2", "1.5"},
	{0.5, 164, "?/?", "1/2", "0.5"},
	{0.5, 164, "# ?/8", "4/8", "0.5"},
	{1, 164, "# ?/4", "1", ""},
	{1.37, 164, "#,##0%", "137%", "1.37"},
	{3.1, 2, "", "3.10", "3.1"},
	{3.14159, 2, "", "3.14", ""},
	{2.5, 1, "", "3", ""},
	{1.005, 2, "", "1.01", ""},
	{1.004, 2, "", "1.00", ""},
	{0, 164, `[=1]"yes";"no"`, "0", ""},
	{0, 164, `0;-0;;@`, "", ""},
	{0, 164, `_(* #,##0.00_);_(* \(#,##0.00\);_(* "-"??_);_(@_)`, "-", ""},
	{2.5, 164, "0.##", "2.5", ""},
	{1000, 3, "", "1,000", "1000"},
	{1001, 164, "0.0,", "1.0", ""},
	{1.6e-19, 11, "", "1.60E-19", "1.6E-19"},
	{1500, 11, "", "1.50E+03", "1500"},
	{7, 164, "000", "007", "7"},
	{4.5, 164, `"$"#,##0.00`, "$4.50", "4.5"},
	{-4.5, 164, `#,##0.00\ [$€-407];[Red]\-#,##0.00\ [$€-407]`, "-4.50 €", "-4.5"},
	{50, 164, `0" km/h"`, "50 km/h", "50"},
	{50, 164, `0\ \k\m\/\h`, "50 km/h", "50"},
	{2.5, 164, `General" kg"`, "2.5 kg", "2.5"},
	{-2.5, 164, `General" °C"`, "-2.5 °C", "-2.5"},
	{5, 49, "", "5", ""},
	{1, 164, `"yes";"yes";"no"`, "yes", ""},
	{0, 164, `"yes";"yes";"no"`, "no", ""},
	{32821, 14, "", "1989-11-09", ""},
	{32821, 31, "", "1989-11-09", ""},
	{1, 14, "", "1900-01-01", ""},
	{-40345, 14, "", "1789-07-14", ""},
	{32821.75, 22, "", "1989-11-09 18:00", ""},
	{32821, 164, `d\ mmmm\ yyyy`, "9 November 1989", ""},
	{32821, 164, `[$-407]dddd`, "Donnerstag", ""},
	{0, 20, "", "0:00", ""},
	{1.5, 164, "[h]:mm", "36:00", ""},
	{7, 164, strings.Repeat("0", 256), "7", ""},
}

func TestNumberFormats(t *testing.T) {
	var formatter numberFormatter
	for _, c := range numberFormatCases {
		if got := numberCell(formatter.format(c.value, numberFormat{c.id, c.code}.withCode()), c.value); got != (sheetCell{c.text, c.plain}) {
			t.Errorf("%v in format %d %s: got %q, want %q and %q", c.value, c.id, c.code, got, c.text, c.plain)
		}
	}
}

func TestDatesFrom1904(t *testing.T) {
	table, err := workbook(input{text: zipOf(t, "xl/workbook.xml", `<workbookPr date1904="1"/><sheet r:id="a"/>`,
		"xl/_rels/workbook.xml.rels", `<R Id="a" Target="a.xml"/>`, "xl/styles.xml", `<cellXfs><xf numFmtId="14"/><xf numFmtId="46"/>`,
		"xl/a.xml", `<row><c><v>366</v></c><c s="1"><v>1.5</v></c></row>`)})
	if err != nil || sketchSheet(table) != "1:1905-01-01|36:00:00" || table.Sheet != "Sheet1" {
		t.Errorf("got %+v, %v", table, err)
	}
}

// FuzzNumberFormat checks that no format makes a short number into a long text, or stops the program.
func FuzzNumberFormat(f *testing.F) {
	testenv.LimitMinimizing(f)
	for _, c := range numberFormatCases {
		f.Add(c.value, c.code)
	}
	f.Fuzz(func(t *testing.T, value float64, code string) {
		if cell := numberCell(new(numberFormatter).format(value, numberFormat{code: code}), value); len(cell.text) > 1<<16 {
			t.Errorf("%v in format %q has %d bytes", value, code, len(cell.text))
		}
	})
}
