package code

import "strings"

// line is a line of a file, with its place among the brackets.
type line struct {
	// text is as in the file, and code is its mask, trimmed.
	text, code string
	indent     int
	// depth counts the brackets that are open at the start, lowest is the fewest on the way, and after those at the end.
	depth, lowest, after int
	// within is the innermost open bracket at the start, or 0.
	within byte
	// resumes tells that it starts inside a string or a comment, and unmatched that it closes a bracket that is not open.
	resumes, unmatched bool
}

// linesOf splits a text and its mask.
func linesOf(text, mask string) []line {
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	var open []byte
	offset := 0
	for text := range strings.SplitSeq(text, "\n") {
		l := line{text: text, code: strings.TrimSpace(mask[offset : offset+len(text)]), depth: len(open), lowest: len(open)}
		l.resumes = offset > 0 && mask[offset-1] != '\n'
		if len(open) > 0 {
			l.within = open[len(open)-1]
		}
		for _, c := range []byte(l.code) {
			switch c {
			case '(', '[', '{':
				open = append(open, c)
			case ')', ']', '}':
				if len(open) == 0 || open[len(open)-1] != "([{"[strings.IndexByte(")]}", c)] {
					l.unmatched = true
					continue
				}
				open = open[:len(open)-1]
				l.lowest = min(l.lowest, len(open))
			}
		}
		l.after = len(open)
		lines = append(lines, l)
		offset += len(text) + 1
	}
	tab := tabSize(lines)
	for i, l := range lines {
		margin := l.text[:len(l.text)-len(strings.TrimLeft(l.text, " \t"))]
		lines[i].indent = len(margin) + strings.Count(margin, "\t")*(tab-1)
	}
	return lines
}

// tabSize is 4, but for the old style that indents with spaces and writes every eight of them as a tab. There a tab
// comes inside a block that is already indented.
func tabSize(lines []line) int {
	votes := 0
	for i, l := range lines[1:] {
		switch above := lines[i]; {
		case !strings.HasSuffix(above.code, "{") || !strings.HasPrefix(l.text, "\t") || strings.HasPrefix(above.text, "\t"):
		case strings.HasPrefix(above.text, "    "):
			votes++
		default:
			votes--
		}
	}
	if votes > 0 {
		return 8
	}
	return 4
}
