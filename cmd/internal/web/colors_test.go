package web

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// Each block is drawn so that the picture is a red band between two green ones, on the theme's blue.
func TestColouredHalfBlocksJoinWithoutSeams(t *testing.T) {
	const red, green, blue = "#ff0000", "#00ff00", "#0000ff"
	var runs strings.Builder
	for x := range 20 {
		// Two looks take turns, or a row would be one span.
		fmt.Fprintf(&runs, `%[1]d, 1, %[2]d, "▄", %[1]d, 2, 2, " ", %[1]d, 3, %[2]d, "▀",`, x, x%2)
	}
	p := visit(t, "")
	evaluate[chromedp.Void](p, `void (terminal.onresize = terminal.onhide = undefined)`)
	for _, scale := range []float64{1, 1.25, 2} {
		// A new size empties the grid, and the page has seen it by its next frame.
		p.Resize(84, 26, scale)
		evaluate[chromedp.Void](p, `new Promise(requestAnimationFrame).then(() => {})`)
		corner := evaluate[[]int](p, fmt.Sprintf(`
			terminal.measure();
			terminal.draw(JSON.stringify({cursor: [-1, -1], theme: {color: "", background: %q},
				looks: [[0, %[2]q, %[3]q, ""], [1, %[2]q, %[3]q, "bold"], [2, "", %[2]q, ""]], runs: [%[4]s]}));
			{
				const {left, top, width, height} = document.querySelector("#rows span").getBoundingClientRect();
				[left, top, width, height].map((length) => Math.round(length * devicePixelRatio));
			}`, blue, red, green, runs.String()))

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
