package typing

import (
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
)

// Do applies a command.
func (f *Field) Do(c game.Command) {
	switch {
	case c.Cautious && !f.spoilsNoWord(c.Char == ' '):
	case c.Line != "":
		f.Leftover, f.Ambiguous = leftover{}, ""
		f.answer(c.Line)
		if f.Finished() {
			f.Ticks, f.Meter.Active = f.Ticks+c.Took, f.Meter.Active+c.Took
		}
	case c.Action == game.Overrule:
		f.overrule()
	case c.Action == game.Hint:
		f.hint()
	case c.Action == game.Submit:
		f.endLeftover('\n')
		f.submit(false)
	case c.Char != 0:
		dropped := f.dropLeftoverKey(c.Char)
		if !dropped {
			f.character(c.Char)
		}
	case erases(c):
		f.Edit(c)
		f.Leftover = leftover{}
		if f.Line == "" {
			f.Ambiguous = ""
		}
		f.clearIfComplete()
	}
	f.markWords()
	f.showSpeed(f.Meter.Chars)
	// A figure that moved with each key would tell whether a guess is on the right track.
	if f.Line == "" && !erases(c) || f.urgentHidden() == nil {
		f.showAccuracy()
	}
	f.reserve()
}

// spoilsNoWord reports whether a press of Space or Enter is harmless: it submits a complete word, or it is a space inside
// an answer. Where a hidden answer waits for Enter, Space is always let through, so that it gives nothing away.
func (f *Field) spoilsNoWord(isSpace bool) bool {
	return f.Waiting() || isSpace && (f.takesSpace() || f.Manual && f.urgentHidden() != nil)
}

func trimmed(line input.Line) input.Line { return input.Line(strings.TrimRight(string(line), " ")) }

func (f *Field) character(r rune) {
	if r == ' ' && !f.takesSpace() {
		f.submit(true)
		return
	}
	if answer, rest := f.splitBeforeNextWord(r); answer != "" {
		spaced := strings.HasPrefix(string(f.Line[len(answer):]), " ")
		f.Line = answer
		f.submit(spaced)
		f.Line = rest
	}
	f.press(r)
	f.dropUnerasedSlip()
	f.clearIfComplete()
}

// dropUnerasedSlip lets a whole word count after a slip that was never erased, since a newcomer watches the words and not the
// line. The classic rules want every slip erased.
func (f *Field) dropUnerasedSlip() {
	// A shorter word could be the end of a mistyped one.
	const minLetters = 3
	if f.referee == nil || f.Manual {
		return
	}
	correct, wrong := f.BeforeSlip()
	if !wrong {
		return
	}
	rest := []rune(f.Line)
	afterSlip := len(rest) - utf8.RuneCountInString(string(correct)) - 1
	longest := 0
	for i := range f.Words {
		longest = max(longest, len(f.Words[i].Card.Prompt))
	}
	// Trying every end of a long line would stall the game.
	rest = rest[max(len(rest)-longest, 0):]
	for len(rest) >= minLetters && !f.fitsCopied(input.Line(rest)) {
		rest = rest[1:]
	}
	if len(rest) >= minLetters && f.fitAsTyped(input.Line(rest)).complete >= 0 {
		f.Line, f.Ambiguous = input.Line(rest), ""
		f.Meter.forgive(min(len(rest), afterSlip))
	}
}

// splitBeforeNextWord finds out whether a character belongs to the next word, after a finished one that was waiting for a longer
// one. If so, it splits the line into that answer and what has been typed of the next word.
func (f *Field) splitBeforeNextWord(r rune) (answer, rest input.Line) {
	if f.Manual || f.Strict || f.fit(f.Line.Insert(string(r))).possible() {
		return "", ""
	}
	onTrack := f.fit(f.Line).possible()
	for answer = trimmed(f.Line); answer != ""; answer = trimmed(answer.Backspace()) {
		rest = input.Line(strings.TrimLeft(string(f.Line[len(answer):]), " "))
		if rest != "" && !onTrack {
			break
		}
		at := f.fit(answer).complete
		if at < 0 {
			continue
		}
		next, spaced := rest.Insert(string(r)), len(answer)+len(rest) < len(f.Line)
		if f.fitsCopied(answer) && f.fitsCopied(next) || spaced && (rest == "" || f.fitAsTyped(next).possible()) ||
			rest == "" && f.Words[at].Card.AsksEmojiName() {
			return answer, rest
		}
	}
	return "", ""
}

// takesSpace reports whether Space is typed into the line, rather than submitting it.
func (f *Field) takesSpace() bool {
	if f.Line == "" || f.endsShortcode() && (!f.Strict || !f.Graded()) {
		return false
	}
	if f.Strict && f.Graded() || f.fit(f.Line+" ").possible() {
		return true
	}
	// A slip in the first word of a phrase should not use up the only try.
	return f.Strict && len(f.Words) > 0 && f.fit(f.Line).complete < 0 &&
		slices.ContainsFunc(f.key(&f.Words[0]).Spellings, func(text string) bool { return strings.Contains(text, " ") })
}

