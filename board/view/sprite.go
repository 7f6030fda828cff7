package view

import (
	"slices"
	"strings"

	"typelane/engine/cell"
)

// Sprite is a small picture in pixels, a string for each row. A dot is clear. @ # + and - are the shades of the tone that
// it is drawn in, from the strongest. s and d are steel, o is a light, and * a flame.
type Sprite []string

// Size returns the numbers of pixels across and down.
func (s Sprite) Size() (width, height int) { return len(s[0]), len(s) }

// Draw paints the sprite from a column and a half row.
func (s Sprite) Draw(g *cell.Grid, x, y int, tone cell.Style) {
	for dy, row := range s {
		for dx := range len(row) {
			// Without a palette, a sprite is one shape in one tone, and its lights are holes.
			switch pixel := row[dx]; {
			case pixel == '.', g.Palette == nil && (pixel == 'o' || pixel == '-'):
			case g.Palette == nil:
				g.Pixel(x+dx, y+dy, cell.Ink{Tone: tone | cell.Decor, Shade: cell.Full})
			default:
				g.Pixel(x+dx, y+dy, inkOf(pixel, tone, g.Palette.Light))
			}
		}
	}
}

func inkOf(pixel byte, tone cell.Style, light bool) cell.Ink {
	switch pixel {
	case 's':
		return cell.Ink{Tone: cell.Muted, Shade: cell.Glow}
	case 'd':
		return cell.Ink{Tone: cell.Muted, Shade: cell.Dim}
	case 'o':
		if light {
			return cell.Ink{Tone: cell.Warn, Shade: cell.Faint}
		}
		return cell.Ink{Tone: cell.Warn, Shade: cell.Glow}
	case '*':
		return cell.Ink{Tone: cell.Warn, Shade: cell.Dim}
	}
	return cell.Ink{Tone: tone, Shade: cell.Shade(strings.IndexByte("@#+-", pixel))}
}

// Mirrored returns the sprite with its mirror image to its right.
func (s Sprite) Mirrored() Sprite {
	whole := make(Sprite, len(s))
	for y, row := range s {
		image := []byte(row)
		slices.Reverse(image)
		whole[y] = row + string(image)
	}
	return whole
}

// Turned returns a sprite that faces down as one that faces right.
func (s Sprite) Turned() Sprite {
	turned := make(Sprite, len(s[0]))
	column := make([]byte, len(s))
	for x := range turned {
		for y, row := range s {
			column[y] = row[x]
		}
		turned[x] = string(column)
	}
	return turned
}
