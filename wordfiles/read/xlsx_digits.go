package read

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// isPlace reports whether the token is the place of a digit.
func (t formatToken) isPlace() bool { return t.symbol == "0" || t.symbol == "#" || t.symbol == "?" }

// padding is what a place shows when the number has no digit for it.
func (t formatToken) padding() string {
	return strings.Replace(strings.Trim(t.symbol, "#"), "?", " ", 1)
}

func placesIn(tokens []formatToken) (places []*formatToken) {
	for i := range tokens {
		if tokens[i].isPlace() {
			places = append(places, &tokens[i])
		}
	}
	return places
}

// cutTokens returns the tokens before the first with one of some symbols, and those from it on.
func cutTokens(tokens []formatToken, symbols ...string) (before, from []formatToken) {
	at := slices.IndexFunc(tokens, func(t formatToken) bool { return slices.Contains(symbols, t.symbol) })
	if at < 0 {
		return tokens, nil
	}
	return tokens[:at], tokens[at:]
}

// showDigits fills a section's tokens in with a number, and returns their text.
func showDigits(tokens []formatToken, number float64) string {
	size, grouped := math.Abs(number), false
	for i, afterPlace := 0, false; i < len(tokens); i++ {
		switch token := &tokens[i]; {
		case token.symbol == "general", token.symbol == "@":
			token.text = plainNumber(size)
		case token.symbol == "%":
			size *= 100
		case token.symbol == "," && afterPlace && i+1 < len(tokens) && tokens[i+1].isPlace():
			token.text, grouped = "", true
		case token.symbol == "," && afterPlace: // A comma after the digits counts in thousands.
			token.text, size = "", size/1000
			continue
		}
		afterPlace = tokens[i].isPlace()
	}
	mantissa, exponent := cutTokens(tokens, "e+", "e-")
	dividend, divisor := cutTokens(tokens, "/")
	switch {
	case math.IsInf(size, 0):
		return plainNumber(number)
	case placesIn(tokens) == nil:
	case exponent != nil:
		fillScientific(mantissa, exponent, size)
	case len(dividend) > 0 && dividend[len(dividend)-1].isPlace() && len(divisor) > 1 && divisor[1].isDigit():
		fillFraction(dividend, divisor, size, grouped)
	default:
		fillDecimal(tokens, size, grouped)
	}
	text := strings.TrimSpace(joinTokens(tokens))
	isNonZero := func(t formatToken) bool { return t.symbol != "" && strings.ContainsAny(t.text, "123456789") }
	if number < 0 && slices.ContainsFunc(tokens, isNonZero) { // What rounds to zero has no sign.
		return "-" + text
	}
	return text
}

// rounded returns the digits before and after the point, without the zeros at either end. It rounds the 15 digits that a
// spreadsheet keeps, so 1.005 goes up, though the nearest float64 is less.
func rounded(size float64, decimals int) (whole, fraction string) {
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(size, 'e', 14, 64))
	whole, fraction, _ = strings.Cut(exact.FloatString(decimals), ".")
	return strings.TrimLeft(whole, "0"), strings.TrimRight(fraction, "0")
}

// fillWhole puts digits in their places from the right. The first place takes all that are left.
func fillWhole(tokens []formatToken, digits string, grouped bool) {
	places := placesIn(tokens)
	if places == nil {
		return
	}
	for _, place := range places {
		place.text = ""
	}
	for power := range max(len(places), len(digits)) {
		place := places[max(len(places)-1-power, 0)]
		digit := place.padding()
		if power < len(digits) {
			digit = digits[len(digits)-1-power:][:1]
		}
		if grouped && power > 0 && power%3 == 0 && strings.TrimSpace(digit) != "" {
			digit += ","
		}
		place.text = digit + place.text
	}
}

func fillDecimal(tokens []formatToken, size float64, grouped bool) {
	before, after := cutTokens(tokens, ".")
	decimals := placesIn(after)
	whole, fraction := rounded(size, len(decimals))
	fillWhole(before, whole, grouped)
	for i, place := range decimals {
		place.text = place.padding()
		if i < len(fraction) {
			place.text = fraction[i:][:1]
		}
	}
	if decimals != nil && decimals[0].text == "" {
		after[0].text = ""
	}
	if placesIn(before) == nil && after != nil {
		after[0].text = whole + after[0].text
	}
}

// fillScientific writes a number with an exponent, which is a multiple of the number of places before the point.
func fillScientific(mantissa, exponent []formatToken, size float64) {
	before, after := cutTokens(mantissa, ".")
	step, power := max(len(placesIn(before)), 1), 0
	if size > 0 {
		power = max(int(math.Floor(math.Log10(size)/float64(step)))*step, -308)
	}
	if whole, _ := rounded(size/math.Pow10(power), len(placesIn(after))); len(whole) > step {
		power += step // 9.99 has become 10.0.
	}
	fillDecimal(mantissa, size/math.Pow10(power), false)
	if power < 0 {
		exponent[0].text = exponent[0].text[:1] + "-"
	} else {
		exponent[0].text = strings.TrimSuffix(exponent[0].text, "-")
	}
	fillWhole(exponent, strconv.Itoa(max(power, -power)), false)
}

// isDigit reports whether the token is a place or a digit, as in the denominators of "?/??" and "?/16".
func (t formatToken) isDigit() bool {
	return t.isPlace() || len(t.symbol) == 1 && t.symbol >= "1" && t.symbol <= "9"
}

// fillFraction writes a number as a fraction, after its whole part if that has places. The divisor starts at the slash.
func fillFraction(dividend, divisor []formatToken, size float64, grouped bool) {
	start, end := len(dividend), 1
	for start > 0 && dividend[start-1].isPlace() {
		start--
	}
	for end < len(divisor) && divisor[end].isDigit() {
		end++
	}
	whole, part := math.Modf(size)
	denominator, _ := strconv.ParseFloat(joinTokens(divisor[1:end]), 64)
	if denominator == 0 {
		denominator = bestDenominator(part, math.Pow10(min(end-1, 9)))
	}
	numerator, mixed := math.Round(part*denominator), placesIn(dividend[:start]) != nil
	switch {
	case !mixed:
		numerator += whole * denominator
	case numerator == denominator:
		whole, numerator = whole+1, 0
	}
	digits := func(number float64) string { return strconv.FormatFloat(number, 'f', 0, 64) }
	clear(divisor[1:end])
	if mixed && numerator == 0 {
		clear(dividend[start:])
		clear(divisor[:1])
		fillWhole(dividend, digits(whole), grouped)
		return
	}
	fillWhole(dividend[:start], strings.TrimLeft(digits(whole), "0"), grouped)
	fillWhole(dividend[start:], digits(numerator), false)
	divisor[1].text = digits(denominator)
}

// bestDenominator returns that of the nearest fraction to a number from 0 to 1, among those with a denominator under a
// limit. It follows the number's continued fraction.
func bestDenominator(part, limit float64) float64 {
	miss := func(denominator float64) float64 { return math.Abs(part - math.Round(part*denominator)/denominator) }
	previous, denominator := 0.0, 1.0
	for rest := part; rest > 0; {
		term, next := math.Modf(1 / rest)
		if most := math.Floor((limit - 1 - previous) / denominator); term > most {
			if last := most*denominator + previous; miss(last) < miss(denominator) {
				return last
			}
			break
		}
		previous, denominator, rest = denominator, term*denominator+previous, next
	}
	return denominator
}
