// Package driver has what the engine's drivers are made from: the events that they report, and a stream of bytes that
// never blocks the loop.
package driver

import (
	"typelane/engine/cell"
	"typelane/input"
)

// Event is something that a driver reports. One field is set.
type Event struct {
	Key input.Key
	// Paste is text that was pasted, and not typed.
	Paste string
	// Pointer is a click or a step of the wheel.
	Pointer cell.Pointer
	// Resized tells that the size has changed, or may have.
	Resized bool
}

// Display says what a screen can show.
type Display struct {
	// Unicode tells that it shows more than ASCII.
	Unicode bool
	// Colors is how many colours it has.
	Colors int
	// Touch tells that fingers tap it.
	Touch bool
}

// Size is a number of columns and rows.
type Size struct{ Width, Height int }

// The picture stops growing at these sizes, so that an absurd window cannot fill the memory. A guest gets less, since
// there may be hundreds, and each can claim any size.
var (
	MaxLocalSize = Size{1000, 500}
	MaxGuestSize = Size{400, 150}
)

// Fit returns the size of the picture for a window.
func (limit Size) Fit(width, height int) Size {
	if width <= 0 || height <= 0 {
		return Size{80, 24} // A serial line knows no size.
	}
	return Size{min(width, limit.Width), min(height, limit.Height)}
}
