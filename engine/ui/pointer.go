package ui

import (
	"slices"

	"typelane/engine/cell"
	"typelane/input"
)

// OnClick has a click in the area press some keys, in place of those of whatever was drawn there before. In a row of a
// [List], the cursor goes to the row first, so with no keys a click does only that.
func (a Area) OnClick(keys ...input.Key) {
	a.Grid.OnClick(a.X, a.Y, a.W, a.H, namesOf(keys)...)
}

// moves returns the arrows that take a cursor down by some items, or up for a negative number.
func moves(items int) []string {
	if items < 0 {
		return slices.Repeat([]string{string(input.Up)}, -items)
	}
	return slices.Repeat([]string{string(input.Down)}, items)
}

// Stepper returns a value between two arrows, for one that Left and Right change. A click on the value is Right.
func Stepper(value string, style cell.Style) Line {
	return Line{{"← ", cell.Accent, input.Left}, {value, style, input.Right}, {" →", cell.Accent, input.Right}}
}

// Setting draws the value of a list's row from column x, for one that Left and Right change. Under the cursor it has
// arrows, for which it takes the two columns before x. A click on the label only brings the cursor.
func (a Area) Setting(x int, value Span, underCursor bool) {
	a.OnClick()
	value.Text = cell.Clip(value.Text, a.W-x-2)
	if !underCursor {
		a.Line(x, 0, Line{value})
		return
	}
	// The right arrow moves with the length of the value, and must not slip from under a finger.
	a.Columns(x, a.W).OnClick(input.Right)
	line := Stepper(value.Text, value.Style)
	line[1] = value
	a.Line(x-2, 0, line)
}
