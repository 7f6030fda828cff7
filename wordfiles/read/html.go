package read

import (
	"strings"

	"golang.org/x/net/html"

	"typelane/wordfiles/plaintext"
)

// HTMLLines returns the lines of text that a browser would show for some HTML. They are clean, and none is empty.
func HTMLLines(source string) (lines []string) {
	var line strings.Builder
	endLine := func() {
		if text := plaintext.Clean(line.String()); text != "" {
			lines = append(lines, text)
		}
		line.Reset()
	}
	hidden := false
	for tokens := html.NewTokenizer(strings.NewReader(source)); ; {
		kind := tokens.Next()
		switch {
		case kind == html.ErrorToken:
			line.Write(tokens.Raw()) // A tag that is never closed is text, as in "a<b".
			endLine()
			return lines
		case kind == html.TextToken && !hidden:
			line.Write(tokens.Text())
		case kind == html.StartTagToken, kind == html.EndTagToken, kind == html.SelfClosingTagToken:
			name, _ := tokens.TagName()
			switch string(name) {
			case "style", "script", "title", "rt", "rp", "ruby": // The last three hold the readings above kanji.
				hidden = kind == html.StartTagToken && string(name) != "ruby"
			case "br", "hr", "p", "div", "li", "dt", "dd", "tr", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre":
				endLine()
			}
		}
	}
}
