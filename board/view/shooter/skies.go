package shooter

import (
	"math"

	"typelane/board/arcade"
	"typelane/board/view"
	"typelane/engine/cell"
)

// A sky is the scenery of a place beyond orbit. It has wide patches of a few colours, so that whatever moves across it
// seldom has to change its background.
type sky struct {
	color func(at spot) cell.Color
	// globe is the sea and the land of the planet behind Fly's wall.
	globe [2]cell.Style
	// Without a palette, the motif stands in for the picture. It is repeated along the foot of the field, or else
	// scattered. It has no letters, so that nobody tries to type it.
	motif     []string
	scattered bool
}

var skies = map[arcade.Place]sky{
	arcade.Belt:    {beltColor, [2]cell.Style{cell.Plain, cell.Warn}, []string{" .-.", "(_._)"}, true},
	arcade.Foundry: {foundryColor, [2]cell.Style{cell.Bad, cell.Warn}, []string{"  ~~", " | |", "_| |/|/|_"}, false},
	arcade.Nebula:  {nebulaColor, [2]cell.Style{cell.Special, cell.Bad}, []string{"  ~-~-~", "-~-~"}, true},
	arcade.Citadel: {citadelColor, [2]cell.Style{cell.Info, cell.Plain}, []string{"  /\\", " |  |", "^|  |^^^^"}, false},
	arcade.Library: {libraryColor, [2]cell.Style{cell.Warn, cell.Bad}, []string{"|||/ ||\\", "========"}, false},
	arcade.Storm:   {stormColor, [2]cell.Style{cell.Plain, cell.Accent}, []string{" / /", "/ /"}, true},
	arcade.Reef:    {reefColor, [2]cell.Style{cell.Accent, cell.Good}, []string{"\\|/  (", "_|_ ~~)~"}, false},
}

// A spot is a pixel of a sky. x counts from the left of the field and up from its foot, and both go on beyond the field.
type spot struct {
	*cell.Palette
	x, up, width, height int
}

// wash is the background with some percent of a tone in it. Text can be read on up to a third.
func (s spot) wash(tone cell.Style, percent int) cell.Color {
	mix := func(from, to uint8) uint8 { return uint8((int(from)*(100-percent) + int(to)*percent) / 100) }
	r, g, b := s.Background.RGB()
	toR, toG, toB := s.Inks[tone][cell.Dim].RGB()
	return cell.RGB(mix(r, toR), mix(g, toG), mix(b, toB))
}

// band returns which of some level bands the spot is in, from the foot. They end between rows.
func (s spot) band(bands int) int { return min(max(s.up/2*2*bands/s.height, 0), bands-1) }

// noise is hills that are some columns wide and some pixels high. It is the same for both pixels of a cell.
func (s spot) noise(across, tall float64) float64 {
	return view.Noise(float64(s.x)/across+17, float64(s.up>>1)*2/tall+5)
}

// tile cuts a line into tiles of a size, and returns the one that a point is in and how far into it the point is.
func tile(point, size int) (index, within int) {
	within = (point%size + size) % size
	return (point - within) / size, within
}

// beltColor is rocks of all sizes in a lane of dust.
func beltColor(s spot) cell.Color {
	const across, tall = 34, 14
	row, y := tile(s.up, tall)
	column, x := tile(s.x+row*9, across)
	luck := view.Hash(column, row)
	radius := [...]float64{1.6, 2.2, 3, 4, 5.5, 5.5}[luck%6]
	u, v := (float64(x-8-luck/6%12))/1.25/radius, (float64(y)-6.5+(6-radius)*float64(luck/72%3-1))/radius
	switch out := math.Hypot(u, v) + 0.35*view.Noise(float64(s.x)/3, float64(s.up)/3) - 0.15; {
	case out < 1 && u-v > 0.45:
		return s.wash(cell.Plain, 13)
	case out < 1:
		return s.wash(cell.Plain, 26)
	case s.band(4) == 1 || s.band(4) == 2:
		return s.wash(cell.Warn, 9)
	}
	return s.wash(cell.Warn, 4)
}

// foundryColor is sheds and chimneys against the glow of a furnace.
func foundryColor(s spot) cell.Color {
	works, x := tile(s.x, 21)
	chimney := s.height * (35 + view.Hash(works, 1)%30) / 100 &^ 1
	switch {
	case s.up>>1 == 1 && x > 6 && x%5 > 1:
		return s.wash(cell.Warn, 55)
	case x >= 2 && x < 5 && s.up < chimney, s.up < 5+(x+4)%5:
		return s.Silhouette
	case s.up >= chimney && math.Abs(float64(x-3-(s.up-chimney)/2)) < 1+float64(s.up-chimney)/5+s.noise(3, 3) && s.up < chimney+14:
		return s.wash(cell.Plain, 14)
	}
	glow := [...]cell.Color{s.wash(cell.Warn, 36), s.wash(cell.Warn, 27), s.wash(cell.Bad, 25), s.wash(cell.Bad, 17), s.wash(cell.Bad, 10), s.wash(cell.Bad, 5)}
	return glow[s.band(len(glow))]
}

