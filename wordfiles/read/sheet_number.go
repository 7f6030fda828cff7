package read

import (
	"math"
	"strconv"
	"strings"

	"typelane/wordfiles/plaintext"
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
	if numerator, denominator := fractionIn(text); denominator != 0 {
		exact = strconv.FormatFloat(numerator/denominator, 'f', -1, 64) == strings.TrimPrefix(plain, "-")
	}
	if !exact {
		return sheetCell{text: text}
	}
	return sheetCell{text, plain}
}

// fractionIn returns 3 and 2 for "1 1/2", and zeros for a text that is no fraction.
func fractionIn(text string) (numerator, denominator float64) {
	var numbers [3]float64
	if parts := fractionPattern().FindStringSubmatch(text); parts != nil {
		for i := range numbers {
			numbers[i], _ = strconv.ParseFloat(parts[i+1], 64)
		}
	}
	return numbers[0]*numbers[2] + numbers[1], numbers[2]
}

// significantDigits does not depend on a locale's marks, and loses a digit only if the number was rounded.
func significantDigits(text string) string {
	return strings.Trim(notDigits().ReplaceAllString(text, ""), "0")
}

var fractionPattern, notDigits = plaintext.LazyRegexp(`^\D*(?:(\d+) +)?(\d+)/(\d+)\D*$`), plaintext.LazyRegexp(`E[-+]\d+|\D`)
