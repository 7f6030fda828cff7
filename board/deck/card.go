package deck

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/wordfiles"
)

// Card is one entry of the deck.
type Card struct {
	Prompt string
	// answers are separated by tabs. A word that is copied has none.
	answers string
	line    string
}

// Key identifies the card to package learn: its prompt, and its first answer if that is hidden.
func (c Card) Key() string {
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

// Review records an answer to the card for package learn.
func (c Card) Review(right bool) learn.Review {
	_, others, _ := strings.Cut(c.answers, "\t")
	return learn.Review{Card: c.Key(), Right: right, Others: others}
}

// Entry returns the card as a wordfile has it.
func (c Card) Entry() wordfiles.Entry {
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

// AsksEmojiName reports whether the prompt is an emoji with a hidden answer. An emoji that starts with a digit or a
// letter is told by its variation selector.
func (c Card) AsksEmojiName() bool {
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

// englishKeystrokes is what Card.keystrokes returns for the average English word.
const englishKeystrokes = 9.5

// keystrokes estimates the work of a card: typing its answer, finding and reading the prompt, and recalling the answer.
func (c Card) keystrokes() int {
	const reading, recalling, maxLength = 4, 8, 60
	keys := min(c.Length(), maxLength) + reading
	if c.Hidden() {
		keys += recalling + utf8.RuneCountInString(c.Prompt)/4
	}
	return keys
}

// Effort is the work of the card, in percent of a common English word.
func (c Card) Effort() int { return c.keystrokes() * 1000 / (englishKeystrokes * 10) }
