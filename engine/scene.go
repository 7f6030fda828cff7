package engine

import (
	"typelane/engine/cell"
	"typelane/input"
)

// TicksPerSecond is the rate of the simulation.
const TicksPerSecond = 60

// Scene is one screen. Only the scene on top of the stack is called, and only from the loop.
type Scene interface {
	// Handle reacts to an event.
	Handle(Event) Transition
	// Advance runs the ticks that are due. It is called with 0 too, whenever the loop wakes.
	Advance(ticks int) Transition
	// Wait returns the ticks until the picture changes by itself, or 0 for never.
	Wait() int
	// Draw paints the whole picture on a blank grid.
	Draw(*cell.Grid)
}

// Event is something that the player did. One field is set.
type Event struct {
	Key input.Key
	// Paste is text that was pasted, not typed.
	Paste string
	// Away tells that the player can no longer see the scene: it is suspended, or the screen is too small.
	Away bool
}

// Transition is a change to the stack. The zero Transition is none.
type Transition struct {
	drop int
	push Scene
}

const everyScene = 1 << 30

// Push covers the current scene with s.
func Push(s Scene) Transition { return Transition{push: s} }

// Pop returns to the scene below.
func Pop() Transition { return Transition{drop: 1} }

// Replace swaps the current scene for s.
func Replace(s Scene) Transition { return Transition{drop: 1, push: s} }

// Restart swaps the whole stack for s.
func Restart(s Scene) Transition { return Transition{drop: everyScene, push: s} }

// Quit empties the stack, which ends the loop.
func Quit() Transition { return Transition{drop: everyScene} }

// Stack holds the scenes and passes time and events to the top one. While the screen is too small, time stands still.
// It has no clock and no terminal, so a test can drive it directly.
type Stack struct {
	scenes        []Scene
	width, height int
	// hidden tells that the screen was too small when that was last looked at.
	hidden bool
	grid   *cell.Grid
}

// NewStack returns a stack of scenes, the last on top, on a screen of MinWidth by MinHeight.
func NewStack(scenes ...Scene) *Stack {
	return &Stack{scenes: scenes, width: MinWidth, height: MinHeight}
}

// Done reports whether the last scene has gone.
func (s *Stack) Done() bool { return len(s.scenes) == 0 }

// Top returns the scene that is shown, or nil if the last has gone.
func (s *Stack) Top() Scene {
	if s.Done() {
		return nil
	}
	return s.scenes[len(s.scenes)-1]
}

func (s *Stack) apply(t Transition) {
	remaining := max(len(s.scenes)-t.drop, 0)
	clear(s.scenes[remaining:])
	s.scenes = s.scenes[:remaining]
	if t.push != nil {
		s.scenes = append(s.scenes, t.push)
	}
}

// Resize sets the size of the screen.
func (s *Stack) Resize(width, height int) {
	s.width, s.height = width, height
	s.noteSize()
}

// Handle passes on an event. Ctrl-C quits from anywhere.
func (s *Stack) Handle(e Event) {
	if e.Key == input.CtrlC {
		s.apply(Quit())
	} else if s.playable() || e.Key == input.Esc && s.offersBack() {
		s.apply(s.Top().Handle(e))
	}
	s.noteScene()
}

// Point presses the keys that a click or a step of the wheel stands for. To find them, it draws on the grid of the last
// Draw again.
func (s *Stack) Point(pointer cell.Pointer) {
	if s.grid == nil {
		return
	}
	for _, key := range s.grid.KeysFor(pointer, s.Draw) {
		s.Handle(Event{Key: input.Key(key)})
	}
}

// Advance runs ticks.
func (s *Stack) Advance(ticks int) {
	if s.playable() {
		s.apply(s.Top().Advance(ticks))
	}
	s.noteScene()
}

// Wait returns the ticks until the picture changes by itself, or 0 for never.
func (s *Stack) Wait() int {
	if !s.playable() {
		return 0
	}
	return s.Top().Wait()
}

// Draw resets g to the size of the screen and paints it.
func (s *Stack) Draw(g *cell.Grid) {
	s.grid = g
	g.Reset(s.width, s.height)
	g.MinWidth, g.MinHeight = s.MinSize()
	if s.playable() {
		s.Top().Draw(g)
	} else {
		s.drawTooSmall(g)
	}
}
