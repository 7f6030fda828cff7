package wordfiles

import (
	"path/filepath"
	"strings"

	"typelane/wordfiles/plaintext"
)

// isOwnFormat reports whether b is known to be as typelane, typelerate or typespeed writes it. Such a file means just
// what it says, so nothing is guessed from the look of its entries.
func (d *document) isOwnFormat(b body) bool {
	first, rest := plaintext.CutLine(b.text)
	if d.format != native {
		return len(first) == len("prompt,answers") && strings.HasPrefix(first, "prompt") && strings.HasSuffix(first, "answers")
	}
	if d.isIn("typelerate") || d.isIn("typespeed/words") || first == quote(DefaultTitle(d.name), ",") && !d.opts.NoTitle {
		return true
	}
	// A title in quotes is the mark of an import, unless it is just a program's habit to quote.
	title, isQuoted := leadingQuote(first)
	next, nextIsQuoted := leadingQuote(rest)
	return isQuoted && len(title)+2 == len(first) && (!nextIsQuoted || quote(next, ",") != next)
}

func (d *document) isIn(folder string) bool {
	return strings.HasSuffix("/"+filepath.ToSlash(filepath.Dir(d.name)), "/"+folder)
}

// leadingQuote returns the inside of the quotes that text starts with.
func leadingQuote(text string) (inside string, found bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", false
	}
	return quotedText(text)
}
