//go:build !js

package term

import (
	"fmt"
	imagecolor "image/color"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/mattn/go-runewidth"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/theme"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/load"
)

// quirks rewrite output so that the emulator, which knows every sequence, draws like terminals that do not.
var quirks = map[string]func(rune) string{
	"by cluster": func(r rune) string { return string(r) },
	"by code point": func(r rune) string {
		return [...]string{"", "@", "＠"}[(&runewidth.Condition{}).RuneWidth(r)]
	},
	"without emoji": func(rune) string { return "" },
}

// emulated is a screen whose frames go to an emulator.
type emulated struct {
	*Screen
	conn     *sink
	emulator *vt.Emulator
	quirk    func(rune) string
}

// sink is a terminal that keeps what it is sent, and on which nobody types.
type sink struct {
	strings.Builder
	size   driver.Size
	closed chan struct{}
}

func (s *sink) Read([]byte) (int, error) {
	<-s.closed
	return 0, io.EOF
}

func (s *sink) Close() error {
	close(s.closed)
	return nil
}

func (s *sink) Size() (width, height int) { return s.size.Width, s.size.Height }
func (*sink) Resized() <-chan struct{}    { return nil }

type profile struct {
	name   string
	colors int
}

var xterm = profile{"xterm-256color", theme.Colors256}

func newEmulated(tb testing.TB, width, height int, p profile) *emulated {
	conn := &sink{size: driver.Size{Width: width, Height: height}, closed: make(chan struct{})}
	screen, err := Guest(conn, p.name, driver.Display{Unicode: true, Colors: p.colors})
	if err == nil {
		_, err = screen.Open()
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := screen.Close(); err != nil {
			tb.Error(err)
		}
	})
	return &emulated{screen, conn, vt.NewEmulator(width, height), quirks["by cluster"]}
}

// send returns the bytes of a frame.
func (c *emulated) send(g *cell.Grid, t theme.Theme) string {
	c.conn.Reset()
	if sent := c.Show(g, &t); sent != nil {
		<-sent
	}
	return c.conn.String()
}

