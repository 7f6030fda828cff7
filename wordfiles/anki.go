package wordfiles

import (
	"html"
	"strings"
)

// htmlText returns the text that a browser would show for a field of an Anki note.
func htmlText(field string) string {
	if !strings.ContainsAny(field, "<&[") {
		return field
	}
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(field, "<")
		text.WriteString(before)
		if !found {
			break
		}
		end := strings.IndexAny(rest, "<>")
		name := tagName(rest)
		if end < 0 || rest[end] == '<' || name == "" {
			text.WriteByte('<') // as in "a < b"
			field = rest
			continue
		}
		field = rest[end+1:]
		switch name {
		case "style", "script", "rt", "rp": // code, and the readings above kanji
			if rest[0] != '/' {
				if end := strings.Index(field, "</"); end >= 0 {
					field = field[end:]
				}
			}
		case "br", "div", "p", "li", "tr", "td", "th", "hr", "h1", "h2", "h3":
			text.WriteByte(' ')
		}
	}
	// An entity can spell a control character.
	return printable(html.UnescapeString(withoutSounds(text.String())))
}

// tagName returns the name of the tag that starts after a <, or "" if none does.
func tagName(tag string) string {
	if strings.HasPrefix(tag, "!") {
		return "!"
	}
	tag = strings.TrimPrefix(tag, "/")
	end := 0
	for end < len(tag) && (tag[end]|0x20 >= 'a' && tag[end]|0x20 <= 'z' || end > 0 && isDigit(tag[end])) {
		end++
	}
	return strings.ToLower(tag[:end])
}

func withoutSounds(field string) string {
	return replaceBetween(field, "[sound:", "]", func(string) string { return "" })
}

// openCloze turns "{{c1::Paris::city}} is in France" into the prompt
// "[city] is in France" and the answer "Paris". Several gaps are answered in a row.
func openCloze(field string) (prompt, answer string) {
	var hidden []string
	prompt = replaceBetween(field, "{{c", "}}", func(cloze string) string {
		number, rest, found := strings.Cut(cloze, "::")
		if !found || strings.Trim(number, "0123456789,") != "" {
			return "{{c" + cloze + "}}"
		}
		text, hint, found := strings.Cut(rest, "::")
		hidden = append(hidden, text)
		if !found {
			hint = "..."
		}
		return "[" + hint + "]"
	})
	return tidy(prompt), tidy(strings.Join(hidden, " "))
}

// replaceBetween replaces each stretch from open to end by what replace makes of its inside.
func replaceBetween(text, open, end string, replace func(inside string) string) string {
	var result strings.Builder
	for {
		before, rest, opened := strings.Cut(text, open)
		inside, after, ended := strings.Cut(rest, end)
		if !opened || !ended {
			break
		}
		result.WriteString(before)
		result.WriteString(replace(inside))
		text = after
	}
	return result.String() + text
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
