package cell

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
	"github.com/rivo/uniseg"
)

// narrow measures ambiguous characters as one column, whatever the locale.
var narrow = runewidth.Condition{StrictEmojiNeutral: true}

// cluster is a grapheme cluster, measured.
type cluster struct {
	text    string
	span    int
	fragile bool
}

// next splits off the first grapheme cluster of text. One that must not reach a terminal has a span of 0.
func next(text string) (c cluster, rest string) {
	r, size := utf8.DecodeRuneInString(text)
	if steady(r) {
		if following, _ := utf8.DecodeRuneInString(text[size:]); size == len(text) || steady(following) {
			return cluster{text: text[:size], span: 1}, text[size:]
		}
	}
	text, rest, width, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	switch {
	case !utf8.ValidString(text):
		return cluster{text: "?", span: 1}, rest
	case unicode.IsMark(r):
		// A mark with no base would join whatever stands to its left.
		text, width = "◌"+text, width+1
	case width == 0 || unicode.IsControl(r):
		return cluster{}, rest
	}
	// A terminal that does not know a sequence draws its code points one after another.
	apart := 0
	for _, r := range text {
		apart += narrow.RuneWidth(r)
	}
	if strings.ContainsRune(text, '\ufe0f') {
		apart = max(apart, 2)
	}
	span := max(width, apart)
	if span > maxClusterWidth {
		return cluster{text: "?", span: 1}, rest
	}
	return cluster{text, span, !steady(r) || len(text) > size}, rest
}

// startsPlain reports whether the first cluster of text is one printable ASCII character, which needs no measuring.
func startsPlain(text string) bool {
	return text != "" && text[0] >= ' ' && text[0] < 0x7f && (len(text) == 1 || text[1] < utf8.RuneSelf)
}

const maxClusterWidth = 16

// steady reports whether every terminal draws r one column wide, and r joins no neighbour that is steady too.
func steady(r rune) bool {
	switch {
	case r < 0x7f:
		return r >= ' '
	case r < 0x250: // Latin
		return r > 0xae
	case r >= 0x2500 && r <= 0x259f: // These are boxes and blocks.
		return true
	}
	return r >= 0x391 && r <= 0x3a1 || r >= 0x3a3 && r <= 0x3ce || r >= 0x400 && r <= 0x45f || standIn(r) != ""
}

// Width is the number of columns that a Grid reserves for text.
func Width(text string) int {
	width := 0
	for text != "" {
		if startsPlain(text) {
			width, text = width+1, text[1:]
			continue
		}
		var c cluster
		c, text = next(text)
		width += c.span
	}
	return width
}

// head returns the longest start of text that fits in width.
func head(text string, width int) string {
	for rest := text; rest != ""; {
		c, after := next(rest)
		width -= c.span
		if width < 0 {
			return text[:len(text)-len(rest)]
		}
		rest = after
	}
	return text
}

// Clip shortens text to width columns, with an ellipsis for the end that it cuts off.
func Clip(text string, width int) string {
	switch {
	case head(text, width) == text:
		return text
	case width < 1:
		return ""
	}
	return head(text, width-1) + "…"
}

// ClipStart is like Clip, but keeps the end.
func ClipStart(text string, width int) string {
	excess := Width(text) - width
	switch {
	case excess <= 0:
		return text
	case width < 1:
		return ""
	}
	for excess >= 0 {
		var c cluster
		c, text = next(text)
		excess -= c.span
	}
	return "…" + text
}

// Wrap breaks text into lines of at most width columns, at spaces where it can.
func Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			line := head(paragraph, width)
			if line == paragraph || line == "" {
				lines = append(lines, line)
				break
			}
			if at := strings.LastIndexByte(paragraph[:len(line)+1], ' '); at > 0 {
				line = line[:at]
			} else if at := strings.LastIndexAny(line, `/\`); at > 0 {
				line = line[:at+1] // A path that is too long for a line keeps the name of its file whole.
			}
			lines = append(lines, line)
			paragraph = strings.TrimLeft(paragraph[len(line):], " ")
			if paragraph == "" {
				break
			}
		}
	}
	return lines
}

// Clean makes text safe to print on one line: white space becomes spaces, and other control characters go.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}