func (c *emulated) show(g *cell.Grid, themeName string) (output string) {
	output = c.send(g, theme.Find(themeName, c.display.Colors))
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
func (c *emulated) fault(g *cell.Grid, exact bool) string {
	for y := range c.conn.size.Height {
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
	list, err := load.List(strings.NewReader("Title\n"+strings.Join(prompts, ",a\n")+",a"), "test", wordfiles.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	g, err := board.Start("fly", game.Setup{List: list, Options: game.Options{
		Pace: "fast", Match: "auto", Once: true, MinWords: count, MaxWords: count}})
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func everyEmoji(tb testing.TB) []string {
	var prompts []string
	for _, source := range (library.Library{}).Sources() {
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
			c, game := newEmulated(t, 60, 20, xterm), flying(t, prompts, typing.MaxWords)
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
				for _, shown := range c.canvas.shown {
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
	c := newEmulated(t, 80, 24, xterm)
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
	for _, name := range theme.Names() {
		c := newEmulated(t, 80, 24, xterm)
		var grid cell.Grid
		grid.Reset(80, 24)
		for x, style := range signals {
			grid.Put(x, 0, "x", style)
		}
		c.show(&grid, name)
		looks := map[string]bool{}
		for x := range signals {
			style := c.emulator.CellAt(x, 0).Style
			looks[style.String()] = true
			if (style.Fg == nil) != (name == "mono") {
				t.Errorf("%s: signal %d has the colour %v", name, x, style.Fg)
			}
		}
		if len(looks) != len(signals) {
			t.Errorf("%s: %v", name, looks)
		}
	}
}

// BenchmarkEcho is the work between a key and its bytes: drawing the board, and painting what has changed.
func BenchmarkEcho(b *testing.B) {
	for _, size := range [][2]int{{80, 24}, {300, 100}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			c, g := newEmulated(b, size[0], size[1], xterm), flying(b, everyEmoji(b), 15)
			var grid cell.Grid
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				g.Do([...]game.Command{{Char: 'z'}, {Backspace: true}}[i%2])
				grid.Reset(size[0], size[1])
				g.Draw(&grid)
				c.send(&grid, theme.Find("terminal", theme.Colors256))
			}
		})
	}
}

func TestALastCellThatWouldScrollIsNeverWritten(t *testing.T) {
	c := newEmulated(t, 5, 1, profile{"ansi", theme.NoColors})
	var grid cell.Grid
	for _, text := range []string{"abcde", "vwxyz"} {
		grid.Reset(5, 1)
		grid.Put(0, 0, text, cell.Plain)
		if output := c.show(&grid, "mono"); ansi.Strip(output) != text[:4] {
			t.Errorf("%s is sent as %q", text, output)
		}
	}
}

func TestAWordThatMovesTakesFewColours(t *testing.T) {
	c := newEmulated(t, 20, 2, profile{"xterm-256color", theme.TrueColor})
	var grid cell.Grid
	var output string
	for x := range 3 {
		grid.Reset(20, 2)
		grid.Paint(0, 1, 20, 1, cell.RGB(9, 9, 9))
		grid.PutColor(x, 0, "red", cell.Plain, cell.RGB(200, 1, 1), 0)
		grid.PutColor(x, 1, "blue", cell.Plain, cell.RGB(1, 1, 200), 0)
		output = c.show(&grid, "night")
	}
	if fault := c.fault(&grid, true); fault != "" || !strings.Contains(output, " red") || !strings.Contains(output, " blue") {
		t.Errorf("%s after %q", fault, output)
	}
}

// BenchmarkArcade is all the work for ten seconds of a late wave at 100 WPM, with full effects.
func BenchmarkArcade(b *testing.B) {
	const ticks, ticksPerKey = 10 * game.TicksPerSecond, 7
	setup := boardtest.Builtin(b, "english")
	setup.Rules, setup.Wave = game.Arcade, 22
	for _, mode := range []string{"fly", "fall"} {
		b.Run(mode, func(b *testing.B) {
			// A rehearsal finds the keys, since looking at the words would take longer than drawing them.
			var keys []rune
			for rehearsal := boardtest.Start(b, mode, setup); len(keys) <= ticks/ticksPerKey; {
				word := " "
				if live := rehearsal.Live(); live != nil {
					word = live[0][0] + " "
				}
				keys = append(keys, []rune(word)...)
				rehearsal.TypeAt(word, ticksPerKey)
			}
			c, night := newEmulated(b, 80, 24, profile{"xterm-256color", theme.TrueColor}), theme.Find("night", theme.TrueColor)
			grid, bytes := cell.Grid{Palette: night.Palette}, 0
			b.ReportAllocs()
			for b.Loop() {
				p := boardtest.Start(b, mode, setup)
				p.SetEffects("full")
				bytes = 0
				for tick := 1; tick <= ticks; tick++ {
					p.Step()
					if tick%ticksPerKey == 0 {
						p.Do(game.Command{Char: keys[tick/ticksPerKey-1]})
					}
					if tick%view.FrameTicks == 0 {
						grid.Reset(80, 24)
						p.Draw(&grid)
						bytes += len(c.send(&grid, night))
					}
				}
			}
			b.ReportMetric(float64(bytes), "bytes/op")
		})
	}
}

// lookAt returns the look that the emulator shows in a cell.
func (c *emulated) lookAt(x, y int) theme.Look {
	convert := func(from imagecolor.Color) theme.Color {
		switch from := from.(type) {
		case nil:
			return theme.DefaultColor
		case ansi.BasicColor:
			return theme.PaletteColor(uint8(from))
		case ansi.IndexedColor:
			return theme.PaletteColor(uint8(from))
		}
		r, g, b, _ := from.RGBA()
		return theme.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}
	style := c.emulator.CellAt(x, y).Style
	shown := theme.Look{Foreground: convert(style.Fg), Background: convert(style.Bg)}
	style.Fg, style.Bg = nil, nil
	codes := strings.Split(strings.Trim(style.String(), "\x1b[m"), ";")
	for code, attribute := range map[string]theme.Attributes{"1": theme.Bold, "2": theme.Dim, "3": theme.Italic, "4": theme.Underline, "7": theme.Reverse} {
		if slices.Contains(codes, code) {
			shown.Attributes |= attribute
		}
	}
	return shown
}

func TestAfterAnyChangesTheTerminalShowsTheGrid(t *testing.T) {
	const width, height = 12, 3
	glyphs := []string{" ", " ", "   ", "a", "ab", "a b", "é", "▀", "字", "⚠️"}
	colors := []cell.Color{0, 0, 0, cell.RGB(0, 0, 0), cell.RGB(250, 130, 10), cell.RGB(250, 131, 10), cell.RGB(30, 60, 220)}
	for _, profile := range []profile{{"xterm-256color", theme.TrueColor}, xterm, {"linux", theme.Colors8}, {"vt100", theme.NoColors}} {
		dice, c := rand.New(rand.NewPCG(1, 1)), newEmulated(t, width, height, profile)
		var grid cell.Grid
		grid.Reset(width, height)
		for frame := range 2000 {
			for range dice.IntN(6) {
				grid.PutColor(dice.IntN(width), dice.IntN(height), glyphs[dice.IntN(len(glyphs))], cell.Style(dice.IntN(64)*dice.IntN(2)),
					colors[dice.IntN(len(colors))], colors[dice.IntN(len(colors))])
			}
			grid.Paint(dice.IntN(4*width), dice.IntN(height), 4, 1, 0)
			grid.SetCursor(dice.IntN(width+2)-1, dice.IntN(height))
			grid.Scroll = cell.Scroll{Top: frame / 50 % 2, Bottom: 2 + frame/50%2, Lines: grid.Scroll.Lines + dice.IntN(4) - 1}
			name := theme.Names()[frame/100%len(theme.Names())]
			output := c.show(&grid, name)
			if fault := c.fault(&grid, true) + c.wrongLook(&grid, theme.Find(name, profile.colors)) + c.wrongCursor(&grid); fault != "" {
				t.Fatalf("%+v, frame %d, after %q: %s", profile, frame, output, fault)
			}
		}
	}
}

func (c *emulated) wrongLook(g *cell.Grid, t theme.Theme) string {
	for y := range c.conn.size.Height {
		row := g.Row(y)
		for x := 0; x < len(row); x += max(int(row[x].Span), 1) {
			got, want := c.lookAt(x, y), t.LookOf(row[x])
			if c.info.Dim == "" {
				want.Attributes &^= theme.Dim
			}
			if c.info.Italic == "" {
				want.Attributes &^= theme.Italic
			}
			if row[x].Span == 0 {
				// Nothing else of a blank can be seen.
				got, want = theme.Look{Background: got.Background, Attributes: got.Attributes & (theme.Underline | theme.Reverse)}, theme.Look{Background: want.Background}
			}
			want.Foreground, want.Background = want.Foreground.Shortest(), want.Background.Shortest()
			if got != want {
				return fmt.Sprintf("%x at %d,%d, want %x", got, x, y, want)
			}
		}
	}
	return ""
}

func (c *emulated) wrongCursor(g *cell.Grid) string {
	x, y := g.Cursor()
	at, hidden := c.emulator.CursorPosition(), x < 0 || x >= c.conn.size.Width
	if c.info.HideCursor != "" && hidden != c.emulator.CursorHidden() || !hidden && (at.X != x || at.Y != y) {
		return fmt.Sprintf("the cursor is at %v, want %d,%d", at, x, y)
	}
	return ""
}

func TestTheLastCellIsLeftOutWhereItWouldScroll(t *testing.T) {
	for term, want := range map[string]bool{"ansi": false, "cygwin": false, "sun-color": false, "xterm": true, "tmux-256color": true, "vt100": true} {
		var grid cell.Grid
		grid.Reset(10, 2)
		grid.Put(8, 1, "yz", cell.Plain)
		if output := newEmulated(t, 10, 2, profile{name: term}).show(&grid, "terminal"); strings.Contains(output, "z") != want || !strings.Contains(output, "y") {
			t.Errorf("%s was sent %q", term, output)
		}
	}
}

// drawSpace draws a frame of an animation: 60 stars in three layers, a sprite of 12x4 and a burst of 16 sparks.
func drawSpace(g *cell.Grid, frame int) {
	g.Reset(80, 24)
	for star := range 60 {
		layer := star % 3
		shade := uint8(200 - 60*layer)
		g.PutColor((star*37+frame/(2<<layer))%80, star*7%24, "·", cell.Plain, cell.RGB(shade, shade, shade+40), 0)
	}
	for i := range 48 {
		shade := uint8(100 + i/12*40)
		g.PutColor(frame/6%60+i%12, 8+i/12, "▀", cell.Plain, cell.RGB(shade, 40, 90), cell.RGB(shade+20, 40, 90))
	}
	for spark := range 16 {
		age := frame % 10
		g.PutColor(50+(spark%4*2-3)*age/2, 17+(spark/4*2-3)*age/5, "*", cell.Bold, cell.RGB(255, uint8(240-20*age), 40), 0)
	}
	g.Put(frame/8%70, 3, "word 🍄", cell.Good)
	g.SetCursor(2, 22)
}

// BenchmarkAnimation draws and paints a frame of drawSpace.
func BenchmarkAnimation(b *testing.B) {
	for name, colors := range map[string]int{"true": theme.TrueColor, "256": theme.Colors256} {
		b.Run(name, func(b *testing.B) {
			c := newEmulated(b, 80, 24, profile{"xterm-256color", colors})
			var grid cell.Grid
			frames, bytes := 0, 0
			b.ReportAllocs()
			for ; b.Loop(); frames++ {
				drawSpace(&grid, frames)
				bytes += len(c.send(&grid, theme.Find("night", colors)))
			}
			b.ReportMetric(float64(bytes)/float64(frames), "bytes/frame")
		})
	}
}

func TestAScrolledPictureIsNotSentAgain(t *testing.T) {
	c := newEmulated(t, 20, 8, xterm)
	var grid cell.Grid
	var output string
	for moved := range 2 {
		grid.Reset(20, 8)
		grid.Scroll = cell.Scroll{Top: 1, Bottom: 7, Lines: moved}
		for y := 1; y < 7; y++ {
			grid.Put(0, y, fmt.Sprint("row ", 9+moved-y), cell.Plain)
		}
		grid.Put(0, 7, "foot", cell.Plain)
		output = c.show(&grid, "night")
	}
	if fault := c.fault(&grid, true); fault != "" || !strings.Contains(output, "row 9") || strings.Contains(output, "foot") || strings.Count(output, "row") != 1 {
		t.Errorf("%s after %q", fault, output)
	}
}
