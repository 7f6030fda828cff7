package scene

import (
	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// trackSelect is the list of tracks, beside a preview.
type trackSelect struct {
	still
	frame    frame
	controls controls
	settings *player.Settings
	library  *player.Library

	catalog *player.Catalog[player.TrackFacts]
	list    widget.List
	message message
}

func (open screens) trackSelect() engine.Scene {
	s := &trackSelect{frame: open.frame(), controls: open.controls(), settings: open.player.Settings, library: open.player.Library}
	s.list.Text = func(i int) string { return s.catalog.Items[i].Key }
	s.catalog = s.library.Tracks(s.list.Fill)
	return s
}

func (s *trackSelect) Handle(e engine.Event) engine.Transition {
	s.message = message{}
	action := s.list.Handle(e.Key, s.controls.menuAction(e))
	at, _ := s.list.Item()
	s.catalog.Focus(at)
	switch action {
	case input.Select:
		s.catalog.IfPlayable(at, s.choose)
	case input.Back, input.Quit:
		s.catalog.Close()
	}
	return leave(action)
}

// choose selects a track, and a mode that takes one.
func (s *trackSelect) choose(nameOrPath string) {
	s.library.Choose(board.Track, nameOrPath, func(err error) {
		if err == nil {
			err = s.settings.SelectModeFor(board.Track)
		}
		if err != nil {
			s.message = failure(err)
		}
	})
}

func (s *trackSelect) Draw(g *cell.Grid) {
	area := s.frame.page(g, "Track Select", "TRACKS")
	values, cellWidth := s.settings.Values(), 3
	if values.TrackWidth*cellWidth > area.W/2 {
		cellWidth = 1
	}
	previewWidth := values.TrackWidth*cellWidth + 2
	list, footer := area.Columns(0, area.W-previewWidth-2).Cut(-7)
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
		item := s.catalog.Items[i]
		markChosen(row, cell.ClipStart(item.Key, row.W-10), item.Key == values.TrackName, style)
		switch {
		case !item.Read:
			row.Right(0, "…", cell.Muted)
		case item.Broken():
			row.Right(0, "error", cell.Bad)
		case item.Err != nil:
			row.Right(0, "pipe", cell.Muted)
		case item.Facts.Endless:
			row.Right(0, "endless", cell.Muted)
		default:
			row.Right(0, "finite", cell.Muted)
		}
	})
	footer.Rule(0, "")
	_, footer = footer.Cut(1)
	if at, ok := s.list.Item(); ok && !s.message.draw(footer) {
		drawTrack(s.catalog.Items[at], footer, area.Columns(area.W-previewWidth, previewWidth), cellWidth)
	}
	widget.Hints(g, s.controls.listHints(&s.list, s.controls.hint(input.Select, "choose"))...)
}

func drawTrack(item player.Item[player.TrackFacts], footer, preview widget.Area, cellWidth int) {
	if item.Broken() {
		footer.Paragraph(0, withoutPath(item.Err), cell.Bad)
	} else if item.Err != nil {
		footer.Paragraph(0, sentence(item.Err.Error()), cell.Plain)
	}
	y := 0
	if item.Facts.Description != "" {
		y = footer.Paragraph(0, item.Facts.Description, cell.Plain)
	}
	for _, warning := range item.Facts.Warnings {
		y = footer.Paragraph(y, warning, cell.Warn)
	}
	for i, row := range item.Facts.Rows[:min(len(item.Facts.Rows), preview.H)] {
		y := preview.H - 1 - i
		preview.Put(0, y, "▐", cell.Muted)
		board.DrawTrackRow(preview.Grid, preview.X+1, preview.Y+y, cellWidth, row)
		preview.Right(y, "▌", cell.Muted)
	}
}
