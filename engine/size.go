package engine

import (
	"fmt"

	"typelane/engine/cell"
	"typelane/input"
)

// The smallest screen that a scene is asked to draw on, unless it is Sized.
const (
	MinWidth  = cell.UsualWidth
	MinHeight = cell.UsualHeight
)

// Sized is a Scene with a smallest screen of its own.
type Sized interface {
	// MinSize returns the fewest columns and rows that the scene can be drawn on. It is asked again whenever the loop wakes.
	MinSize() (width, height int)
}

// Unpausable is a Scene whose game may go on while it is not shown, as one with other players does.
type Unpausable interface{ Unpausable() bool }

// Compact is embedded by a scene that fits a phone, upright or sideways.
type Compact struct{}

// MinSize returns 32x12.
func (Compact) MinSize() (width, height int) { return cell.CompactWidth, cell.CompactHeight }

// MinSize returns the smallest screen of the scene on top.
func (s *Stack) MinSize() (width, height int) {
	if sized, ok := s.Top().(Sized); ok {
		return sized.MinSize()
	}
	return MinWidth, MinHeight
}

// playable reports whether there is a scene, and room to show it.
func (s *Stack) playable() bool {
	width, height := s.MinSize()
	return !s.Done() && s.width >= width && s.height >= height
}

// noteSize tells a scene, once, that the screen is too small for it. Either of them may have changed.
func (s *Stack) noteSize() {
	if !s.Done() && !s.hidden && !s.playable() {
		s.apply(s.Top().Handle(Event{Away: true}))
	}
	s.hidden = !s.playable()
}

// noteScene is noteSize for when the scene may have changed. A touch screen fits its letters to each scene and then reports
// its size, so until that report the scene is not told.
func (s *Stack) noteScene() {
	if s.grid == nil || !s.grid.Touch {
		s.noteSize()
	}
}

// offersBack reports whether Esc reaches a scene that does not fit, since the one that it leads back to may.
func (s *Stack) offersBack() bool {
	return !s.Done() && s.width >= cell.CompactWidth && s.height >= cell.CompactHeight
}

// turningHelps reports whether the screen lacks room only across its short side. A cell is twice as high as it is wide.
func (s *Stack) turningHelps() bool {
	width, height := s.MinSize()
	if s.width > 2*s.height {
		return s.width >= width
	}
	return s.height >= height
}

func (s *Stack) drawTooSmall(g *cell.Grid) {
	width, height := s.MinSize()
	text := "Paused"
	if scene, ok := s.Top().(Unpausable); ok && scene.Unpausable() {
		text = "No pause!"
	}
	switch {
	case g.Touch && s.turningHelps():
		text += "\nThis game needs more room:\nturn your phone."
	case g.Touch:
		text += "\nThis game needs more room\nthan this screen has."
	case s.width >= 30:
		text += fmt.Sprintf("\nThe window is too small.\nIt is %dx%d; make it %dx%d.", s.width, s.height, width, height)
	default:
		text += fmt.Sprintf("\nToo small\nNeed %dx%d", width, height)
	}
	lines := cell.Wrap(text, s.width)
	top := max(s.height-len(lines), 0) / 2
	for i, line := range lines {
		g.Center(top+i, line, cell.Warn)
	}
	if s.offersBack() {
		const key, does = string(input.Esc), " back"
		x := (s.width - len(key+does)) / 2
		g.Put(g.Put(x, s.height-1, key, cell.Accent), s.height-1, does, cell.Muted)
		g.OnClick(x-1, s.height-1, len(key+does)+2, 1, key)
	}
}
