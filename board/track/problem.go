package track

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

// place is a spot in a source. Lines and columns count from 1, and columns count characters.
type place struct{ line, column int }

func (p place) compare(q place) int {
	return cmp.Or(cmp.Compare(p.line, q.line), cmp.Compare(p.column, q.column))
}

// problem is an error or a warning that has not yet been given its file's name.
type problem struct {
	at      place
	message string
}

func problemAt(at place, format string, args ...any) *problem {
	return &problem{at: at, message: fmt.Sprintf(format, args...)}
}

func (p *problem) in(file string) error {
	return fmt.Errorf("%s:%d:%d: %s", file, p.at.line, p.at.column, p.message)
}

// printable drops whatever could move a terminal's cursor or change its state.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsGraphic(r):
			return r
		}
		return -1
	}, text)
}

// quoted shows a piece of the source in a message: shortened, and with invisible characters spelt out.
func quoted(text string) string {
	const maxLength = 48
	if runes := []rune(text); len(runes) > maxLength {
		text = string(runes[:maxLength]) + "..."
	}
	return fmt.Sprintf("%q", text)
}
