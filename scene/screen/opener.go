// Package screen has what all of typelane's screens share: their frame, their fixed keys, and turns of phrase.
//
// A screen draws, and turns keys into calls on the parts of a player that it was given. It touches no file and shares
// no state with another screen.
package screen

import (
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/scene/player"
)

// Opener is what the packages of screens make them from. Each has a type Screens around it, whose methods hand a screen
// the parts of the player that it uses.
type Opener struct {
	Player *player.Player
	// MainMenu returns a new main menu, which every game leads back to.
	MainMenu func() engine.Scene
}

// Keys returns the player's keys.
func (o Opener) Keys() ui.Keys { return ui.Keys{Bindings: o.Player.Keys} }
