package scene

import (
	"typelane/engine"
	"typelane/input"
	"typelane/scene/internal/player"
)

// screens makes one player's screens. Each screen's file has the method that makes it, and hands it the parts of the
// player that it uses. A screen that leads to others has a field open of this type:
//
//	return engine.Push(s.open.options())
type screens struct{ player *player.Player }

func (open screens) frame() frame {
	return frame{notices: open.player.Notices, settings: open.player.Settings}
}

func (open screens) controls() controls { return controls{keys: open.player.Keys} }

// still is embedded by a screen that changes only when something happens.
type still struct{}

func (still) Advance(int) engine.Transition { return engine.Transition{} }
func (still) Wait() int                     { return 0 }

// leave handles the actions that every screen has.
func leave(action input.Action) engine.Transition {
	switch action {
	case input.Back:
		return engine.Pop()
	case input.Quit:
		return engine.Quit()
	}
	return engine.Transition{}
}
