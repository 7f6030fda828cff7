// Package fly is the mode in which prompts cross the screen from left to right.
package fly

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/report"
	"typelane/board/typing"
)

// Mode describes Fly.
var Mode = game.Mode{
	Name: "fly", Title: "Fly", About: "Type each word before it gets across the screen.",
	Keys: game.TypingKeys, From: game.Wordfile, LastStanding: true,
	Format: game.Survival, HasArcadeRules: true,
	Options: append(typing.DeckOptions(), game.PaceOption, game.MinWordsOption, game.MaxWordsOption, game.MissesOption),
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: variant,
}

// classic is a game under the classic rules. It keeps each word's lane in Row, and in Along how much of typing.Whole it has flown.
type classic struct {
	typing.Field
	Tempo typing.Tempo `json:"tempo"`
	// Ramp is about how much a thousand points add to the tempo's rate.
	Ramp     int `json:"ramp"`
	Limit    int `json:"limit"`
	MinWords int `json:"minWords"`
	MaxWords int `json:"maxWords"`
	// Arrival is how much of the wait for the next word has passed.
	Arrival int `json:"arrival"`
	// Flown wraps around at typing.Whole. The view moves all words when it passes a column.
	Flown int       `json:"flown"`
	Rand  game.Rand `json:"rand"`
}

func paceOf(name string) (tempo typing.Tempo, ramp int) {
	switch name {
	case "gentle":
		return typing.Tempo{Pace: name, Seconds: 50, Rate: 55}, 90
	case "fast":
		return typing.Tempo{Pace: name, Seconds: 16, Rate: 340}, 220
	case "steady":
		return typing.Tempo{Pace: name, Seconds: 25, Rate: 200}, 0
	}
	return typing.Tempo{Pace: name, Seconds: 25, Rate: 200}, 170
}

func start(setup game.Setup) (game.Game, string, error) {
	if arcade.Chosen(&setup) {
		return arcade.Start(setup, lanes{}, setup.Misses)
	}
	session, err := typing.NewSession(setup)
	if err != nil {
		return nil, "", err
	}
	g := &classic{Field: typing.NewField(session), Limit: setup.Misses, MinWords: setup.MinWords, MaxWords: setup.MaxWords,
		Rand: game.NewRand(setup.Seed, 1)}
	g.AllowThrows(&setup)
	g.Tempo, g.Ramp = paceOf(setup.Pace)
	if g.Format.Finite() {
		g.Ramp = 0 // the last entries of a quiz deserve the same time as the first
	}
	g.fill()
	// A head start keeps the first words from arriving as one wall.
	for i := range g.Words {
		g.Words[i].Along = typing.Whole / 12 * (len(g.Words) - 1 - i) / len(g.Words)
	}
	return g, g.Material(), nil
}

func restore(state []byte, material string) (game.Game, error) {
	name, err := game.SavedUnder(state)
	if err != nil {
		return nil, err
	}
	if name == game.Arcade {
		return arcade.Restore(state, material, lanes{})
	}
	g := &classic{}
	if err := json.Unmarshal(state, g); err != nil {
		return nil, err
	}
	err = g.Resume(material, func(p typing.Place) bool {
		return game.Within(p.Row, 0, typing.Rows-1) && game.Within(p.Along, 0, typing.Whole-1)
	})
	if err != nil {
		return nil, err
	}
	for i := 1; i < len(g.Words); i++ {
		if g.Words[i].Along > g.Words[i-1].Along {
			return nil, game.ErrImpossible
		}
	}
	if !g.Tempo.Valid() || !game.Within(g.Ramp, 0, 1000) || !game.Counts(g.Limit) || g.Strict ||
		!game.Within(g.MaxWords, 1, typing.MaxWords) || !game.Within(g.MinWords, 0, g.MaxWords) ||
		!game.Within(g.Arrival, 0, typing.Whole) || !game.Within(g.Flown, 0, typing.Whole-1) {
		return nil, game.ErrImpossible
	}
	return g, nil
}

func (g *classic) Save() ([]byte, error) { return json.Marshal(g) }

// rise grows fastest with the first points, so that a quick typist is soon under pressure.
func (g *classic) rise() int {
	score := min(g.Score, 1e6)
	root := int(math.Sqrt(float64(score))) // exact on every machine
	return min((score+18*root)*g.Ramp/1000, typing.MaxRise)
}

func (g *classic) speeds() (travel, arrival int) { return g.Tempo.Speeds(g.rise(), g.Effort) }

func (g *classic) Step() {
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

func (g *classic) Do(c game.Command) {
	g.Field.Do(c)
	g.fill()
}

func (g *classic) wantsWord() bool {
	return g.Undealt() != 0 && (len(g.Words) < g.MinWords || (g.Arrival == typing.Whole || g.Incoming()) && len(g.Words) < g.MaxWords)
}

func (g *classic) fill() {
	for g.wantsWord() {
		card, _ := g.Peek()
		lane, ok := g.freeLane(card.Width())
		if !ok {
			return
		}
		g.Spawn(typing.Place{Row: lane})
		g.Arrival = 0
	}
}

// freeLane picks a lane for a word of this width, an empty one if there is any.
func (g *classic) freeLane(width int) (lane int, ok bool) {
	const empty, shared, blocked = 0, 1, 2
	var states [typing.Rows]int
	for i := range g.Words {
		ahead := &g.Words[i]
		states[ahead.Row] = shared
		if !clears(ahead, width) {
			states[ahead.Row] = blocked
		}
	}
	for _, wanted := range [...]int{empty, shared} {
		found := 0
		for row, state := range states {
			if state == wanted {
				found++
				if g.Rand.Below(found) == 0 {
					lane = row
				}
			}
		}
		if found > 0 {
			return lane, true
		}
	}
	return 0, false
}

// clears reports whether a word that starts now stays behind the one ahead. All words cross in the same time, so a short
// one gains on a long one: there must be room both now and when the one ahead lands. Wider screens only add room.
func clears(ahead *typing.Word, width int) bool {
	const gap = 4
	return ahead.Along*(typing.Columns-ahead.Width)/typing.Whole >= width+gap &&
		ahead.Along*(typing.Columns-width)/typing.Whole >= ahead.Width+gap
}

func (g *classic) Over() bool { return g.Finished() || !g.Format.Finite() && len(g.Missed) >= g.Limit }

func (g *classic) Summary() game.Summary {
	verdict := fmt.Sprintf("%d got across", len(g.Missed))
	if g.Ramp > 0 {
		verdict += fmt.Sprintf(", at level %d", typing.Level(g.rise()))
	}
	return report.Results(&g.Field, g.Tempo.Pace, verdict+".")
}

func (g *classic) Briefing() (text, notes []string) {
	what, end := report.Goal(&g.Field)
	if end == "" {
		end = fmt.Sprintf("Miss %d and the game is over.", g.Limit)
	}
	return slices.Concat([]string{"Type " + what + " before it gets across."}, report.Example(&g.Field), []string{report.Submitting(&g.Field), end}), g.Notes()
}
