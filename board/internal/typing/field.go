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
	// Aimed tells that the line fitted this word after the last key.
	Aimed bool `json:"aimed"`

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
}

// NewField starts an empty field.
func NewField(s Session) Field {
	return Field{Session: s, Words: make([]Word, 0, MostWords)}
}

// Resume checks a field that was read from a save, and gives it its deck.
func (f *Field) Resume(material string, onBoard func(Place) bool) error {
	if err := f.Session.Resume(material); err != nil {
		return err
	}
	if len(f.Words) > MostWords || len(f.Bursts) > mostBursts || !rules.Within(f.MissShown, 0, missTicks) ||
		f.MissShown > 0 && len(f.Missed) == 0 {
		return rules.ErrImpossible
	}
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
		if !onBoard(b.Place) || !rules.Within(b.Width, 0, Columns) || !rules.Counts(b.Points) || !rules.Within(b.Age, 0, burstTicks-1) {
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
	f.Bursts = slices.DeleteFunc(f.Bursts, func(b Burst) bool { return b.Age >= burstTicks })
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
	if lost.Aimed && !slices.ContainsFunc(f.Words, func(w Word) bool { return w.Aimed }) {
		f.Line = ""
	}
}

// Finished reports whether a finite deck has been played out.
func (f *Field) Finished() bool { return len(f.Words) == 0 && f.Undealt() == 0 }
