// Package sprint is a typing test, run as a race against a pace car and the ghost of the player's best.
package sprint

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strconv"
	"unicode/utf8"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/board/learn"
	"typelane/input"
)

// Mode describes Sprint.
var Mode = rules.Mode{
	Info: rules.Info{Name: "sprint", Title: "Sprint", About: "A typing test: race a pace car and your own ghost.",
		Keys: input.Typing, From: rules.Wordfile | rules.Passage, RacesGhost: true},
	Start:   start,
	Restore: restore,
	Still:   still,
}

// The limits of a run.
const (
	MaxWords   = 10000
	MaxSeconds = 3600
	MaxPaceWPM = 400
)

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
}

func start(setup rules.Setup) (rules.Game, string, error) {
	session, err := typing.NewSession(setup)
	if err != nil {
		return nil, "", err
	}
	g := &game{PaceWPM: setup.PaceWPM}
	switch whole := session.Undealt(); {
	case whole > MaxWords:
		return nil, "", fmt.Errorf("%s has %d words, and a sprint takes at most %d; shorten it", setup.Source, whole, MaxWords)
	case setup.Seconds > 0 && setup.Drill == nil && (whole < 0 || setup.Passage != ""):
		g.Seconds, g.Length = setup.Seconds, length(setup.Seconds, "second")
	case whole < 0:
		g.Words, g.Length = setup.Words, length(setup.Words, "word")
	case setup.Once && setup.Drill == nil && setup.Passage == "":
		g.Words, g.Length = whole, "once"
	default:
		g.Words, g.Length = whole, length(whole, "word")
	}
	if setup.Drill == nil {
		g.Course = session.Source + ", " + g.Length
		if setup.Passage != "" {
			// Passages from a pipe, or from a file that was rewritten, share a name.
			g.Course += fmt.Sprintf(", %08x", crc32.ChecksumIEEE([]byte(session.Material())))
		}
		g.Ghost = setup.Ghosts[g.Course]
	}
	g.Distance = g.distance(session)
	if session.HasHidden() {
		field := typing.NewField(session)
		field.Strict = true
		g.Ask = &field
		g.askNext()
	} else {
		flow := typing.NewFlow(session, g.Words)
		g.Flow = &flow
	}
	return g, session.Material(), nil
}

func length(n int, unit string) string {
	if n != 1 {
		unit += "s"
	}
	return strconv.Itoa(n) + " " + unit
}

// distance deals from its own copy of the session, to measure the text to come.
func (g *game) distance(session typing.Session) int {
	if g.Seconds > 0 {
		return max(g.paceCar(g.Seconds*1000), g.ghostCar(g.Seconds*1000)) * 6 / 5
	}
	chars := g.Words - 1
	for range g.Words {
		entry, _ := session.Deal()
		chars += utf8.RuneCountInString(session.Card(entry).Answer())
	}
	return chars
}

func restore(state []byte, material string) (rules.Game, error) {
	g := &game{}
	err := json.Unmarshal(state, g)
	switch {
	case err != nil:
	case (g.Flow == nil) == (g.Ask == nil), !rules.Within(g.Words, 0, MaxWords), !rules.Within(g.Seconds, 0, MaxSeconds),
		(g.Words == 0) == (g.Seconds == 0), !rules.Within(g.PaceWPM, 1, MaxPaceWPM), !rules.Counts(g.Distance),
		!g.Ghost.Valid(), !g.Trace.Valid(), g.Ask != nil && (len(g.Ask.Words) != 1 || !g.Ask.Strict):
		err = rules.ErrImpossible
	case g.Flow != nil:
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
}

func (g *game) Do(c rules.Command) {
	g.Started = g.Started || c.Char != 0 && c.Char != ' '
	if g.Flow != nil {
		g.Flow.Do(c)
	} else {
		g.Ask.Do(c)
		g.askNext()
	}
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
		return g.Ask.Actions()
	}
	return []input.Action{input.Pause, input.DeleteWord, input.ClearLine}
}

func (g *game) TakeLesson() learn.Lesson { return g.session().TakeLesson() }

func (g *game) TakeEvents() []rules.Event { return g.session().TakeEvents() }
