package scene

import (
	"slices"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
)

type modeSelect struct {
	still
	modes []board.Mode
	list  widget.List
	said  message
}

func newModeSelect(a *app) engine.Scene {
	s := &modeSelect{still: still{a}, modes: board.Modes()}
	s.list.Count = len(s.modes)
	s.list.MoveTo(slices.Index(s.modes, a.mode()))
	return s
}

func (s *modeSelect) Handle(e engine.Event) engine.Transition {
	action := s.list.Handle(e.Key, s.menuAction(e))
	if at, _ := s.list.Item(); action == input.Select {
		if err := s.choose("mode", s.modes[at].Name); err != nil {
			s.said = bad(err)
		}
	}
	return leave(action)
}

func (s *modeSelect) Draw(g *cell.Grid) {
	const aboutColumn = 10
	list, footer := s.listPage(g, "Mode", 2)
	_, list = list.Cut(1)
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
		markChosen(row, s.modes[i].Title, s.modes[i] == s.mode(), style)
		if cell.Width(s.modes[i].About) <= row.W-aboutColumn && row.W > 60 {
			row.Put(aboutColumn, 0, s.modes[i].About, cell.Muted)
		}
	})
	if at, _ := s.list.Item(); !s.said.draw(footer) {
		source := "Played with the wordfile " + s.Config.Wordfile
		if s.modes[at].UsesTrack {
			source = "Played on the track " + s.Config.TrackName
		}
		footer.Put(0, 0, s.modes[at].About, cell.Plain)
		footer.Put(0, 1, source+".", cell.Muted)
	}
	widget.Hints(g, s.listHints(&s.list, s.hint(input.Select, "choose"))...)
}
