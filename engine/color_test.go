//go:build !js

package engine

import (
	"fmt"
	imagecolor "image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/gdamore/tcell/v2/terminfo"

	"typelane/engine/cell"
)

// painted returns a theme with a background and tones of its own.
func painted(colors Colors) theme {
	t := findTheme(defaultTheme, colors)
	t.background, t.tones[cell.Plain].foreground, t.tones[cell.Good].foreground = rgb(10, 14, 40), rgb(220, 225, 240), rgb(90, 230, 140)
	return t
}

func TestColoursAreFittedToTheTerminal(t *testing.T) {
	for _, c := range []struct {
		color      color
		of256, of8 uint8
	}{
		{rgb(0, 0, 0), 16, 0}, {rgb(255, 255, 255), 231, 7}, {rgb(128, 128, 128), 244, 7}, {rgb(250, 130, 10), 208, 1},
		{rgb(240, 200, 30), 220, 3}, {rgb(30, 60, 220), 26, 4}, {rgb(0, 0, 90), 17, 4},
		// Dark blues become dark greys.
		{rgb(10, 14, 40), 233, 0}, {rgb(5, 5, 60), 234, 0}, {rgb(20, 25, 70), 235, 0},
	} {
		got := [...]color{c.color.within(TrueColor), c.color.within(Colors256), c.color.within(Colors8), c.color.within(NoColors)}
		if got != [...]color{c.color, paletteColor(c.of256), paletteColor(c.of8), defaultColor} {
			t.Errorf("%s becomes %d and %d", cssColor(c.color), got[1].index(), got[2].index())
		}
	}
}

func TestEachColourOfThePaletteIsItsOwnNearest(t *testing.T) {
	for index := 16; index < 256; index++ {
		r, g, b, _ := ansi.IndexedColor(index).RGBA()
		exact := rgb(uint8(r>>8), uint8(g>>8), uint8(b>>8))
		if got := exact.within(Colors256); got.index() != index || cssColor(got) != cssColor(exact) {
			t.Errorf("%d, which is %s, becomes %d, which is %s", index, cssColor(exact), got.index(), cssColor(got))
		}
	}
}

