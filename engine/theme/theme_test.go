package theme

import (
	"math"
	"testing"

	"typelane/engine/cell"
)

func TestPaintedThemesNeedEnoughColours(t *testing.T) {
	for _, c := range []struct {
		name   string
		colors int
		want   *cell.Palette
	}{
		{"auto", TrueColor, &night}, {"auto", Colors256, &night256}, {"night", Colors256, &night256}, {"day", TrueColor, &day},
		{"auto", Colors8, nil}, {"day", Colors8, nil}, {"night", NoColors, nil}, {"terminal", TrueColor, nil},
		{"colorblind", TrueColor, &colorblind}, {"colorblind", Colors256, &colorblind256},
	} {
		got := Find(c.name, c.colors)
		if got.Palette != c.want || c.want == nil && got != Find("terminal", c.colors) {
			t.Errorf("%s with %d colours is %+v", c.name, c.colors, got)
		}
	}
}

// contrast is the ratio that the web's accessibility guidelines define.
func contrast(a, b cell.Color) float64 {
	luminance := func(c cell.Color) float64 {
		r, g, b := c.RGB()
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestTextCanBeReadOnEveryBackgroundOfAPalette(t *testing.T) {
	for name, p := range map[string]*cell.Palette{"night": &night, "night256": &night256, "day": &day, "colorblind": &colorblind} {
		for tone, shades := range p.Inks {
			for background, least := range map[cell.Color]float64{p.Panel: 4.5, p.Background: 4.5, p.Haze[3]: 3} {
				if got := contrast(shades[cell.Full], background); got < least {
					t.Errorf("%s: tone %d has a contrast of %.1f on %06x", name, tone, got, background)
				}
			}
		}
	}
}

// Without red or green cones, what is left of a colour is its lightness and how blue it is.
func TestColorblindUrgencyNeedsNoRedOrGreen(t *testing.T) {
	ink := func(tone cell.Style) cell.Color { return colorblind.Inks[tone][cell.Full] }
	blueness := func(tone cell.Style) int {
		r, g, b := ink(tone).RGB()
		return int(b) - (int(r)+int(g))/2
	}
	for _, pair := range [][2]cell.Style{{cell.Good, cell.Warn}, {cell.Good, cell.Bad}, {cell.Warn, cell.Bad}, {cell.Accent, cell.Bad}} {
		if a, b := pair[0], pair[1]; contrast(ink(a), ink(b)) < 2 && blueness(a)-blueness(b) < 200 {
			t.Errorf("the tones %d and %d Look alike", a, b)
		}
	}
}
