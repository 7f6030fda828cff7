package typing

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/board/internal/rules"
	"typelane/engine/cell"
	"typelane/input"
)

// Do applies a command.
func (f *Field) Do(c rules.Command) {
	switch {
	case c.Line != "":
		f.answer(c.Line)
		if f.Finished() {
			f.Ticks, f.Meter.Active = f.Ticks+c.Took, f.Meter.Active+c.Took
		}
	case c.Action == input.Hint:
		f.hint()
	case c.Action == input.Submit:
		f.submit(false)
	case c.Char != 0:
		if !f.dropsKey(c.Char) {
			f.character(c.Char)
		}
	case f.edit(c):
		f.Leftover = leftover{}
		f.settle()
	}
	for i := range f.Words {
		complete, longer := f.fitOf(&f.Words[i], f.Line)
		f.Words[i].Complete, f.Words[i].Begun = f.Line != "" && complete, f.Line != "" && longer
	}
	f.showSpeed(f.Meter.Chars)
	// A figure that moved with each key would tell whether a guess is on the right track.
	if f.Line == "" || f.urgentHidden() == nil {
		f.showAccuracy()
	}
	f.reserve()
}

func (f *Field) character(r rune) {
	if r == ' ' && !f.takesSpace() {
		f.submit(true)
		return
	}
	if f.movesOn(r) {
		f.submit(strings.HasSuffix(string(f.Line), " "))
	}
	f.press(r)
	f.settle()
}

// movesOn reports whether a character begins the next word, after a finished one that was waiting for a longer one.
func (f *Field) movesOn(r rune) bool {
	answer := input.Line(strings.TrimRight(string(f.Line), " "))
	if answer == "" || f.Manual || f.Strict || f.fit(answer).complete < 0 || f.fit(f.Line.Insert(string(r))).any() {
		return false
	}
	return answer != f.Line || f.fitsCopied(answer) && f.fitsCopied(input.Line(r))
}

func (f *Field) takesSpace() bool {
	if f.Line == "" {
		return false
	}
	if f.fit(f.Line + " ").any() {
		return true
	}
	// A slip in the first word of a phrase should not use up the only try.
	return f.Strict && len(f.Words) > 0 && f.fit(f.Line).complete < 0 &&
		slices.ContainsFunc(f.spellings(&f.Words[0]), func(text string) bool { return strings.Contains(text, " ") })
}

func (f *Field) press(r rune) {
	before, wasWrong := f.Line, f.Wrong()
	f.Line = before.Insert(string(r))
	right := f.fit(f.Line).any()
	want := r
	if !right {
		want = f.wanted(before)
	}
	if before == "" {
		f.Meter.LastKey = -1
		f.Overflow = f.ClearedAt > 0 && rules.Within(f.Ticks-f.ClearedAt, 1, overflowTicks)
	}
	// A letter whose accent comes as a second key only looked wrong.
	if right && unicode.IsMark(r) && !f.fit(before).any() && f.Meter.Wrong > 0 {
		f.Meter.Wrong--
	}
	f.Meter.key(right, want)
	f.reportHit()
	if !right && !wasWrong && f.Wrong() {
		f.slip()
	}
}

func (f *Field) slip() {
	f.Report(rules.Event{Kind: rules.Slipped})
	if f.Referee != nil {
		f.Referee.Slipped()
	}
}

// reportHit reports the most urgent copied word that the line fits. A hidden answer must show no sign of fitting.
func (f *Field) reportHit() {
	for i := range f.Words {
		if typed := f.Typed(&f.Words[i]); typed != "" {
			f.Report(f.Words[i].Event(rules.Hit, cell.Width(typed)))
			return
		}
	}
}

// wanted returns the character that should have followed text, or 0 if no visible word says.
func (f *Field) wanted(text input.Line) rune {
	for i := range f.Words {
		w := &f.Words[i]
		if text == "" || w.Card.Hidden() {
			continue
		}
		if rest, ok := strings.CutPrefix(f.spellings(w)[0], fold(string(text), f.matchFor(w.Card))); ok && rest != "" {
			r, _ := utf8.DecodeRuneInString(rest)
			return r
		}
	}
	return 0
}

// settle clears a word that is complete, unless the line could still become another answer.
func (f *Field) settle() {
	if found := f.fit(f.Line); f.Line != "" && !f.Manual && found.complete >= 0 && !found.longer {
		f.clear(found.complete)
		f.ClearedAt = f.Ticks
	}
}

func (f *Field) submit(space bool) {
	if !space {
		f.ClearedAt = 0 // Enter ends the last answer for certain
	}
	if f.Line != "" {
		f.Line = input.Line(strings.TrimRight(string(f.Line), " "))
		at := f.fit(f.Line).complete
		if at < 0 {
			f.reject()
			return
		}
		f.clear(at)
		if space {
			f.Meter.Right++
		}
	}
	// One separator after each word counts towards speed, also after a word that cleared by itself.
	if f.Meter.Gap == gapOpen {
		f.Meter.Gap = gapTyped
		f.Meter.stroke(true)
	}
}

func (f *Field) reject() {
	f.Meter.key(false, 0)
	if !f.Wrong() {
		f.slip()
	}
	if f.Referee == nil {
		f.Streak = 0
	}
	f.Line = ""
	f.WrongTries++
	if f.Strict && !f.Overflow && len(f.Words) > 0 {
		f.Lose()
	}
}

// answer takes a whole line at once. Nothing is known of how its keys were timed.
func (f *Field) answer(text string) {
	f.Line = ""
	for _, r := range strings.Join(strings.Fields(text), " ") {
		f.Line = f.Line.Insert(string(r))
		f.Meter.key(f.fit(f.Line).any(), 0)
	}
	f.submit(false)
}

func (f *Field) clear(at int) {
	w := f.Words[at]
	f.Words = slices.Delete(f.Words, at, at+1)
	length := utf8.RuneCountInString(string(f.Line))
	letters := max(length-w.Hints, 0)
	points := letters * f.Multiplier()
	if f.Referee != nil {
		points = f.Referee.Points(&w, letters)
	}
	f.hit(length, points)
	f.review(w.Card, w.Hints == 0)
	f.Hinted, f.Revealed = f.Hinted+min(w.Hints, 1), f.Revealed+min(w.Hints, length)
	cleared := w.Event(rules.Cleared, points)
	cleared.Otherwise = w.Card.Hidden() && !strings.EqualFold(string(f.Line), w.Card.Answer())
	f.Report(cleared)
	f.Line, f.Leftover = "", leftover{}
	if f.Referee != nil {
		f.Referee.Answered(w)
	}
}

// Actions lists the keys worth naming.
func (f *Field) Actions() []input.Action {
	if f.Origin.Cards > 0 {
		return []input.Action{input.Pause, input.Hint, input.Submit, input.ClearLine, input.DeleteWord}
	}
	return []input.Action{input.Pause, input.Submit, input.ClearLine, input.DeleteWord}
}
