package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"slices"

	"typelane/cmd/internal/web/browser"
)

// shrink cuts the page's footer off a screenshot, and stores the rest in 256 colours.
func shrink(screenshot []byte) ([]byte, error) {
	whole, err := png.Decode(bytes.NewReader(screenshot))
	if err != nil {
		return nil, err
	}
	bounds := whole.Bounds()
	bounds.Max.Y -= scale * browser.FooterHeight
	small := image.NewPaletted(bounds, paletteOf(whole, bounds))
	draw.Draw(small, bounds, whole, bounds.Min, draw.Src)
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, small)
	return file.Bytes(), err
}

// paletteOf takes the commonest colours, but none close to one already taken: the shades at the edges of letters
// would otherwise leave no room for the emoji.
func paletteOf(picture image.Image, bounds image.Rectangle) color.Palette {
	counts := map[color.RGBA]int{}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	})
	var palette color.Palette
	for _, c := range commonest {
		if len(palette) == 0 || len(palette) < 256 && !near(c, palette.Convert(c).(color.RGBA)) {
			palette = append(palette, c)
		}
	}
	return palette
}

func near(a, b color.RGBA) bool {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) < 12
}
