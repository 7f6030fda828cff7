package typing

import (
	"slices"

	"typelane/board/internal/rules"
)

const (
	// MostWords bounds the prompts on the board.
	MostWords  = 100
	mostBursts = 16
	// A burst has three frames of this length.
	burstFrame = 9
	burstTicks = 3 * burstFrame
	missTicks  = 4 * rules.TicksPerSecond
	flashTicks = 18
	spillTicks = rules.TicksPerSecond / 2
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

	Card  Card `json:"-"`
	Width int  `json:"-"`
	keys  []string
}

// Burst is what a cleared word leaves behind for a moment.
type Burst struct {
	Place
	Width  int `json:"width"`
	Points int `json:"points"`
	Age    int `json:"age"`
}

func (b Burst) faded() bool { return b.Age >= burstTicks }

// Field is a session with prompts that can be answered in any order.
type Field struct {
	Session
	// Words are in order of arrival. All move at one speed, so the first is the nearest to being lost.
	Words  []Word  `json:"words"`
	Bursts []Burst `json:"bursts"`
	// MissShown counts down while the last miss is on display.
	MissShown int `json:"missShown"`
	// Strict loses the first word on a wrong submission, for asking one prompt at a time.
	Strict bool `json:"strict"`
	// Spill tells that the line began so soon after a word cleared by itself, at ClearedAt, that it was meant for that one.
	Spill     bool `json:"spill"`
	ClearedAt int  `json:"clearedAt"`
}

// NewField starts an empty field.
func NewField(s Session) Field {
	return Field{Session: s, Words: make([]Word, 0, MostWords), Bursts: make([]Burst, 0, mostBursts)}
}

// Resume checks a field that was read from a save, and gives it its deck.
func (f *Field) Resume(material string, onBoard func(Place) bool) error {
	if err := f.Session.Resume(material); err != nil {
		return err
	}
	if len(f.Words) > MostWords || len(f.Bursts) > MostWords || !rules.Counts(f.MissShown, f.ClearedAt) || f.MissShown > 0 && len(f.Missed) == 0 {
		return rules.ErrImpossible
	}
	// Effects are cut to today's lengths, which a save need not share.
	f.MissShown = min(f.MissShown, missTicks)
	f.Bursts = slices.Grow(slices.DeleteFunc(f.Bursts, Burst.faded), mostBursts)
	f.Words = slices.Grow(f.Words, MostWords-len(f.Words))
	for i := range f.Words {
		w := &f.Words[i]
		if !f.Holds(w.Entry) || !rules.Counts(w.Hints) || !onBoard(w.Place) {
			return rules.ErrImpossible
		}
		w.Card = f.Card(w.Entry)
		w.Width = min(w.Card.Width(), Columns)
	}
	for _, b := range f.Bursts {
		if !onBoard(b.Place) || !rules.Within(b.Width, 0, Columns) || !rules.Counts(b.Points, b.Age) {
			return rules.ErrImpossible
		}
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

// Tick advances the clock and the effects.
func (f *Field) Tick() {
	f.tick(len(f.Words) > 0, f.Meter.Chars)
	f.MissShown = max(f.MissShown-1, 0)
	for i := range f.Bursts {
		f.Bursts[i].Age++
	}
	f.Bursts = slices.DeleteFunc(f.Bursts, Burst.faded)
}

// Wait returns the ticks until the clock or an effect changes the picture.
func (f *Field) Wait() int {
	wait := rules.NextSecond(f.Ticks)
	for _, b := range f.Bursts {
		wait = min(wait, burstFrame-b.Age%burstFrame)
	}
	if f.flashing() {
		return min(wait, f.MissShown-(missTicks-flashTicks))
	}
	if f.MissShown > 0 {
		return min(wait, f.MissShown)
	}
	return wait
}

func (f *Field) flashing() bool { return f.MissShown > missTicks-flashTicks }

// Lose takes the most urgent word off the board as a miss.
func (f *Field) Lose() {
	lost := f.Words[0]
	f.Words = slices.Delete(f.Words, 0, 1)
	f.Missed = append(f.Missed, lost.Entry)
	f.review(lost.Card, false)
	f.Streak, f.MissShown = 0, missTicks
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
