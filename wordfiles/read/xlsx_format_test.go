package read

import (
	"slices"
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
	{0, 164, `[=1]"yes";"no"`, "no", ""},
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
	{1, 164, `[=1]"yes";"no"`, "yes", ""},
	{-7, 164, `[>100]0.0;[<-5](0.00);0`, "(7.00)", "-7"},
	{-3, 164, `[>100]0.0;[<-5](0.00);0`, "-3", ""},
	{5551234, 164, `[<=9999999]###-####;(###) ###-####`, "555-1234", "5551234"},
	{-2, 164, "0.00;@", "-2.00", "-2"},
	{-1234, 37, "", "(1,234)", "-1234"},
	{-0.004, 2, "", "0.00", ""},
	{-0.004, 164, "?/?", "0/1", ""},
	{0.999, 12, "", "1", ""},
	{3.14159, 13, "", "3 14/99", ""},
	{3, 164, "0.##", "3", ""},
	{3, 164, "0.", "3.", "3"},
	{12.5, 164, ".00", "12.50", "12.5"},
	{2500000, 164, `0.0,,"M"`, "2.5M", "2500000"},
	{9.999, 11, "", "1.00E+01", ""},
	{12345, 48, "", "12.3E+3", ""},
	{1500, 164, "0.0E-0", "1.5E3", ""},
	{7, 164, `"a;b% "0`, "a;b% 7", "7"},
	{7, 164, "0 kg", "7", ""},
	{12, 164, "[DBNum3]0", "１２", ""},
	{12, 164, "[DBNum1]General", "12", ""},
	{2, 164, "dddd", "Monday", ""},
	{3e6, 14, "", "3000000", ""},
	{-0.5, 46, "", "-0.5", ""},
	{0.5, 18, "", "12:00 PM", ""},
	{0.25, 164, "h a/p", "6 a", ""},
	{0.999999, 21, "", "0:00:00", ""},
	{83.456 / 86400, 164, "m:ss.00", "1:23.46", ""},
	{0.05, 164, "[mm]:ss", "72:00", ""},
	{32821, 164, "mmmmm yy", "N 89", ""},
	{32821, 164, "[$-fr-FR]ddd d mmm", "jeu. 9 nov.", ""},
	{32821, 164, "[$-1010C0A]mmmm", "noviembre", ""},
	{32821, 164, "[$-F800]mmmm", "November", ""},
	{32821, 164, `[$-411]ggge"年"m"月"`, "平成1年11月", ""},
	{32821, 164, "[$-404]e/mm/dd", "78/11/09", ""},
	{7, 164, strings.Repeat("0", 256), "7", ""},
}

func TestNumberFormats(t *testing.T) {
	for _, c := range numberFormatCases {
		if got := numberCell(formatOf(c.id, c.code).show(c.value, false), c.value); got != (sheetCell{c.text, c.plain}) {
			t.Errorf("%v in format %d %s: got %q, want %q and %q", c.value, c.id, c.code, got, c.text, c.plain)
		}
	}
}

func TestEveryLocaleHasAllItsNames(t *testing.T) {
	for line := range strings.Lines(localeTable) {
		c := calendarOf(strings.ToLower(strings.Fields(line)[0]))
		lengths := [...]int{len(c.months), len(c.shortMonths), len(c.weekdays), len(c.shortWeekdays), len(c.halfDays)}
		if lengths != [...]int{12, 12, 7, 7, 2} || slices.Contains(c.months, "") || line[0] != '#' && !strings.HasPrefix(line, c.tags[0]) {
			t.Errorf("%q gives %q", line, c)
		}
	}
}

func TestCellPlaces(t *testing.T) {
	for reference, want := range map[string][2]int{
		"A1": {0, 1}, "ab7": {27, 7}, "$B$2": {1, 2}, "XFD1048576": {16383, 1048576},
		"": {-1}, "7": {-1}, "A": {-1}, "A0": {-1}, "XFE1": {-1}, "A1048577": {-1}, strings.Repeat("Z", 99) + "1": {-1},
	} {
		if column, line := cellPlace(reference); [2]int{column, line} != want {
			t.Errorf("%q: got %d and %d, want %v", reference, column, line, want)
		}
	}
}

func TestFormatsPastTheLimitAreIgnored(t *testing.T) {
	styles := strings.Repeat(`<numFmt numFmtId="164" formatCode="000"/>`, maxFormats) + `<numFmt numFmtId="165" formatCode="000"/>`
	table, err := workbook(input{text: zipOf(t, "xl/workbook.xml", `<sheet r:id="a"/>`,
		"xl/_rels/workbook.xml.rels", `<R Id="a" Target="a.xml"/>`, "xl/styles.xml", styles+`<cellXfs><xf numFmtId="164"/><xf numFmtId="165"/>`,
		"xl/a.xml", `<row><c><v>7</v></c><c s="1"><v>8</v></c></row>`)})
	if err != nil || !slices.Equal(slices.Collect(table.Rows)[0].Cells, []string{"007", "8"}) {
		t.Errorf("got %+v, %v", table, err)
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
		if cell := numberCell(formatOf(0, code).show(value, false), value); len(cell.text) > 1<<16 {
			t.Errorf("%v in format %q has %d bytes", value, code, len(cell.text))
		}
	})
}
