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
)

// maxColors leaves a palette one entry for transparency.
const maxColors = 255

// shrink stores a picture as a PNG with a palette.
func shrink(whole image.Image) []byte {
	bounds := whole.Bounds()
	small := image.NewPaletted(bounds, paletteOf(whole))
	draw.Draw(small, bounds, whole, bounds.Min, draw.Src)
	var file bytes.Buffer
	check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, small))
	return file.Bytes()
}

// paletteOf takes the commonest colours, but none close to one already taken: the shades at the edges of letters
// would otherwise leave no room for the emoji.
func paletteOf(pictures ...image.Image) color.Palette {
	counts := map[color.RGBA]int{}
	for _, picture := range pictures {
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
			}
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	})
	var palette color.Palette
	for _, c := range commonest {
		// The shades of the sky are close to each other too, but each fills many cells.
		const wideArea = 5000
		if counts[c] > wideArea && len(palette) < maxColors/2 || len(palette) < maxColors && !near(c, palette.Convert(c).(color.RGBA)) {
			palette = append(palette, c)
		}
	}
	return palette
}

func near(a, b color.RGBA) bool {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) < 12
}
