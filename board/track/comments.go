package track

import "strings"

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
