package typing

import (
	"slices"

	"typelane/board/internal/rules"
	"typelane/input"
)

const (
	maxLeftovers = 8
	// A word that has gone may still be begun for beginTicks, by a player who had already read it. One that was begun
	// may be continued for continueTicks after each key.
	beginTicks    = rules.TicksPerSecond
	continueTicks = 5 * rules.TicksPerSecond
)

// leftover remembers the words that have just left the board unanswered. Fingers are slower than eyes, so the rest of
// such a word is still typed. Those letters are dropped, rather than jam the line and count as mistakes.
type leftover struct {
	Entries [maxLeftovers]int `json:"entries"`
	Count   int               `json:"count"`
	Until   int               `json:"until"`
	// Typed is all that has been typed of such a word, and Dropped the end of it that came after the line was emptied.
	Typed   input.Line `json:"typed"`
	Dropped input.Line `json:"dropped"`
}

func (f *Field) leftoverValid() bool {
	l := &f.Leftover
	return rules.Within(l.Count, 0, maxLeftovers) && rules.Counts(l.Until) && len(l.Typed)+len(l.Dropped) <= 2*input.MaxLine &&
		!slices.ContainsFunc(l.Entries[:l.Count], func(entry int) bool { return !f.Holds(entry) })
}

// remember notes a word that is leaving the board, if the player could be typing it.
func (f *Field) remember(w *Word) {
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
	l.Count = min(l.Count+1, maxLeftovers)
	l.Entries[l.Count-1] = w.Entry
}

func (f *Field) leftoverFit(text input.Line) (complete, longer bool) {
	for _, entry := range f.Leftover.Entries[:f.Leftover.Count] {
		isComplete, isLonger := f.fitOf(&Word{Card: f.Card(entry)}, text)
		complete, longer = complete || isComplete, longer || isLonger
	}
	return complete, longer
}

// dropsKey reports whether a character belongs to a word that has gone, and then takes care of it.
func (f *Field) dropsKey(r rune) bool {
	l := &f.Leftover
	if l.Count == 0 || f.Ticks > l.Until {
		*l = leftover{}
		return false
	}
	typed := l.Typed.Insert(string(r))
	if complete, longer := f.leftoverFit(typed); !complete && !longer {
		f.endLeftover(r)
		return false
	}
	shared := l.Typed == f.Line
	l.Typed, l.Until = typed, f.Ticks+continueTicks
	if shared && f.fit(typed).any() {
		return false // it may as well be a word that is still there
	}
	if !shared {
		l.Dropped = l.Dropped.Insert(string(r))
	}
	f.Line = ""
	if found := f.fit(l.Dropped); l.Dropped != "" && found.complete >= 0 {
		f.replay()
	}
	return true
}

// endLeftover is for a key that fits no word that has gone. If the dropped letters were the start of another word, they
// come back.
func (f *Field) endLeftover(r rune) {
	dropped := f.Leftover.Dropped
	finished, _ := f.leftoverFit(f.Leftover.Typed)
	if r != ' ' && (!finished || !f.fitsCopied(input.Line(r)) && f.fitsCopied(dropped.Insert(string(r)))) {
		f.replay()
	}
	f.Leftover = leftover{}
}

func (f *Field) replay() {
	dropped := f.Leftover.Dropped
	f.Leftover = leftover{}
	for _, r := range dropped {
		f.character(r)
	}
}
