package widget

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"typelane/engine/cell"
	"typelane/engine/ui"
)

const scaleWidth = 5

// eighths are the blocks that fill so many eighths of a cell, from its foot.
var eighths = [...]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}

// Chart draws values as bars from left to right, beside a scale. More values than columns are averaged; fewer are
// drawn wider. Each value that has a count gets a cross on top.
func Chart(a ui.Area, values []float64, counts []int) {
	const widestBar = 6
	if len(values) == 0 || a.H < 1 {
		return
	}
	// Bars stand apart where there is room for that, and otherwise form one outline across the whole width.
	bars, pitch := make([]float64, len(values)), min((a.W-scaleWidth)/len(values), widestBar)
	if pitch < 3 {
		bars, pitch = make([]float64, a.W-scaleWidth), 1
	}
	for x := range bars {
		from := x * len(values) / len(bars)
		part := values[from:max((x+1)*len(values)/len(bars), from+1)]
		for _, value := range part {
			bars[x] += value / float64(len(part))
		}
	}
	top := max(math.Ceil(slices.Max(bars)/10)*10, 10)
	drawScale(a, 0, int(top)*(a.H-a.H/2)/a.H, int(top), "")
	for y := range a.H {
		for x, bar := range bars {
			filled := int(math.Round(bar/top*float64(8*a.H))) - 8*(a.H-1-y)
			a.PutInk(scaleWidth+x*pitch, y, strings.Repeat(eighths[min(max(filled, 0), 8)], max(pitch-1, 1)), barInk(a, y))
		}
	}
	for i, count := range counts[:min(len(counts), len(values))] {
		if bar := (2*i + 1) * len(bars) / (2 * len(values)); count > 0 {
			above := a.H - 1 - int(math.Ceil(bars[bar]/top*float64(a.H)))
			a.Put(scaleWidth+bar*pitch+max(pitch-2, 0)/2, max(above, 0), "×", cell.Bad|cell.Bold)
		}
	}
}

func drawScale(a ui.Area, low, middle, high int, unit string) {
	scale := a.Columns(0, scaleWidth-1)
	if a.H >= 7 {
		scale.Right(a.H/2, strconv.Itoa(middle)+unit, cell.Muted)
	}
	scale.Right(a.H-1, strconv.Itoa(low)+unit, cell.Muted)
	scale.Right(0, strconv.Itoa(high)+unit, cell.Muted)
	for y := range a.H {
		a.Put(scaleWidth-1, y, "│", cell.Muted)
	}
}

// barInk makes bars brighter towards the top of the chart.
func barInk(chart ui.Area, y int) cell.Ink {
	inks := [...]cell.Ink{
		{Tone: cell.Accent, Shade: cell.Full}, {Tone: cell.Accent, Shade: cell.Dim}, {Tone: cell.Info, Shade: cell.Dim},
		{Tone: cell.Info, Shade: cell.Faint},
	}
	if chart.Grid.Palette == nil {
		return inks[0]
	}
	return inks[y*len(inks)/chart.H]
}
