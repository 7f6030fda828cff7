package track

import "typelane/board/game"

// Options lists the options that change a track's rows, or how many hits a runner can take on it.
func Options() []game.Option {
	return []game.Option{game.TrackWidthOption, game.DifficultyOption, game.StartLengthOption, game.HitPointsOption}
}
