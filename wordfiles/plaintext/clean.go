package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	escape        = 0x1b
	byteOrderMark = '\ufeff'
)

// Clean makes any text fit for an entry or for the terminal.
func Clean(text string) string {
	return Tidy(StripControls(strings.ToValidUTF8(text, "\ufffd"), nil))
}

// Tidy trims text that has no controls, turns each run of white space into the
// one space that a player would type, and puts it in NFC.
func Tidy(text string) string {
	if isTidy(text) {
		return text
	}
	text = strings.TrimSpace(text)
	afterSpace := false
	for _, r := range text {
		space := (r <= ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r)
		if space && (afterSpace || r != ' ') {
			return norm.NFC.String(strings.Join(strings.Fields(text), " "))
		}
		afterSpace = space
	}
	return norm.NFC.String(text)
}

// isTidy is a quick test that passes nearly all Latin text. It goes by bytes: 0xc2 starts the no-break space, and
// nothing combines before 0xcc.
func isTidy(text string) bool {
	for i := range len(text) {
		c := text[i]
		if c > ' ' && c < 0xc2 {
			continue
		}
		if c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') || c < ' ' || c == 0xc2 || c >= 0xcc {
			return false
		}
	}
	return true
}

// isUnwanted reports whether r could steer the terminal, or is invisible and
// cannot be typed. Joiners and tags stay, since emoji and Persian need them.
func isUnwanted(r rune) bool {
	switch {
	case r < ' ':
		return r < '\t' || r > '\r'
	case r <= 0x9f:
		return r >= 0x7f
	case r >= 0x202a && r <= 0x202e, r >= 0x2066 && r <= 0x2069: // These change the direction of writing.
		return true
	}
	switch r {
	case '\u00ad', '\u061c', '\u200b', '\u200e', '\u200f', '\u2060', byteOrderMark:
		return true
	}
	return false
}

// StripControls removes unwanted characters and whole escape sequences, but no
// white space. It tells removed, if set, the offset of each.
func StripControls(text string, removed func(offset int)) string {
	var kept strings.Builder
	start := 0
	for i := 0; i < len(text); {
		if c := text[i]; c >= ' ' && c < 0x7f || c == '\n' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isUnwanted(r) {
			i += size
			continue
		}
		before := text[start:i]
		switch r {
		case escape:
			size = escapeLength(text[i:])
		case '\b':
			size = len(text[i:]) - len(strings.TrimLeft(text[i:], "\b"))
			before = withoutOverstruck(before, size, text[i+size:])
		}
		if start == 0 {
			kept.Grow(len(text))
		}
		// Files that were joined end to end have a harmless mark at each joint.
		if removed != nil && r != byteOrderMark {
			removed(i)
		}
		kept.WriteString(before)
		i += size
		start = i
	}
	if start == 0 {
		return text
	}
	kept.WriteString(text[start:])
	return kept.String()
}

// withoutOverstruck drops the end of before if the backspaces after it only underline or embolden what follows, as in
// manual pages and fortunes.
func withoutOverstruck(before string, backspaces int, after string) string {
	if rest, underlined := strings.CutSuffix(before, strings.Repeat("_", backspaces)); underlined {
		return rest
	}
	_, size := utf8.DecodeRuneInString(after)
	return strings.TrimSuffix(before, strings.TrimSpace(after[:size]))
}

// escapeLength measures the escape sequence that text starts with. One that is
// never finished counts only as its first bytes, so that no word goes with it.
func escapeLength(text string) int {
	if len(text) < 2 {
		return 1
	}
	skip := func(i int, low, high byte) int {
		for i < len(text) && text[i] >= low && text[i] <= high {
			i++
		}
		return i
	}
	switch text[1] {
	case '[': // These are colours and cursor movements.
		if i := skip(2, ' ', '?'); i < len(text) && text[i] >= '@' && text[i] <= '~' {
			return i + 1
		}
		return 2
	case ']', 'P', '_', '^': // These are window titles, links and other strings.
		i := skip(2, ' ', 0xff)
		if strings.HasPrefix(text[i:], "\a") {
			return i + 1
		}
		if strings.HasPrefix(text[i:], "\x1b\\") {
			return i + 2
		}
		return 2
	case '(', ')': // These choose a character set, as tput does with its reset.
		return min(skip(2, '0', 'B'), 3)
	}
	return 1
}
