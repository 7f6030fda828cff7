package typing

import (
	"unicode"
	"unicode/utf8"

	"typelane/board/game"
	"typelane/input"
)

// Next returns the character to type now: a space between words, a newline at the end of a line of code, and 0 once the
// text is finished. After a mistake, it is the character that belongs in the mistake's place.
func (f *Flow) Next() rune {
	if f.Finished() {
		return 0
	}
	word, correct := len(f.Typed), string(f.beforeSlip())
	prompt, match := f.Card(f.Text[word]).Prompt, f.matchOf(word, correct)
	correct, _ = f.transcribed(word, correct)
	typed := len(match.Fold(correct))
	for i, r := range prompt {
		if len(match.Fold(prompt[:i+utf8.RuneLen(r)])) > typed {
			return r
		}
	}
	if f.endsLine(word) {
		return '\n'
	}
	return ' '
}

// beforeSlip returns the line up to its first mistake or unfinished letter.
func (f *Flow) beforeSlip() input.Line {
	line := f.Line
	for line != "" && !f.begins(line) {
		line = line.Backspace()
	}
	return line
}

// stops reports whether StopOnError holds a command back, and counts the mistake if it is one. The command ends the word
// if ends is set.
func (f *Flow) stops(c game.Command, ends bool) bool {
	word := len(f.Typed)
	switch {
	case erases(c):
		// A Korean input method also takes back a right syllable, to try the next consonant at its end.
		last, _ := utf8.DecodeLastRuneInString(string(f.Line))
		// Romaji may be taken back too, since a kana has more than one spelling.
		_, romanized := f.transcribed(word, string(f.Line))
		return !c.Backspace || !f.Wrong() && !romanized && !unicode.Is(unicode.Hangul, last)
	case ends && (c.Cautious && !f.complete() || f.Line == "" && (word == 0 || f.Joint(word-1) != " ")):
		// Such a key ends a pause, or is meant for an indentation or a blank line.
		return true
	case ends:
		f.Stuck = !f.complete() || f.Code && f.midLine() == (c.Action == game.Submit)
	case c.Char != 0:
		if f.Wrong() && c.Char == f.Next() {
			// No input method was at work, so the bare letter was a mistake, which the right one replaces.
			f.Line = f.beforeSlip()
			f.Meter.key(false, c.Char)
			f.slip(f.Line)
		}
		line := f.Line.Insert(string(c.Char))
		f.Stuck = !f.begins(line) && !composing(f.compare(word, string(line)))
	default:
		return false
	}
	if f.Stuck {
		f.Meter.key(false, max(f.Next(), ' '))
		f.slip(f.Line)
		f.Streak = 0
	}
	return f.Stuck
}
