package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"

	"github.com/chromedp/chromedp"

	"typelane/cmd/internal/web/browser"
)

// frameHundredths is the length of a frame of a film, in the unit of GIF.
const frameHundredths = 6

// film records the screen while play runs, and writes it as an animation. Screenshots are too slow for that, so the
// page keeps copies of its rows, which are photographed afterwards.
func (s *studio) film(name string, play func()) {
	browser.Run(s.Tab, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`
		window.recorded = [];
		window.camera = setInterval(() => recorded.push(document.querySelector("#rows").cloneNode(true)), %d)`, 10*frameHundredths)))
	play()
	count := browser.Run(s.Tab, chromedp.Evaluate[int](`clearInterval(camera); recorded.length`))
	s.Type("\x1b")
	s.Await("Continue")
	// The cursor is no part of the rows, so it would stand still.
	browser.Run(s.Tab, chromedp.Evaluate[chromedp.Void](`document.querySelector("#line").hidden = true`))
	frames := make([]image.Image, count)
	for i := range frames {
		browser.Run(s.Tab, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`document.querySelector("#rows").replaceWith(recorded[%d])`, i)))
		frames[i] = s.photograph()
	}
	var file bytes.Buffer
	check(gif.EncodeAll(&file, animate(frames)))
	s.write(name+".gif", file.Bytes())
}

// animate stores each frame as the pixels that differ from the one before.
func animate(frames []image.Image) *gif.GIF {
	const sampleEvery = 10
	var samples []image.Image
	for i := 0; i < len(frames); i += sampleEvery {
		samples = append(samples, frames[i])
	}
	colors := paletteOf(samples...)
	palette, unchanged := append(slices.Clone(colors), color.Transparent), uint8(len(colors))
	film, nearest := &gif.GIF{}, map[color.Color]uint8{}
	var shown []uint8
	for _, frame := range frames {
		bounds := frame.Bounds()
		changes := image.NewPaletted(bounds, palette)
		if shown == nil {
			shown = bytes.Repeat([]byte{unchanged}, len(changes.Pix))
		}
		for at := range changes.Pix {
			c := frame.At(at%bounds.Dx(), at/bounds.Dx())
			if _, known := nearest[c]; !known {
				nearest[c] = uint8(colors.Index(c))
			}
			changes.Pix[at] = unchanged
			if shown[at] != nearest[c] {
				shown[at], changes.Pix[at] = nearest[c], nearest[c]
			}
		}
		film.Image, film.Delay = append(film.Image, changes), append(film.Delay, frameHundredths)
	}
	return film
}
