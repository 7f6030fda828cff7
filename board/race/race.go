// Package race is the mode in which a runner is steered along a track.
package race

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"

	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/track"
	"typelane/board/view/roadview"
	"typelane/input"
)

var options = append(track.Options(), game.RowsInViewOption, game.KillBonusOption, game.RowBonusOption)

// Mode describes Race.
var Mode = game.Mode{
	Name: "race", Title: "Race", About: "Steer a runner past obstacles, and swing at enemies.",
	Keys: game.RaceKeys, From: game.Track,
	Format: game.Survival, HasArcadeRules: true,
	Options: options,
	Group:   game.Races,
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: func(setup *game.Setup) game.Traits { return game.TraitsOf(&setup.Options, options...) },
}

const (
	// rowLength makes a speed in thousandths of a row a second the distance of one tick.
	rowLength = 1000 * game.TicksPerSecond
	stunTicks = game.TicksPerSecond
	// Under the arcade rules, every stageRows add a tenth of the first speed, up to maxStages times.
	stageRows = 25
	maxStages = 40
	// MaxRowsInView bounds how far ahead rows are kept.
	MaxRowsInView = 200
	// rowsOutOfView are kept besides: one behind the runner, and one that is about to scroll in.
	rowsOutOfView = 2
)

// run is a race. Its exported fields are stored in the save.
type run struct {
	// Rules is empty under the classic rules.
	Rules     game.Rules   `json:"rules,omitempty"`
	Source    string       `json:"source"`
	Config    track.Config `json:"config"`
	Speed     int          `json:"speed"`
	FullHP    int          `json:"fullHp"`
	KillBonus int          `json:"killBonus"`
	RowBonus  int          `json:"rowBonus"`
	InView    int          `json:"inView"`

	Ticks   int `json:"ticks"`
	HP      int `json:"hp"`
	Crossed int `json:"crossed"`
	Kills   int `json:"kills"`
	Column  int `json:"column"`
	// Run is how much of its row the runner has covered.
	Run int `json:"run"`
	// Stun counts down the stop after a hit.
	Stun int `json:"stun"`

	game.Events `json:"-"`

	generator *track.Generator
	// rows has the row that the runner has just left, the runner's own, and those ahead.
	rows  [][track.MaxWidth]byte
	notes []string
}

func start(setup game.Setup) (game.Game, string, error) {
	generator, err := track.Open(&setup)
	if err != nil {
		return nil, "", err
	}
	g := &run{
		Source: setup.Source, Config: track.ConfigOf(setup.Options), Speed: int(math.Round(setup.Speed * 1000)),
		FullHP: setup.HitPoints, HP: setup.HitPoints, KillBonus: setup.KillBonus, RowBonus: setup.RowBonus,
		InView: setup.RowsInView, Column: (setup.TrackWidth - 1) / 2, notes: generator.Track.Notes(setup.TrackWidth),
		generator: generator, rows: make([][track.MaxWidth]byte, 1, setup.RowsInView+rowsOutOfView),
	}
	if setup.Rules == game.Arcade {
		g.Rules = game.Arcade
	}
	copy(g.rows[0][:], bytes.Repeat([]byte{track.Trail}, g.Config.Width))
	g.fill()
	if g.finished() {
		return nil, "", fmt.Errorf("%s makes no rows; add a part such as staticLengthFinitePart 40", setup.TrackFile)
	}
	// A track may open with something in the runner's place, and nobody could dodge that.
	if under := &g.Row(g.Crossed)[g.Column]; *under == track.Obstacle || *under == track.Enemy {
		*under = track.Pass
	}
	return g, setup.Track, nil
}

// fill makes rows until the view is full or the track ends.
func (g *run) fill() {
	var row [track.MaxWidth]byte
	for len(g.rows) < g.InView+rowsOutOfView && g.generator.Next(row[:]) {
		g.rows = append(g.rows, row)
	}
}

// Row returns a row of the road, counted from the start, or nil if it is not kept.
func (g *run) Row(n int) []byte {
	if at := n - g.Crossed + 1; game.Within(at, 0, len(g.rows)-1) {
		return g.rows[at][:g.Config.Width]
	}
	return nil
}

// Finish returns the row after the last, which has been made once the rows no longer fill the view.
func (g *run) Finish() (row int, ok bool) {
	return g.Crossed + len(g.rows) - 1, len(g.rows) < g.InView+rowsOutOfView
}

