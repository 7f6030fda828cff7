// Example is a tiny game on the engine: type each letter before it lands.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

const floor = 15

type game struct {
	letter             rune
	column, row, score int
	// wait is the ticks until the letter falls another row.
	wait int
}

func (g *game) drop() *game {
	g.letter, g.column, g.row, g.wait = 'a'+rand.N[rune](26), rand.N(engine.MinWidth), 1, g.ticksPerRow()
	return g
}

func (g *game) ticksPerRow() int { return max(12-g.score/3, 2) }

func (g *game) Handle(e engine.Event) engine.Transition {
	switch {
	case e.Key == input.Esc:
		return engine.Quit()
	case g.row == floor && e.Key == input.Enter:
		return engine.Replace(new(game).drop())
	case g.row < floor && e.Key == input.Char(g.letter):
		g.score++
		g.drop()
	}
	return engine.Transition{}
}

func (g *game) Advance(ticks int) engine.Transition {
	for g.wait -= ticks; g.wait <= 0 && g.row < floor; g.wait += g.ticksPerRow() {
		g.row++
	}
	return engine.Transition{}
}

func (g *game) Wait() int {
	if g.row == floor {
		return 0 // nothing moves until a key is pressed
	}
	return g.wait
}

func (g *game) Draw(grid *cell.Grid) {
	grid.Put(0, 0, fmt.Sprint("SCORE ", g.score), cell.Accent)
	grid.Paint(0, floor, engine.MinWidth, 1, cell.RGB(30, 90, 40))
	grid.Put(g.column, g.row, string(g.letter), cell.Warn|cell.Bold)
	if g.row == floor {
		grid.Put(0, floor+2, "It landed. Enter plays again, and Esc quits.", cell.Bad)
	}
}

func main() {
	if err := engine.Run(engine.Program{Stack: engine.NewStack(new(game).drop())}); err != nil {
		log.Fatal(err)
	}
}
