package read

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"typelane/wordfiles/plaintext"
)

const (
	// maxFormats and maxFormatLength are no lower than Excel's own limits. Formats past them are ignored, to bound the time.
	maxFormats, maxFormatLength = 500, 255
	// shortDate stands for the built-in dates, which every country sees in its own way.
	shortDate = "yyyy-mm-dd"
)

// builtInCode returns the code of a format that a workbook only gives the number of, or "" for General.
func builtInCode(id int) string {
	switch {
	case id >= 27 && id <= 31, id == 36, id >= 50 && id <= 58: // East Asia has dates and times of its own.
		id = 14
	case id >= 32 && id <= 35:
		id = 21
	}
	return builtInCodes[id]
}

var builtInCodes = map[int]string{
	1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
	14: shortDate, 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
	18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: shortDate + " h:mm",
	37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
	41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-", 43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-",
	45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
}

// A numberFormat is a code of Excel's such as "0.00;(0.00)", cut into its sections. With none, it is General.
type numberFormat []formatSection

// A formatSection is how some numbers are shown: by default the positive ones, the negative ones, and zero.
type formatSection struct {
	tokens []formatToken
	// comparison is the operator of a condition such as [<=100], if there is one, and bound its number.
	comparison string
	bound      float64
	// calendar is set if the section shows a date or a time.
	calendar *calendar
	// numerals, if it is set, writes the digits in another script.
	numerals *strings.Replacer
}

// A formatToken is a symbol in lower case, such as "0" or "yyyy", with its text once that is known. A literal has only text.
type formatToken struct{ symbol, text string }

var (
	formatTokens    = plaintext.LazyRegexp(`(?is)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|上午/下午|e[-+]|y+|m+|d+|h+|s+|e+|g+|a{3,}|.`)
	dateSymbol      = plaintext.LazyRegexp(`^(?:y+|m+|d+|h+|s+|e+|g+|a{3,}|\[(?:h+|m+|s+)\]|am/pm|a/p|上午/下午)$`)
	formatCondition = plaintext.LazyRegexp(`^\[([<>=]+) *([-+.\d]+)\]$`)
)

// formatOf returns the format with a code, or if that is empty, the built-in one with a number.
func formatOf(id int, code string) (format numberFormat) {
	code = cmp.Or(code, builtInCode(id))
	if code == "" || len(code) > maxFormatLength {
		return nil
	}
	words := formatTokens().FindAllString(code, -1)
	for end := slices.Index(words, ";"); end >= 0; end = slices.Index(words, ";") {
		format, words = append(format, sectionOf(words[:end])), words[end+1:]
	}
	if !slices.Contains(words, "@") { // The last section may be for text.
		format = append(format, sectionOf(words))
	}
	return format
}

func sectionOf(words []string) (s formatSection) {
	locale := ""
	for _, word := range words {
		token := formatToken{strings.ToLower(word), word}
		switch condition := formatCondition().FindStringSubmatch(word); {
		case len(word) == 1, dateSymbol().MatchString(token.symbol):
		case word[0] == '"':
			token = formatToken{text: word[1 : len(word)-1]}
		case word[0] == '\\':
			token = formatToken{text: word[1:]}
		case word[0] == '_': // This is a gap as wide as the next character.
			token = formatToken{text: " "}
		case strings.HasPrefix(word, "[$"):
			currency, tag, _ := strings.Cut(word[2:len(word)-1], "-")
			token, locale = formatToken{text: currency}, strings.ToLower(tag)
		case condition != nil:
			s.bound, _ = strconv.ParseFloat(condition[2], 64)
			s.comparison = condition[1]
			continue
		case strings.HasPrefix(token.symbol, "[dbnum"):
			s.numerals = numeralsOf(token.symbol)
			continue
		case word[0] == '[', word[0] == '*': // A colour and the filling of a wide cell have no text.
			continue
		}
		s.tokens = append(s.tokens, token)
	}
	if _, general := cutTokens(s.tokens, "general"); general != nil {
		s.numerals = nil // Such a number is spelt with words for tens and hundreds, and not digit by digit.
	}
	if slices.ContainsFunc(s.tokens, formatToken.isDate) {
		s.calendar = calendarOf(locale)
		markMinutes(s.tokens)
	}
	return s
}

func (t formatToken) isDate() bool { return dateSymbol().MatchString(t.symbol) }

func numeralsOf(symbol string) *strings.Replacer {
	scripts := map[string]string{"[dbnum1]": "〇一二三四五六七八九", "[dbnum2]": "零壹贰叁肆伍陆柒捌玖", "[dbnum3]": "０１２３４５６７８９"}
	var pairs []string
	for digit, numeral := range []rune(scripts[symbol]) {
		pairs = append(pairs, strconv.Itoa(digit), string(numeral))
	}
	return strings.NewReplacer(pairs...)
}

// show returns what a cell shows. A number that the format has no way to show is written plainly.
func (f numberFormat) show(number float64, date1904 bool) string {
	section, signed := f.sectionFor(number)
	if section == nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return plainNumber(number)
	}
	if !signed {
		number = math.Abs(number)
	}
	var text string
	if tokens := slices.Clone(section.tokens); section.calendar != nil {
		text = section.calendar.show(tokens, number, date1904)
	} else {
		text = showDigits(tokens, number)
	}
	if section.numerals != nil {
		text = section.numerals.Replace(text)
	}
	return strings.TrimSpace(text)
}

// sectionFor returns the section that shows a number, if any does. One for negative numbers alone writes its own sign.
func (f numberFormat) sectionFor(number float64) (section *formatSection, signed bool) {
	for i := range f {
		comparison, bound := f[i].comparison, f[i].bound
		switch {
		case comparison != "":
		case i == 0 && len(f) == 2:
			comparison = ">="
		case i == 0 && len(f) > 2:
			comparison = ">"
		case i == 1 && (len(f) > 2 || f[0].comparison == ""):
			comparison = "<"
		default:
			comparison = "<=>"
		}
		if strings.Contains(comparison, [...]string{"<", "=", ">"}[1+cmp.Compare(number, bound)]) {
			return &f[i], bound > 0 || strings.Contains(comparison, ">")
		}
	}
	return nil, false
}

func joinTokens(tokens []formatToken) string {
	var text strings.Builder
	for _, token := range tokens {
		text.WriteString(token.text)
	}
	return text.String()
}
