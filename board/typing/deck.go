// Package typing has what the typing modes share: the deck, matching, the meter, and a field of live prompts.
package typing

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/engine/cell"
	"typelane/wordfiles"
)

// deck holds the entries of a game in the form in which they are stored beside its save: a line for each, with the
// prompt and then any hidden answers, separated by tabs.
type deck struct {
	text   string
	starts []uint32 // of each line, and of the end
}

func openDeck(text string) (deck, error) {
	if !strings.HasSuffix(text, "\n") || text[0] == '\n' || strings.Contains(text, "\n\n") {
		return deck{}, errors.New("its deck has an empty entry")
	}
	d := deck{text: text, starts: make([]uint32, 1, strings.Count(text, "\n")+1)}
	for line := range strings.Lines(text) {
		d.starts = append(d.starts, d.starts[len(d.starts)-1]+uint32(len(line)))
	}
	return d, nil
}

func (d deck) size() int { return len(d.starts) - 1 }

func (d deck) line(i int) string { return d.text[d.starts[i]:d.starts[i+1]] }

func (d deck) card(i int) Card { return cardOf(d.line(i)) }

// pick returns a deck of some of the entries, in the given order.
func (d deck) pick(entries []int) deck {
	picked := deck{starts: make([]uint32, 1, len(entries)+1)}
	var text strings.Builder
	for _, i := range entries {
		text.WriteString(d.line(i))
		picked.starts = append(picked.starts, uint32(text.Len()))
	}
	picked.text = text.String()
	return picked
}

// Card is one entry of the deck.
type Card struct {
	Prompt  string
	answers string // separated by tabs; empty for a word that is copied
	line    string
}

func cardOf(line string) Card {
	prompt, answers, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
	return Card{prompt, answers, line}
}

// key is what package learn knows a card of the deck by.
func (c Card) key() string {
	if !c.Hidden() {
		return c.Prompt
	}
	return c.line[:len(c.Prompt)+1+len(c.Answer())]
}

// Hidden reports whether the card is answered with something other than its prompt.
func (c Card) Hidden() bool { return c.answers != "" }

// Answer is the first answer.
func (c Card) Answer() string {
	if !c.Hidden() {
		return c.Prompt
	}
	first, _, _ := strings.Cut(c.answers, "\t")
	return first
}

func (c Card) entry() wordfiles.Entry {
	if !c.Hidden() {
		return wordfiles.Entry{Prompt: c.Prompt, Answers: []string{c.Prompt}}
	}
	return wordfiles.Entry{Prompt: c.Prompt, Answers: strings.Split(c.answers, "\t")}
}

// Framed reports whether the prompt is drawn in brackets. They mark it as a question, and they show the place and
// colour of an emoji, which takes no colour and which some terminals draw as nothing.
func (c Card) Framed() bool {
	first, _ := utf8.DecodeRuneInString(c.Prompt)
	return c.Hidden() || first > 0x2000 && unicode.IsSymbol(first)
}

// picture reports whether the card asks for the name of an emoji. One that starts with a digit or other text
// has a selector that makes it an emoji.
func (c Card) picture() bool {
	first, _ := utf8.DecodeRuneInString(c.Prompt)
	return c.Hidden() && (first > 0x2000 && unicode.Is(unicode.So, first) || strings.ContainsRune(c.Prompt, '\ufe0f'))
}

// Width is the columns that the prompt takes on the board.
func (c Card) Width() int {
	if c.Framed() {
		return cell.Width(c.Prompt) + 2
	}
	return cell.Width(c.Prompt)
}

// Length is the length of the shortest answer, in characters.
func (c Card) Length() int {
	length := utf8.RuneCountInString(c.Answer())
	for rest := c.answers; rest != ""; {
		var answer string
		answer, rest, _ = strings.Cut(rest, "\t")
		length = min(length, utf8.RuneCountInString(answer))
	}
	return length
}

// An English word takes englishKeys, counted as keys does.
const englishKeys = 9.5

// keys is the work that the card is, in keystrokes: its answer, finding and reading the prompt, and recalling the answer.
func (c Card) keys() int {
	const reading, recalling, maxLength = 4, 8, 60
	keys := min(c.Length(), maxLength) + reading
	if c.Hidden() {
		keys += recalling + utf8.RuneCountInString(c.Prompt)/4
	}
	return keys
}

// Effort is the work that the card is, in percent of a common English word.
func (c Card) Effort() int { return c.keys() * 1000 / (englishKeys * 10) }
