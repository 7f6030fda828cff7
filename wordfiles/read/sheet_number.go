package read

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"
)

// plainNumber writes a number as a cell with no format does. Its 15 digits hide the error in 0.1 + 0.2.
func plainNumber(number float64) string {
	text := strconv.FormatFloat(number, 'G', 15, 64)
	if size := math.Abs(number); size >= 1e-9 && size < 1e-4 {
		rounded, _ := strconv.ParseFloat(text, 64)
		return strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	return text
}

// numberCell returns the cell that shows a number as some text. It has the plain number too if the text is exact.
func numberCell(text string, number float64) sheetCell {
	plain := plainNumber(number)
	if text == "" || text == plain || strings.Contains(text, ":") || !strings.ContainsAny(text, "0123456789") {
		return sheetCell{text: text}
	}
	exact := significantDigits(text) == significantDigits(plain)
	if parts := numberPatterns().fraction.FindStringSubmatch(text); parts != nil {
		var whole, numerator, denominator float64
		_, _ = fmt.Sscan(cmp.Or(parts[1], "0")+" "+parts[2]+" "+parts[3], &whole, &numerator, &denominator) // They are digits.
		exact = strconv.FormatFloat((whole*denominator+numerator)/denominator, 'f', -1, 64) == strings.TrimPrefix(plain, "-")
	}
	if !exact {
		return sheetCell{text: text}
	}
	return sheetCell{text, plain}
}

// significantDigits does not depend on a locale's marks, and loses a digit only if the number was rounded.
func significantDigits(text string) string {
	return strings.Trim(numberPatterns().notDigits.ReplaceAllString(text, ""), "0")
}

var numberPatterns = sync.OnceValue(func() (p struct{ fraction, notDigits, literals, noWhole *regexp.Regexp }) {
	p.fraction = regexp.MustCompile(`^\D*(?:(\d+) +)?(\d+)/(\d+)\D*$`)
	p.notDigits = regexp.MustCompile(`E[-+]\d+|\D`)
	p.literals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)
	p.noWhole = regexp.MustCompile(`^(\D*)0 +(\d+/)`)
	return p
})

// A numberFormat is one of Excel's: a code such as "0.00", or else the number of a built-in one.
type numberFormat struct {
	id   int
	code string
}

// A numberFormatter has excelize format numbers, one at a time in the only cell of a workbook of its own.
type numberFormatter struct {
	date1904 bool
	book     *excelize.File
	styles   map[numberFormat]int
}

const (
	// maxFormats and maxFormatLength are above Excel's own limits. Other formats are ignored, since each costs time.
	maxFormats, maxFormatLength = 500, 255
	// shortDate stands for the built-in dates, which every country sees in its own way.
	shortDate = "yyyy-mm-dd"
)

// format returns what a cell shows, and mends what excelize would show in another way than a spreadsheet.
func (f *numberFormatter) format(number float64, format numberFormat) string {
	plain := plainNumber(number)
	format.code = cmp.Or(format.code, map[int]string{14: shortDate, 20: "h:mm", 21: "h:mm:ss", 22: shortDate + " h:mm"}[format.id])
	if format == (numberFormat{}) || strings.EqualFold(format.code, "General") || len(format.code) > maxFormatLength {
		return plain
	}
	symbols := numberPatterns().literals.ReplaceAllString(format.code, "")
	if number < 0 && number > -693594 && !f.date1904 && strings.ContainsAny(symbols, "dyDY") { // Excel has no dates before 1900, but others do.
		return time.Date(1899, time.December, 30+int(math.Floor(number)), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	text, err := f.apply(plain, format)
	if err != nil {
		return plain
	}
	return numberPatterns().noWhole.ReplaceAllString(strings.TrimSpace(text), "$1$2")
}

func (f *numberFormatter) apply(value string, format numberFormat) (text string, err error) {
	const sheet, cell = "Sheet1", "A1"
	if f.book == nil {
		f.book, f.styles = excelize.NewFile(excelize.Options{CultureInfo: excelize.CultureNameEnUS, ShortDatePattern: shortDate}), map[numberFormat]int{}
		err = f.book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &f.date1904})
	}
	if _, known := f.styles[format]; !known && err == nil && len(f.styles) < maxFormats {
		style := excelize.Style{NumFmt: format.id}
		if format.code != "" {
			style = excelize.Style{CustomNumFmt: &format.code}
		}
		f.styles[format], err = f.book.NewStyle(&style)
	}
	err = cmp.Or(err, f.book.SetCellDefault(sheet, cell, value), f.book.SetCellStyle(sheet, cell, cell, f.styles[format]))
	if err != nil {
		return "", err
	}
	return f.book.GetCellValue(sheet, cell)
}
