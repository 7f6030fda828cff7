package web

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"typelane/cmd/internal/web/browser"
)

// Each block is drawn so that the picture is a red band between two green ones, on the theme's blue.
func TestColouredHalfBlocksJoinWithoutSeams(t *testing.T) {
	const red, green, blue = "#ff0000", "#00ff00", "#0000ff"
	row := func(glyph, color, background string) string {
		return strings.Repeat(fmt.Sprintf(`{text: %q, columns: 1, color: %q, background: %q},`, glyph, color, background), 20)
	}
	p := visit(t, "")
	for _, scale := range []float64{1, 1.25, 2} {
		p.Resize(80, 24, scale)
		p.Visit(p.address)
		corner := browser.Run(p.Tab, chromedp.Evaluate[[]int](fmt.Sprintf(`
			terminal.onresize = terminal.onhide = undefined;
			terminal.measure();
			terminal.draw(JSON.stringify({cursor: [-1, -1], background: %q, rows: {1: [%s], 2: [%s], 3: [%s]}}));
			{
				const {left, top, width, height} = document.querySelector("#rows span").getBoundingClientRect();
				[left, top, width, height].map((length) => Math.round(length * devicePixelRatio));
			}`, blue, row("▄", red, green), row(" ", "", red), row("▀", red, green))))
		picture, err := png.Decode(bytes.NewReader(p.Screenshot()))
		if err != nil {
			t.Fatal(err)
		}
		left, top, width, height := corner[0], corner[1], corner[2], corner[3]
		for half, want := range []string{blue, green, red, red, red, red, green, blue} {
			for i := range 20 * width * height / 2 {
				x, y := left+i%(20*width), top+(half-1)*height/2+i/(20*width)
				r, g, b, _ := picture.At(x, y).RGBA()
				if got := fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8); got != want {
					t.Fatalf("at scale %v, the pixel at %d,%d is %s, want %s", scale, x-left, y-top, got, want)
				}
			}
		}
	}
}
