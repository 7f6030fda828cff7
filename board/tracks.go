package board

import (
	"iter"

	"typelane/board/game"
	"typelane/board/track"
	"typelane/board/view/roadview"
	"typelane/engine/cell"
)

// Preview is a track outside a race.
type Preview struct {
	Description string
	Endless     bool
	Warnings    []string
	// Rows yields the rows that a race would meet, one symbol a cell, once. It reuses its slice.
	Rows iter.Seq[[]byte]
}

// PreviewTrack reads the track of a setup.
func PreviewTrack(setup game.Setup) (Preview, error) {
	generator, err := track.Open(&setup)
	if err != nil {
		return Preview{}, err
	}
	rows := func(yield func([]byte) bool) {
		row := make([]byte, setup.TrackWidth)
		for generator.Next(row) && yield(row) {
			continue
		}
	}
	course := generator.Track
	return Preview{course.Description(), course.Endless(), course.Warnings(setup.TrackWidth), rows}, nil
}

// DrawTrackRow paints a row of a Preview on one line, as a race would, with cells of the given width.
func DrawTrackRow(grid *cell.Grid, x, y, cellWidth int, row []byte) {
	for column, symbol := range row {
		roadview.DrawCell(grid, x+column*cellWidth, y, cellWidth, symbol, true)
	}
}
