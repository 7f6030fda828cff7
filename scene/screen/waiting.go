package screen

import "typelane/engine"

// Waiting holds a screen that background work has called for, until the screen below can return the transition.
type Waiting struct{ Scene engine.Scene }

// Open returns the transition to the screen, once. It changes nothing if none is waiting.
func (w *Waiting) Open() engine.Transition {
	if w.Scene == nil {
		return engine.Transition{}
	}
	push := engine.Push(w.Scene)
	w.Scene = nil
	return push
}
