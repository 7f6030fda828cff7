// Package fly is the mode in which prompts cross the screen from left to right.
package fly

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"typelane/board/arcade"
	"typelane/board/classic"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/report"
	"typelane/board/typing"
)

// Name is the mode's.
const Name = "fly"

// Mode describes Fly.
var Mode = game.Mode{
	Name: Name, Title: "Fly", About: "Type each word before it gets across the screen.",
	Keys: game.TypingKeys, From: game.Wordfile, LastStanding: true,
	Format: game.Survival, HasArcadeRules: true,
	Options: append(deck.Options(), game.PaceOption, game.MinWordsOption, game.MaxWordsOption, game.MissesOption),
	Start:   start,
	Restore: arcade.RestoreOr(restoreClassic, lanes{}),
	Still:   still,
	Variant: variant,
}

// flight is a game under the classic rules. It keeps each word's lane in Row, and in Along how much of typing.Whole it has flown.
type flight struct {
	classic.Game
	// Ramp is about how much a thousand points add to the tempo's rate.
	Ramp     int `json:"ramp"`
	Limit    int `json:"limit"`
	MinWords int `json:"minWords"`
	// Flown wraps around at typing.Whole. The view moves all words when it passes a column.
	Flown int `json:"flown"`
}

func paceOf(name string) (tempo classic.Tempo, ramp int) {
	switch name {
	case game.GentlePace:
		return classic.Tempo{Pace: name, Seconds: 50, Rate: 55}, 90
	case "fast":
		return classic.Tempo{Pace: name, Seconds: 16, Rate: 340}, 220
	case typing.SteadyPace:
		return classic.Tempo{Pace: name, Seconds: 25, Rate: 200}, 0
	}
	return classic.Tempo{Pace: name, Seconds: 25, Rate: 200}, 170
}

func start(setup game.Setup) (game.Game, string, error) {
	if arcade.Chosen(&setup) {
		return arcade.Start(setup, lanes{}, setup.Misses)
	}
	tempo, ramp := paceOf(setup.Pace)
	base, err := classic.New(setup, tempo)
	if err != nil {
		return nil, "", err
	}
	g := &flight{Game: base, Ramp: ramp, Limit: setup.Misses, MinWords: setup.MinWords}
	if g.Format.Finite() {
		// The last entries of a quiz deserve the same time as the first.
		g.Ramp = 0
	}
	g.fill()
	// A head start keeps the first words from arriving as one wall.
	for i := range g.Words {
		g.Words[i].Along = typing.Whole / 12 * (len(g.Words) - 1 - i) / len(g.Words)
	}
	return g, g.Material(), nil
}

func restoreClassic(state []byte, material string) (game.Game, error) {
	g := &flight{}
	if err := json.Unmarshal(state, g); err != nil {
		return nil, err
	}
	if err := g.Resume(material, typing.Whole-1); err != nil {
		return nil, err
	}
	if !slices.IsSortedFunc(g.Words, typing.FurthestFirst) ||
		!game.Within(g.Ramp, 0, 1000) || !game.Counts(g.Limit) ||
		!game.Within(g.MinWords, 0, g.MaxWords) || !game.Within(g.Flown, 0, typing.Whole-1) {
		return nil, game.ErrImpossible
	}
	return g, nil
}

func (g *flight) Save() ([]byte, error) { return json.Marshal(g) }

// rise grows fastest with the first points, so that a quick typist is soon under pressure.
func (g *flight) rise() int {
	score := min(g.Score, 1e6)
	// A square root is exact on every machine, so a seed still gives the same game.
	root := int(math.Sqrt(float64(score)))
	return min((score+18*root)*g.Ramp/1000, classic.MaxRise)
}

func (g *flight) speeds() (travel, arrival int) { return g.Tempo.Speeds(g.rise(), g.Effort) }

func (g *flight) Step() {
	g.Tick()
	travel, arrival := g.speeds()
	g.Flown = (g.Flown + travel) % typing.Whole
	g.Arrival = min(g.Arrival+arrival, typing.Whole)
	for i := range g.Words {
		g.Words[i].Along += travel
	}
	for len(g.Words) > 0 && g.Words[0].Along >= typing.Whole && !g.Over() {
		g.Lose()
	}
	g.fill()
}

func (g *flight) Do(c game.Command) {
	g.Field.Do(c)
	g.fill()
}

func (g *flight) wantsWord() bool {
	return g.Undealt() != 0 && (len(g.Words) < g.MinWords || g.WordDue())
}

func (g *flight) fill() {
	for g.wantsWord() {
		lane, ok := g.freeLane(g.Upcoming().Width)
		if !ok {
			return
		}
		g.Spawn(typing.Place{Row: lane})
		g.Arrival = 0
	}
}

// freeLane picks a lane for a word of this width, an empty one if there is any.
func (g *flight) freeLane(width int) (lane int, ok bool) {
	const empty, shared, blocked = 0, 1, 2
	var states [typing.Rows]int
	for i := range g.Words {
		ahead := &g.Words[i]
		states[ahead.Row] = shared
		if !staysBehind(ahead, width) {
			states[ahead.Row] = blocked
		}
	}
	wanted := min(slices.Min(states[:]), shared)
	return g.Rand.Pick(typing.Rows, func(lane int) bool { return states[lane] == wanted })
}

// staysBehind reports whether a word that starts now stays behind the one ahead. All words cross in the same time, so a short
// one gains on a long one: there must be room both now and when the one ahead lands. Wider screens only add room.
func staysBehind(ahead *typing.Word, width int) bool {
	const gap = 4
	return ahead.Along*(typing.Columns-ahead.Width)/typing.Whole >= width+gap &&
		ahead.Along*(typing.Columns-width)/typing.Whole >= ahead.Width+gap
}

func (g *flight) Over() bool { return g.Finished() || !g.Format.Finite() && len(g.Missed) >= g.Limit }

func (g *flight) Summary() game.Summary {
	verdict := fmt.Sprintf("%d got across", len(g.Missed))
	if g.Ramp > 0 {
		verdict += fmt.Sprintf(", at level %d", classic.Level(g.rise()))
	}
	return report.Results(&g.Field, g.Tempo.Pace, verdict+".")
}

func (g *flight) Briefing() (text, notes []string) {
	return g.Brief("before it gets across", fmt.Sprintf("Miss %d and the game is over.", g.Limit))
}

func variant(setup *game.Setup) game.Traits {
	traits := slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, game.MinWordsOption, game.MaxWordsOption))
	if setup.Once {
		// No miss ends a quiz.
		return traits
	}
	return append(traits, game.TraitsOf(&setup.Options, game.MissesOption)...)
}
