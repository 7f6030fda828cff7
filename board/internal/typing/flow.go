package typing

import (
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/board/internal/rules"
	"typelane/input"
)

// Flow is a session with running text, typed in order.
type Flow struct {
	Session
	// Text lists the entries that have been dealt.
	Text []int `json:"text"`
	// Typed has what was typed for each word that is over, or "" where that was right.
	Typed []string `json:"typed"`
	// Closed tells that Text will not grow, so its last word ends the run.
	Closed bool `json:"closed"`

	progress int
}

// lookahead is more words than any screen shows.
const lookahead = 120

// NewFlow deals this many words, or goes on dealing if that is 0.
func NewFlow(s Session, words int) Flow {
	f := Flow{Session: s}
	if words > 0 {
		f.extend(words)
		f.Closed = true
	}
	f.extend(lookahead)
	return f
}

func (f *Flow) extend(length int) {
	for !f.Closed && len(f.Text) < length {
		entry, ok := f.Deal()
		f.Closed = !ok
		if ok {
			f.Text = append(f.Text, entry)
		}
	}
}

// Resume checks a flow that was read from a save, and gives it its deck.
func (f *Flow) Resume(material string) error {
	if err := f.Session.Resume(material); err != nil {
		return err
	}
	if len(f.Typed) >= len(f.Text) || slices.ContainsFunc(f.Text, func(entry int) bool { return !f.Holds(entry) }) {
		return rules.ErrImpossible
	}
	f.measure()
	return nil
}

// Finished reports whether the last word is over.
func (f *Flow) Finished() bool { return len(f.Typed) == len(f.Text) }

// Tick advances the clock.
func (f *Flow) Tick() { f.tick(true, f.progress) }

// compare returns what was typed and what should have been, folded.
func (f *Flow) compare(word int, typed string) (got, want []rune) {
	card := f.Card(f.Text[word])
	return []rune(fold(typed, f.matchFor(card))), []rune(fold(card.Prompt, f.matchFor(card)))
}

// Progress counts the correct characters so far, with the current word's while it has no mistake.
func (f *Flow) Progress() int { return f.progress }

func (f *Flow) measure() {
	f.progress = f.Meter.Chars
	if !f.Wrong() {
		f.progress = f.Meter.charsWith(utf8.RuneCountInString(string(f.Line)))
	}
}

// Wrong reports whether the line has a mistake.
func (f *Flow) Wrong() bool { return !f.Finished() && !f.begins(f.Line) }

// begins reports whether the current word starts with a text.
func (f *Flow) begins(text input.Line) bool {
	got, want := f.compare(len(f.Typed), string(text))
	return strings.HasPrefix(string(want), string(got))
}

// Do applies a command.
func (f *Flow) Do(c rules.Command) {
	prompt := f.Card(f.Text[len(f.Typed)]).Prompt
	inPhrase := f.Line != "" && strings.Count(string(f.Line), " ") < strings.Count(prompt, " ")
	switch {
	case c.Action == input.Submit, c.Char == ' ' && !inPhrase:
		if f.Line != "" {
			f.submit()
		}
	case c.Char != 0:
		f.press(c.Char)
	default:
		f.edit(c)
	}
	if last := len(f.Text) - 1; f.Closed && len(f.Typed) == last && slices.Equal(f.compare(last, string(f.Line))) {
		f.endWord(true)
	}
	f.measure()
	f.showSpeed(f.progress)
	f.showAccuracy()
}

func (f *Flow) press(r rune) {
	f.Line = f.Line.Insert(string(r))
	got, want := f.compare(len(f.Typed), string(f.Line))
	var wanted rune
	at := len(got) - 1
	if at >= 0 && at < len(want) {
		wanted = want[at]
	}
	f.Meter.key(wanted != 0 && got[at] == wanted, wanted)
}

func (f *Flow) submit() {
	right := slices.Equal(f.compare(len(f.Typed), string(f.Line)))
	if right {
		f.Meter.key(true, ' ')
	} else {
		f.Meter.key(false, 0)
	}
	f.endWord(right)
}

func (f *Flow) endWord(right bool) {
	if right {
		length := utf8.RuneCountInString(string(f.Line))
		f.hit(length, length*f.Multiplier())
		f.Meter.Gap = gapTyped
		f.Typed = append(f.Typed, "")
	} else {
		f.Missed, f.Streak = append(f.Missed, f.Text[len(f.Typed)]), 0
		if f.Drill() {
			f.Text = append(f.Text, f.Text[len(f.Typed)])
		}
		f.Typed = append(f.Typed, string(f.Line))
		f.WrongTries++
	}
	f.Line = ""
	f.extend(len(f.Typed) + lookahead)
}
