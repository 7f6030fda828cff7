// Package drive is the mode in which a runner is taken along a track by typing.
package drive

import (
	"cmp"
	"fmt"
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/track"
	"typelane/board/typing"
	"typelane/board/view/roadview"
)

// Mode describes Drive.
var Mode = game.Mode{
	Name: "drive", Title: "Drive", About: "Race by typing: each sign is a way ahead.",
	Keys: game.TypingKeys, From: game.Wordfile | game.Track, RacesGhost: true,
	Format:  game.Survival,
	Options: slices.Concat(deck.Options(), track.Options(), []game.Option{game.PaceOption}),
	Group:   game.Races,
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: func(setup *game.Setup) game.Traits {
		return slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, track.Options()...))
	},
}

const (
	// rowLength makes a speed in thousandths of a row a second the distance of one tick.
	rowLength = 1000 * game.TicksPerSecond
	stunTicks = game.TicksPerSecond
	dialTicks = game.TicksPerSecond / 5
	// Hearts can add spareHearts to the hit points of the start.
	spareHearts = 2
	// A ghost measures its way in ghostSteps to a row.
	ghostSteps = roadview.Steps
)

// run is a drive. Its exported fields are stored in the save.
type run struct {
	typing.Field
	Track  string `json:"track"`
	Pace   string `json:"pace"`
	Course course `json:"course"`

	// The runner has covered Run of its Row.
	Row   int `json:"row"`
	Run   int `json:"run"`
	Speed int `json:"speed"`
	// ShownSpeed follows Speed only as often as it can be read.
	ShownSpeed int `json:"shownSpeed"`
	// Stun counts down the stop after a crash.
	Stun  int `json:"stun"`
	HP    int `json:"hp"`
	MaxHP int `json:"maxHp"`
	Kills int `json:"kills"`
	// Prompted is the first row whose prompts have not been dealt.
	Prompted int `json:"prompted"`
	// OwnWordTicks is the ticks that a common English word has lately taken the player, who last answered at AnsweredAt.
	OwnWordTicks int `json:"habit"`
	AnsweredAt   int `json:"answered"`
	// Surge is the ticks for which the road has been closing in on the player. It is negative during the rest before that.
	Surge      int `json:"surge,omitempty"`
	NearMisses int `json:"nearMisses,omitempty"`

	Ghost game.Ghost `json:"ghost"`
	// Trace is this run, as the ghost that it may become.
	Trace game.Ghost `json:"trace"`
	Rand  game.Rand  `json:"rand"`

	warnings []string
}

func start(setup game.Setup) (game.Game, string, error) {
	generator, err := track.Open(&setup)
	if err != nil {
		return nil, "", err
	}
	session, err := typing.NewSession(setup)
	if err != nil {
		return nil, "", err
	}
	g := &run{
		Field: typing.NewField(session), Track: cmp.Or(setup.TrackName, setup.TrackFile), Pace: cmp.Or(setup.Pace, "normal"),
		Course: newCourse(generator, track.ConfigOf(setup.Options), session.Format.Finite()), HP: setup.HitPoints, MaxHP: setup.HitPoints + spareHearts,
		Rand: game.NewRand(setup.Seed, 2), warnings: generator.Track.Notes(setup.TrackWidth),
	}
	g.UseReferee(referee{g})
	g.OwnWordTicks, g.Ghost = g.roadTicks(), setup.GhostOn(g.ghostCourse())
	g.lookAhead()
	if len(g.Words) == 0 {
		return nil, "", fmt.Errorf("%s is too short for a sign; Drive needs %d rows or more", setup.TrackFile, openingRows+guardedRows)
	}
	return g, g.Material() + "\n" + setup.Track, nil
}

func (g *run) lookAhead() {
	g.Course.moveTo(g.Row)
	g.Course.layWays(g.Row, &g.Rand)
	g.dealPrompts()
}

func (g *run) Step() {
	g.Tick()
	g.Surge = min(g.Surge+1, surgeTicks)
	if g.Ticks%dialTicks == 0 {
		g.ShownSpeed = g.Speed
	}
	if g.Stun > 0 {
		g.Stun--
		return
	}
	g.Speed = min(g.Speed+acceleration, g.wantedSpeed())
	g.Run += g.Speed
	if g.Run < rowLength {
		return
	}
	g.Run -= rowLength
	g.Row++
	g.Award(g.Multiplier())
	if g.arrived() {
		g.Award(g.HP * finishPoints)
		return
	}
	g.enterRow()
	g.lookAhead()
}

func (g *run) Do(c game.Command) {
	cleared := g.Cleared
	g.Field.Do(c)
	if g.Cleared > cleared {
		g.Trace = g.Trace.Traced(game.Millis(g.Ticks), g.ghostDistance())
	}
	g.dealPrompts()
}

func (g *run) ghostDistance() int { return g.Row*ghostSteps + g.Run*ghostSteps/rowLength }

func (g *run) Standing() game.Standing {
	standing := g.Field.Standing()
	standing.Progress, standing.Column = g.ghostDistance(), g.Course.at(g.Row-1).exit()
	return standing
}

func (g *run) arrived() bool {
	finish, ends := g.Course.Finish()
	return ends && g.Row >= finish
}

func (g *run) Over() bool { return g.HP == 0 || g.arrived() || g.Finished() }
