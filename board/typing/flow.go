package typing

import (
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/input"
	"typelane/wordfiles/marking"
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
	// Joints has what follows an entry where that is not one space, as in deck.Text.
	Joints map[int]string `json:"joints,omitempty"`
	// Code tells that the text is in lines, each of which Enter ends.
	Code bool `json:"-"`
	// StopOnError holds the cursor at a wrong key, and Stuck then tells that the last key was wrong.
	StopOnError bool `json:"stopOnError,omitempty"`
	Stuck       bool `json:"stuck,omitempty"`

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
		return game.ErrImpossible
	}
	for _, joint := range f.Joints {
		if !deck.ValidJoint(joint) {
			return game.ErrImpossible
		}
	}
	f.measure()
	return nil
}

// Finished reports whether the last word is over.
func (f *Flow) Finished() bool { return len(f.Typed) == len(f.Text) }

// Joint returns what lies between a word and the next.
func (f *Flow) Joint(word int) string {
	if joint, ok := f.Joints[f.Text[word]]; ok {
		return joint
	}
	return " "
}

// Tick advances the clock.
func (f *Flow) Tick() { f.tick(true, f.progress) }

// compare returns what was typed and what should have been, folded.
func (f *Flow) compare(word int, typed string) (got, want []rune) {
	match := f.matchOf(word, typed)
	typed, _ = f.transcribed(word, typed)
	return []rune(match.Fold(typed)), []rune(match.Fold(f.Card(f.Text[word]).Prompt))
}

// transcribed returns romaji or numbered pinyin in the letters of their word, and reports whether a text was either.
func (f *Flow) transcribed(word int, typed string) (string, bool) {
	prompt := f.Card(f.Text[word]).Prompt
	if utf8.RuneCountInString(prompt) == len(prompt) || strings.HasPrefix(prompt, typed) {
		return typed, false
	}
	key := marking.CopyKey(prompt, f.Match)
	if text, ok := key.Transcribed(typed); ok {
		return text, true
	}
	return typed, false
}

// matchOf returns how a word is compared. It accepts "oe" for "ö" once the player has begun to spell the word that way.
func (f *Flow) matchOf(word int, typed string) marking.Match {
	card := f.Card(f.Text[word])
	fits := func(match marking.Match) bool { return strings.HasPrefix(match.Fold(card.Prompt), match.Fold(typed)) }
	if f.Match == marking.IgnoreAccents && !fits(marking.IgnoreAccents) && fits(marking.SpeltOut) {
		return marking.SpeltOut
	}
	return f.Match.For(false)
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
func (f *Flow) Do(c game.Command) {
	word := len(f.Typed)
	prompt := f.Card(f.Text[word]).Prompt
	inPhrase := f.Line != "" && strings.Count(string(f.Line), " ") < strings.Count(prompt, " ") && !f.complete()
	ends := c.Action == game.Submit || c.Char == ' ' && !inPhrase
	held := f.StopOnError && f.stops(c, ends)
	switch {
	case held:
	case c.Action == game.Submit && f.Code:
		f.enter(c)
	case ends && (f.Line == "" || c.Cautious && !f.complete()):
	case ends && f.endsLine(word):
		// Only Enter ends a line.
		f.Meter.key(false, 0)
	case ends:
		f.submit()
	case c.Char != 0:
		f.press(c.Char)
	case f.Line == "" && (c.Backspace || c.Action == input.DeleteWord):
		f.goBack(c)
	default:
		f.Edit(c)
	}
	word = len(f.Typed)
	if !f.Finished() && (f.Closed && word == len(f.Text)-1 || f.Joint(word) == "") && f.complete() {
		f.endWord(true)
	}
	f.measure()
	f.showSpeed(f.progress)
	f.showAccuracy()
}

func (f *Flow) complete() bool { return slices.Equal(f.compare(len(f.Typed), string(f.Line))) }

// goBack returns into the last word if that was wrong, and takes back the miss.
func (f *Flow) goBack(c game.Command) {
	unskipped := f.unskip()
	last := len(f.Typed) - 1
	if last < 0 || f.Typed[last] == "" || len(f.Missed) == 0 {
		return
	}
	f.Line, f.Typed = input.Line("").Insert(f.Typed[last]), f.Typed[:last]
	f.Missed, f.WrongTries = f.Missed[:len(f.Missed)-1], max(f.WrongTries-1, 0)
	if f.Format.UntilAnswered() {
		f.Text = f.Text[:len(f.Text)-1]
	}
	// Backspace is used up by the space between the words, if there is one.
	if !c.Backspace || f.Joint(last) == "" && !unskipped {
		f.Edit(c)
	}
}

func (f *Flow) press(r rune) {
	// With no space to end it, a wrong word ends where the next one begins.
	word := len(f.Typed)
	if got, want := f.compare(word, string(f.Line.Insert(string(r)))); len(got) > len(want) && f.Line != "" && f.Joint(word) == "" && word < len(f.Text)-1 {
		f.endWord(false)
	}
	before := f.Line
	f.Line = before.Insert(string(r))
	got, want := f.compare(len(f.Typed), string(f.Line))
	fits := len(got) <= len(want) && slices.Equal(got, want[:len(got)])
	if fits {
		millis, _ := f.Meter.delay()
		f.Meter.Recorder.advance(f.Line, millis)
	} else if !composing(got, want) {
		f.slip(before)
	}
	if _, romanized := f.transcribed(len(f.Typed), string(f.Line)); romanized && fits {
		// The keys do not line up with the letters of the word.
		f.Meter.key(true, r)
		return
	}
	var wanted rune
	at := len(got) - 1
	if at >= 0 && at < len(want) {
		wanted = want[at]
	}
	if right := wanted != 0 && got[at] == wanted; right || wanted == 0 || !composing(got[at:], want[at:]) {
		f.Meter.key(right, wanted)
	}
}

// slip tells the coach of a wrong key after a line, unless the line was wrong already.
func (f *Flow) slip(line input.Line) {
	if f.begins(line) {
		f.Meter.Recorder.slip(line)
	}
}

func (f *Flow) submit() {
	right := f.complete()
	if right {
		f.Meter.key(true, ' ')
	} else {
		f.Meter.key(false, 0)
		f.slip(f.Line)
	}
	f.endWord(right)
}

func (f *Flow) endWord(right bool) {
	f.Meter.Recorder.endCopied(f.Card(f.Text[len(f.Typed)]).Prompt)
	if right {
		length := utf8.RuneCountInString(string(f.Line))
		f.hit(length, length*f.Multiplier())
		f.Meter.Gap = gapTyped
		if f.Joint(len(f.Typed)) == "" {
			f.Meter.Gap = gapNone
		}
		f.Typed = append(f.Typed, "")
	} else {
		f.Missed, f.Streak = append(f.Missed, f.Text[len(f.Typed)]), 0
		if f.Format.UntilAnswered() {
			f.Text = append(f.Text, f.Text[len(f.Typed)])
		}
		f.Typed = append(f.Typed, string(f.Line))
		f.WrongTries++
	}
	f.Line = ""
	f.extend(len(f.Typed) + lookahead)
}
