package theme

import (
	"fmt"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"typelane/engine/cell"
)

// painted returns a theme with a background and tones of its own.
func painted(colors int) Theme {
	t := Find(Default, colors)
	t.background, t.tones[cell.Plain].Foreground, t.tones[cell.Good].Foreground = RGB(10, 14, 40), RGB(220, 225, 240), RGB(90, 230, 140)
	return t
}

func TestColoursAreFittedToTheTerminal(t *testing.T) {
	for _, c := range []struct {
		color      Color
		of256, of8 uint8
	}{
		{RGB(0, 0, 0), 16, 0}, {RGB(255, 255, 255), 231, 7}, {RGB(128, 128, 128), 244, 7}, {RGB(250, 130, 10), 208, 1},
		{RGB(240, 200, 30), 220, 3}, {RGB(30, 60, 220), 26, 4}, {RGB(0, 0, 90), 17, 4},
		// Dark blues become dark greys.
		{RGB(10, 14, 40), 233, 0}, {RGB(5, 5, 60), 234, 0}, {RGB(20, 25, 70), 235, 0},
	} {
		got := [...]Color{c.color.within(TrueColor), c.color.within(Colors256), c.color.within(Colors8), c.color.within(NoColors)}
		if got != [...]Color{c.color, PaletteColor(c.of256), PaletteColor(c.of8), DefaultColor} {
			t.Errorf("%s becomes %d and %d", fmt.Sprint(c.color.Channels()), got[1].Index(), got[2].Index())
		}
	}
}

func TestEachColourOfThePaletteIsItsOwnNearest(t *testing.T) {
	for index := 16; index < 256; index++ {
		r, g, b, _ := ansi.IndexedColor(index).RGBA()
		exact := RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
		if got := exact.within(Colors256); got.Index() != index {
			t.Errorf("%d becomes %d", index, got.Index())
		}
	}
}

func TestACellsColoursBeatTheThemesExceptInMono(t *testing.T) {
	c := cell.Cell{Style: cell.Muted | cell.Bold, Foreground: cell.RGB(0, 0, 0), Background: cell.RGB(1, 2, 3)}
	colored, mono := painted(TrueColor), Find("mono", TrueColor)
	got := [...]Look{colored.LookOf(c), colored.LookOf(cell.Cell{Style: cell.Good}), mono.LookOf(c)}
	if want := [...]Look{{RGB(0, 0, 0), RGB(1, 2, 3), Bold}, {RGB(90, 230, 140), RGB(10, 14, 40), 0}, {Attributes: Bold | Dim}}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
