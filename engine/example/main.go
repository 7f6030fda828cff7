// Hopper is a tiny game on the engine: jump over the rocks. It has a menu, a key that the player can change, and a
// saved game that goes on at the next launch.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"path/filepath"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/persist"
)

var (
	jump    = &input.Action{Name: "jump", Label: "Jump", Keys: []input.Key{input.Space}}
	playing = &input.Context{Name: "game", Actions: []*input.Action{jump, input.Back}}
)

const (
	ground, runner = 12, 6 // the row and the column on which the player stands
	stepTicks      = 3
	jumpSteps      = 8
)

// game is the scene that is played. Its exported fields are the save.
type game struct {
	Version, Score, Ticks int
	// Rock is the column of the next rock, and Air the steps until the player lands.
	Rock, Air int
	keys      ui.Keys
}

func (g *game) crashed() bool { return g.Rock == runner && g.Air == 0 }

func (g *game) Handle(e engine.Event) engine.Transition {
	action := g.keys.Action(playing, e.Key)
	if action == jump && g.Air == 0 && !g.crashed() {
		g.Air = jumpSteps
	}
	return ui.Leave(action)
}

func (g *game) Advance(ticks int) engine.Transition {
	for g.Ticks += ticks; g.Ticks >= stepTicks && !g.crashed(); g.Ticks -= stepTicks {
		g.Rock, g.Air = g.Rock-1, max(g.Air-1, 0)
		if g.Rock < 0 {
			g.Rock, g.Score = 25+rand.N(35), g.Score+1
		}
	}
	return engine.Transition{}
}

func (g *game) Wait() int {
	if g.crashed() {
		return 0 // Nothing moves any more, so the engine may sleep.
	}
	return stepTicks - g.Ticks
}

func (g *game) Draw(grid *cell.Grid) {
	area := ui.Panel(ui.Stage(grid), fmt.Sprint("SCORE ", g.Score))
	area.Rule(ground+1, "")
	area.Put(g.Rock, ground, "#", cell.Warn)
	area.Put(runner, ground-min(g.Air, jumpSteps+1-g.Air, 3), "@", cell.Good|cell.Bold)
	if g.crashed() {
		area.Center(ground/2, "You hit a rock.", cell.Bad|cell.Bold)
	}
	ui.Hints(grid, g.keys.Hint(jump, "jump"), g.keys.Hint(input.Back, "menu"))
}

func newMenu(g *game) *ui.Menu {
	resume := func() engine.Transition { return engine.Push(g) }
	start := func() engine.Transition {
		*g = game{Version: 1, Rock: 50, keys: g.keys}
		return resume()
	}
	return &ui.Menu{Title: "Hopper", Keys: g.keys, Items: func() (items []ui.Item) {
		if g.Version > 0 && !g.crashed() {
			items = append(items, ui.Item{Label: "Continue", Value: fmt.Sprint(g.Score, " rocks"), Choose: resume})
		}
		return append(items,
			ui.Item{Label: "New Game", Choose: start},
			ui.Item{Label: "Key Bindings", Choose: func() engine.Transition { return engine.Push(ui.KeyBindings(g.keys, nil)) }},
			ui.Item{Label: "Quit", Choose: engine.Quit})
	}}
}

// play runs the game with the files in some folders. run is engine.Run, except in tests.
func play(dirs persist.Dirs, run func(engine.Program) error) error {
	savePath, keysPath := filepath.Join(dirs.State, "save.json"), filepath.Join(dirs.Config, "keys.json")
	g := &game{keys: ui.Keys{Bindings: input.NewBindings(playing)}}
	if err := persist.Load(savePath, 1, g); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if _, problems := persist.LoadKeys(keysPath, g.keys.Bindings); problems != nil {
		return errors.Join(problems...)
	}
	var unsaved error
	save := func(panicked bool) {
		if !panicked && g.Version > 0 {
			unsaved = persist.Save(context.Background(), savePath, g)
		}
		unsaved = errors.Join(unsaved, persist.SaveKeys(context.Background(), keysPath, g.keys.Bindings))
	}
	err := run(engine.Program{Stack: engine.NewStack(newMenu(g)), Save: save})
	return errors.Join(err, unsaved)
}

func main() {
	if err := play(persist.Locate("hopper"), engine.Run); err != nil {
		log.Fatal(err)
	}
}
