package wordfiles

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"
)

// A Phrase is a piece of a message. It keeps the text that it quotes from a file apart from its own words, so that a
// quiz can cover that text.
type Phrase []Part

// A Part is some of the words of a [Phrase].
type Part struct {
	Text string
	// Excerpt says that the text comes from a file. It is shown in quotes.
	Excerpt bool
}

// Phrasef is fmt.Sprintf for a format whose verbs have no flags. An argument that is a Phrase keeps its excerpts.
func Phrasef(format string, args ...any) (p Phrase) {
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%")
		p, format = append(p, Part{Text: before}), after[1:]
		if inner, ok := arg.(Phrase); ok {
			p = append(p, inner...)
		} else {
			p = append(p, Part{Text: fmt.Sprintf("%"+after[:1], arg)})
		}
	}
	return append(p, Part{Text: format})
}

// String writes the phrase on one line, with no control character.
func (p Phrase) String() string {
	var text strings.Builder
	for _, part := range p {
		if part.Excerpt {
			text.WriteString(`"` + part.Text + `"`)
		} else {
			text.WriteString(part.Text)
		}
	}
	return plaintext.Clean(text.String())
}

// Quotes reports whether the phrase has an excerpt.
func (p Phrase) Quotes() bool {
	return slices.ContainsFunc(p, func(part Part) bool { return part.Excerpt })
}

// Covered returns the phrase with some other text in the place of each excerpt.
func (p Phrase) Covered(with string) Phrase {
	p = slices.Clone(p)
	for i := range p {
		if p[i].Excerpt {
			p[i].Text = with
		}
	}
	return p
}

// Excerpt shortens text from a file for a message. It makes a copy, since a slice would keep the whole file in memory.
func Excerpt(text string) Phrase {
	const maxLength = 40
	text = plaintext.Clean(text)
	if utf8.RuneCountInString(text) > maxLength {
		text = string([]rune(text)[:maxLength]) + "..."
	}
	return Phrase{{Text: strings.Clone(text), Excerpt: true}}
}

// ListOf quotes the first of some names for a message.
func ListOf(names []string) Phrase {
	const maxNamed = 30
	var quoted []Phrase
	for _, name := range names[:min(len(names), maxNamed)] {
		quoted = append(quoted, Excerpt(name))
	}
	if len(names) > maxNamed {
		quoted = append(quoted, Phrasef("and more"))
	}
	return WithCommas(quoted)
}

// WithCommas joins some phrases, with a comma between each two.
func WithCommas(items []Phrase) (p Phrase) {
	for i, item := range items {
		if i > 0 {
			p = append(p, Part{Text: ", "})
		}
		p = append(p, item...)
	}
	return p
}
