package read

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

const (
	// maxFormats and maxFormatLength are no lower than Excel's own limits. Formats past them are ignored, to bound the time.
	maxFormats, maxFormatLength = 500, 255
	// firstDay and day1904 are the numbers that stand for the first of January in the years 1 and 1904.
	firstDay, day1904 = -693593, 1462
	// shortDate stands for the built-in dates, which every country sees in its own way.
	shortDate = "yyyy-mm-dd"
)

var (
	formatLiterals   = lazyRegexp(`"[^"]*"|[\\_*].|\[[^\]]*\]`)
	dateSymbols      = lazyRegexp(`(?i)d|y|mmm`)
	fixedDecimals    = lazyRegexp(`^[^.:]*\.(0+)(?:[^0#?%Ee,]|$)`)
	improperFraction = lazyRegexp(`^[#0?]+/[\d?]+$`)
	zeroInFraction   = lazyRegexp(`^(\D*)0 +([1-9]\d*/)| +0/\d+`)
)

// A numberFormat is one of Excel's: a code such as "0.00", or else the number of a built-in one.
type numberFormat struct {
	id   int
	code string
}

// withCode spells out the built-in formats that need mending.
func (f numberFormat) withCode() numberFormat {
	if f.id >= 27 && f.id <= 31 || f.id == 36 || f.id >= 50 && f.id <= 58 { // East Asia has dates of its own.
		f.id = 14
	} else if f.id >= 32 && f.id <= 35 {
		f.id = 21
	}
	codes := map[int]string{
		2: "0.00", 4: "#,##0.00", 14: shortDate, 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 20: "h:mm", 21: "h:mm:ss", 22: shortDate + " h:mm",
	}
	return numberFormat{f.id, cmp.Or(f.code, codes[f.id])}
}

// A numberFormatter has excelize format numbers, one at a time in the only cell of a workbook of its own.
type numberFormatter struct {
	date1904 bool
	book     *excelize.File
	styles   map[numberFormat]int
}

// format returns what a cell shows. Each case says what excelize would get wrong.
func (f *numberFormatter) format(number float64, format numberFormat) string {
	plain, code := plainNumber(number), format.code
	if format == (numberFormat{}) || strings.EqualFold(code, "General") || len(code) > maxFormatLength {
		return plain
	}
	symbols, value := formatLiterals().ReplaceAllString(code, ""), plain
	_, decimals, _ := strings.Cut(plain, ".")
	fixed := fixedDecimals().FindStringSubmatch(symbols)
	switch sections := strings.Split(code, ";"); {
	case strings.Contains(code, "[<"), strings.Contains(code, "[>"), strings.Contains(code, "[="): // It ignores conditions.
		return plain
	case number == 0 && len(sections) > 2 && len(sections) == strings.Count(symbols, ";")+1: // It ignores the section for zero.
		code = cmp.Or(strings.ReplaceAll(sections[2], "??", ""), `""`)
	case strings.TrimSpace(symbols) == "General": // It drops a unit, unless the value is text.
		return strings.Replace(f.apply("General", numberFormat{code: strings.Replace(code, "General", "@", 1)}), "General", plain, 1)
	case f.date1904 && dateSymbols().MatchString(symbols): // Its own option would add the four years to durations too.
		value = plainNumber(number + day1904)
	case number < 0 && number >= firstDay && dateSymbols().MatchString(symbols): // It has no date before 1900.
		return time.Date(1899, time.December, 30+int(math.Floor(number)), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	case strings.Contains(symbols, ",##0%"): // It counts the sign as a digit, and writes 1,37%.
		value, code = plainNumber(number*100), strings.ReplaceAll(code, "0%", `0\%`)
	case fixed != nil && len(decimals) == len(fixed[1])+1 && len(plain) < 15 && !strings.Contains(plain, "E"): // It may round a half down.
		value += "1"
	case improperFraction().MatchString(code): // It drops the whole part.
		if numerator, denominator := fractionIn(f.apply(plain, numberFormat{code: "# " + code})); denominator != 0 {
			return fmt.Sprintf("%.f/%.f", math.Copysign(numerator, number), denominator)
		}
		return plain
	}
	text := f.apply(value, numberFormat{format.id, code})
	if code == "" || strings.Contains(symbols, "?/") { // It writes 0 1/2 and 1 0/4.
		return zeroInFraction().ReplaceAllString(text, "$1$2")
	}
	return text
}

// apply returns a value in a format, or as it is if excelize cannot use the format.
func (f *numberFormatter) apply(value string, format numberFormat) string {
	const sheet, cell = "Sheet1", "A1"
	if f.book == nil {
		f.book, f.styles = excelize.NewFile(), map[numberFormat]int{}
	}
	if _, known := f.styles[format]; !known && len(f.styles) < maxFormats {
		style := excelize.Style{NumFmt: format.id}
		if format.code != "" {
			style = excelize.Style{CustomNumFmt: &format.code}
		}
		f.styles[format], _ = f.book.NewStyle(&style) // A format that is refused gets style 0, which is General.
	}
	err := cmp.Or(f.book.SetCellDefault(sheet, cell, value), f.book.SetCellStyle(sheet, cell, cell, f.styles[format]))
	text, readErr := f.book.GetCellValue(sheet, cell)
	if err != nil || readErr != nil {
		return value
	}
	return strings.TrimSpace(text)
}
