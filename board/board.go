// Package board is the rules of every mode, behind one opaque Game. It has no clock, no files and no terminal: the same
// setup and commands always give the same game.
package board

import (
	"fmt"
	"slices"
	"unicode"

	"typelane/board/cards"
	"typelane/board/daily"
	"typelane/board/drive"
	"typelane/board/fall"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/quiz"
	"typelane/board/race"
	"typelane/board/report"
	"typelane/board/sprint"
	"typelane/board/tutor"
	"typelane/engine/cell"
	"typelane/input"
)

// modes lists the modes in the order of the menu. A new mode needs only its package and a place here.
var modes = []game.Mode{fly.Mode, fall.Mode, daily.Mode, race.Mode, sprint.Mode, drive.Mode, tutor.Mode, cards.Mode, quiz.Mode}

// The names of the modes that screens lead to: the course, the review of cards, the game on the day's cards, the quiz,
// and the one that drills for a mode that cannot.
const (
	LearnMode    = tutor.Name
	CardsMode    = cards.Name
	RevisionMode = fly.Name
	QuizMode     = quiz.Name
	DrillMode    = sprint.Name
)

// Modes lists the modes.
func Modes() []game.Mode { return slices.Clone(modes) }

// ModeNames lists the names of the modes.
func ModeNames() []string {
	names := make([]string, len(modes))
	for i, m := range modes {
		names[i] = m.Name
	}
	return names
}

// RoomModeNames lists the names of the modes that a room can play.
func RoomModeNames() (names []string) {
	for _, m := range modes {
		if !m.Solo {
			names = append(names, m.Name)
		}
	}
	return names
}

// FindMode returns the mode with a name.
func FindMode(name string) (game.Mode, error) {
	if at := slices.Index(ModeNames(), name); at >= 0 {
		return modes[at], nil
	}
	return game.Mode{}, fmt.Errorf("unknown mode %q; %s", name, input.Suggest(name, ModeNames()))
}

// ModeFor returns the mode that plays another's game on a list under some options. A sprint that deals each entry once is
// Quiz, and one of the due cards is Cards.
func ModeFor(name string, options game.Options) string {
	switch {
	case name == sprint.Name && options.Once:
		return quiz.Name
	case name == sprint.Name && options.Due:
		return cards.Name
	}
	return name
}

// Game is a game of any mode. Once it is over, it ignores commands, and time moves only its picture.
type Game struct {
	mode     game.Mode
	game     game.Game
	view     game.View
	material string
	spec     game.Spec
	variant  string
}

func newGame(m game.Mode, state game.Game, material string) *Game {
	if borrower, ok := state.(game.Borrower); ok {
		m.Compact = borrower.Lender().Compact
	}
	return &Game{mode: m, game: state, view: state.NewView(), material: material}
}

// Start begins a game.
func Start(mode string, setup game.Setup) (*Game, error) {
	m, err := FindMode(mode)
	if err != nil {
		return nil, err
	}
	if format := m.FormatOf(&setup); setup.Learned && m.Takes(game.Wordfile) && m.Format != game.Quiz && format != game.Lesson && format != game.Text && format != game.Drill {
		if err := tutor.Restrict(&setup); err != nil {
			return nil, err
		}
	}
	state, material, err := m.Start(setup)
	if err != nil {
		return nil, err
	}
	g := newGame(m, state, material)
	g.spec, g.variant = newSpec(m, &setup, state.Summary()), setup.Variant
	return g, nil
}

// Restore rebuilds a game from its Save and its Material. It checks every value, so the state may come from anywhere.
func Restore(mode string, state []byte, material string) (*Game, error) {
	m, err := FindMode(mode)
	if err != nil {
		return nil, err
	}
	restored, err := m.Restore(state, material)
	if err != nil {
		return nil, err
	}
	if restored.Over() {
		return nil, game.ErrImpossible
	}
	g := newGame(m, restored, material)
	if err := g.restoreSpec(state); err != nil {
		return nil, err
	}
	return g, nil
}

// Mode returns the game's mode.
func (g *Game) Mode() game.Mode { return g.mode }

// Step runs one tick, a sixtieth of a second.
func (g *Game) Step() {
	g.view.Step()
	if !g.game.Over() {
		g.game.Step()
		g.showEvents()
	}
}

// Do applies a command.
func (g *Game) Do(c game.Command) {
	if unicode.IsSpace(c.Char) {
		// Input methods have spaces of their own.
		c.Char = ' '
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

// Draw paints the game on a grid of at least 60x20, or 32x12 if its mode is Compact. It leaves the last row of the Stage for the keys.
func (g *Game) Draw(grid *cell.Grid) { g.view.Draw(grid) }

// Actions lists the keys worth naming on the screen.
func (g *Game) Actions() []*input.Action { return g.game.Actions() }

// Briefing gives the rules of a new game in a few sentences, and notes on anything that is special about it.
func (g *Game) Briefing() (text, notes []string) { return g.game.Briefing() }

// Summary returns the game's figures. Its verdict means something only once the game is over.
func (g *Game) Summary() game.Summary {
	summary := g.game.Summary()
	summary.Spec, summary.Variant = g.spec, g.variant
	if summary.Voyage != nil {
		summary.Edition = game.UpgradesEdition
	}
	if t := summary.Typing; t != nil && t.Pasted && summary.Course != "" {
		// A pasted run has beaten nobody, so it gets only its mark.
		summary.Verdict, summary.Won = report.Mark(t)
	}
	return summary
}

// TakeEvidence returns what play has shown about the player since the last call.
func (g *Game) TakeEvidence() learn.Evidence { return g.game.TakeEvidence() }

// Save returns the state of a game that is not over, as JSON whose size does not depend on the wordfile's.
func (g *Game) Save() ([]byte, error) {
	state, err := g.game.Save()
	if err != nil {
		return nil, err
	}
	return g.withSpec(state)
}

// Material returns the part of the game that never changes: its deck or its track.
func (g *Game) Material() string { return g.material }
