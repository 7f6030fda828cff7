package track

import (
	"slices"

	"typelane/board/game"
)

// Traits names the options that change a track's rows, or how many hits a runner can take on it.
func Traits(setup *game.Setup) game.Traits {
	return slices.Concat(
		game.Number("track width", setup.TrackWidth, 5), game.Number("track difficulty", setup.Level, 2),
		game.Number("track start length", setup.StartRows, 3), game.Number("hit points", setup.HitPoints, 3))
}
