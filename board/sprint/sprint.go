// Package sprint is a typing test, run as a race against a pace car and the ghost of the player's best.
package sprint

import (
	"encoding/json"
	"slices"
	"strings"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/input"
)

// Name is the mode's.
const Name = "sprint"

// Mode describes Sprint.
var Mode = game.Mode{
	Name: Name, Title: "Sprint", About: "A typing test: race a pace car and your own ghost.",
	Keys: game.TypingKeys, From: game.Wordfile | game.Passage, RacesGhost: true, Compact: true,
	Format:  game.Sprint,
	Options: append(deck.Options(), game.PunctuationOption, game.NumbersOption, game.StopOnErrorOption),
	Group:   game.Races,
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

// codeLength is the Length of a run on code. It is a stored key, and the only sign of code that a save has.
const codeLength = "code"

// run is one sprint. Its exported fields are stored in the save. Flow is set for running text, and otherwise Ask for
// hidden answers, which come one at a time.
type run struct {
	// Session is that of Flow or Ask.
	*typing.Session `json:"-"`

	Flow *typing.Flow  `json:"flow,omitempty"`
	Ask  *typing.Field `json:"ask,omitempty"`

	// The run ends after Words or Seconds, whichever is not 0.
	Words   int    `json:"words"`
	Seconds int    `json:"seconds"`
	Length  string `json:"length"`
	Course  string `json:"course"`
	// Distance is the characters from the start to the finish line.
	Distance int        `json:"distance"`
	Started  bool       `json:"started"`
	PaceWPM  int        `json:"paceWpm"`
	Ghost    game.Ghost `json:"ghost"`
	// Trace is this run, as the ghost that it may become.
	Trace game.Ghost `json:"trace"`
	// ShownScore changes only with a key or with the clock, as the status line's other figures do.
	ShownScore int `json:"shownScore"`
	// Credit tells where a passage is from.
	Credit string    `json:"credit,omitempty"`
	Book   bookRange `json:"reading,omitzero"`

	choices game.Choices
	notes   []string
}

func restore(state []byte, material string) (game.Game, error) {
	g := &run{}
	err := json.Unmarshal(state, g)
	switch {
	case err != nil:
	case (g.Flow == nil) == (g.Ask == nil), !game.Within(g.Words, 0, MaxWords), !game.Within(g.Seconds, 0, MaxSeconds),
		(g.Words == 0) == (g.Seconds == 0), !game.Within(g.PaceWPM, 1, MaxPaceWPM), !game.Counts(g.Distance, g.ShownScore), !g.Book.valid(),
		!g.Ghost.Valid(), !g.Trace.Valid(), g.Ask != nil && (len(g.Ask.Words) != 1 || !g.Ask.Strict):
		err = game.ErrImpossible
	case g.Flow != nil:
		g.Session, g.Flow.Code = &g.Flow.Session, g.Length == codeLength
		err = g.Flow.Resume(material)
	default:
		g.Session = &g.Ask.Session
		err = g.Ask.Resume(material, func(p typing.Place) bool { return p == typing.Place{} })
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

func (g *run) Save() ([]byte, error) { return json.Marshal(g) }

func (g *run) typesCode() bool { return g.Flow != nil && g.Flow.Code }

func (g *run) millis() int { return game.Millis(g.Ticks) }

// progress is the characters that move the player's car. Those that a hint gave away do not.
func (g *run) progress() int {
	if g.Flow != nil {
		return g.Flow.Progress()
	}
	return g.Meter.Chars - g.Revealed
}

// left is the words to go, in a run that is not timed.
func (g *run) left() int {
	if g.Ask != nil && g.Undealt() >= 0 {
		return g.Undealt() + len(g.Ask.Words)
	}
	if g.Flow != nil && g.Flow.Closed {
		return len(g.Flow.Text) - len(g.Flow.Typed)
	}
	return g.Words - g.Cleared - len(g.Missed)
}

func (g *run) askNext() {
	if len(g.Ask.Words) == 0 && (g.Seconds > 0 || g.left() > 0) {
		g.Ask.Spawn(typing.Place{})
	}
}

func (g *run) Step() {
	switch {
	case !g.Started:
	case g.Flow != nil:
		g.Flow.Tick()
	default:
		g.Ask.Tick()
	}
	if g.Ticks%game.TicksPerSecond == 0 {
		g.showScore()
	}
}

// showScore waits until a speed means something.
func (g *run) showScore() {
	if g.isQuiz() || g.Ticks >= 2*game.TicksPerSecond {
		g.ShownScore = min(g.score(), game.MaxCount)
	}
}

func (g *run) Do(c game.Command) {
	g.Started = g.Started || c.Char != 0 && c.Char != ' '
	if g.Flow != nil {
		g.Flow.Do(c)
	} else {
		g.Ask.Do(c)
		g.askNext()
	}
	g.showScore()
	g.Trace = g.Trace.Traced(g.millis(), g.Meter.Chars-g.Revealed)
}

func (g *run) Over() bool {
	if g.Seconds > 0 && g.Ticks >= g.Seconds*game.TicksPerSecond {
		return true
	}
	if g.Flow != nil {
		return g.Flow.Finished()
	}
	return len(g.Ask.Words) == 0
}

func (g *run) Actions() []*input.Action {
	if g.Ask != nil {
		return slices.Insert(g.Ask.Actions(), 2, game.Restart)
	}
	if g.Flow.StopOnError {
		return []*input.Action{game.Pause, game.Restart}
	}
	return []*input.Action{game.Pause, game.Restart, input.DeleteWord, input.ClearLine}
}

func (g *run) Standing() game.Standing {
	standing := g.Session.Standing()
	standing.Progress, standing.Score = g.progress(), g.score()
	return standing
}

func (g *run) Choices() game.Choices { return g.choices }

func (g *run) TabRestarts() bool { return g.Flow != nil && !g.Flow.Indenting() }

// Rename has the run go by the new name of its list, which begins its course too.
func (g *run) Rename(from, to string) {
	rest, isRaced := strings.CutPrefix(g.Course, g.Source)
	g.Session.Rename(from, to)
	if isRaced {
		g.Course = g.Source + rest
	}
}
