//go:build !js

package engine_test

import (
	"context"
	"fmt"
	"io"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

// prompt is a scene that reads a name.
type prompt struct{ name string }

func (p *prompt) Handle(e engine.Event) engine.Transition {
	if e.Key == input.Enter {
		return engine.Pop()
	}
	if char, ok := e.Key.Char(); ok {
		p.name += string(char)
	}
	return engine.Transition{}
}

func (p *prompt) Advance(int) engine.Transition { return engine.Transition{} }
func (p *prompt) Wait() int                     { return 0 }
func (p *prompt) Draw(g *cell.Grid)             { g.SetCursor(g.Put(0, 0, "Name: "+p.name, cell.Accent), 0) }

// A stack can be played and drawn with no terminal.
func ExampleStack() {
	stack := engine.NewStack(&prompt{})
	stack.Handle(engine.Event{Key: "A"})
	stack.Handle(engine.Event{Key: "l"})
	var grid cell.Grid
	stack.Draw(&grid)
	fmt.Print(grid.String())
	// Output: Name: Al
}

// stream is the least that makes a Terminal.
type stream struct {
	io.Reader
	io.Writer
}

func (stream) Close() error              { return nil }
func (stream) Size() (width, height int) { return 80, 24 }
func (stream) Resized() <-chan struct{}  { return nil }

func (stream) Profile() engine.Profile {
	return engine.Profile{Term: "xterm-256color", Unicode: true, Colors: engine.Colors256}
}

func ExampleRunOn() {
	scene := &prompt{}
	terminal := stream{strings.NewReader("Ada\r"), io.Discard}
	err := engine.RunOn(context.Background(), terminal, engine.Program{Stack: engine.NewStack(scene)})
	fmt.Println(scene.name, err)
	// Output: Ada <nil>
}
