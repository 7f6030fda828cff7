package marking

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// plainNumbers writes each number in a text in one way, so that "1,000" is "1000", and ".50" and "0,5" are "0.5".
// In a formula, a comma parts arguments, so commas belong to numbers only if withCommas is set.
func plainNumbers(text string, withCommas bool) string {
	if !strings.ContainsFunc(text, isDigit) {
		return text
	}
	if groups := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\'' }); areThousands(groups) {
		return strings.Join(groups, "")
	}
	inNumber := func(r rune) bool { return isDigit(r) || r == '.' || r == ',' && withCommas }
	var plain strings.Builder
	for text != "" {
		start := strings.IndexFunc(text, inNumber)
		if start < 0 {
			break
		}
		end := len(text) - len(strings.TrimLeftFunc(text[start:], inNumber))
		number := strings.TrimRight(text[start:end], ".,")
		written := number
		// After a letter, the digits are part of a name, such as "v1.10".
		if before, _ := utf8.DecodeLastRuneInString(text[:start]); !unicode.IsLetter(before) {
			written = cmp.Or(plainNumber(number), number)
		}
		plain.WriteString(text[:start] + written + text[start+len(number):end])
		text = text[end:]
	}
	return plain.String() + text
}

// plainNumber returns "" unless some digits and marks are surely one number. A single comma before three digits marks
// thousands, and a single point is a decimal point, since a unit conversion must tell 3,142 from 3.142.
func plainNumber(text string) string {
	for _, mark := range [...]string{",", "."} {
		if groups := strings.Split(text, mark); areThousands(groups) && (mark == "," || len(groups) > 2) {
			return strings.Join(groups, "")
		}
	}
	point := strings.LastIndexAny(text, ".,")
	if point < 0 {
		return text
	}
	whole, fraction := text[:point], text[point+1:]
	thousandsMark := ","
	if text[point] == ',' {
		thousandsMark = "."
	}
	switch groups := strings.Split(whole, thousandsMark); {
	case areThousands(groups):
		whole = strings.Join(groups, "")
	case strings.ContainsAny(whole, ".,"), len(whole) > 1 && whole[0] == '0':
		return "" // This is a date, a version or a code.
	case fraction == "000" && areThousands([]string{whole, fraction}):
		return "" // "1.000" is a thousand in one country and one in another.
	}
	return strings.TrimSuffix(cmp.Or(whole, "0")+"."+strings.TrimRight(fraction, "0"), ".")
}

// areThousands reports whether some texts are the groups of digits of a large number.
func areThousands(groups []string) bool {
	return len(groups) > 1 && len(groups[0]) >= 1 && len(groups[0]) <= 3 && groups[0][0] != '0' &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) &&
		!strings.ContainsFunc(strings.Join(groups, ""), func(r rune) bool { return !isDigit(r) })
}
