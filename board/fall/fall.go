// Package fall is the mode in which prompts drop through a box.
package fall

import (
	"encoding/json"
	"slices"

	"typelane/board/arcade"
	"typelane/board/classic"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/report"
	"typelane/board/typing"
)

// Mode describes Fall.
var Mode = game.Mode{
	Name: "fall", Title: "Fall", About: "Words drop through a box. Let none touch the floor.",
	Keys: game.TypingKeys, From: game.Wordfile, LastStanding: true, Plain: true,
	Format: game.Survival, HasArcadeRules: true,
	Options: append(deck.Options(), game.PaceOption, game.MinWordsOption, game.MaxWordsOption),
	Start:   start,
	Restore: arcade.RestoreOr(restoreClassic, shaft{}),
	Still:   still,
	Variant: variant,
}

const (
	rowHeight = typing.Whole / typing.Rows
	// refillTicks is the longest that an empty box waits for a word.
	refillTicks = 15
)

// box is a game under the classic rules. It keeps each word's cell in Row and Along.
type box struct {
	classic.Game
	// Ramp is what the minutes played, their square and their cube add to the tempo's rate.
	Ramp [3]int `json:"ramp"`
	// Dropped is how far the words have fallen within their current rows.
	Dropped int `json:"dropped"`
}

func paceOf(name string) (tempo classic.Tempo, ramp [3]int) {
	switch name {
	case game.GentlePace:
		return classic.Tempo{Pace: name, Seconds: 80, Rate: 50}, [3]int{0, 0, 3}
	case "fast":
		return classic.Tempo{Pace: name, Seconds: 22, Rate: 440}, [3]int{120, 50, 0}
	case typing.SteadyPace:
		return classic.Tempo{Pace: name, Seconds: 35, Rate: 280}, [3]int{}
	}
	return classic.Tempo{Pace: name, Seconds: 35, Rate: 280}, [3]int{20, 40, 0}
}

func start(setup game.Setup) (game.Game, string, error) {
	if arcade.Chosen(&setup) {
		return arcade.Start(setup, shaft{}, 1)
	}
	tempo, ramp := paceOf(setup.Pace)
	base, err := classic.New(setup, tempo)
	if err != nil {
		return nil, "", err
	}
	g := &box{Game: base, Ramp: ramp}
	if g.Format.Finite() {
		// The last entries of a quiz deserve the same time as the first.
		g.Ramp = [3]int{}
	}
	g.spawn()
	return g, g.Material(), nil
}

func restoreClassic(state []byte, material string) (game.Game, error) {
	g := &box{}
	if err := json.Unmarshal(state, g); err != nil {
		return nil, err
	}
	if err := g.Resume(material, typing.Columns-1); err != nil {
		return nil, err
	}
	for i, w := range g.Words {
		if !fits(w.Place, w.Width, 0, g.Words[:i]) || i > 0 && w.Row > g.Words[i-1].Row {
			return nil, game.ErrImpossible
		}
	}
	if slices.Min(g.Ramp[:]) < 0 || slices.Max(g.Ramp[:]) > 1000 || !game.Within(g.Dropped, 0, rowHeight-1) {
		return nil, game.ErrImpossible
	}
	return g, nil
}

func (g *box) Save() ([]byte, error) { return json.Marshal(g) }

func (g *box) rise() int {
	s := int64(min(g.Ticks/game.TicksPerSecond, 3600))
	rise := int64(g.Ramp[0])*s/60 + int64(g.Ramp[1])*s*s/(60*60) + int64(g.Ramp[2])*s*s*s/(60*60*60)
	return int(min(rise, classic.MaxRise))
}

func (g *box) speeds() (travel, arrival int) {
	travel, arrival = g.Tempo.Speeds(g.rise(), g.Effort)
	if len(g.Words) == 0 {
		arrival = max(arrival, typing.Whole/refillTicks)
	}
	return travel, arrival
}

func (g *box) Step() {
	travel, arrival := g.speeds()
	g.Tick()
	g.Dropped += travel
	if g.Dropped >= rowHeight {
		g.Dropped -= rowHeight
		g.drop()
	}
	g.Arrival = min(g.Arrival+arrival, typing.Whole)
	if g.WordDue() {
		g.spawn()
	}
}

// CatchUp runs ticks, but stops before a word lands that the player has not been shown. The words are in the order in
// which they came, so those that were shown land first.
func (g *box) CatchUp(ticks int) {
	shown, missed := len(g.Words), len(g.Missed)
	for ; ticks > 0 && !g.Over(); ticks-- {
		// Only a quiz goes on to lose a second word in the same drop.
		unseen := shown - (len(g.Missed) - missed)
		if (unseen == 0 || g.Format.Finite()) && unseen < len(g.Words) && g.Words[unseen].Row == typing.Rows-1 {
			return
		}
		g.Step()
	}
}

func (g *box) drop() {
	for len(g.Words) > 0 && g.Words[0].Row == typing.Rows-1 && !g.Over() {
		g.Lose()
	}
	if g.Over() {
		return
	}
	for i := range g.Words {
		g.Words[i].Row++
	}
}

// spawn puts the next word on the top row, if there is room for it.
func (g *box) spawn() {
	const margin = 2
	if g.Undealt() == 0 {
		return
	}
	width := g.Upcoming().Width
	free := func(column int) bool { return fits(typing.Place{Along: column}, width, margin, g.Words) }
	if column, ok := g.Rand.Pick(typing.Columns, free); ok {
		g.Spawn(typing.Place{Along: column})
		g.Arrival = 0
	}
}

// fits reports whether a word lies inside the box at a place, with a margin between it and each of the others.
func fits(at typing.Place, width, margin int, others []typing.Word) bool {
	return at.Along+width <= typing.Columns && !slices.ContainsFunc(others, func(w typing.Word) bool {
		return w.Row == at.Row && w.Along < at.Along+width+margin && at.Along < w.Along+w.Width+margin
	})
}

func (g *box) Over() bool { return g.Finished() || !g.Format.Finite() && len(g.Missed) > 0 }

func (g *box) Summary() game.Summary {
	return report.Results(&g.Field, g.Tempo.Pace, "A word touched the floor.")
}

func (g *box) Briefing() (text, notes []string) {
	return g.Brief("before it lands", "The first to touch the floor ends the game.")
}

func variant(setup *game.Setup) game.Traits {
	if arcade.Chosen(setup) {
		return slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, game.MinWordsOption, game.MaxWordsOption))
	}
	return slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, game.MaxWordsOption))
}
