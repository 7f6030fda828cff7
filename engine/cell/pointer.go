package cell

import "slices"

// Gesture is something that is done with a mouse or a finger. The zero Gesture is none.
type Gesture uint8

// The gestures. A tap is a click, and a swipe is some steps of the wheel.
const (
	Click Gesture = iota + 1
	WheelUp
	WheelDown
)

// Pointer is a gesture, and for a click its column and row.
type Pointer struct {
	Gesture Gesture
	X, Y    int
}

// pointing is what a picture says about the mouse. A gesture stands for keys, which are found by drawing the picture once
// more. So nothing is recorded for the frames that nobody clicks on, and what is clicked is never out of date.
type pointing struct {
	// wanted tells that some part of the picture takes a gesture.
	wanted bool
	// pointer is the gesture that is being looked up, and keys the names of those that it stands for so far.
	pointer Pointer
	keys    []string
	// wheelTaken tells that some part of the picture has taken the wheel.
	wheelTaken bool
}

// whole returns the grid that a window is a part of, and the window's place in that.
func (g *Grid) whole() (whole *Grid, left, top int) {
	for ; g.parent != nil; g = g.parent {
		left, top = left+g.left, top+g.top
	}
	return g, left, top
}

// KeysFor returns the names of the keys that a gesture stands for in the picture that draw paints on the grid.
func (g *Grid) KeysFor(pointer Pointer, draw func(*Grid)) []string {
	g.pointing = pointing{pointer: pointer}
	draw(g)
	g.pointing.pointer = Pointer{}
	return g.pointing.keys
}

// WantsPointer reports whether any part of the picture takes a gesture. If none does, a terminal keeps its mouse.
func (g *Grid) WantsPointer() bool { return g.pointing.wanted }

// Clicked reports whether a click is being looked up, and lies in a rectangle.
func (g *Grid) Clicked(x, y, width, height int) bool {
	whole, left, top := g.whole()
	whole.pointing.wanted = true
	pointer := whole.pointing.pointer
	column, row := pointer.X-left, pointer.Y-top
	return pointer.Gesture == Click && column >= max(x, 0) && column < min(x+width, g.width) && row >= max(y, 0) && row < min(y+height, g.height)
}

// OnClick has a click in a rectangle press some keys, in place of those of whatever was drawn there before.
func (g *Grid) OnClick(x, y, width, height int, keys ...string) {
	if whole, _, _ := g.whole(); g.Clicked(x, y, width, height) {
		whole.pointing.keys = slices.Clone(keys)
	}
}

// BeforeClick has a click in a rectangle press some keys first, and then those that it has been given so far.
func (g *Grid) BeforeClick(x, y, width, height int, keys ...string) {
	if whole, _, _ := g.whole(); g.Clicked(x, y, width, height) {
		whole.pointing.keys = slices.Concat(keys, whole.pointing.keys)
	}
}

// OnWheel has a step of the wheel press some keys, wherever the pointer is. The first call for a picture counts.
func (g *Grid) OnWheel(up, down []string) {
	whole, _, _ := g.whole()
	p := &whole.pointing
	switch {
	case p.wheelTaken:
	case p.pointer.Gesture == WheelUp:
		p.keys = slices.Clone(up)
	case p.pointer.Gesture == WheelDown:
		p.keys = slices.Clone(down)
	}
	p.wanted, p.wheelTaken = true, true
}

// Button is a key that a touch screen offers beside the picture, for a game that is steered and not typed.
type Button struct {
	Label string `json:"label"`
	Key   string `json:"key"`
}

// SetButtons gives the whole picture its buttons. The grid keeps the slice.
func (g *Grid) SetButtons(buttons []Button) {
	whole, _, _ := g.whole()
	whole.buttons = buttons
}

// Buttons returns the picture's buttons.
func (g *Grid) Buttons() []Button { return g.buttons }

// IgnorePointer makes all that has been drawn so far deaf to gestures, as a list must be behind a question. As the last
// call for a picture, it gives a terminal its mouse back, so that text can be selected.
func (g *Grid) IgnorePointer() {
	whole, _, _ := g.whole()
	whole.pointing = pointing{pointer: whole.pointing.pointer}
}
