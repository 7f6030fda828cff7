package scene

import (
	"errors"
	"slices"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
	"typelane/scene/tracks"
)

const previewRows = 34

type trackSelect struct {
	still
	items []*trackItem
	list  widget.List
	said  message
}

type trackItem struct {
	// key is what the configuration calls it.
	key string
	// The rest is filled in when the item is first drawn.
	read bool
	board.Preview
	rows [][]byte
	err  error
}

func newTrackSelect(a *app) engine.Scene {
	s := &trackSelect{still: still{a}}
	for _, source := range tracks.List(a.Dirs.Tracks()) {
		s.items = append(s.items, &trackItem{key: source.Name})
	}
	chosen := slices.IndexFunc(s.items, func(item *trackItem) bool { return item.key == a.Config.TrackName })
	if chosen < 0 {
		s.items, chosen = slices.Insert(s.items, 0, &trackItem{key: a.Config.TrackName}), 0
	}
	s.list = widget.List{Count: len(s.items), Text: func(i int) string { return s.items[i].key }}
	s.list.MoveTo(chosen)
	return s
}

func (s *trackSelect) item(i int) *trackItem {
	item := s.items[i]
	if item.read {
		return item
	}
	item.read = true
	var source tracks.Source
	if source, item.err = s.findTrack(item.key); item.err == nil {
		item.Preview, item.err = source.Preview(s.Config.Options, 1)
	}
	if item.err != nil {
		return item
	}
	// Every track opens alike, so the preview starts at the last row of that.
	skip := max(s.Config.StartRows-1, 0)
	for row := range item.Rows {
		if skip--; skip < 0 {
			item.rows = append(item.rows, slices.Clone(row))
		}
		if len(item.rows) == previewRows {
			break
		}
	}
	return item
}

func (s *trackSelect) Handle(e engine.Event) engine.Transition {
	s.said = message{}
	action := s.list.Handle(e.Key, s.menuAction(e))
	if at, _ := s.list.Item(); action == input.Select && s.item(at).err == nil {
		if err := errors.Join(s.chooseTrack(s.items[at].key), s.chooseModeFor(true)); err != nil {
			s.said = bad(err)
		}
	}
	return leave(action)
}

func (s *trackSelect) Draw(g *cell.Grid) {
	area := s.page(g, "Track Select")
	cellWidth := 3
	if s.Config.TrackWidth*cellWidth > area.W/2 {
		cellWidth = 1
	}
	previewWidth := s.Config.TrackWidth*cellWidth + 2
	list, footer := area.Columns(0, area.W-previewWidth-2).Cut(-7)
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
		item := s.item(i)
		markChosen(row, cell.ClipStart(item.key, row.W-10), item.key == s.Config.TrackName, style)
		switch {
		case item.err != nil:
			row.Right(0, "error", cell.Bad)
		case item.Endless:
			row.Right(0, "endless", cell.Muted)
		default:
			row.Right(0, "finite", cell.Muted)
		}
	})
	footer.Rule(0, "")
	_, footer = footer.Cut(1)
	if at, ok := s.list.Item(); ok && !s.said.draw(footer) {
		s.item(at).draw(footer, area.Columns(area.W-previewWidth, previewWidth), cellWidth)
	}
	widget.Hints(g, s.listHints(&s.list, s.hint(input.Select, "choose"))...)
}

func (item *trackItem) draw(footer, preview widget.Area, cellWidth int) {
	if item.err != nil {
		footer.Paragraph(0, withoutPath(item.err), cell.Bad)
		return
	}
	y := 0
	if item.Description != "" {
		y = footer.Paragraph(0, item.Description, cell.Plain)
	}
	for _, warning := range item.Warnings {
		y = footer.Paragraph(y, warning, cell.Warn)
	}
	for i, row := range item.rows[:min(len(item.rows), preview.H)] {
		y := preview.H - 1 - i
		preview.Put(0, y, "▐", cell.Muted)
		board.DrawTrackRow(preview.Grid, preview.X+1, preview.Y+y, cellWidth, row)
		preview.Right(y, "▌", cell.Muted)
	}
}
