// Package play has the screens of a game: Ready?, the game itself, and Results.
package play

import "typelane/scene/screen"

// Screens makes this package's screens for one player. The method for each is in that screen's file.
type Screens struct{ screen.Opener }
