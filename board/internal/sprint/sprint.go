// Package sprint is a typing test, run as a race against a pace car and the ghost of the player's best.
package sprint

import (
	"encoding/json"
	"slices"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/board/learn"
	"typelane/input"
	"typelane/wordfiles"
)

// Mode describes Sprint.
var Mode = rules.Mode{
	Info: rules.Info{Name: "sprint", Title: "Sprint", About: "A typing test: race a pace car and your own ghost.",
		Keys: input.Typing, From: rules.Wordfile | rules.Passage, RacesGhost: true},
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: variant,
}

// The limits of a run.
const (
	MaxWords   = 10000
	MaxSeconds = 3600
	MaxPaceWPM = 400
)

// codeLength is the Length of a run on code.
const codeLength = "code"

// game is a run. Its exported fields are stored in the save. One of Flow and Ask is set.
type game struct {
	Flow *typing.Flow  `json:"flow,omitempty"`
	Ask  *typing.Field `json:"ask,omitempty"`

	// The run ends after Words or Seconds, whichever is not 0.
	Words   int    `json:"words"`
	Seconds int    `json:"seconds"`
	Length  string `json:"length"`
	Course  string `json:"course"`
	// Distance is the characters from the start to the finish line.
	Distance int         `json:"distance"`
	Started  bool        `json:"started"`
	PaceWPM  int         `json:"paceWpm"`
	Ghost    rules.Ghost `json:"ghost"`
	// Trace is this run, as the ghost that it may become.
	Trace rules.Ghost `json:"trace"`
	// ShownScore changes only with a key or with the clock, as the status line's other figures do.
	ShownScore int `json:"shownScore"`
	// Credit tells where a passage is from.
	Credit  string  `json:"credit,omitempty"`
	Reading reading `json:"reading,omitzero"`

	choices rules.Choices
	notes   []string
}

func restore(state []byte, material string) (rules.Game, error) {
	g := &game{}
	err := json.Unmarshal(state, g)
	switch {
	case err != nil:
	case (g.Flow == nil) == (g.Ask == nil), !rules.Within(g.Words, 0, MaxWords), !rules.Within(g.Seconds, 0, MaxSeconds),
		(g.Words == 0) == (g.Seconds == 0), !rules.Within(g.PaceWPM, 1, MaxPaceWPM), !rules.Counts(g.Distance, g.ShownScore), !g.Reading.valid(),
		!g.Ghost.Valid(), !g.Trace.Valid(), g.Ask != nil && (len(g.Ask.Words) != 1 || !g.Ask.Strict):
		err = rules.ErrImpossible
	case g.Flow != nil:
		g.Flow.Code = g.Length == codeLength
		err = g.Flow.Resume(material)
	default:
		err = g.Ask.Resume(material, func(p typing.Place) bool { return p == typing.Place{} })
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

func (g *game) Save() ([]byte, error) { return json.Marshal(g) }

func (g *game) session() *typing.Session {
	if g.Flow != nil {
		return &g.Flow.Session
	}
	return &g.Ask.Session
}

func (g *game) millis() int { return rules.Millis(g.session().Ticks) }

// progress is the characters that move the player's car. Those that a hint gave away do not.
func (g *game) progress() int {
	if g.Flow != nil {
		return g.Flow.Progress()
	}
	return g.Ask.Meter.Chars - g.Ask.Revealed
}

// left is the words to go, in a run that is not timed.
func (g *game) left() int {
	s := g.session()
	if g.Ask != nil && s.Undealt() >= 0 {
		return s.Undealt() + len(g.Ask.Words)
	}
	if g.Flow != nil && g.Flow.Closed {
		return len(g.Flow.Text) - len(g.Flow.Typed)
	}
	return g.Words - s.Cleared - len(s.Missed)
}

func (g *game) askNext() {
	if len(g.Ask.Words) == 0 && (g.Seconds > 0 || g.left() > 0) {
		g.Ask.Spawn(typing.Place{})
	}
}

func (g *game) Step() {
	switch {
	case !g.Started:
	case g.Flow != nil:
		g.Flow.Tick()
	default:
		g.Ask.Tick()
	}
	if g.session().Ticks%rules.TicksPerSecond == 0 {
		g.showScore()
	}
}

// showScore waits until a speed means something.
func (g *game) showScore() {
	if g.quiz() || g.session().Ticks >= 2*rules.TicksPerSecond {
		g.ShownScore = min(g.score(), rules.MaxCount)
	}
}

func (g *game) Do(c rules.Command) {
	g.Started = g.Started || c.Char != 0 && c.Char != ' '
	if g.Flow != nil {
		g.Flow.Do(c)
	} else {
		g.Ask.Do(c)
		g.askNext()
	}
	g.showScore()
	g.Trace = rules.Traced(g.Trace, g.millis(), g.session().Meter.Chars-g.session().Revealed)
}

func (g *game) Over() bool {
	if g.Seconds > 0 && g.session().Ticks >= g.Seconds*rules.TicksPerSecond {
		return true
	}
	if g.Flow != nil {
		return g.Flow.Finished()
	}
	return len(g.Ask.Words) == 0
}

func (g *game) Actions() []input.Action {
	if g.Ask != nil {
		return slices.Insert(g.Ask.Actions(), 2, input.Restart)
	}
	return []input.Action{input.Pause, input.Restart, input.DeleteWord, input.ClearLine}
}

func (g *game) Dispute() (rules.Dispute, bool) { return g.session().Dispute() }

func (g *game) Standing() rules.Standing {
	standing := g.session().Standing()
	standing.Progress, standing.Score = g.progress(), g.score()
	return standing
}

func (g *game) Sample() (card wordfiles.Entry, first bool) { return g.session().Sample() }

func (g *game) Choices() rules.Choices { return g.choices }

func (g *game) TabRestarts() bool { return g.Flow != nil && !g.Flow.Indenting() }

func (g *game) TakeLesson() learn.Lesson { return g.session().TakeLesson() }

func (g *game) TakeEvents() []rules.Event { return g.session().TakeEvents() }
