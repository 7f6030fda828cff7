package board

import (
	"iter"

	"typelane/board/internal/roadview"
	"typelane/board/internal/track"
	"typelane/engine/cell"
)

// BuiltinTracks lists the tracks that come with the game, the default first.
func BuiltinTracks() []string { return track.BuiltinNames() }

// BuiltinTrack returns the text of one of them.
func BuiltinTrack(name string) (text string, ok bool) { return track.Builtin(name) }

// Preview is a track outside a race.
type Preview struct {
	Description string
	Endless     bool
	Warnings    []string
	// Rows yields the rows that a race would meet, one symbol a cell, once. It reuses its slice.
	Rows iter.Seq[[]byte]
}

// PreviewTrack reads the track of a setup.
func PreviewTrack(setup Setup) (Preview, error) {
	course, err := track.Parse(setup.TrackFile, setup.Track)
	if err != nil {
		return Preview{}, err
	}
	generator, err := course.Start(track.ConfigOf(setup.Options), setup.Seed)
	if err != nil {
		return Preview{}, err
	}
	rows := func(yield func([]byte) bool) {
		row := make([]byte, setup.TrackWidth)
		for generator.Next(row) && yield(row) {
			continue
		}
	}
	return Preview{course.Description(), course.Endless(), course.Warnings(setup.TrackWidth), rows}, nil
}

// DrawTrackRow paints a row of a Preview on one line, as a race would, with cells of the given width.
func DrawTrackRow(grid *cell.Grid, x, y, cellWidth int, row []byte) {
	for column, symbol := range row {
		roadview.DrawCell(grid, x+column*cellWidth, y, cellWidth, symbol, true)
	}
}
