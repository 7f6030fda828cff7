package screen

import (
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/scene/player"
)

// Base is embedded by a screen that fits a phone, and that changes only when something happens.
type Base struct {
	engine.Compact
	Frame Frame
	Keys  ui.Keys

	work *player.Work
	next func() engine.Transition
}

// Base returns what the player's screens begin with.
func (o Opener) Base() Base {
	return Base{Frame: Frame{notices: o.Player.Notices, settings: o.Player.Settings}, Keys: o.Keys(), work: o.Player.Work}
}

// Then has Advance make a transition, once the work that keys wait for is done. A callback has no other way to leave.
func (b *Base) Then(next func() engine.Transition) { b.next = next }

// ThenPush is Then for opening another screen.
func (b *Base) ThenPush(scene engine.Scene) {
	b.Then(func() engine.Transition { return engine.Push(scene) })
}

// Advance makes the transition that is waiting, if it is time. Handle calls it after starting some work, which may have
// ended at once, so that the next key reaches the next screen.
func (b *Base) Advance(int) engine.Transition {
	next := b.next
	if next == nil || b.work.Busy() {
		return engine.Transition{}
	}
	b.next = nil
	return next()
}

// Wait lets the engine sleep until the next event.
func (*Base) Wait() int { return 0 }
