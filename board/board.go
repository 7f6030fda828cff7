// Package board is the rules of every mode, behind one opaque Game. It has no clock, no files and no terminal: the same
// setup and commands always give the same game.
package board

import (
	"fmt"
	"slices"
	"unicode"

	"typelane/board/internal/drive"
	"typelane/board/internal/fall"
	"typelane/board/internal/fly"
	"typelane/board/internal/race"
	"typelane/board/internal/report"
	"typelane/board/internal/rules"
	"typelane/board/internal/sprint"
	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/input"
)

// modes lists the modes in the order of the menu. A new mode needs only its package and a place here.
var modes = []*rules.Mode{&fly.Mode, &fall.Mode, &race.Mode, &sprint.Mode, &drive.Mode}

type (
	// Mode is what menus need to know about a kind of game.
	Mode = rules.Info
	// Ingredient is a set of the things that games are made from.
	Ingredient = rules.Ingredient
	// Options are the settings that shape a game.
	Options = rules.Options
	// Setup is everything that a new game is made from.
	Setup = rules.Setup
	// Form is a kind of passage.
	Form = rules.Form
	// Bookmark is a place in a book.
	Bookmark = rules.Bookmark
	// Command is one thing that the player does.
	Command = rules.Command
	// Summary is the state of a game in figures.
	Summary = rules.Summary
	// Figure is a labelled result.
	Figure = rules.Figure
	// Typing measures how the player typed.
	Typing = rules.Typing
	// Ghost is a run as progress over time.
	Ghost = rules.Ghost
)

// The ingredients. A passage, where one is given, takes the place of the wordfile.
const (
	Wordfile = rules.Wordfile
	Passage  = rules.Passage
	Track    = rules.Track
)

// The forms of a passage.
const (
	Whole     = rules.Whole
	Book      = rules.Book
	Quotation = rules.Quotation
	Code      = rules.Code
)

func infoOf(m *rules.Mode) Mode {
	info := m.Info
	info.UsesTrack, info.UsesPassage = info.Takes(Track), info.Takes(Passage)
	return info
}

// Modes lists the modes.
func Modes() []Mode {
	infos := make([]Mode, len(modes))
	for i, m := range modes {
		infos[i] = infoOf(m)
	}
	return infos
}

// ModeNames lists the names of the modes.
func ModeNames() []string {
	names := make([]string, len(modes))
	for i, m := range modes {
		names[i] = m.Name
	}
	return names
}

// FindMode returns the mode with a name.
func FindMode(name string) (Mode, error) {
	m, err := find(name)
	if err != nil {
		return Mode{}, err
	}
	return infoOf(m), nil
}

func find(name string) (*rules.Mode, error) {
	if at := slices.Index(ModeNames(), name); at >= 0 {
		return modes[at], nil
	}
	return nil, fmt.Errorf("unknown mode %q; %s", name, input.Suggest(name, ModeNames()))
}

// Clock writes a number of ticks as m:ss.
func Clock(ticks int) string { return rules.Clock(ticks) }

// Game is a game of any mode. Once it is over, it ignores commands, and time moves only its picture.
type Game struct {
	mode     Mode
	game     rules.Game
	view     rules.View
	material string
	dealtAs
}

func newGame(m *rules.Mode, game rules.Game, material string, dealt dealtAs) *Game {
	return &Game{infoOf(m), game, game.NewView(), material, dealt}
}

// Start begins a game.
func Start(mode string, setup Setup) (*Game, error) {
	m, err := find(mode)
	if err != nil {
		return nil, err
	}
	game, material, err := m.Start(setup)
	if err != nil {
		return nil, err
	}
	return newGame(m, game, material, dealtAsOf(setup)), nil
}

// Restore rebuilds a game from its Save and its Material. It checks every value, so the state may come from anywhere.
func Restore(mode string, state []byte, material string) (*Game, error) {
	m, err := find(mode)
	if err != nil {
		return nil, err
	}
	game, err := m.Restore(state, material)
	if err != nil {
		return nil, err
	}
	if game.Over() {
		return nil, rules.ErrImpossible
	}
	dealt, err := savedDealtAs(state)
	if err != nil {
		return nil, err
	}
	return newGame(m, game, material, dealt), nil
}

// Mode returns the game's mode.
func (g *Game) Mode() Mode { return g.mode }

// Step runs one tick, a sixtieth of a second.
func (g *Game) Step() {
	g.view.Step()
	if !g.game.Over() {
		g.game.Step()
		g.showEvents()
	}
}

// Do applies a command.
func (g *Game) Do(c Command) {
	if unicode.IsSpace(c.Char) {
		c.Char = ' ' // input methods have spaces of their own
	}
	if !g.game.Over() {
		g.game.Do(c)
		g.showEvents()
	}
}

func (g *Game) showEvents() {
	for _, event := range g.game.TakeEvents() {
		g.view.Watch(event)
	}
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.game.Over() }

// Wait returns the ticks until the next frame on a screen of this size, or 0 if only a command can change the picture.
func (g *Game) Wait(width, height int) int { return g.view.Wait(width, height) }

// Draw paints the game on a grid of at least 60x20. It leaves the last row of the Stage for the keys.
func (g *Game) Draw(grid *cell.Grid) { g.view.Draw(grid) }

// Actions lists the keys worth naming on the screen.
func (g *Game) Actions() []input.Action { return g.game.Actions() }

// Briefing gives the rules of a new game in a few sentences, and notes on anything that is special about it.
func (g *Game) Briefing() (text, notes []string) { return g.game.Briefing() }

// Summary returns the game's figures. Its verdict means something only once the game is over.
func (g *Game) Summary() Summary {
	summary := g.game.Summary()
	summary.Variant = g.variant
	if t := summary.Typing; t != nil && t.Pasted && summary.Course != "" {
		summary.Verdict, summary.Won = report.Mark(t) // it has beaten nobody
	}
	return summary
}

// TakeLesson returns what play has shown about the player since the last call.
func (g *Game) TakeLesson() learn.Lesson { return g.game.TakeLesson() }

// Save returns the state of a game that is not over, as JSON whose size does not depend on the wordfile's.
func (g *Game) Save() ([]byte, error) {
	state, err := g.game.Save()
	if err != nil {
		return nil, err
	}
	return g.addedTo(state)
}

// Material returns the part of the game that never changes: its deck or its track.
func (g *Game) Material() string { return g.material }
