package scene

import (
	"slices"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// modeSelect is the list of modes.
type modeSelect struct {
	still
	frame    frame
	controls controls
	settings *player.Settings

	modes   []board.Mode
	list    widget.List
	message message
}

func (open screens) modeSelect() engine.Scene {
	s := &modeSelect{frame: open.frame(), controls: open.controls(), settings: open.player.Settings, modes: board.Modes()}
	s.list.Count = len(s.modes)
	s.list.MoveTo(slices.Index(s.modes, s.settings.Mode()))
	return s
}

func (s *modeSelect) Handle(e engine.Event) engine.Transition {
	action := s.list.Handle(e.Key, s.controls.menuAction(e))
	if at, _ := s.list.Item(); action == input.Select {
		if err := s.settings.Set("mode", s.modes[at].Name); err != nil {
			s.message = failure(err)
		}
	}
	return leave(action)
}

func (s *modeSelect) Draw(g *cell.Grid) {
	const listWidth = 12
	area, footer := s.frame.listPage(g, "Mode", "MODE", 2)
	_, list := area.Columns(0, listWidth).Cut((area.H - len(s.modes)) / 2)
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
		markChosen(row, s.modes[i].Title, s.modes[i] == s.settings.Mode(), style)
	})
	at, _ := s.list.Item()
	drawStill(area.Columns(listWidth+2, area.W), s.modes[at].Name)
	if !s.message.draw(footer) {
		footer.Put(0, 0, s.modes[at].About, cell.Plain)
		footer.Put(0, 1, playedWith(s.modes[at], s.settings.Values()), cell.Muted)
	}
	widget.Hints(g, s.controls.listHints(&s.list, s.controls.hint(input.Select, "choose"))...)
}

// playedWith names the selected sources that a mode takes.
func playedWith(mode board.Mode, values config.Values) string {
	var sources string
	if mode.Takes(board.Wordfile) {
		sources += " with the wordfile " + values.Wordfile
	}
	if mode.Takes(board.Track) {
		sources += " on the track " + values.TrackName
	}
	if sources == "" {
		return ""
	}
	return "Played" + sources + "."
}
