package deck

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/wordfiles"
	"typelane/wordfiles/marking"
)

// maxAnswerLength is in characters. Any answer of this length fits in the line.
const maxAnswerLength = input.MaxLine / utf8.UTFMax

// filter admits the entries that can be played, and counts the others by cause.
type filter struct {
	maxWidth int

	tooWide, wrongLength, notASCII int
	firstWide                      string
}

func (f *filter) notes() []string {
	var notes []string
	note := func(count int, why string) {
		if count == 1 {
			notes = append(notes, "1 entry is left out: "+why+".")
		} else if count > 1 {
			notes = append(notes, fmt.Sprintf("%d entries are left out: %s.", count, why))
		}
	}
	note(f.tooWide, "too wide for the board (\""+cell.Clip(f.firstWide, 24)+"\")")
	note(f.wrongLength, "outside the min and max word length")
	note(f.notASCII, "this locale shows only ASCII; set LANG (or LC_ALL) to C.UTF-8")
	return notes
}

func (f *filter) admits(c Card, setup *game.Setup) bool {
	length := c.Length()
	ascii := isASCII(c.Prompt)
	switch {
	case setup.ASCII && !ascii:
		f.notASCII++
	case length > maxAnswerLength, (!ascii || len(c.Prompt) > f.maxWidth-2) && (c.Width() > f.maxWidth || cell.Width(c.Prompt) == 0):
		f.tooWide, f.firstWide = f.tooWide+1, cmp.Or(f.firstWide, c.Prompt)
	case length < setup.MinWordLength, setup.MaxWordLength > 0 && length > setup.MaxWordLength:
		f.wrongLength++
	default:
		return true
	}
	return false
}

// Build makes a deck of the entries that a setup allows and whose prompts fit a width. The notes explain the others.
func Build(entries iter.Seq[wordfiles.Entry], setup *game.Setup, maxWidth int) (d Deck, notes []string, err error) {
	f := filter{maxWidth: maxWidth}
	if setup.Reverse {
		entries = reversed(entries)
	}
	size := 0
	for e := range entries {
		size += len(e.Prompt) + 1
		for _, answer := range hiddenAnswers(e) {
			size += len(answer) + 1
		}
	}
	var text strings.Builder
	text.Grow(size)
	for e := range entries {
		c := cardOf(ShownPrompt(e.Prompt, setup), e)
		if !f.admits(c, setup) {
			continue
		}
		text.WriteString(c.Prompt)
		if c.Hidden() {
			text.WriteByte('\t')
			text.WriteString(c.answers)
		}
		text.WriteByte('\n')
	}
	return f.open(text.String(), setup.Source)
}

// ShownPrompt returns a prompt as a deck has it, which for an ASCII terminal may be with plainer marks.
func ShownPrompt(prompt string, setup *game.Setup) string {
	if setup.ASCII {
		return cmp.Or(asASCII(prompt, false), prompt)
	}
	return prompt
}

// open makes a deck of the lines that were admitted. If there are none, the error says why.
func (f *filter) open(text, source string) (Deck, []string, error) {
	if text == "" {
		return Deck{}, nil, errors.New(strings.Join(append([]string{source + " has nothing to play."}, f.notes()...), " "))
	}
	d, err := Open(text)
	return d, f.notes(), err
}

func cardOf(prompt string, e wordfiles.Entry) Card {
	return Card{Prompt: prompt, answers: strings.Join(hiddenAnswers(e), "\t")}
}

func hiddenAnswers(e wordfiles.Entry) []string {
	if e.Copied() {
		return nil
	}
	return e.Answers
}

// reversed swaps each prompt with its first answer. Entries that then share a prompt become one.
func reversed(entries iter.Seq[wordfiles.Entry]) iter.Seq[wordfiles.Entry] {
	var questions []wordfiles.Entry
	places := map[string]int{}
	for e := range entries {
		if e.Copied() {
			continue
		}
		at, seen := places[e.Answers[0]]
		if !seen {
			at = len(questions)
			places[e.Answers[0]] = at
			questions = append(questions, wordfiles.Entry{Prompt: e.Answers[0]})
		}
		// An imported list spells out the parts of "dog, hound", and none of them answers that prompt.
		parts := marking.Alternatives.Parts("", e.Answers[0])
		others := slices.DeleteFunc(slices.Clone(e.Answers[1:]), func(answer string) bool { return slices.Contains(parts, answer) })
		if (Card{Prompt: e.Prompt, answers: e.Answers[0]}).AsksEmojiName() {
			others = slices.DeleteFunc(others, func(name string) bool { return spelledOutIn(name, e.Answers[0]) })
		}
		questions[at].Answers = append(append(questions[at].Answers, e.Prompt), others...)
	}
	return func(yield func(wordfiles.Entry) bool) {
		for e := range entries {
			if e.Copied() && !yield(e) {
				return
			}
		}
		slices.Values(questions)(yield)
	}
}

// spelledOutIn reports whether every word of a name is in a shortcode, as "fox" is in "fox_face". Such a name could be
// copied from the prompt, so it does not count as an answer.
func spelledOutIn(name, shortcode string) bool {
	words := strings.FieldsFunc(marking.IgnoreAccents.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return !slices.ContainsFunc(words, func(word string) bool { return word != "and" && !strings.Contains(shortcode, word) })
}

// Survey returns how many cards have hidden answers, and the Effort of an average card.
func (d Deck) Survey() (hidden, effort int) {
	keys := 0
	for i := range d.Size() {
		c := d.Card(i)
		keys += c.keystrokes()
		if c.Hidden() {
			hidden++
		}
	}
	return hidden, min(int(100*float64(keys)/float64(d.Size())/englishKeystrokes), MaxEffort)
}

// The bounds of the effort that Survey returns.
const (
	MinEffort = 10
	MaxEffort = 900
)

// Misfit tells why [Build] has left out an entry that the options allow.
func Misfit(e wordfiles.Entry) string {
	switch c := cardOf(e.Prompt, e); {
	case c.Length() > maxAnswerLength:
		return fmt.Sprintf("it takes over %d characters to type", maxAnswerLength)
	case cell.Width(c.Prompt) == 0:
		return "its prompt shows nothing"
	default:
		return fmt.Sprintf("at %d columns, it is too wide for the board", c.Width())
	}
}
