package typing

import (
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/input"
	"typelane/wordfiles/marking"
)

// Columns and Rows are the size of the board as the rules see it, which is its size on the smallest screen.
const (
	Columns = 58
	Rows    = 15
)

const (
	// Whole is the distance that a prompt travels, and the length of the wait between two prompts.
	Whole = 1 << 20
	// MaxWords bounds the prompts on the board.
	MaxWords = 100
	// overflowTicks is how soon after a word has cleared by itself a key still belongs to that word.
	overflowTicks = game.TicksPerSecond / 2
)

// Place is where a prompt is. Each mode gives the numbers its own meaning.
type Place struct {
	Row   int `json:"row"`
	Along int `json:"along"`
}

// Traits are what a word has under rules that tell words apart. Those rules give the numbers their meaning.
type Traits struct {
	Kind    int  `json:"kind,omitempty"`
	Speed   int  `json:"speed,omitempty"`
	Prize   int  `json:"prize,omitempty"`
	Mount   int  `json:"mount,omitempty"`
	Guarded bool `json:"guarded,omitempty"`
}

// Referee scores the words of a field, in place of the classic rules.
type Referee interface {
	// Points is the score for a word, of which the player found this many letters without a hint.
	Points(w *Word, letters int) int
	// Answered is called once a word has been scored and has left the board.
	Answered(w Word)
	// Slipped is called at a mistake that the player can see. That halves the streak, unless the referee keeps it.
	Slipped() (keepsStreak bool)
}

// UseReferee puts the field under the arcade rules, with a referee of the mode's own.
func (f *Field) UseReferee(r Referee) { f.referee = r }

// Word is a live prompt.
type Word struct {
	Place
	Traits
	Entry int `json:"entry"`
	Hints int `json:"hints"`
	// After the last key, the line was one of this word's answers, or the start of one, or both.
	Complete bool `json:"complete"`
	Begun    bool `json:"begun"`
	// Tried is the last wrong submission that was meant for it.
	Tried string `json:"tried,omitempty"`

	// Sender is the rival who threw it, if any.
	Sender string `json:"-"`

	Card  deck.Card `json:"-"`
	Width int       `json:"-"`
	key   *marking.Key
}

// FurthestFirst orders words by how far along they are.
func FurthestFirst(a, b Word) int { return b.Along - a.Along }

// Event returns an event that happens to the word.
func (w *Word) Event(kind game.EventKind, amount int) game.Event {
	return game.Event{Kind: kind, Row: w.Row, Along: w.Along, Width: w.Width, Entry: w.Entry, Amount: amount, Variety: w.Kind}
}

// Field is a session with prompts that can be answered in any order.
type Field struct {
	Matcher
	duel
	// Strict loses the first word on a wrong submission, for asking one prompt at a time.
	Strict bool `json:"strict"`
	// Overflow marks a line that is only the tail of the last answer, as "cream" is after "ice" has cleared by itself.
	Overflow bool `json:"spill"`
	// ClearedAt is the tick at which a word last cleared by itself.
	ClearedAt int      `json:"clearedAt"`
	Leftover  leftover `json:"leftover,omitzero"`

	// referee is nil under the classic rules. Those score a word by its letters and the streak, which only a wrong
	// submission ends.
	referee Referee
}

// NewField starts an empty field.
func NewField(s Session) Field {
	return Field{Matcher: Matcher{Session: s, Words: make([]Word, 0, MaxWords)}}
}

// Resume checks a field that was read from a save, and gives it its deck.
func (f *Field) Resume(material string, onBoard func(Place) bool) error {
	if err := f.Session.Resume(material); err != nil {
		return err
	}
	if len(f.Words) > MaxWords || !game.Counts(f.ClearedAt) || !f.leftoverValid() {
		return game.ErrImpossible
	}
	f.Words = slices.Grow(f.Words, MaxWords-len(f.Words))
	for i := range f.Words {
		w := &f.Words[i]
		if !f.Holds(w.Entry) || !game.Counts(w.Hints) || len(w.Tried) > input.MaxLine || !onBoard(w.Place) {
			return game.ErrImpossible
		}
		w.Card = f.Card(w.Entry)
		w.Width = min(w.Card.Width(), Columns)
	}
	return nil
}

// Upcoming returns a word for the card that is dealt next.
func (f *Field) Upcoming() Word {
	entry, _, _ := f.Dealer.Peek(f.deck.Size())
	return f.WordOf(entry)
}

// WordOf returns a word for an entry.
func (f *Field) WordOf(entry int) Word {
	card := f.Card(entry)
	return Word{Entry: entry, Card: card, Width: min(card.Width(), Columns)}
}

// Add deals the card of a word that came from Upcoming, and puts the word on the board.
func (f *Field) Add(w Word) {
	if entry, ok := f.Deal(); ok {
		w.Entry = entry
		f.Words = append(f.Words, w)
	}
}

// Spawn deals the next prompt onto the board.
func (f *Field) Spawn(at Place) {
	w := f.Upcoming()
	w.Place = at
	if f.Incoming() {
		f.AddThrown(w)
	} else {
		f.Add(w)
	}
}

// Tick advances the clock.
func (f *Field) Tick() { f.tick(len(f.Words) > 0, f.Meter.Chars) }

// Pass is Tick for a moment in which no word can be answered.
func (f *Field) Pass() { f.tick(false, f.Meter.Chars) }

// Lose takes the most urgent word off the board as a miss.
func (f *Field) Lose() {
	lost := f.Words[0]
	f.Words = slices.Delete(f.Words, 0, 1)
	f.Missed = append(f.Missed, lost.Entry)
	// A word that nobody had time for says nothing about what the player knows.
	if lost.Tried != "" || lost.Hints > 0 {
		f.review(lost.Card, false)
	}
	f.judgeLost(&lost)
	f.Streak = 0
	f.Report(lost.Event(game.Missed, 0))
	if f.Retry && lost.Entry >= 0 {
		f.Dealer.Retry(lost.Entry)
	}
	f.releaseLine(&lost)
}

// Destroy takes a word off the board for some points. It counts as neither answered nor missed, so practice asks again.
func (f *Field) Destroy(at, points int) {
	gone := f.Words[at]
	f.Words = slices.Delete(f.Words, at, at+1)
	f.Award(points)
	f.Report(gone.Event(game.Destroyed, points))
	if f.Retry && gone.Entry >= 0 {
		f.Dealer.Retry(gone.Entry)
	}
	f.releaseLine(&gone)
}

// releaseLine empties the line if it was only meant for a word that has left the board unanswered.
func (f *Field) releaseLine(lost *Word) {
	f.rememberLeftover(lost)
	// Half of a word that has gone would block every other word.
	if f.Line == "" || !lost.Complete && !lost.Begun || slices.ContainsFunc(f.Words, func(w Word) bool { return w.Begun }) {
		return
	}
	// A complete word that only waited for the lost, longer one can be cleared now.
	if waiting := slices.IndexFunc(f.Words, func(w Word) bool { return w.Complete }); waiting < 0 {
		f.Line, f.Ambiguous = "", ""
		f.Meter.Recorder.forget()
	} else if !f.Manual {
		f.Line = trimmed(f.Line)
		f.clear(waiting)
	}
}

// Finished reports whether a finite deck has been played out.
func (f *Field) Finished() bool { return len(f.Words) == 0 && f.Undealt() == 0 }
