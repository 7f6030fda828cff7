package sprint

import (
	"cmp"
	"fmt"
	"strconv"

	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const (
	car        = "▄█▄"
	labelWidth = 9
	noteWidth  = 9
	laneCount  = 3
	// Any narrower, and the notes would leave the cars no road.
	minWidthForNotes = 44
)

var racer = view.Sprite{"+..+@o...", "+######@+", ".ds...ds."}

// lane is one car, and what is written beside it.
type lane struct {
	label, note string
	// chars is how far it has come, or -1 for an empty lane.
	chars int
	style cell.Style
}

// rivalLanes has the player's lane first, and then as many of the others as fit some rows.
func (p *picture) rivalLanes(rows int) []lane {
	g := p.game
	speed := func(chars int) string { return fmt.Sprintf("%.0f WPM", min(g.Speed(chars), 999)) }
	lanes := []lane{{cell.Clip(cmp.Or(p.Rivals.Player, "you"), labelWidth-1), "#" + strconv.Itoa(p.Rivals.Place), g.progress(), cell.Good | cell.Bold}}
	for i, rival := range p.Rivals.Nearest[:min(len(p.Rivals.Nearest), rows-1)] {
		note := speed(rival.Progress)
		if g.Seconds == 0 && rival.Progress >= g.Distance {
			note = "finished"
		}
		lanes = append(lanes, lane{cell.Clip(rival.Name, labelWidth-1), note, rival.Progress, [...]cell.Style{cell.Warn, cell.Special, cell.Accent, cell.Bad, cell.Info}[i%5]})
	}
	return lanes
}

func (p *picture) lanes(rows int) []lane {
	if p.Rivals.Place > 0 {
		return p.rivalLanes(rows)
	}
	g := p.game
	millis := game.Millis(g.Ticks - g.Ticks%frameTicks)
	you, pace, ghost := g.progress(), g.paceCar(millis), g.Ghost.ProgressAt(millis)
	place := 0
	for _, rival := range [...]int{pace, ghost} {
		if rival > you {
			place++
		}
	}
	lanes := []lane{
		{"you", [...]string{"1st", "2nd", "3rd"}[place], you, cell.Good | cell.Bold},
		{"pace", strconv.Itoa(g.PaceWPM) + " WPM", pace, cell.Warn},
		{"ghost", "none yet", -1, cell.Muted},
	}
	if speed := g.Ghost.WPM(); speed > 0 {
		lanes[2] = lane{"ghost", fmt.Sprintf("%.0f WPM", min(speed, 9999)), ghost, cell.Special}
	}
	return lanes
}

// drawLanes fills a grid with lanes of one row each, or of two if there is room for that.
func drawLanes(g *cell.Grid, lanes []lane, distance int, sprites bool) {
	width, rows := g.Size()
	height := min(rows/len(lanes), 2)
	road := g.Window(labelWidth, 0, width-labelWidth-noteWidth, rows)
	hasNotes := width >= minWidthForNotes
	if !hasNotes {
		road = g.Window(labelWidth, 0, width, rows)
	}
	length, _ := road.Size()
	sprites = sprites && height > 1
	if sprites {
		road.Paint(0, 0, length, rows, g.Palette.Haze[1])
	}
	for i, l := range lanes {
		y, carWidth := i*height, cell.Width(car)
		g.Put(0, y, l.label, l.style)
		if hasNotes {
			g.Put(width-cell.Width(l.note), y, l.note, l.style)
		}
		if sprites {
			carWidth, _ = racer.Size()
			for x := 0; x < length; x += 4 {
				road.PutInk(x, y+1, "▁▁", view.Decor(cell.Muted, cell.Dim))
			}
			road.Put(length-2, y, "▀▄", cell.Plain)
			road.Put(length-2, y+1, "▀▄", cell.Plain)
		} else {
			road.Fill(0, y+1, length*(height-1), "╌", cell.Muted)
			road.Put(length-1, y, "▚", cell.Plain)
		}
		if l.chars < 0 {
			continue
		}
		at := int(int64(min(l.chars, distance)) * int64(length-carWidth-2) / int64(distance))
		if sprites {
			racer.Draw(&road, at, 2*y, l.style.Tone())
		} else {
			road.Fill(0, y, at, "·", l.style.Tone())
			road.Put(at, y, car, l.style)
		}
	}
}

// still paints the cars on their road, and the text that drives one of them.
func still(g *cell.Grid) {
	columns, rows := g.Size()
	lanes := []lane{{"you", "1st", 70, cell.Good | cell.Bold}, {"pace", "60 WPM", 45, cell.Warn}, {"ghost", "72 WPM", 60, cell.Special}}
	laneRows := min(rows-2, 2*len(lanes))
	top := max(rows-laneRows-3, 0) / 2
	road := g.Window(1, top, columns-2, laneRows)
	drawLanes(&road, lanes, 100, g.Palette != nil && !g.ASCII && columns > 40)
	const typed, begun, rest = "past the ", "fin", "ish line"
	x, y := (columns-len(typed+begun+rest))/2, min(top+laneRows+2, rows-1)
	g.Put(g.Put(g.Put(x, y, typed, cell.Muted), y, begun, cell.Good), y, rest, cell.Bold)
}

// paceCar returns the characters that the pace car has covered at a time.
func (g *run) paceCar(millis int) int { return int(int64(g.PaceWPM) * 5 * int64(millis) / 60000) }

// roadLength is the characters to the finish line. In a timed run it grows with the leader's speed, so that nobody stands
// at the line while there is time left.
func (g *run) roadLength(lanes []lane) int {
	length := max(g.Distance, g.progress(), 1)
	if g.Seconds == 0 {
		return length
	}
	ticks, whole := g.Ticks, g.Seconds*game.TicksPerSecond
	ahead := int(int64(g.Distance) * int64(whole-ticks+ticks%frameTicks) / int64(whole))
	for _, l := range lanes {
		length = max(length, l.chars+ahead)
	}
	return length
}
