// Package race is the mode in which a runner is steered along a track.
package race

import (
	"fmt"
	"math"
	"strconv"

	"typelane/board/internal/roadview"
	"typelane/board/internal/rules"
	"typelane/board/internal/track"
	"typelane/board/learn"
	"typelane/input"
)

// Mode describes Race.
var Mode = rules.Mode{
	Info: rules.Info{Name: "race", Title: "Race", About: "Steer a runner past obstacles, and swing at enemies.",
		Keys: input.Race, From: rules.Track},
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: variant,
}

const (
	// rowLength makes a speed in thousandths of a row a second the distance of one tick.
	rowLength = 1000 * rules.TicksPerSecond
	stunTicks = rules.TicksPerSecond
	// Under the arcade rules, every stageRows add a tenth of the first speed, up to maxStages times.
	stageRows = 25
	maxStages = 40
	// MaxRowsInView bounds how far ahead rows are kept.
	MaxRowsInView = 200
)

// game is a race. Its exported fields are stored in the save.
type game struct {
	// Rules is empty for the classic ones.
	Rules     string       `json:"rules,omitempty"`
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

	rules.Events `json:"-"`

	road  road
	notes []string
}

func start(setup rules.Setup) (rules.Game, string, error) {
	course, err := track.Parse(setup.TrackFile, setup.Track)
	if err != nil {
		return nil, "", err
	}
	g := &game{
		Source: setup.Source, Config: track.ConfigOf(setup.Options), Speed: int(math.Round(setup.Speed * 1000)),
		FullHP: setup.HitPoints, HP: setup.HitPoints, KillBonus: setup.KillBonus, RowBonus: setup.RowBonus,
		InView: setup.RowsInView, Column: (setup.TrackWidth - 1) / 2, notes: course.Notes(setup.TrackWidth),
	}
	if setup.Rules == rules.Arcade {
		g.Rules = rules.Arcade
	}
	generator, err := course.Start(g.Config, setup.Seed)
	if err != nil {
		return nil, "", err
	}
	g.road = newRoad(generator, course.Endless(), g.Config.Width, g.InView)
	g.road.fill()
	if len(g.road.ahead) == 0 {
		return nil, "", fmt.Errorf("%s makes no rows; add a part such as staticLengthFinitePart 40", setup.TrackFile)
	}
	// A track may open with something in the runner's place, and nobody could dodge that.
	if under := &g.road.ahead[0][g.Column]; solid(*under) {
		*under = track.Pass
	}
	return g, setup.Track, nil
}

func solid(symbol byte) bool { return symbol == track.Obstacle || symbol == track.Enemy }

// speed is the distance of a tick.
func (g *game) speed() int {
	if g.Rules != rules.Arcade {
		return g.Speed
	}
	return min(g.Speed*(10+min(g.Crossed/stageRows, maxStages))/10, rowLength)
}

func (g *game) Step() {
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
			g.Report(rules.Event{Kind: rules.SpedUp})
		}
		g.road.advance()
		if len(g.road.ahead) > 0 {
			g.enter()
		}
	}
}

// enter lets the runner meet what is in its cell.
func (g *game) enter() {
	switch under := &g.road.ahead[0][g.Column]; *under {
	case track.Obstacle:
		*under = track.Pass
	case track.Enemy:
		*under = track.DeadEnemy
	default:
		return
	}
	g.HP--
	g.Stun = stunTicks
	g.Report(g.event(rules.Crashed, g.Column, 0))
}

func (g *game) Do(c rules.Command) {
	switch c.Action {
	case input.StrafeLeft:
		g.strafe(-1)
	case input.StrafeRight:
		g.strafe(1)
	case input.SwingLeft:
		g.swing(-1)
	case input.SwingRight:
		g.swing(1)
	}
}

func (g *game) onTrack(column int) bool { return rules.Within(column, 0, g.Config.Width-1) }

func (g *game) strafe(side int) {
	if g.onTrack(g.Column + side) {
		g.Column += side
		g.enter()
	}
}

func (g *game) swing(side int) {
	g.Report(g.event(rules.Swung, g.Column, side))
	if target := g.Column + side; g.onTrack(target) && g.road.ahead[0][target] == track.Enemy {
		g.road.ahead[0][target] = track.DeadEnemy
		g.Kills++
		g.Report(g.event(rules.Killed, target, g.KillBonus))
	}
}

// event returns an event in a column of the runner's row.
func (g *game) event(kind rules.EventKind, column, amount int) rules.Event {
	return rules.Event{Kind: kind, Row: g.Crossed, Along: column, Amount: amount}
}

func (g *game) score() int { return g.Crossed*g.RowBonus + g.Kills*g.KillBonus }

func (g *game) Standing() rules.Standing {
	return rules.Standing{Progress: g.Crossed*roadview.Steps + g.Run*roadview.Steps/rowLength, Column: g.Column, Score: g.score()}
}

func (g *game) Over() bool { return g.HP == 0 || len(g.road.ahead) == 0 }

func (*game) Actions() []input.Action {
	return []input.Action{input.StrafeLeft, input.StrafeRight, input.SwingLeft, input.SwingRight, input.Pause, input.Quit}
}

func (g *game) Briefing() (text, notes []string) {
	goal := "Last as long as you can."
	if !g.road.endless {
		goal = "Reach the finish to win."
	}
	text = []string{
		"You run by yourself. Follow the dots.",
		fmt.Sprintf("Each wall or enemy that you hit costs 1 of your %d HP.", g.FullHP),
		"Swing at an enemy beside you. " + goal,
	}
	if g.Rules == rules.Arcade {
		text = append(text, fmt.Sprintf("You speed up every %d rows.", stageRows))
	}
	return text, g.notes
}

func (g *game) Summary() rules.Summary {
	summary := rules.Summary{Source: g.Source, Score: g.score(), Ticks: g.Ticks, Verdict: "Out of hit points.",
		Pace: strconv.FormatFloat(float64(g.Speed)/1000, 'f', -1, 64) + " rows/s", Length: g.Rules,
		Figures: []rules.Figure{
			{Label: "ROWS", Value: strconv.Itoa(g.Crossed)},
			{Label: "KILLS", Value: strconv.Itoa(g.Kills)},
			{Label: "HP", Value: strconv.Itoa(g.HP)},
		}}
	if g.HP > 0 {
		summary.Verdict, summary.Won = "You won: you reached the finish!", true
	}
	return summary
}

func (*game) TakeLesson() learn.Lesson { return learn.Lesson{} }
