package typing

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

// Columns and Rows are the size of the board as the rules see it, which is its size on the smallest screen.
const (
	Columns = 58
	Rows    = 15
)

// maxAnswerLength is in characters. Any answer of this length fits in the line.
const maxAnswerLength = input.MaxLine / utf8.UTFMax

// leftOut counts the entries that cannot be played, by cause.
type leftOut struct {
	// width is the most that a prompt can have. A text keepsAll, since its words have been chosen already.
	width    int
	keepsAll bool

	wide, length, unseen int
	firstWide            string
}

func (l leftOut) notes() []string {
	var notes []string
	note := func(count int, why string) {
		if count == 1 {
			notes = append(notes, "1 entry is left out: "+why+".")
		} else if count > 1 {
			notes = append(notes, fmt.Sprintf("%d entries are left out: %s.", count, why))
		}
	}
	note(l.wide, "too wide for the board (\""+cell.Clip(l.firstWide, 24)+"\")")
	note(l.length, "outside minWordLength and maxWordLength")
	note(l.unseen, "this locale shows only ASCII; set LANG (or LC_ALL) to C.UTF-8")
	return notes
}

func (l *leftOut) admits(c Card, setup *game.Setup) bool {
	length := c.Length()
	ascii := isASCII(c.Prompt)
	switch {
	case l.keepsAll:
		return true
	case setup.ASCII && !ascii:
		l.unseen++
	case length > maxAnswerLength, (!ascii || len(c.Prompt) > l.width-2) && (c.Width() > l.width || cell.Width(c.Prompt) == 0):
		l.wide, l.firstWide = l.wide+1, cmp.Or(l.firstWide, c.Prompt)
	case length < setup.MinWordLength, setup.MaxWordLength > 0 && length > setup.MaxWordLength:
		l.length++
	default:
		return true
	}
	return false
}

// buildDeck packs the entries that can be played, and explains the others.
func buildDeck(entries iter.Seq[wordfiles.Entry], setup *game.Setup, out leftOut) (deck, []string, error) {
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
		c := Card{Prompt: e.Prompt, answers: strings.Join(hiddenAnswers(e), "\t")}
		if setup.ASCII {
			c.Prompt = cmp.Or(asASCII(c.Prompt, false), c.Prompt)
		}
		if !out.admits(c, setup) {
			continue
		}
		text.WriteString(c.Prompt)
		if c.Hidden() {
			text.WriteByte('\t')
			text.WriteString(c.answers)
		}
		text.WriteByte('\n')
	}
	if text.Len() == 0 {
		return deck{}, nil, errors.New(strings.Join(append([]string{setup.Source + " has nothing to play."}, out.notes()...), " "))
	}
	d, err := openDeck(text.String())
	return d, out.notes(), err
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
		if len(hiddenAnswers(e)) == 0 {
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
		if (Card{Prompt: e.Prompt, answers: e.Answers[0]}).picture() {
			others = slices.DeleteFunc(others, func(name string) bool { return readsOff(name, e.Answers[0]) })
		}
		questions[at].Answers = append(append(questions[at].Answers, e.Prompt), others...)
	}
	return func(yield func(wordfiles.Entry) bool) {
		for e := range entries {
			if len(hiddenAnswers(e)) == 0 && !yield(e) {
				return
			}
		}
		slices.Values(questions)(yield)
	}
}

// readsOff reports whether a name is all there in a shortcode, as "fox" is in "fox_face". It would be no answer to it.
func readsOff(name, shortcode string) bool {
	words := strings.FieldsFunc(marking.IgnoreAccents.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return !slices.ContainsFunc(words, func(word string) bool { return word != "and" && !strings.Contains(shortcode, word) })
}

// survey returns how many cards have hidden answers, and the work that an average card is, in percent of a common
// English word.
func (d deck) survey() (hidden, effort int) {
	keys := 0
	for i := range d.size() {
		c := d.card(i)
		keys += c.keys()
		if c.Hidden() {
			hidden++
		}
	}
	return hidden, min(int(100*float64(keys)/float64(d.size())/englishKeys), maxEffort)
}

const (
	minEffort = 10
	maxEffort = 900
)
