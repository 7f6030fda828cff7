package code

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// What stands in a mask for each byte of a string and of a comment, line ends within them included.
const (
	inString  = '"'
	inComment = '\v' // It is white space, so that trimming a line leaves its code.
)

// maxLiteral bounds the search for the end of a one-line literal, which keeps a line of stray quotes linear.
const maxLiteral = 2000

// mask returns text with its strings and comments blotted out, byte for byte.
func (s syntax) mask(text string) string {
	masked := []byte(text)
	lineComments, blockComments := strings.Fields(s.lineComments), strings.Fields(s.blockComments)
	for i := 0; i < len(text); {
		if c := text[i]; inWord(rune(c)) || c <= ' ' {
			i++
			continue
		}
		size, blot := commentSize(text, i, lineComments, blockComments), byte(inComment)
		if size == 0 {
			size, blot = s.literalSize(text[i:], masked[:i]), inString
		}
		for j := range size {
			masked[i+j] = blot
		}
		i += max(size, 1)
	}
	return string(masked)
}

// commentSize measures the comment that starts at an offset, if one does.
func commentSize(text string, at int, lineComments, blockComments []string) int {
	rest := text[at:]
	for i := 0; i < len(blockComments); i += 2 {
		if strings.HasPrefix(rest, blockComments[i]) {
			return sizeThrough(rest, len(blockComments[i]), blockComments[i+1])
		}
	}
	for _, opening := range lineComments {
		// $# and ${#name} are code in a shell.
		if strings.HasPrefix(rest, opening) && (opening != "#" || at == 0 || text[at-1] != '$' && text[at-1] != '{') {
			line, _, _ := strings.Cut(rest, "\n")
			return len(line)
		}
	}
	return 0
}

// sizeThrough measures text up to and including the first end after an offset, or all of it.
func sizeThrough(text string, from int, end string) int {
	if i := strings.Index(text[from:], end); i >= 0 {
		return from + i + len(end)
	}
	return len(text)
}

// literalSize measures the string, character or pattern that text starts with, if it does. Before is the mask so far.
func (s syntax) literalSize(text string, before []byte) int {
	switch c := text[0]; {
	case strings.HasPrefix(text, `"""`), strings.HasPrefix(text, "'''") && !s.primes:
		return escapedSize(text, text[:3], true)
	case c == '#' && s.primes && bytes.HasSuffix(before, []byte("r")) && strings.HasPrefix(text, `#"`):
		return sizeThrough(text, 2, `"#`)
	case c == '"' && s.longStrings:
		return escapedSize(text, `"`, true)
	case c == '\'' && s.primes && !strings.HasPrefix(text, `'\`):
		if _, size := utf8.DecodeRuneInString(text[1:]); strings.HasPrefix(text[1+size:], "'") {
			return size + 2
		}
	case c == '"', c == '\'':
		return escapedSize(text, text[:1], false)
	case c == '`' && s.rawBackticks:
		return sizeThrough(text, 1, "`")
	case c == '`' && s.scripted:
		return templateSize(text)
	case c == '/' && s.scripted && expectsValue(before):
		return patternSize(text)
	}
	return 0
}

// escapedSize measures a string with backslash escapes. A quote that its line leaves open is only an apostrophe.
func escapedSize(text, quote string, spansLines bool) int {
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case strings.HasPrefix(text[i:], quote):
			return i + len(quote)
		case !spansLines && (text[i] == '\n' || i > maxLiteral):
			return 0
		}
	}
	if spansLines {
		return len(text)
	}
	return 0
}

// templateSize measures a template, whose ${parts} may hold more of them.
func templateSize(text string) int {
	open := []byte{'`'}
	for i := 1; i < len(text); i++ {
		inText := open[len(open)-1] == '`'
		switch c := text[i]; {
		case c == '\\':
			i++
		case inText && c == '`', !inText && c == '}':
			open = open[:len(open)-1]
			if len(open) == 0 {
				return i + 1
			}
		case c == '{' && (!inText || text[i-1] == '$' && text[i-2] != '\\'), c == '`':
			open = append(open, c)
		case !inText && (c == '"' || c == '\''):
			i += max(escapedSize(text[i:], text[i:i+1], false)-1, 0)
		}
	}
	return len(text)
}

// expectsValue reports whether a slash after some code starts a pattern, and does not divide.
func expectsValue(before []byte) bool {
	before = bytes.TrimSpace(before)
	last := lastWord(string(before[max(len(before)-len(" return"), 0):]))
	return last == "" || among(last, "( [ { , ; : = ! & | ? + > return typeof case")
}

func patternSize(text string) int {
	inClass := false
	for i := 1; i < min(len(text), maxLiteral) && text[i] != '\n'; i++ {
		switch text[i] {
		case '\\':
			i++
		case '[', ']':
			inClass = text[i] == '['
		case '/':
			if !inClass {
				return i + 1
			}
		}
	}
	return 0
}
