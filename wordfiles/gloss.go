package wordfiles

import (
	"strings"
	"unicode/utf8"
)

const (
	openingBrackets = "([（［"
	closingBrackets = ")]）］"
)

// GlossParts returns the other spellings that a gloss accepts: each part between
// commas, semicolons or spaced slashes, with and without its bracketed text. For
// "to meet; (to) visit" they include "to meet", "to visit" and "visit". The cell
// itself is never among them, and most cells have none.
func GlossParts(cell string) []string {
	if !strings.ContainsAny(cell, ",;/、，；"+openingBrackets) {
		return nil
	}
	spellings := []string{cell}
	for _, part := range append(splitGloss(cell), cell) {
		with, without := unbracket(part)
		without = tidy(strings.Trim(without, ",; "))
		if without == "" && part != cell {
			continue // a remark on its own, such as "(formal)", answers nothing
		}
		spellings = append(spellings, tidy(part), tidy(with), without)
	}
	spellings = distinct(spellings)[1:]
	if len(spellings) == 0 {
		return nil
	}
	return spellings
}

// splitGloss splits outside brackets, and not within a number such as 1,000.
func splitGloss(cell string) []string {
	var parts []string
	start, depth := 0, 0
	lastClosing := strings.LastIndexAny(cell, closingBrackets)
	for i, r := range cell {
		inside := i > 0 && i+1 < len(cell)
		switch {
		case strings.ContainsRune(openingBrackets, r) && i < lastClosing:
			depth++
		case strings.ContainsRune(closingBrackets, r):
			depth = max(0, depth-1)
		case depth > 0, r == ',' && inside && isDigit(cell[i-1]) && isDigit(cell[i+1]):
		case strings.ContainsRune(",;、，；", r), r == '/' && inside && cell[i-1] == ' ' && cell[i+1] == ' ':
			parts = append(parts, cell[start:i])
			start = i + utf8.RuneLen(r)
		}
	}
	return append(parts, cell[start:])
}

// unbracket returns text without its brackets, and without their contents too.
// Text whose brackets don't pair up comes back as it is.
func unbracket(text string) (with, without string) {
	var all, outside strings.Builder
	depth := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune(openingBrackets, r):
			depth++
		case strings.ContainsRune(closingBrackets, r):
			depth--
			if depth < 0 {
				return text, text
			}
		default:
			all.WriteRune(r)
			if depth == 0 {
				outside.WriteRune(r)
			}
		}
	}
	if depth > 0 {
		return text, text
	}
	// "fall (season), autumn" would leave a space before its comma.
	return all.String(), strings.ReplaceAll(strings.ReplaceAll(outside.String(), " ,", ","), " ;", ";")
}