// press adds a character to the line, and counts the key as right or wrong.
func (f *Field) press(r rune) {
	before, wasWrong := f.Line, f.Wrong()
	f.Line = before.Insert(string(r))
	if other := f.disambiguate(f.Line); other != f.Line && f.fitsCopied(other) {
		f.Line, f.Ambiguous = other, ""
	}
	right := f.fit(f.Line).possible()
	want := r
	if !right {
		want = f.wanted(before)
	}
	if before == "" {
		f.Meter.LastKey = -1
		f.Overflow = f.ClearedAt > 0 && game.Within(f.Ticks-f.ClearedAt, 1, overflowTicks)
	}
	// A wrong first key could be meant for any word, and is no word's typo.
	if millis, _ := f.Meter.delay(); right {
		f.Meter.Recorder.advance(f.Line, millis)
	} else if want != 0 && !f.composing() {
		f.Meter.Recorder.slip(before)
	}
	if right || !f.composing() {
		f.Meter.key(right, want)
	}
	f.reportHit()
	if !right && !wasWrong && f.Wrong() {
		f.slip()
	}
}

// slip notes a mistake that the player can see. Under a referee, that halves the streak.
func (f *Field) slip() {
	f.Report(game.Event{Kind: game.Slipped})
	if f.referee != nil && !f.referee.Slipped() {
		f.Streak /= 2
	}
}

// reportHit reports the most urgent copied word that the line fits. A hidden answer must show no sign of fitting.
func (f *Field) reportHit() {
	for i := range f.Words {
		if typed := f.Typed(&f.Words[i]); typed != "" {
			f.Report(f.Words[i].Event(game.Hit, cell.Width(typed)))
			return
		}
	}
}

// clearIfComplete clears a word that is complete, unless the line could still become another answer. An emoji does not wait for
// its own longer names, since most have one: "fox" clears it, and the rest of "fox_face" may follow. Nor does "hon" wait for
// the second "n" of "honn".
func (f *Field) clearIfComplete() {
	found := f.fit(f.Line)
	if f.Line == "" || f.Manual || found.complete < 0 {
		return
	}
	w := f.Words[found.complete]
	if found.longerElsewhere || found.longer && !w.Card.AsksEmojiName() && !f.key(&w).Settled(string(f.disambiguate(f.Line))) {
		return
	}
	typed := f.disambiguate(f.Line)
	f.Line = typed
	points := f.clear(found.complete)
	f.ClearedAt = f.Ticks
	if found.longer {
		f.expectRest(w.Entry, typed, points/utf8.RuneCountInString(string(typed)))
	}
}

// submit offers the line as an answer, after Space or else after Enter.
func (f *Field) submit(space bool) {
	if !space {
		// Enter ends the last answer for certain.
		f.ClearedAt, f.Line, f.Ambiguous = 0, f.disambiguate(trimmed(f.Line)), ""
	}
	if f.Line != "" {
		f.Line = f.disambiguate(trimmed(f.Line))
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
	f.Meter.separator()
}

// reject handles a submitted line that answers no word.
func (f *Field) reject() {
	f.Meter.key(false, 0)
	if !f.Wrong() {
		f.slip()
	}
	if f.referee == nil {
		f.Streak = 0
	}
	if !f.Overflow {
		f.attributeWrongTry()
	}
	f.Line, f.Ambiguous = "", ""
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
		f.Meter.key(f.fit(f.Line).possible(), 0)
	}
	f.submit(false)
}

// clear takes an answered word off the board, and returns its points.
func (f *Field) clear(at int) int {
	w := f.Words[at]
	f.Words = slices.Delete(f.Words, at, at+1)
	length := utf8.RuneCountInString(string(f.Line))
	letters := max(length-w.Hints, 0)
	points := letters * f.Multiplier()
	if f.referee != nil {
		points = f.referee.Points(&w, letters)
	}
	f.hit(length, points)
	f.review(w.Card, w.Hints == 0)
	f.recordAnswer(&w)
	verdict := game.Right
	if w.Hints > 0 {
		verdict = game.Hinted
	}
	f.grade(graded{w.Entry, string(f.Line), verdict})
	f.Disputed = graded{}
	f.Hinted, f.Revealed = f.Hinted+min(w.Hints, 1), f.Revealed+min(w.Hints, length)
	cleared := w.Event(game.Cleared, points)
	cleared.ByOtherAnswer = w.Card.Hidden() && !f.Sealed && !strings.EqualFold(string(f.Line), w.Card.Answer())
	f.Report(cleared)
	f.throwIfDue(&w)
	f.Line, f.Ambiguous = "", ""
	if f.referee != nil {
		f.referee.Answered(w)
	}
	return points
}

// recordAnswer tells the coach how the line came to answer a word.
func (f *Field) recordAnswer(w *Word) {
	recorder := &f.Meter.Recorder
	switch {
	case !strings.HasPrefix(recorder.Text, string(f.Line)), w.Hints > 0:
		// The line was not typed key by key, or not by the player alone.
		recorder.forget()
	case w.Card.Hidden():
		recorder.endHidden()
	default:
		recorder.endCopied(w.Card.Prompt)
	}
}

// Actions lists the keys worth naming.
func (f *Field) Actions() []*input.Action {
	if f.Origin.Cards > 0 && !f.Sealed {
		return []*input.Action{game.Pause, game.Hint, game.Submit, input.ClearLine, input.DeleteWord}
	}
	return []*input.Action{game.Pause, game.Submit, input.ClearLine, input.DeleteWord}
}