func (g *run) finished() bool { return g.Row(g.Crossed) == nil }

// speed is the distance of a tick.
func (g *run) speed() int {
	if g.Rules != game.Arcade {
		return g.Speed
	}
	return min(g.Speed*(10+min(g.Crossed/stageRows, maxStages))/10, rowLength)
}

func (g *run) Step() {
	g.Ticks++
	if g.Stun > 0 {
		g.Stun--
		return
	}
	speed := g.speed()
	g.Run += speed
	if g.Run >= rowLength {
		g.Run -= rowLength
		g.Crossed++
		if g.speed() > speed {
			g.Report(game.Event{Kind: game.SpedUp})
		}
		g.rows = slices.Delete(g.rows, 0, 1)
		g.fill()
		if !g.finished() {
			g.enter()
		}
	}
}

// enter lets the runner meet what is in its cell.
func (g *run) enter() {
	switch under := &g.Row(g.Crossed)[g.Column]; *under {
	case track.Obstacle:
		*under = track.Pass
	case track.Enemy:
		*under = track.DeadEnemy
	default:
		return
	}
	g.HP--
	g.Stun = stunTicks
	g.Report(g.event(game.Crashed, g.Column, 0))
}

func (g *run) Do(c game.Command) {
	switch c.Action {
	case game.StrafeLeft:
		g.strafe(-1)
	case game.StrafeRight:
		g.strafe(1)
	case game.SwingLeft:
		g.swing(-1)
	case game.SwingRight:
		g.swing(1)
	}
}

func (g *run) onTrack(column int) bool { return game.Within(column, 0, g.Config.Width-1) }

func (g *run) strafe(side int) {
	if g.onTrack(g.Column + side) {
		g.Column += side
		g.enter()
	}
}

func (g *run) swing(side int) {
	g.Report(g.event(game.Swung, g.Column, side))
	if target := g.Column + side; g.onTrack(target) && g.Row(g.Crossed)[target] == track.Enemy {
		g.Row(g.Crossed)[target] = track.DeadEnemy
		g.Kills++
		g.Report(g.event(game.Killed, target, g.KillBonus))
	}
}

// event returns an event in a column of the runner's row.
func (g *run) event(kind game.EventKind, column, amount int) game.Event {
	return game.Event{Kind: kind, Row: g.Crossed, Along: column, Amount: amount}
}

func (g *run) score() int { return g.Crossed*g.RowBonus + g.Kills*g.KillBonus }

func (g *run) Standing() game.Standing {
	return game.Standing{Progress: g.Crossed*roadview.Steps + g.Run*roadview.Steps/rowLength, Column: g.Column, Score: g.score()}
}

func (g *run) Over() bool { return g.HP == 0 || g.finished() }

func (*run) Actions() []*input.Action {
	return []*input.Action{game.StrafeLeft, game.StrafeRight, game.SwingLeft, game.SwingRight, game.Pause, input.Quit}
}

func (g *run) Briefing() (text, notes []string) {
	goal := "Last as long as you can."
	if !g.generator.Track.Endless() {
		goal = "Reach the finish to win."
	}
	text = []string{
		"You run by yourself. Follow the dots.",
		fmt.Sprintf("Each wall or enemy that you hit costs 1 of your %d HP.", g.FullHP),
		"Swing at an enemy beside you. " + goal,
	}
	if g.Rules == game.Arcade {
		text = append(text, fmt.Sprintf("You speed up every %d rows.", stageRows))
	}
	return text, g.notes
}

func (g *run) Summary() game.Summary {
	summary := game.Summary{Source: g.Source, Score: g.score(), Ticks: g.Ticks, Verdict: "Out of hit points.",
		Pace: strconv.FormatFloat(float64(g.Speed)/1000, 'f', -1, 64) + " rows/s", Spec: game.Spec{Rules: g.Rules}, Length: string(g.Rules),
		Figures: []game.Figure{
			{Label: "ROWS", Value: strconv.Itoa(g.Crossed)},
			{Label: "KILLS", Value: strconv.Itoa(g.Kills)},
			{Label: "HP", Value: strconv.Itoa(g.HP)},
		}}
	if g.HP > 0 {
		summary.Verdict, summary.Won = "You won: you reached the finish!", true
	}
	return summary
}

func (*run) TakeEvidence() learn.Evidence { return learn.Evidence{} }
