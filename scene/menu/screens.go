// Package menu has the main menu, and the screens for modes, tracks, key bindings, options and statistics.
package menu

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// Screens makes this package's screens for one player. The method for each is in that screen's file.
type Screens struct{ screen.Opener }

// For returns the screens of a player.
func For(p *player.Player) Screens {
	return Screens{screen.Opener{Player: p, MainMenu: func() engine.Scene { return For(p).Main() }}}
}

func (open Screens) keyBindings() engine.Scene {
	return ui.KeyBindings(open.Keys(), func(g *cell.Grid, title string) ui.Area { return open.Base().Frame.Page(g, title, "KEYS") })
}
