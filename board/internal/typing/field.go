package typing

import (
	"slices"

	"typelane/board/internal/rules"
)

const (
	// MaxWords bounds the prompts on the board.
	MaxWords = 100
	// overflowTicks is how soon after a word has cleared by itself a key still belongs to that word.
	overflowTicks = rules.TicksPerSecond / 2
)

// Place is where a prompt is. Each mode gives the numbers its own meaning.
type Place struct {
	Row   int `json:"row"`
	Along int `json:"along"`
}

// Word is a live prompt.
type Word struct {
	Place
	Entry int `json:"entry"`
	Hints int `json:"hints"`
	// After the last key, the line was one of this word's answers, or the start of one, or both.
	Complete bool `json:"complete"`
	Begun    bool `json:"begun"`

	Card      Card `json:"-"`
	Width     int  `json:"-"`
	spellings []string
}

// Event returns an event that happens to the word.
func (w *Word) Event(kind rules.EventKind, amount int) rules.Event {
	return rules.Event{Kind: kind, Row: w.Row, Along: w.Along, Width: w.Width, Entry: w.Entry, Amount: amount}
}

// Field is a session with prompts that can be answered in any order.
type Field struct {
	Session
	// Words are in order of arrival. All move at one speed, so the first is the nearest to being lost.
	Words []Word `json:"words"`
	// Strict loses the first word on a wrong submission, for asking one prompt at a time.
	Strict bool `json:"strict"`
	// Overflow marks a line that is only the tail of the last answer, as "cream" is after "ice" has cleared by itself.
	Overflow bool `json:"spill"`
	// ClearedAt is the tick at which a word last cleared by itself.
	ClearedAt int `json:"clearedAt"`
}

// NewField starts an empty field.
func NewField(s Session) Field {
	return Field{Session: s, Words: make([]Word, 0, MaxWords)}
}

// Resume checks a field that was read from a save, and gives it its deck.
func (f *Field) Resume(material string, onBoard func(Place) bool) error {
	if err := f.Session.Resume(material); err != nil {
		return err
	}
	if len(f.Words) > MaxWords || !rules.Counts(f.ClearedAt) {
		return rules.ErrImpossible
	}
	f.Words = slices.Grow(f.Words, MaxWords-len(f.Words))
	for i := range f.Words {
		w := &f.Words[i]
		if !f.Holds(w.Entry) || !rules.Counts(w.Hints) || !onBoard(w.Place) {
			return rules.ErrImpossible
		}
		w.Card = f.Card(w.Entry)
		w.Width = min(w.Card.Width(), Columns)
	}
	return nil
}

// Spawn deals the next prompt onto the board.
func (f *Field) Spawn(at Place) {
	if entry, ok := f.Deal(); ok {
		card := f.Card(entry)
		f.Words = append(f.Words, Word{Place: at, Entry: entry, Card: card, Width: min(card.Width(), Columns)})
	}
}

// Tick advances the clock.
func (f *Field) Tick() { f.tick(len(f.Words) > 0, f.Meter.Chars) }

// Lose takes the most urgent word off the board as a miss.
func (f *Field) Lose() {
	lost := f.Words[0]
	f.Words = slices.Delete(f.Words, 0, 1)
	f.Missed = append(f.Missed, lost.Entry)
	f.review(lost.Card, false)
	f.Streak = 0
	f.Report(lost.Event(rules.Missed, 0))
	if f.Retry {
		f.Dealer.retry(lost.Entry)
	}
	// Half of a word that has gone would block every other word.
	if f.Line == "" || !lost.Complete && !lost.Begun || slices.ContainsFunc(f.Words, func(w Word) bool { return w.Begun }) {
		return
	}
	// And a word that only waited for the longer one can go now.
	if waiting := slices.IndexFunc(f.Words, func(w Word) bool { return w.Complete }); waiting < 0 {
		f.Line = ""
	} else if !f.Manual {
		f.clear(waiting)
	}
}

// Finished reports whether a finite deck has been played out.
func (f *Field) Finished() bool { return len(f.Words) == 0 && f.Undealt() == 0 }
