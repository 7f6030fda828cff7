package board

import (
	"typelane/board/internal/arcade"
	"typelane/board/internal/race"
	"typelane/board/internal/rules"
	"typelane/board/internal/sprint"
	"typelane/board/internal/track"
	"typelane/board/internal/typing"
)

// The upper limits of Options, and of the size of a track file.
const (
	MostWords         = typing.MaxWords
	MostSprintWords   = sprint.MaxWords
	MostSprintSeconds = sprint.MaxSeconds
	MostPaceWPM       = sprint.MaxPaceWPM
	MostBonus         = race.MaxBonus
	MostRowsInView    = race.MaxRowsInView
	MostStartRows     = track.MaxStartLength
	MostTrackWidth    = track.MaxWidth
	MostTrackBytes    = track.MaxSourceSize
	MostWave          = arcade.MaxStartWave
)

// ErrNothingDue is matched by the error of Start when Due is set and the day's cards have been done.
var ErrNothingDue = typing.ErrNothingDue

// Paces lists the values of Options.Pace.
func Paces() []string { return typing.Paces() }

// Rules lists the values of Options.Rules.
func Rules() []string { return []string{rules.Arcade, rules.Classic} }
