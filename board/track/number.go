package track

import (
	"strconv"
	"strings"
)

const (
	// fixedOne is 1 in the fixed-point form of amounts, probabilities and fractions of a level.
	fixedOne      = 1_000_000_000
	decimalPlaces = 9

	// maxNumber keeps every count exact in a save, even for a JSON reader that uses floating point.
	maxNumber = 1_000_000_000_000_000
)

// parseWhole reads a whole number. If the text is not one, it returns the remedy instead.
func parseWhole(text string) (n int64, remedy string) {
	sign, digits := cutSign(text)
	if digits == "" || !allDigits(digits) {
		return 0, "write a whole number in plain digits, with no point or separator, such as 3 or 1000"
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || n > maxNumber {
		return 0, "write a number no larger than " + strconv.FormatInt(maxNumber, 10)
	}
	return sign * n, ""
}

// parseDecimal reads a number with a decimal point or comma into fixed point. If the text is not one,
// it returns the remedy instead. Sizes over 2 become 2, as nothing in the language tells them apart.
func parseDecimal(text string) (n int64, remedy string) {
	if strings.HasSuffix(text, "%") {
		return 0, "write a share of 1 rather than a percentage, such as 0.25 for 25%"
	}
	sign, digits := cutSign(text)
	whole, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	if whole+fraction == "" || !allDigits(whole+fraction) {
		return 0, "write a decimal number, such as 0.25"
	}
	for _, digit := range whole {
		n = min(n*10+int64(digit-'0'), 2)
	}
	for i := range decimalPlaces {
		n *= 10
		if i < len(fraction) {
			n += int64(fraction[i] - '0')
		}
	}
	return sign * min(n, 2*fixedOne), ""
}

// cutSign takes the sign off a number. It also knows the minus sign and the dash that word processors put in place of a hyphen.
func cutSign(text string) (sign int64, digits string) {
	for _, minus := range [...]string{"-", "−", "–"} {
		if digits, found := strings.CutPrefix(text, minus); found {
			return -1, digits
		}
	}
	return 1, strings.TrimPrefix(text, "+")
}

func allDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }
