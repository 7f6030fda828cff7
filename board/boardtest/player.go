// Package boardtest sets up games for tests, and plays them as a person does.
package boardtest

import (
	"testing"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
)

// Player drives a game as a person does: by keys, and by looking at it.
type Player struct {
	*board.Game
	T T
	// Grid has the picture that was last drawn.
	Grid cell.Grid
	deck []string
}

// Start begins a game.
func Start(t T, mode string, setup game.Setup) *Player {
	t.Helper()
	game, err := board.Start(mode, setup)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return &Player{Game: game, T: t}
}

// Advance runs some ticks.
func (p *Player) Advance(ticks int) {
	for range ticks {
		p.Step()
	}
}

// Type types text, with \b for Backspace, \n for submit and \t for hint.
func (p *Player) Type(text string) { p.TypeAt(text, 0) }

// TypeAt is Type with a wait before each key.
func (p *Player) TypeAt(text string, ticksPerKey int) {
	for _, r := range text {
		p.Advance(ticksPerKey)
		switch r {
		case '\b':
			p.Do(game.Command{Backspace: true})
		case '\n':
			p.Do(game.Command{Action: game.Submit})
		case '\t':
			p.Do(game.Command{Action: game.Hint})
		default:
			p.Do(game.Command{Char: r})
		}
	}
}

// Scored checks the score.
func (p *Player) Scored(want int) {
	p.T.Helper()
	if got := p.Summary().Score; got != want {
		p.T.Fatalf("the score is %d, want %d:\n%s", got, want, p.Screen())
	}
}

// Resumed saves the game, and returns a player of the restored copy.
func (p *Player) Resumed() *Player {
	p.T.Helper()
	return Restore(p.T, p.Mode().Name, p.Saved(), p.Material())
}

// Restore goes on with a saved game.
func Restore(t T, mode string, state []byte, material string) *Player {
	t.Helper()
	restored, err := board.Restore(mode, state, material)
	if err != nil {
		t.Fatalf("%v: %s", err, state)
	}
	return &Player{Game: restored, T: t}
}

// StartPassage begins a sprint on a text.
func StartPassage(t *testing.T, form game.Form, text string) *Player {
	setup := Defaults()
	setup.Passage, setup.Form = text, form
	return Start(t, "sprint", setup)
}

// Ends checks that the game is over, with this mark and this accuracy.
func (p *Player) Ends(right, asked int, accuracy float64) {
	p.T.Helper()
	if got := p.Summary().Typing; !p.Over() || got.Right != right || got.Asked != asked || int(got.Accuracy) != int(accuracy) {
		p.T.Fatalf("over: %t, with %d of %d at %.0f%%:\n%s", p.Over(), got.Right, got.Asked, got.Accuracy, p.Screen())
	}
}

// WaitFor plays until the board has any word, and all of these prompts.
func (p *Player) WaitFor(prompts ...string) {
	p.T.Helper()
	for !p.Shows(prompts...) {
		p.Advance(10)
		if p.Over() {
			p.T.Fatalf("%q never came:\n%s", prompts, p.Screen())
		}
	}
}

// WaitForAMiss plays until a word is lost, or the game is over.
func (p *Player) WaitForAMiss() {
	for before := p.Summary().Typing.Asked; p.Summary().Typing.Asked == before && !p.Over(); {
		p.Advance(5)
	}
}

// Flawless checks that at least this many words were cleared, and that no key was held against the player.
func (p *Player) Flawless(cleared int) {
	p.T.Helper()
	if s, line := p.Summary().Typing, p.Line(); s.Right < cleared || s.Accuracy != 100 || s.WrongTries > 0 || line != "" {
		p.T.Fatalf("%d of %d cleared, accuracy %g, %d wrong tries, line %q:\n%s", s.Right, cleared, s.Accuracy, s.WrongTries, line, p.Screen())
	}
}

// Act does some actions.
func (p *Player) Act(actions ...*input.Action) {
	for _, action := range actions {
		p.Do(game.Command{Action: action})
	}
}
