package wordfiles

import (
	"cmp"
	"html"
	"strings"

	"typelane/wordfiles/plaintext"
)

// recogniseDeck settles whether the rows are Anki's notes, and whether they hold HTML. Older exports don't say.
func (d *document) recogniseDeck(rows []row, declared directives) {
	d.isDeck = d.format == anki
	if declared.html || d.literal || d.converted != "" || !d.isDeck && d.separator != "\t" {
		return
	}
	for _, r := range rows {
		// A card about HTML would have a space or a cell's edge beside its tag.
		before, after, _ := strings.Cut(r.text, "<br>")
		hasBreak := after != "" && before != "" && !strings.ContainsAny(before[len(before)-1:]+after[:1], " \t\"")
		if hasBreak || backOfCard(r.text) != r.text || strings.Contains(r.text, "[sound:") || strings.Contains(r.text, "{{c1::") {
			d.isDeck, d.html = true, true
			d.notes.Advise(r.line, Advice("put #html:false on the first line to keep it"), "read as Anki's notes, without their HTML")
			return
		}
	}
}

// hasNotetype reports whether the name of a note's type holds some words, as Anki spells them.
func (d *document) hasNotetype(r *row, words string) bool {
	return d.notetypeColumn > 0 && strings.Contains(r.cell(d.notetypeColumn-1), words)
}

func (d *document) isImageOcclusion(r *row) bool {
	return strings.Contains(r.text, "::image-occlusion:") || d.hasNotetype(r, "Image Occlusion")
}

// isAddReverse reports whether a field after the back only asks Anki for a reversed card.
func (d *document) isAddReverse(r *row, field string) bool {
	return field == "y" || d.hasNotetype(r, "optional reversed")
}

// backOfCard drops the front that Anki repeats above <hr id=answer>.
func backOfCard(field string) string {
	for rest := field; ; {
		_, after, _ := strings.Cut(rest, "<hr")
		tag, after, found := strings.Cut(after, ">")
		if !found {
			return field
		}
		if strings.Contains(tag, "answer") {
			return strings.TrimSpace(after)
		}
		rest = after
	}
}

// htmlText returns the lines that a browser would show for a field of an Anki note.
func htmlText(field string) string {
	if !strings.Contains(field, "<") && !strings.Contains(field, "&") && !strings.Contains(field, "[") {
		return field
	}
	var text strings.Builder
	text.Grow(len(field))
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
			text.WriteByte('\n')
		}
	}
	lines := make([]string, 0, 4)
	for line := range strings.SplitSeq(withoutSounds(text.String()), "\n") {
		if strings.Contains(line, "&") {
			// The commonest entity by far would cost several copies. Another can spell a control character.
			line = plaintext.Clean(html.UnescapeString(strings.ReplaceAll(line, "&nbsp;", " ")))
		}
		line = plaintext.Tidy(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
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

// openCloze turns "{{c1::Paris::city}} is in France" into the prompt "[city] is in France" and the answer "Paris".
// Several gaps are answered in a row, and a gap inside another is part of it.
func openCloze(field string) (prompt, answer string) {
	var shown, hidden, hint strings.Builder
	depth, inHint := 0, false
	for field != "" {
		size := 1
		switch opening := clozeOpening(field); {
		case opening > 0:
			depth, size = depth+1, opening
		case depth == 0:
			shown.WriteByte(field[0])
		case strings.HasPrefix(field, "}}"):
			if depth == 1 {
				shown.WriteString("[" + cmp.Or(hint.String(), "...") + "]")
				hidden.WriteByte(' ')
			}
			hint.Reset()
			depth, inHint, size = depth-1, false, 2
		case inHint:
			hint.WriteByte(field[0])
		case strings.HasPrefix(field, "::"):
			inHint, size = true, 2
		default:
			hidden.WriteByte(field[0])
		}
		field = field[size:]
	}
	if depth > 0 {
		return "", ""
	}
	return plaintext.Tidy(shown.String()), plaintext.Tidy(hidden.String())
}

// clozeOpening returns the length of the "{{c1::" that text starts with, or 0.
func clozeOpening(text string) int {
	rest, found := strings.CutPrefix(text, "{{c")
	if !found {
		return 0
	}
	rest, found = strings.CutPrefix(strings.TrimLeft(rest, "0123456789,"), "::")
	if !found {
		return 0
	}
	return len(text) - len(rest)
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
	if result.Len() == 0 {
		return text
	}
	return result.String() + text
}
