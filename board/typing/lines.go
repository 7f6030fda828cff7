package typing

import (
	"strings"

	"typelane/board/game"
)

// skipped stands in Flow.Typed for a word that Enter passed over. Nobody can type it, since no word starts with a space.
const skipped = " "

// endsLine reports whether a word is the last of a line of code. A paragraph of prose ends as any word does.
func (f *Flow) endsLine(word int) bool { return f.Code && strings.Contains(f.Joint(word), "\n") }

// midLine reports whether more of a line of code follows the current word.
func (f *Flow) midLine() bool {
	word := len(f.Typed)
	return f.Code && word < len(f.Text)-1 && !f.endsLine(word)
}

// Indenting reports whether the player is at the start of a line that follows another.
func (f *Flow) Indenting() bool {
	return f.Line == "" && len(f.Typed) > 0 && f.endsLine(len(f.Typed)-1)
}

// enter ends a line of code wherever the cursor is, so that a slip in one line never shifts the next. On a line with
// nothing typed it does nothing, since that Enter is for a blank line, which is not typed.
func (f *Flow) enter(c game.Command) {
	whole := !f.midLine() && f.complete()
	switch {
	case whole:
		f.submit()
	case c.Cautious, f.Indenting(), f.Line == "" && len(f.Typed) == 0:
	default:
		f.Meter.key(false, 0)
		for more := true; more; {
			more = f.midLine()
			if f.Line != "" {
				f.endWord(f.complete())
			} else {
				f.Missed, f.Typed, f.Streak = append(f.Missed, f.Text[len(f.Typed)]), append(f.Typed, skipped), 0
			}
		}
	}
}

// unskip takes back the words that the last Enter passed over, and reports whether there were any.
func (f *Flow) unskip() (found bool) {
	for len(f.Typed) > 0 && f.Typed[len(f.Typed)-1] == skipped && len(f.Missed) > 0 {
		f.Typed, f.Missed, found = f.Typed[:len(f.Typed)-1], f.Missed[:len(f.Missed)-1], true
	}
	return found
}
