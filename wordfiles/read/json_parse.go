package read

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tailscale/hujson"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

const (
	jsonSpace = " \t\r\n"
	// The parser recurses once for each level, and each value takes up to 500 bytes on its way to an entry.
	maxJSONDepth  = 64
	maxJSONValues = 3_000_000
)

// ParseJSON parses JSON that may have comments and trailing commas, and that starts on line number firstLine.
// The offsets in the result are those of text. An error is a [wordfiles.Error] with a remedy.
func ParseJSON(text string, firstLine int) (hujson.Value, error) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n") // The parser knows no other line end.
	}
	if err := checkJSONSize(text, firstLine); err != nil {
		return hujson.Value{}, err
	}
	root, err := hujson.Parse(append([]byte(text), '\n')) // A comment on the last line needs its end.
	if err == nil {
		return root, nil
	}
	var line int
	_, _ = fmt.Sscanf(err.Error(), "hujson: line %d", &line) // The library tells the place in no other way.
	line = firstLine + min(max(line-1, 0), plaintext.CountBreaks(strings.TrimRight(text, jsonSpace)))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return root, wordfiles.ErrorAt(line, "the JSON ends too early").With(wordfiles.Advice("close its quotes and brackets"))
	case root.EndOffset > 0:
		return root, wordfiles.ErrorAt(line, "more text follows the end of the JSON").With(wordfiles.Advice("keep one list in a file"))
	}
	// The cause may quote a whole string.
	cause := plaintext.Clean(fmt.Sprintf("%.80v", errors.Unwrap(err)))
	return root, wordfiles.ErrorAt(line, "this is not valid JSON (%s)", cause).With(wordfiles.Advice("correct it, or save it as plain text"))
}

// checkJSONSize refuses a text whose tree would take too much stack or memory, without building the tree.
func checkJSONSize(text string, firstLine int) error {
	depth, values := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '/':
			i += max(commentSize(text[i:])-1, 0)
		case '[', '{':
			depth++
			values++
		case ']', '}':
			depth--
		case ',':
			values++
		case ':':
			values += 2 // A key counts twice, since it may make a row.
		}
		if depth > maxJSONDepth {
			return wordfiles.ErrorAt(firstLine+plaintext.CountBreaks(text[:i]), "the JSON is nested too deeply").
				With(wordfiles.Advice("write it as an array of cards"))
		}
		if values > maxJSONValues {
			return wordfiles.Errorf("the JSON has over %d million values, with each key counted as two", maxJSONValues/1_000_000).
				With(wordfiles.Advice("split it into smaller files, or save it as CSV"))
		}
	}
	return nil
}

// commentSize returns the size of the comment that text starts with, or else 0.
func commentSize(text string) int {
	closing := "\n"
	if strings.HasPrefix(text, "/*") {
		closing = "*/"
	} else if !strings.HasPrefix(text, "//") {
		return 0
	}
	_, rest, _ := strings.Cut(text[2:], closing)
	return len(text) - len(rest)
}
