package marking

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A gist is a folded answer without the punctuation and the notation that the question did not ask for.
type gist struct {
	text string
	// formula tells that the answer is mathematics or code, in which every mark counts.
	formula bool
	// keepsLastMark tells that the answer's last mark belongs to its word, as in "println!".
	keepsLastMark bool
}

const lastMarks = ".!?。؟"

func gistOf(prompt, answer string) gist {
	g := gist{formula: isFormula(answer)}
	isSentence := strings.Contains(answer, " ") || endsIn(prompt, ".!。！") || isQuestion(prompt) && isQuestion(answer) ||
		strings.HasSuffix(answer, ".") || strings.HasSuffix(answer, "。")
	g.keepsLastMark = g.formula || endsIn(answer, lastMarks) && !isSentence
	g.text = g.reduce(answer)
	return g
}

func (g gist) matches(typed string) bool { return g.text != "" && g.reduce(typed) == g.text }

func (g gist) reduce(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' }) {
		return text
	}
	if !g.keepsLastMark {
		text = withoutLastMark(text)
	}
	text = plainNumbers(strings.ReplaceAll(text, "°", ""), !g.formula)
	for _, operator := range [...]string{"+", "-", "*", "/", "=", "<", ">", "^", "|", "<=", ">=", "!=", "==", "->"} {
		text = strings.ReplaceAll(text, " "+operator+" ", operator)
	}
	if g.formula {
		return strings.ReplaceAll(text, ", ", ",")
	}
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || strings.ContainsRune(",;、", r) }), " ")
}

// withoutLastMark leaves a mark that stands alone, as in "git add .", and the "!" of a factorial.
func withoutLastMark(text string) string {
	sentence := strings.TrimRight(text, lastMarks)
	if sentence != text && !strings.Contains(text[len(sentence):], ".") {
		sentence = strings.TrimSuffix(sentence, " ") // French has a space before "!" and "?".
	}
	last, _ := utf8.DecodeLastRuneInString(sentence)
	if unicode.IsLetter(last) || unicode.IsMark(last) || isDigit(last) && text[len(sentence):] != "!" {
		return sentence
	}
	return text
}

// isFormula reports whether a text has an operator, or a bracket that touches what stands before it.
func isFormula(text string) bool {
	var before rune
	for _, r := range text {
		if strings.ContainsRune(`=+*^<>{}\|`, r) || (r == '(' || r == '[') && (before < utf8.RuneSelf && unicode.IsLetter(before) || isDigit(before)) {
			return true
		}
		before = r
	}
	// A point such as (1, 2) or an interval such as [0, 1) is no remark in brackets.
	return strings.IndexAny(text, "([") == 0 && endsIn(text, ")]") && strings.ContainsFunc(text, isDigit)
}

func endsIn(text, marks string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return text != "" && strings.ContainsRune(marks, last)
}
