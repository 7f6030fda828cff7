package typing

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/board/game"
	"typelane/input"
)

const (
	maxLeftovers = 8
	// A word that has gone may still be begun for beginTicks, by a player who had already read it. One that was begun
	// may be continued for continueTicks after each key.
	beginTicks    = game.TicksPerSecond
	continueTicks = 5 * game.TicksPerSecond
)

// leftover remembers the words that have just left the board. Fingers are slower than eyes, so the rest of such a word
// is still typed. Those letters are dropped, rather than jam the line and count as mistakes.
type leftover struct {
	Entries [maxLeftovers]int `json:"entries"`
	// Starts has the byte of Typed at which each entry's answer starts.
	Starts [maxLeftovers]int `json:"starts"`
	Count  int               `json:"count"`
	Until  int               `json:"until"`
	// Typed is all that has been typed of such a word, and Dropped the end of it that is kept off the line.
	Typed   input.Line `json:"typed"`
	Dropped input.Line `json:"dropped"`
	// Worth is the points for each further letter, if the word was cleared by the start of a longer answer.
	Worth int `json:"worth"`
}

func (l *leftover) add(entry, start int) {
	l.Count = min(l.Count+1, maxLeftovers)
	l.Entries[l.Count-1], l.Starts[l.Count-1] = entry, start
}

func (f *Field) leftoverValid() bool {
	const maxWorth = 1 << 20
	l := &f.Leftover
	return game.Within(l.Count, 0, maxLeftovers) && game.Counts(l.Until) && game.Counts(l.Starts[:]...) &&
		game.Within(l.Worth, 0, maxWorth) &&
		max(len(l.Typed), len(l.Dropped), len(f.Ambiguous)) <= input.MaxLine &&
		!slices.ContainsFunc(l.Entries[:l.Count], func(entry int) bool { return !f.Holds(entry) })
}

// rememberLeftover notes a word that is leaving the board unanswered, if the player could be typing it.
func (f *Field) rememberLeftover(w *Word) {
	l := &f.Leftover
	if f.Ticks > l.Until {
		*l = leftover{}
	}
	switch {
	case f.Strict:
		return
	case f.Line != "" && (w.Begun || w.Complete):
		if l.Typed != f.Line {
			*l = leftover{Typed: f.Line}
		}
		l.Until = f.Ticks + continueTicks
	case f.Line == "" && l.Typed == "":
		l.Until = f.Ticks + beginTicks
	default:
		return
	}
	l.add(w.Entry, 0)
}

// expectRest notes a word that the line has cleared, although another of its answers goes on from there. The
// player may have cleared it in passing, as the "b" of "ok button", so the words that the keys also fit are kept.
func (f *Field) expectRest(entry int, typed input.Line, worth int) {
	l := &f.Leftover
	if !strings.HasSuffix(string(l.Typed), string(typed)) {
		*l = leftover{Typed: typed}
	}
	l.add(entry, len(l.Typed)-len(typed))
	l.Until, l.Worth = f.Ticks+continueTicks, worth
}

func (f *Field) leftoverFit(text input.Line) (complete, longer bool) {
	l := &f.Leftover
	for i, entry := range l.Entries[:l.Count] {
		if l.Starts[i] < len(text) {
			isComplete, isLonger := f.fitOf(&Word{Card: f.Card(entry)}, text[l.Starts[i]:])
			complete, longer = complete || isComplete, longer || isLonger
		}
	}
	return complete, longer
}

// held returns the letters that belong either to a word that has gone or to the next one.
func (f *Field) held() input.Line {
	return input.Line(strings.TrimLeft(string(f.Line.Insert(string(f.Leftover.Dropped))), " "))
}

// dropLeftoverKey reports whether a character belongs to a word that has gone, and if so keeps it off the line. What is left
// on the line never depends on the start of a live hidden answer, or the player could find that by trying letters.
func (f *Field) dropLeftoverKey(r rune) bool {
	l := &f.Leftover
	typed := l.Typed.Insert(string(r))
	finished, longer := f.leftoverFit(typed)
	if !finished && !longer || f.Ticks > l.Until {
		f.endLeftover(r)
		return false
	}
	l.Typed, l.Until = typed, f.Ticks+continueTicks
	if l.Dropped == "" && f.fitsCopied(f.Line.Insert(string(r))) {
		// The key fits a word that is still on the board just as well.
		return false
	}
	if r == ' ' && l.Dropped == "" {
		f.Meter.separator()
	}
	l.Dropped, f.Line = f.Line.Insert(string(l.Dropped)).Insert(string(r)), ""
	switch {
	case !f.Manual && f.held() != "" && f.fit(f.held()).complete >= 0:
		f.restoreHeld()
		f.clearIfComplete()
	case finished && l.Worth > 0:
		f.payRest()
	}
	return true
}

// payRest makes a long answer worth what it would have been, had its start not cleared the word.
func (f *Field) payRest() {
	l := &f.Leftover
	letters := utf8.RuneCountInString(string(l.Dropped))
	f.Award(letters * l.Worth)
	f.Meter.rightKeys(letters)
	f.Meter.Chars, f.Meter.Gap = f.Meter.Chars+letters, gapOpen
	f.Ambiguous, l.Dropped = f.held(), ""
}

// endLeftover forgets the words that have gone, once a key fits none of them. Enter is passed as a line feed. The held
// letters go where they most likely belong, and Ambiguous keeps the other reading open.
func (f *Field) endLeftover(r rune) {
	l := &f.Leftover
	if l.Count == 0 {
		return
	}
	held := f.held()
	finished, _ := f.leftoverFit(l.Typed)
	ends := r == '\n' || r == ' '
	switch {
	case held == "":
	case ends && f.fit(held).complete >= 0, r == ' ' && !finished && f.fit(held+" ").possible():
		f.restoreHeld()
	case ends:
		f.Line, f.Ambiguous = "", held
	case !finished && f.Ticks <= l.Until:
		answered := f.takeAnswered()
		f.restoreHeld()
		f.Ambiguous = cmp.Or(answered, held)
	default:
		f.Ambiguous = held
	}
	if r == ' ' && f.Line == "" && f.Ambiguous != "" {
		f.Ambiguous = f.Ambiguous.Insert(" ")
	}
	*l = leftover{}
}

// takeAnswered removes and returns the dropped letters that finished a word that has gone. Of "cat f" only the "f" is
// likely to start the next word, though it fitted "cat face".
func (f *Field) takeAnswered() input.Line {
	l := &f.Leftover
	dropped := string(l.Dropped)
	for end := len(dropped); end > 0; end-- {
		answer, ok := strings.CutSuffix(string(l.Typed), dropped[end:])
		if finished, _ := f.leftoverFit(input.Line(answer)); ok && finished {
			l.Dropped = input.Line(strings.TrimLeft(dropped[end:], " "))
			return input.Line(strings.TrimLeft(strings.TrimSuffix(dropped, string(l.Dropped)), " "))
		}
	}
	return ""
}

// restoreHeld puts the dropped letters on the line, as the start of the next word.
func (f *Field) restoreHeld() {
	held := f.held()
	if held != f.Line {
		f.Meter.rightKeys(utf8.RuneCountInString(string(held)) - utf8.RuneCountInString(string(f.Line)))
		// The letters may be a slip in the last answer, which must not use up the only try.
		f.Overflow = true
	}
	f.Line, f.Leftover.Dropped = held, ""
}
