package cell

import "testing"

func TestAWindowSharesItsCellsAndCutsWhatSticksOut(t *testing.T) {
	var g Grid
	g.Reset(8, 3)
	outer := g.Window(2, 1, 20, 20)
	inner := outer.Window(1, 0, 3, 1)
	inner.Put(-1, 0, "abc字", Plain)
	inner.Put(0, 1, "below", Plain)
	inner.SetCursor(2, 0)
	if x, y := g.Cursor(); g.String() != "\n   bc\n\n" || x != 5 || y != 1 {
		t.Errorf("%q, with the cursor at %d,%d", g.String(), x, y)
	}
	outside := g.Window(8, 3, 5, 5)
	outside.Pixel(0, 0, Ink{})
	if width, height := outside.Size(); width != 0 || height != 0 {
		t.Errorf("a window outside the grid is %dx%d", width, height)
	}
}

func TestTwoPixelsShareACell(t *testing.T) {
	red, green, sky := RGB(255, 0, 0), RGB(0, 255, 0), RGB(0, 0, 80)
	g := Grid{Palette: &Palette{}}
	g.Palette.Inks[Bad][Full], g.Palette.Inks[Good][Full] = red, green
	g.Reset(1, 1)
	g.Paint(0, 0, 1, 1, sky)
	shows := func(text string, foreground, background Color) {
		t.Helper()
		if c := g.Row(0)[0]; g.String() != text+"\n" || c.Foreground != foreground || c.Background != background {
			t.Errorf("got %q in %x on %x", g.String(), c.Foreground, c.Background)
		}
	}
	g.Pixel(0, 0, Ink{Bad, Full})
	shows("▀", red, sky)
	g.Pixel(0, 1, Ink{Good, Full})
	shows("▄", green, red)
	g.ErasePixel(0, 1, sky)
	shows("▀", red, sky)
	g.ErasePixel(0, 0, sky)
	shows("", 0, sky)
}

func TestLargeLettersAreAsWideAsPromised(t *testing.T) {
	for ascii, want := range map[bool]string{
		false: "█   █ ▀█▀ █\n█▀▀▀█  █  ▀\n▀   ▀ ▀▀▀ ▀\n",
		true:  "#   # \"#\" #\n#\"\"\"#  #  \"\n\"   \" \"\"\" \"\n",
	} {
		g := Grid{ASCII: ascii}
		g.Reset(LettersWidth("hi?!", 1), 3)
		if next := g.PutLetters(0, 0, "hi?!", 1, Accent); g.String() != want || next != 12 {
			t.Errorf("the next letter is at %d, after\n%s", next, g.String())
		}
	}
}
