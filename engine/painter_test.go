//go:build !js

package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/mattn/go-runewidth"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/wordfiles"
)

// quirks rewrite output so that the emulator, which knows every sequence, draws like terminals that do not.
var quirks = map[string]func(rune) string{
	"by cluster": func(r rune) string { return string(r) },
	"by code point": func(r rune) string {
		return [...]string{"", "@", "＠"}[(&runewidth.Condition{}).RuneWidth(r)]
	},
	"without emoji": func(rune) string { return "" },
}

// canvas is a painter that writes to an emulator.
type canvas struct {
	*painter
	emulator *vt.Emulator
	quirk    func(rune) string
}

func newCanvas(width, height int, profile Profile) *canvas {
	return &canvas{newPainter(builtInTerminfo(profile.Term), profile), vt.NewEmulator(width, height), quirks["by cluster"]}
}

func (c *canvas) show(g *cell.Grid, themeName string) string {
	return c.showIn(g, findTheme(themeName, c.colors()))
}

func (c *canvas) showIn(g *cell.Grid, theme theme) (output string) {
	output = string(c.paint(nil, g, theme))
	var seen strings.Builder
	for _, r := range output {
		if r == 0x200d || r > 0x2000 && !strings.ContainsRune("─│╭╮╰╯┃╌●…", r) && (r < 0x3040 || r > 0xd7ff) {
			seen.WriteString(c.quirk(r))
		} else {
			seen.WriteRune(r)
		}
	}
	_, _ = c.emulator.WriteString(seen.String())
	return output
}

// fault returns the first cell outside the slots of fragile clusters that the emulator shows wrongly.
func (c *canvas) fault(g *cell.Grid, exact bool) string {
	for y := range c.size.height {
		row := g.Row(y)
		for x := 0; x < len(row); x += max(int(row[x].Span), 1) {
			want, got := row[x].Text(), c.emulator.CellAt(x, y).Content
			if (exact || !row[x].Fragile) && strings.TrimSpace(got) != strings.TrimSpace(want) {
				return fmt.Sprintf("%q at %d,%d, want %q:\n%s", got, x, y, want, c.emulator.String())
			}
		}
	}
	return ""
}

func flying(tb testing.TB, prompts []string, count int) *board.Game {
	list, err := wordfiles.Read(strings.NewReader("Title\n"+strings.Join(prompts, ",a\n")+",a"), "test", wordfiles.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	game, err := board.Start("fly", board.Setup{List: list, Options: board.Options{
		Pace: "fast", Match: "auto", Once: true, MinWords: count, MaxWords: count}})
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func everyEmoji(tb testing.TB) []string {
	var prompts []string
	for _, source := range (wordfiles.Library{}).Sources() {
		list, err := source.Load(wordfiles.Options{})
		if err != nil {
			tb.Fatal(err)
		}
		for entry := range list.All() {
			if strings.HasPrefix(source.Name, "emoji-") {
				prompts = append(prompts, entry.Prompt)
			}
		}
	}
	if len(prompts) != 1869 {
		tb.Fatalf("%d emoji", len(prompts))
	}
	return prompts
}

func TestEveryEmojiAndScriptCrossesTheBoardWithoutATrace(t *testing.T) {
	prompts := append(everyEmoji(t), "日本語", "a漢b字", "한국어", "น้ำแข็ง", "ผู้ใหญ่", "q\u0323\u0307x\u0301", "ľađ")
	for name, quirk := range quirks {
		t.Run(name, func(t *testing.T) {
			c, game := newCanvas(60, 20, xterm), flying(t, prompts, board.MostWords)
			c.quirk = quirk
			var grid cell.Grid
			drawn := map[string]bool{}
			for frame := 0; !game.Over(); frame++ {
				grid.Reset(60, 20)
				game.Draw(&grid)
				c.show(&grid, "terminal")
				if fault := c.fault(&grid, name == "by cluster"); fault != "" {
					t.Fatal(fault)
				}
				for _, shown := range c.shown {
					if shown.Fragile {
						drawn[shown.Text()] = true
					}
				}
				// Steps of one column and of several, so that old and new slots overlap in every way.
				for range 35 * (1 + frame%4) {
					game.Step()
				}
			}
			if len(drawn) < 1869 {
				t.Errorf("only %d clusters were drawn", len(drawn))
			}
		})
	}
}

func TestOnlyChangesAreWritten(t *testing.T) {
	c := newCanvas(80, 24, xterm)
	var grid cell.Grid
	grid.Reset(80, 24)
	grid.Put(3, 3, "steady 🍄", cell.Good)
	c.show(&grid, "terminal")
	if output := c.show(&grid, "terminal"); output != "" {
		t.Errorf("the same picture again wrote %q", output)
	}
	grid.Put(0, 9, "~", cell.Plain)
	if output := c.show(&grid, "terminal"); !strings.Contains(output, "~") || strings.ContainsAny(output, "y🍄") {
		t.Errorf("one cell wrote %q", output)
	}
}

func TestEveryThemeKeepsTheSignalsApart(t *testing.T) {
	signals := []cell.Style{cell.Good, cell.Warn, cell.Bad | cell.Bold, cell.Accent | cell.Bold | cell.Reverse}
	for _, theme := range Themes() {
		c := newCanvas(80, 24, xterm)
		var grid cell.Grid
		grid.Reset(80, 24)
		for x, style := range signals {
			grid.Put(x, 0, "x", style)
		}
		c.show(&grid, theme)
		looks := map[string]bool{}
		for x := range signals {
			style := c.emulator.CellAt(x, 0).Style
			looks[style.String()] = true
			if (style.Fg == nil) != (theme == "mono") {
				t.Errorf("%s: signal %d has the colour %v", theme, x, style.Fg)
			}
		}
		if len(looks) != len(signals) {
			t.Errorf("%s: %v", theme, looks)
		}
	}
}

// BenchmarkEcho is the work between a key and its bytes: drawing the board, and painting what has changed.
func BenchmarkEcho(b *testing.B) {
	for _, size := range [][2]int{{80, 24}, {300, 100}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			c, game := newCanvas(size[0], size[1], xterm), flying(b, everyEmoji(b), 15)
			var grid cell.Grid
			var out []byte
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				game.Do([...]board.Command{{Char: 'z'}, {Backspace: true}}[i%2])
				grid.Reset(size[0], size[1])
				game.Draw(&grid)
				out = c.paint(out[:0], &grid, findTheme("terminal", Colors256))
			}
		})
	}
}
