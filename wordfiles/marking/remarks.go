package marking

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	openingBrackets = "([（［"
	closingBrackets = ")]）］"
	placeholders    = "~～〜…"
)

// shortForms returns a text as it is, then without the brackets of its remarks, and then without the remarks. Each
// also comes without its placeholders. In a translation, more counts as a remark than in the answer to a question.
func shortForms(text string, translated bool) []string {
	var unbracketed, bare strings.Builder
	rest := text
	for {
		before, inside, after, found := cutBrackets(rest)
		if !found {
			break
		}
		unbracketed.WriteString(before)
		bare.WriteString(before)
		if bracketed := rest[len(before) : len(rest)-len(after)]; isRemark(text[:len(text)-len(rest)]+before, bracketed, after, translated) {
			unbracketed.WriteString(inside)
		} else {
			unbracketed.WriteString(bracketed)
			bare.WriteString(bracketed)
		}
		rest = after
	}
	short := tidy(bare.String() + rest)
	if short == "" {
		return nil // A remark on its own, such as "(formal)", answers nothing.
	}
	long := tidy(unbracketed.String() + rest)
	return []string{withoutPlaceholders(short), short, withoutPlaceholders(long), long, text}
}

// cutBrackets cuts a text around its first outermost pair of brackets.
func cutBrackets(text string) (before, inside, after string, found bool) {
	start, first, depth := 0, 0, 0
	for i, r := range text {
		switch {
		case strings.ContainsRune(openingBrackets, r):
			if depth == 0 {
				start, first = i, i+utf8.RuneLen(r)
			}
			depth++
		case strings.ContainsRune(closingBrackets, r) && depth == 1:
			return text[:start], text[first:i], text[i+utf8.RuneLen(r):], true
		case strings.ContainsRune(closingBrackets, r):
			depth = max(0, depth-1)
		}
	}
	return text, "", "", false
}

func withoutBrackets(text string) string {
	var bare strings.Builder
	for found := true; found; {
		var before string
		before, _, text, found = cutBrackets(text)
		bare.WriteString(before)
	}
	return strings.TrimSpace(bare.String())
}

// isRemark reports whether some bracketed text may be left out. Brackets that touch a word are part of it, as in
// "cos(x)", unless the script has no spaces or they hold an ending, as in "friend(s)".
func isRemark(before, bracketed, after string, translated bool) bool {
	inside := strings.Trim(bracketed, openingBrackets+closingBrackets)
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	isWide := bracketed[0] >= utf8.RuneSelf
	switch {
	case !strings.ContainsFunc(inside, unicode.IsLetter) && !translated, strings.ContainsAny(before+after, `=+*^<>{}\|`):
		return false
	case !isWide && (touches(last) || touches(next)):
		word := before[strings.LastIndexByte(before, ' ')+1:]
		return translated && len(word) >= 3 && isListed("s es e en in u", inside) && !isListed("sin cos tan log exp", word)
	case translated:
		return !strings.ContainsAny(inside, "=*^") && (!strings.Contains(inside, "+") || !strings.ContainsFunc(inside, isDigit))
	}
	// The answer to a question keeps what may be its point: "sin (x)", "2 (x - 1)" and "iron (III) oxide".
	return utf8.RuneCountInString(inside) > 1 && strings.Trim(inside, "IVX") != "" && !isFormula(inside) && !strings.ContainsFunc(inside, isDigit)
}

// touches reports whether a character beside a bracket makes one word with it.
func touches(r rune) bool {
	isUnspaced := unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai) || r == 'ー'
	return unicode.IsLetter(r) && !isUnspaced || unicode.IsNumber(r) || strings.ContainsRune("()[]_", r)
}

// withoutPlaceholders drops the marks that stand for another word, as in "～について" and "either ... or". A plain tilde
// is one only beside a word of a script without spaces, or before a space, since "cd ~" and "~/bin" need theirs.
func withoutPlaceholders(text string) string {
	if !strings.ContainsFunc(text, unicode.IsLetter) || isFormula(text) {
		return text
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "~"))
	if first == ' ' || unicode.IsLetter(first) && !touches(first) {
		text = strings.ReplaceAll(text, "~", "")
	}
	if strings.ContainsFunc(text, isDigit) || strings.Contains(text, "/...") {
		return tidy(text) // Between numbers, these marks make a range.
	}
	return tidy(strings.NewReplacer("～", "", "〜", "", "…", " ", "...", " ").Replace(text))
}

// tidy closes the gaps that are left where something was taken out.
func tidy(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	return strings.Trim(strings.NewReplacer(" ,", ",", " ;", ";").Replace(text), ",; ")
}
