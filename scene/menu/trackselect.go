package menu

import (
	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// trackSelect is the list of tracks, beside a preview.
type trackSelect struct {
	screen.Base
	settings *player.Settings
	catalogs *player.Catalogs

	catalog *player.Catalog[player.TrackFacts]
	list    ui.List
	message ui.Message
}

func (open Screens) trackSelect() engine.Scene {
	s := &trackSelect{Base: open.Base(), settings: open.Player.Settings, catalogs: open.Player.Catalogs}
	s.list.Text = func(i int) string { return s.catalog.Items[i].Key }
	s.catalog = s.catalogs.Tracks(s.list.Fill)
	return s
}

func (s *trackSelect) Handle(e engine.Event) engine.Transition {
	s.message = ui.Message{}
	action := s.list.Handle(e.Key, s.Keys.MenuAction(e))
	at, _ := s.list.Item()
	s.catalog.Focus(at)
	switch action {
	case input.Select:
		s.catalog.IfPlayable(at, s.choose)
	case input.Back, input.Quit:
		s.catalog.Close()
	}
	return ui.Leave(action)
}

func (s *trackSelect) choose(nameOrPath string) {
	s.catalogs.ChooseToPlay(game.Track, nameOrPath, func(err error) {
		if err != nil {
			s.message = screen.Failure(err)
		}
	})
}

func (s *trackSelect) Draw(g *cell.Grid) {
	const minListWidth = 26
	area := s.Frame.Page(g, "Track Select", "TRACKS")
	values, cellWidth := s.settings.Values(), 3
	if values.TrackWidth*cellWidth > area.W/2 {
		cellWidth = 1
	}
	previewWidth := values.TrackWidth*cellWidth + 2
	at, ok := s.list.Item()
	var about []ui.Line
	if ok {
		about = aboutTrack(s.catalog.Items[at])
	}
	list := area
	if area.W-previewWidth-2 >= minListWidth || !g.Narrow() {
		list.W -= previewWidth + 2
		if ok && s.message.Text == "" {
			drawTrack(s.catalog.Items[at], area.Columns(area.W-previewWidth, previewWidth), cellWidth)
		}
	}
	list = list.ShowFooter(6, s.message.Or(about...)...)
	s.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
		item := s.catalog.Items[i]
		screen.MarkChosen(row, cell.ClipStart(item.Key, row.W-10), item.Key == values.TrackName, style)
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
	ui.PanelHints(g, s.Keys.ListHints(&s.list, s.Keys.Hint(input.Select, "choose"))...)
}

func aboutTrack(item player.Item[player.TrackFacts]) (lines []ui.Line) {
	switch {
	case item.Broken():
		return ui.Message{Text: screen.WithoutPath(item.Err), Style: cell.Bad}.Or()
	case item.Err != nil:
		return ui.Message{Text: screen.Sentence(item.Err.Error())}.Or()
	}
	lines = ui.Message{Text: item.Facts.Description}.Or()
	for _, warning := range item.Facts.Warnings {
		lines = append(lines, ui.Text(warning, cell.Warn))
	}
	return lines
}

func drawTrack(item player.Item[player.TrackFacts], preview ui.Area, cellWidth int) {
	for i, row := range item.Facts.Rows[:min(len(item.Facts.Rows), preview.H)] {
		y := preview.H - 1 - i
		preview.Put(0, y, "▐", cell.Muted)
		board.DrawTrackRow(preview.Grid, preview.X+1, preview.Y+y, cellWidth, row)
		preview.Right(y, "▌", cell.Muted)
	}
}
