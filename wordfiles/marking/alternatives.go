package marking

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const separators = ",;、，；"

// alternatives returns the translations in one cell. What cannot be a list of them, such as a date, a formula or a
// sentence with a comma, stays in one piece.
func alternatives(answer string) []string {
	if strings.ContainsAny(withoutBrackets(answer), `=*^<>{}\|`) {
		return nil
	}
	var all []string
	for _, sense := range splitOutsideBrackets(answer, ";；") {
		for _, phrase := range splitAtCommas(sense) {
			all = append(append(all, splitAtSlashes(phrase)...), phrase)
		}
	}
	return all
}

// splitOutsideBrackets splits a text at some marks, but not inside brackets or inside a number such as 1,000.
func splitOutsideBrackets(text, marks string) []string {
	var parts []string
	start, depth := 0, 0
	lastClosing := strings.LastIndexAny(text, closingBrackets)
	for i, r := range text {
		inNumber := i > 0 && i+1 < len(text) && isDigit(rune(text[i-1])) && isDigit(rune(text[i+1]))
		switch {
		case strings.ContainsRune(openingBrackets, r) && i < lastClosing:
			depth++
		case strings.ContainsRune(closingBrackets, r):
			depth = max(0, depth-1)
		case depth == 0 && !inNumber && strings.ContainsRune(marks, r):
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + utf8.RuneLen(r)
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

func splitAtCommas(text string) []string {
	const maxTranslationWords = 6
	parts := splitOutsideBrackets(text, ",、，")
	withDigits := 0
	for _, part := range parts {
		if strings.ContainsFunc(withoutBrackets(part), isDigit) {
			withDigits++
		}
	}
	isProse := isSentence(text) && !isSentence(parts[0]) ||
		slices.ContainsFunc(parts, func(part string) bool { return countWords(part) > maxTranslationWords })
	if isProse || withDigits > 1 {
		return []string{text}
	}
	// A dictionary follows a word with its grammar, as in "Haus, das, -er", and that alone answers nothing.
	first, _ := utf8.DecodeRuneInString(parts[0])
	return append(parts[:1], slices.DeleteFunc(parts[1:], func(part string) bool {
		return strings.HasPrefix(part, "-") && first != '-' || isListed("etc. m. f. n. pl. sg.", part) ||
			unicode.IsUpper(first) && isListed("der die das", part)
	})...)
}

func splitAtSlashes(text string) []string {
	parts := splitOutsideBrackets(text, "/／")
	if len(parts) < 2 || slices.ContainsFunc(parts, isNoWord) || isListed("and/or und/oder y/o et/ou", text) {
		return nil
	}
	last := parts[len(parts)-1]
	switch {
	case isListed("h hr hour s sec second min minute m km cm l ml g kg mol", last) && (last != "s" || len(parts[0]) <= 3):
		return nil // This is a unit, such as km/h.
	case strings.Contains(text, " / ") || strings.Contains(text, "／"):
		return parts
	case strings.ToUpper(text) == text && strings.ToLower(text) != text:
		return nil // This is a name, such as TCP/IP.
	case strings.HasPrefix(last, "-"), len(parts[0]) > 3 && isListed("a as e es in innen n ne o r s", last):
		return parts[:1] // The slash adds an ending, as in "amigo/a".
	}
	firstWord, _, _ := strings.Cut(parts[0], " ")
	unlike := func(part string) bool {
		return countWords(part) != countWords(parts[0]) && !strings.HasPrefix(part, firstWord+" ")
	}
	if !slices.ContainsFunc(parts, unlike) {
		return parts
	}
	return withEachWord(text)
}

// withEachWord reads a slash as a choice of one word: "to go by bus/train" is "to go by bus" or "to go by train".
func withEachWord(text string) []string {
	words := strings.Fields(text)
	at := slices.IndexFunc(words, func(word string) bool { return len(splitOutsideBrackets(word, "/")) > 1 })
	if at < 0 {
		return nil
	}
	var phrases []string
	for _, choice := range splitOutsideBrackets(words[at], "/") {
		words[at] = choice
		phrases = append(phrases, strings.Join(words, " "))
	}
	return phrases
}

// isNoWord reports whether what stands beside a slash is a piece of a formula or a path.
func isNoWord(part string) bool {
	part = withoutBrackets(part)
	return !strings.ContainsFunc(part, unicode.IsLetter) || strings.ContainsFunc(part, isDigit) || strings.ContainsFunc(part, isSuperscript) ||
		isListed("b c d p q t v x z", part)
}

func countWords(text string) int { return len(strings.Fields(withoutBrackets(text))) }
