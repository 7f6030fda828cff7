package prose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"
)

// maxHeaderSize is several times the size of Project Gutenberg's longest header, the "small print" of the 1990s.
const maxHeaderSize = 64 << 10

// gutenbergBook returns what lies between Project Gutenberg's header and its footer, if text has either.
func gutenbergBook(text string) (book string, found bool) {
	start, end := 0, len(text)
	for rest := text; rest != ""; {
		offset := len(text) - len(rest)
		var line string
		line, rest = plaintext.CutLine(rest)
		switch key := markerKey(line); {
		case offset < maxHeaderSize && endsHeader(key):
			rest = afterMarker(line, rest)
			start, end = len(text)-len(rest), len(text)
		case end == len(text) && startsFooter(key):
			end = offset
		}
		// An old header can mention the end, so the search goes on for as long as a header may.
		if end < len(text) && (start > 0 || offset >= maxHeaderSize) {
			break
		}
	}
	if start == 0 {
		return text[:end], end < len(text)
	}
	return withoutCredits(text[start:end]), true
}

// markerKey reduces a line that may be a marker to its first letters, in capitals. The markers' stars, spaces and
// case have changed over the years.
func markerKey(line string) string {
	line = strings.TrimLeft(line, " \t")
	if !strings.HasPrefix(line, "*") && !hasPrefixFold(line, "end of ") {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, line[:min(len(line), 80)])
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func endsHeader(key string) bool {
	return strings.HasPrefix(key, "ENDTHESMALLPRINT") || strings.HasPrefix(key, "SMALLPRINTVER") || namesProject(key, "STARTOF")
}

func startsFooter(key string) bool { return namesProject(key, "ENDOF") }

func namesProject(key, opening string) bool {
	rest, found := strings.CutPrefix(key, opening)
	for _, word := range [...]string{"THE", "THIS", "COPYRIGHTED"} {
		rest = strings.TrimPrefix(rest, word)
	}
	return found && strings.HasPrefix(rest, "PROJECTGUTENBERG")
}

// afterMarker skips the second line of a marker whose title is too long for one.
func afterMarker(marker, rest string) string {
	closes := func(line string) bool { return strings.HasSuffix(strings.TrimSpace(line), "*") }
	if next, after := plaintext.CutLine(rest); !closes(marker) && closes(next) {
		return after
	}
	return rest
}

// withoutCredits skips the opening paragraphs that tell who made the file.
func withoutCredits(book string) string {
	const maxCreditSize = 1000
	openings := []string{"produced by", "transcribed from", "transcribed by", "scanned by", "credits:"}
	mentions := []string{"project gutenberg", "etext", "e-text", "this ebook", "proofread"}
	for {
		book = strings.TrimSpace(book)
		rest := book
		for line := book; strings.TrimSpace(line) != "" && len(book)-len(rest) <= maxCreditSize; {
			line, rest = plaintext.CutLine(rest)
		}
		if rest == "" || len(book)-len(rest) > maxCreditSize {
			return book
		}
		paragraph := " " + strings.ToLower(oneLine(book[:len(book)-len(rest)]))
		if !slices.ContainsFunc(openings, func(s string) bool { return strings.HasPrefix(paragraph, " "+s) }) &&
			!slices.ContainsFunc(mentions, func(s string) bool { return strings.Contains(paragraph, " "+s) }) {
			return book
		}
		book = rest
	}
}

// illustrations matches the mark that stands for a picture, with its caption. A caption can hold brackets of its own.
var illustrations = plaintext.LazyRegexp(`\[Illustration\b(?:[^\[\]]|\[[^\[\]]*\])*\]`)

// withoutIllustrations drops the marks for pictures from paragraphs.
func withoutIllustrations(text string) string {
	// A longer match is a mark that was never closed, and a stray bracket further on.
	const maxCaptionSize = 4000
	if !strings.Contains(text, "[Illustration") {
		return text
	}
	text = illustrations().ReplaceAllStringFunc(text, func(mark string) string {
		if len(mark) > maxCaptionSize {
			return mark
		}
		return " "
	})
	var kept strings.Builder
	for paragraph := range strings.Lines(text) {
		if tidy := plaintext.Tidy(paragraph); tidy != "" {
			kept.WriteString(tidy + "\n")
		}
	}
	return strings.TrimSuffix(kept.String(), "\n")
}

// withoutEmphasis drops the pairs of underscores that stand for italics. Those of snake_case and of a blank stay.
func withoutEmphasis(line string) string {
	const maxSpan = 2000
	if !strings.Contains(line, "_") {
		return line
	}
	var plain strings.Builder
	plain.Grow(len(line))
	copied := 0
	for open := strings.IndexByte(line, '_'); ; {
		inner, after, found := strings.Cut(line[open+1:], "_")
		if !found {
			break
		}
		before, _ := utf8.DecodeLastRuneInString(line[:open])
		opens := before != '_' && !unicode.IsLetter(before) && !unicode.IsDigit(before) && open >= copied
		closing := open + 1 + len(inner)
		if opens && inner != "" && len(inner) <= maxSpan && inner == strings.TrimSpace(inner) && !strings.HasPrefix(after, "_") {
			plain.WriteString(line[copied:open])
			plain.WriteString(inner)
			copied = closing + 1
		}
		open = closing
	}
	plain.WriteString(line[copied:])
	return plain.String()
}
