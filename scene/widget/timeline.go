package widget

import (
	"math"
	"slices"
	"strings"

	"typelane/engine/cell"
	"typelane/engine/ui"
)

// Point is a value at a step of time, such as a day.
type Point struct {
	At    int
	Value float64
}

// Timeline sets steps of time out from left to right, so that charts above each other share one axis. A step without
// a point leaves a gap, and steps that must share a column are averaged.
type Timeline struct {
	first, steps int
	// Each of the slots is pitch columns wide, and the first begins at left.
	slots, pitch, left int
}

// NewTimeline fits the steps from first to last into a width.
func NewTimeline(width, first, last int) Timeline {
	const widestSlot = 8
	room, steps := max(width-scaleWidth, 1), last-first+1
	slots := min(steps, room)
	pitch := min(room/slots, widestSlot)
	if pitch == 1 && steps < room {
		slots = room // The bars form one outline across the whole width.
	}
	return Timeline{first, steps, slots, pitch, scaleWidth + (room-slots*pitch+1)/2}
}

// means has the mean of each slot, or -1 for an empty one, and the range of those means.
func (t Timeline) means(points []Point) (means []float64, low, high float64) {
	means = make([]float64, t.slots)
	counts := make([]int, t.slots)
	for _, p := range points {
		from := t.slotOf(p.At)
		for slot := from; slot < max(t.slotOf(p.At+1), from+1); slot++ {
			means[slot] += p.Value
			counts[slot]++
		}
	}
	low = math.Inf(1)
	for slot, count := range counts {
		if count == 0 {
			means[slot] = -1
			continue
		}
		means[slot] /= float64(count)
		low = min(low, means[slot])
	}
	return means, low, slices.Max(means)
}

func (t Timeline) slotOf(at int) int { return (at - t.first) * t.slots / t.steps }

func (t Timeline) barWidth() int { return max(t.pitch-1, 1) }

// Speeds draws at least one point. The scale starts a little below the lowest, so that a small gain shows.
func (t Timeline) Speeds(a ui.Area, points []Point) {
	means, low, high := t.means(points)
	low, high = max(math.Floor((low-max((high-low)/4, 2))/5)*5, 0), math.Ceil(high/5)*5
	t.drawBars(a, means, low, high, "", cell.Accent)
}

// Shares draws at least one percentage, on a scale that ends at 100.
func (t Timeline) Shares(a ui.Area, points []Point) {
	means, low, _ := t.means(points)
	low = max(min(math.Floor(low)-2, 95), 0)
	t.drawBars(a, means, low, 100, "%", cell.Good)
}

// Marks draws at least one percentage, on the whole scale.
func (t Timeline) Marks(a ui.Area, points []Point) {
	means, _, _ := t.means(points)
	t.drawBars(a, means, 0, 100, "%", cell.Good)
}

func (t Timeline) drawBars(a ui.Area, means []float64, low, high float64, unit string, tone cell.Style) {
	drawScale(a, int(low), int(math.Round((low+high)/2)), int(high), unit)
	for slot, mean := range means {
		if mean < 0 {
			continue
		}
		height := max(int(math.Round((mean-low)/max(high-low, 1)*float64(8*a.H))), 1)
		for y := a.H - 1; y >= 0 && height > 0; y, height = y-1, height-8 {
			ink := cell.Ink{Tone: tone, Shade: cell.Full}
			if a.Grid.Palette != nil && 2*y >= a.H {
				ink.Shade = cell.Dim
			}
			a.PutInk(t.left+slot*t.pitch, y, strings.Repeat(eighths[min(height, 8)], t.barWidth()), ink)
		}
	}
}

// Axis names the last step, the first, and as many between them as there is room for.
func (t Timeline) Axis(a ui.Area, name func(at int) string) {
	const gap = 4
	place := func(step int) (x int, text string) {
		text = name(t.first + step)
		middle := t.left + t.slotOf(t.first+step)*t.pitch + t.barWidth()/2
		return min(max(middle-len(text)/2, scaleWidth), a.W-len(text)), text
	}
	end, text := place(t.steps - 1)
	a.Put(end, 0, text, cell.Muted)
	free := 0
	for step := 0; step < t.steps-1; step += max(t.steps/t.slots, 1) {
		if x, text := place(step); x >= free && x+len(text)+gap/2 <= end {
			free = a.Put(x, 0, text, cell.Muted) + gap
		}
	}
}
