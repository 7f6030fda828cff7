package track

import (
	"slices"

	"typelane/board/internal/rules"
)

// Traits names the options that change a track's rows, or how many hits a runner can take on it.
func Traits(setup *rules.Setup) rules.Traits {
	return slices.Concat(
		rules.Number("track width", setup.TrackWidth, 5), rules.Number("track difficulty", setup.Level, 2),
		rules.Number("track start length", setup.StartRows, 3), rules.Number("hit points", setup.HitPoints, 3))
}
