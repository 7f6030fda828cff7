package track

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoteMarks are all alike, because word processors and chat programs swap one for another.
const quoteMarks = `"'“”„‟‘’‚«»`

type tokenKind int

const (
	endOfFile tokenKind = iota
	bareText
	quotedText
	unclosedQuote
)

type token struct {
	kind tokenKind
	// text leaves out the quotes.
	text string
	at   place
}

// scanner cuts a source into tokens, leaving out white space, comments and Markdown fences.
type scanner struct {
	rest string
	at   place
	// lineIsNew tells that no token has been read on this line.
	lineIsNew bool
	// pastHeader tells that a token, or a comment with text, has been read.
	pastHeader bool
	header     string
}

func newScanner(source string) *scanner {
	return &scanner{rest: source, at: place{line: 1, column: 1}, lineIsNew: true}
}

func (s *scanner) next() token {
	s.skipToToken()
	s.lineIsNew, s.pastHeader = false, true
	t := token{at: s.at}
	switch {
	case s.rest == "":
		t.kind = endOfFile
	case isQuote(s.peek()):
		s.step()
		t.kind = unclosedQuote
		t.text = s.takeUntil(func(r rune) bool { return isQuote(r) || isLineEnd(r) })
		if isQuote(s.peek()) {
			s.step()
			t.kind = quotedText
		}
	default:
		t.kind = bareText
		t.text = s.takeUntil(func(r rune) bool { return isBlank(r) || isQuote(r) || r == '#' })
	}
	return t
}

func (s *scanner) skipToToken() {
	for s.rest != "" {
		switch {
		case isBlank(s.peek()):
			s.step()
		case s.peek() == '#':
			s.noteComment(s.takeUntil(isLineEnd))
		case s.lineIsNew && (strings.HasPrefix(s.rest, "```") || strings.HasPrefix(s.rest, "~~~")):
			s.takeUntil(isLineEnd)
		default:
			return
		}
	}
}

func (s *scanner) noteComment(comment string) {
	if s.pastHeader {
		return
	}
	if strings.ContainsRune(comment, '\x1b') {
		// Dropping only the escape character would leave the rest of a colour code as litter.
		comment = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]`).ReplaceAllString(comment, "")
	}
	s.header = strings.Join(strings.Fields(printable(strings.TrimLeft(comment, "#"))), " ")
	s.pastHeader = s.header != ""
}

func (s *scanner) takeUntil(stop func(rune) bool) string {
	start := s.rest
	for s.rest != "" && !stop(s.peek()) {
		s.step()
	}
	return start[:len(start)-len(s.rest)]
}

func (s *scanner) peek() rune {
	r, _ := utf8.DecodeRuneInString(s.rest)
	return r
}

func (s *scanner) step() {
	r, size := utf8.DecodeRuneInString(s.rest)
	s.rest = s.rest[size:]
	switch {
	case r == '\r' && strings.HasPrefix(s.rest, "\n"), isInvisible(r):
		// Neither takes a column in an editor.
	case isLineEnd(r):
		s.at = place{line: s.at.line + 1, column: 1}
		s.lineIsNew = true
	default:
		s.at.column++
	}
}

func isQuote(r rune) bool { return strings.ContainsRune(quoteMarks, r) }

func isLineEnd(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// isInvisible is true of byte order marks, zero-width spaces, direction marks and the end-of-file mark of DOS.
func isInvisible(r rune) bool {
	return r == '\x1a' || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// WithoutComments returns only the tokens of a source, each on the line that it was on.
func WithoutComments(source string) string {
	var text strings.Builder
	line, s := 1, newScanner(source)
	for t := s.next(); t.kind != endOfFile; t = s.next() {
		text.WriteString(strings.Repeat("\n", t.at.line-line))
		line = t.at.line
		switch t.kind {
		case quotedText:
			text.WriteString(`"` + t.text + `" `)
		case unclosedQuote:
			text.WriteString(`"` + t.text)
		default:
			text.WriteString(t.text + " ")
		}
	}
	return text.String()
}