func TestACellsColoursBeatTheThemesExceptInMono(t *testing.T) {
	c := cell.Cell{Style: cell.Muted | cell.Bold, Foreground: cell.RGB(0, 0, 0), Background: cell.RGB(1, 2, 3)}
	colored, mono := painted(TrueColor), findTheme("mono", TrueColor)
	got := [...]look{colored.lookOf(c), colored.lookOf(cell.Cell{Style: cell.Good}), mono.lookOf(c)}
	if want := [...]look{{rgb(0, 0, 0), rgb(1, 2, 3), bold}, {rgb(90, 230, 140), rgb(10, 14, 40), 0}, {attributes: bold | dim}}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// lookAt returns the look that the emulator shows in a cell.
func (c *canvas) lookAt(x, y int) look {
	convert := func(from imagecolor.Color) color {
		switch from := from.(type) {
		case nil:
			return defaultColor
		case ansi.BasicColor:
			return paletteColor(uint8(from))
		case ansi.IndexedColor:
			return paletteColor(uint8(from))
		}
		r, g, b, _ := from.RGBA()
		return rgb(uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}
	style := c.emulator.CellAt(x, y).Style
	shown := look{foreground: convert(style.Fg), background: convert(style.Bg)}
	style.Fg, style.Bg = nil, nil
	codes := strings.Split(strings.Trim(style.String(), "\x1b[m"), ";")
	for code, attribute := range map[string]attributes{"1": bold, "2": dim, "3": italic, "4": underline, "7": reverse} {
		if slices.Contains(codes, code) {
			shown.attributes |= attribute
		}
	}
	return shown
}

func TestAfterAnyChangesTheTerminalShowsTheGrid(t *testing.T) {
	const width, height = 12, 3
	glyphs := []string{" ", " ", "   ", "a", "ab", "a b", "é", "▀", "字", "⚠️"}
	colors := []cell.Color{0, 0, 0, cell.RGB(0, 0, 0), cell.RGB(250, 130, 10), cell.RGB(250, 131, 10), cell.RGB(30, 60, 220)}
	for _, profile := range []Profile{{Term: "xterm-256color", Colors: TrueColor}, xterm, {Term: "linux", Colors: Colors8}, {Term: "vt100"}} {
		profile.Unicode = true
		dice, c := rand.New(rand.NewPCG(1, 1)), newCanvas(width, height, profile)
		themes := []theme{findTheme("terminal", profile.Colors), painted(profile.Colors), findTheme("day", profile.Colors), findTheme("mono", profile.Colors), findTheme("colorblind", profile.Colors)}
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
			theme := themes[frame/100%len(themes)]
			output := c.showIn(&grid, theme)
			if fault := c.fault(&grid, true) + c.wrongLook(&grid, theme) + c.wrongCursor(&grid); fault != "" {
				t.Fatalf("%+v, frame %d, after %q: %s", profile, frame, output, fault)
			}
		}
	}
}

func (c *canvas) wrongLook(g *cell.Grid, theme theme) string {
	for y := range c.size.height {
		row := g.Row(y)
		for x := 0; x < len(row); x += max(int(row[x].Span), 1) {
			got, want := c.lookAt(x, y), theme.lookOf(row[x])
			want.attributes &= c.pen.supported
			if row[x].Span == 0 {
				// Nothing else of a blank can be seen.
				got, want = look{background: got.background, attributes: got.attributes & (underline | reverse)}, look{background: want.background}
			}
			want.foreground, want.background = want.foreground.byNumber(), want.background.byNumber()
			if got != want {
				return fmt.Sprintf("%x at %d,%d, want %x", got, x, y, want)
			}
		}
	}
	return ""
}

func (c *canvas) wrongCursor(g *cell.Grid) string {
	x, y := g.Cursor()
	at, hidden := c.emulator.CursorPosition(), x < 0 || x >= c.size.width
	if c.hideCursor != "" && hidden != c.emulator.CursorHidden() || !hidden && (at.X != x || at.Y != y) {
		return fmt.Sprintf("the cursor is at %v, want %d,%d", at, x, y)
	}
	return ""
}

func TestFewBytesAreWritten(t *testing.T) {
	c, orange := newCanvas(80, 24, Profile{Term: "xterm-256color", Unicode: true, Colors: TrueColor}), cell.RGB(250, 130, 10)
	var grid cell.Grid
	grid.Reset(80, 24)
	grid.Put(0, 4, "old", cell.Bad)
	if output := c.showIn(&grid, painted(TrueColor)); !strings.HasPrefix(output, beginSync) || !strings.HasSuffix(output, endSync) {
		t.Errorf("a whole picture is not synchronized: %.40q", output)
	}
	grid.PutColor(0, 4, "a", cell.Plain, orange, 0)
	grid.Put(1, 4, "  ", cell.Plain)
	grid.PutColor(5, 4, "b", cell.Bold, orange, 0)
	grid.PutColor(30, 4, "c", cell.Plain, orange, 0)
	if got, want := c.showIn(&grid, painted(TrueColor)), "\x1b[5H\x1b[38;2;250;130;10ma    \x1b[1mb\x1b[24C\x1b[22mc"; got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	c.show(&grid, "mono")
	grid.PutColor(30, 4, "c", cell.Plain, cell.RGB(1, 2, 3), orange)
	if output := c.show(&grid, "mono"); output != "" {
		t.Errorf("a change that mono does not show wrote %q", output)
	}
}

func TestAScrolledPictureIsNotSentAgain(t *testing.T) {
	c := newCanvas(20, 8, xterm)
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
	if fault := c.fault(&grid, true); fault != "" || !strings.Contains(output, "row 9") || strings.ContainsAny(output, "f4") {
		t.Errorf("%s after %q", fault, output)
	}
}

func TestTheLastCellIsLeftOutWhereItWouldScroll(t *testing.T) {
	for term, want := range map[string]bool{"ansi": false, "cygwin": false, "sun-color": false, "xterm": true, "tmux-256color": true, "vt100": true} {
		var grid cell.Grid
		grid.Reset(10, 2)
		grid.Put(8, 1, "yz", cell.Plain)
		if output := newCanvas(10, 2, Profile{Term: term}).show(&grid, "terminal"); strings.Contains(output, "z") != want || !strings.Contains(output, "y") {
			t.Errorf("%s was sent %q", term, output)
		}
	}
}

func TestATerminalWithSequencesOfItsOwnGetsOnlyThose(t *testing.T) {
	info := &terminfo.Terminfo{Name: "old", Colors: 8, Clear: "<clear>$<50>", SetCursor: "<%p1%d,%p2%d>", AttrOff: "<off>", Bold: "<bold>"}
	painter := newPainter(info, Profile{Colors: Colors8})
	var grid cell.Grid
	grid.Reset(10, 3)
	grid.Put(4, 1, "hi", cell.Warn)
	if got, want := string(painter.paint(nil, &grid, findTheme("terminal", painter.colors()))), "<off><clear><1,4><off><bold>hi<2,9>"; got != want {
		t.Errorf("got %q, want %q", got, want)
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

func TestPaintingAllocatesNothing(t *testing.T) {
	c := newCanvas(80, 24, xterm)
	var grid cell.Grid
	out, frame := make([]byte, 0, 1<<16), 0
	allocations := testing.AllocsPerRun(1, func() {
		for range 100 {
			frame++
			drawSpace(&grid, frame)
			out = c.paint(out[:0], &grid, painted(Colors256))
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in 100 frames", allocations)
	}
}

// BenchmarkAnimation draws and paints a frame of drawSpace.
func BenchmarkAnimation(b *testing.B) {
	for name, colors := range map[string]Colors{"true": TrueColor, "256": Colors256} {
		b.Run(name, func(b *testing.B) {
			c := newCanvas(80, 24, Profile{Term: "xterm-256color", Unicode: true, Colors: colors})
			var grid cell.Grid
			var out []byte
			frames, bytes := 0, 0
			b.ReportAllocs()
			for ; b.Loop(); frames++ {
				drawSpace(&grid, frames)
				out = c.paint(out[:0], &grid, painted(colors))
				bytes += len(out)
			}
			b.ReportMetric(float64(bytes)/float64(frames), "bytes/frame")
		})
	}
}