// nebulaColor is the two arms of a spiral.
func nebulaColor(s spot) cell.Color {
	u, v := float64(s.x-s.width*3/5)/2.4, float64(s.up>>1*2-s.height/2)
	out := math.Hypot(u, v) / float64(s.height)
	arm := math.Sin(2*math.Atan2(v, u) - 11*math.Sqrt(out))
	switch light := arm + 0.7*s.noise(9, 7) - out; {
	case out < 0.075:
		return s.wash(cell.Special, 62)
	case out < 0.15:
		return s.wash(cell.Special, 44)
	case light > 0:
		return s.wash(cell.Special, 28)
	}
	return s.wash(cell.Bad, 11)
}

// citadelColor is a wall with battlements and towers, under a moon.
func citadelColor(s spot) cell.Color {
	tower, x := tile(s.x+4, 19)
	eaves, aside := s.height*(30+view.Hash(tower, 4)%35)/100&^1, max(x-9, 9-x)
	switch {
	case aside == 0 && s.up > 6 && s.up < eaves-1 && s.up/2%3 == 1:
		return s.wash(cell.Warn, 55)
	case aside <= 3 && s.up < eaves, s.up >= eaves && 3*aside <= 12-2*(s.up-eaves), s.up < 4+s.x&2:
		return s.Silhouette
	case math.Hypot(float64(s.x-s.width*3/4), float64(s.up-s.height*3/4)) < float64(s.height)/6:
		return s.wash(cell.Plain, 36)
	}
	return s.wash(cell.Info, 40-7*s.band(4))
}

// libraryColor is shelves of books.
func libraryColor(s spot) cell.Color {
	shelf, y := tile(s.up, 12)
	stack, x := tile(s.x+shelf*13, 31)
	book := view.Hash(stack*5+x/3, shelf)
	switch {
	case y < 2:
		return s.wash(cell.Warn, 21)
	case y < 6+book%2*2 && x < 12:
		return s.wash([...]cell.Style{cell.Bad, cell.Good, cell.Info}[(x/3+stack&1)%3], 27)
	}
	return s.wash(cell.Warn, 6)
}

// stormColor is banks of cloud, with rain and lightning that holds still.
func stormColor(s spot) cell.Color {
	billow := func(across int) int {
		_, x := tile(s.x, across)
		return int(4 * math.Sin(math.Pi*float64(x)/float64(across)))
	}
	strike, x := tile(s.x, 47)
	// A bolt slants down to the left, and jumps back at each joint.
	joint, down := tile(s.up, 9)
	_, rain := tile(s.x-s.up>>1, 23)
	switch aside := x - 8 - view.Hash(strike, 2)%14 - 2*joint - down*2/3; {
	case s.up >= s.height*9/10-billow(17):
		return s.wash(cell.Plain, 30)
	case s.up >= s.height*3/4-billow(13):
		return s.wash(cell.Plain, 20)
	case s.up > 2 && (aside == 0 || aside == 1 && joint > 0 || down == 0 && aside > 0 && aside < 5):
		return s.wash(cell.Accent, 58)
	case rain == 0 && (s.up>>1+s.x/15)&3 > 1:
		return s.wash(cell.Plain, 20)
	}
	return s.wash(cell.Plain, 9)
}

var coral = view.Sprite{
	"..#...#....",
	"#.#..##..#.",
	"#.##.#..##.",
	"##.###.##.#",
	".##.####.##",
	"..####.###.",
	"....####...",
	"....##.....",
}

// reefColor is corals and weed under water, with light from above.
func reefColor(s spot) cell.Color {
	bed, x := tile(s.x, 21)
	width, height := coral.Size()
	y, weed := height+1-s.up, x-15-int(1.4*math.Sin(float64(s.up)/2.5))
	_, ray := tile(s.x+s.up>>1, 30)
	switch {
	case s.up < 2:
		return s.wash(cell.Warn, 24)
	case x < width && y >= 0 && coral[y][x] == '#':
		return s.wash([...]cell.Style{cell.Bad, cell.Special}[bed&1], 48)
	case (weed == 0 || weed == 1) && s.up < s.height*(25+view.Hash(bed, 3)%35)/100:
		return s.wash(cell.Good, 42)
	case ray < 7 && s.band(4) > 1:
		return s.wash(cell.Accent, 24+6*s.band(4))
	}
	return s.wash(cell.Accent, 14+6*s.band(4))
}

// draw paints the sky over a whole grid, around a field that starts in a cell. It keeps the stars where it can.
func (k *sky) draw(g *cell.Grid, left, top, columns, rows int) {
	if g.Palette == nil {
		field := g.Window(left, top, columns, rows)
		k.drawMotifs(&field)
		return
	}
	width, height := g.Size()
	for y := range height {
		for x := range width {
			at := spot{g.Palette, x - left, 2 * (top + rows - 1 - y), columns, 2 * rows}
			lower := k.color(at)
			g.Tint(x, y, 1, 1, lower)
			at.up++
			if upper := k.color(at); upper != lower && !g.ASCII {
				g.PutColor(x, y, "▀", cell.Plain, upper, lower)
			}
		}
	}
}

func (k *sky) drawMotifs(field *cell.Grid) {
	const apart = 17
	columns, rows := field.Size()
	for i := range columns/apart + 1 {
		top := rows - len(k.motif)
		if k.scattered {
			top = (2 + i*7) % top
		}
		for y, line := range k.motif {
			field.Put(2+i*apart, top+y, line, cell.Muted|cell.Decor)
		}
	}
}
