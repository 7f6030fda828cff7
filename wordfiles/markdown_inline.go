package wordfiles

import (
	"html"
	"strings"

	"typelane/wordfiles/plaintext"
)

// inlineText takes emphasis, links and tags out of a cell or an item. What is in backticks stays as it is.
func inlineText(text string) string {
	var plain strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "`")
		code, after, closed := strings.Cut(rest, "`")
		if !closed {
			break
		}
		plain.WriteString(before + protect(code))
		text = after
	}
	text = plain.String() + text
	for _, mark := range [...]string{`\*`, `\_`, `\[`, `\<`} {
		text = strings.ReplaceAll(text, mark, protect(mark[1:]))
	}
	for _, mark := range [...]string{"***", "**", "__", "~~", "*"} {
		text = replaceBetween(text, mark, mark, func(inside string) string {
			if inside == "" || inside != strings.TrimSpace(inside) { // as in "2 * 3 * 4"
				return mark + inside + mark
			}
			return inside
		})
	}
	text = replaceBetween(text, "[", ")", func(inside string) string {
		if name, _, isLink := strings.Cut(inside, "]("); isLink {
			return name
		}
		return "[" + inside + ")"
	})
	// An underscore is emphasis only at the edge of a word, unlike those in snake_case_name.
	first, last := strings.IndexByte(text, '_'), strings.LastIndexByte(text, '_')
	isEdge := func(i int) bool { return i < 0 || i == len(text) || strings.IndexByte(" :,", text[i]) >= 0 }
	if strings.Count(text, "_") == 2 && isEdge(first-1) && isEdge(last+1) {
		text = strings.ReplaceAll(text, "_", "")
	}
	if strings.Contains(text, "</") || strings.Contains(text, "<br") {
		return strings.ReplaceAll(htmlText(text), "\n", "; ")
	}
	return plaintext.Clean(html.UnescapeString(text))
}

// protect spells Markdown's marks as entities, which are read last.
func protect(text string) string {
	text = html.EscapeString(text)
	for _, mark := range [...][2]string{{"*", "&#42;"}, {"_", "&#95;"}, {"[", "&#91;"}, {"~", "&#126;"}} {
		text = strings.ReplaceAll(text, mark[0], mark[1])
	}
	return text
}
