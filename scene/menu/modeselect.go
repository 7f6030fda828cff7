package menu

import (
	"cmp"
	"slices"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// modeSelect is the list of modes, in their groups.
type modeSelect struct {
	screen.Base
	settings *player.Settings

	modes   []game.Mode
	list    ui.List
	message ui.Message
}

func (open Screens) modeSelect() engine.Scene {
	s := &modeSelect{Base: open.Base(), settings: open.Player.Settings, modes: groupedModes()}
	s.list.Group = func(i int) string { return s.modes[i].Group.Title() }
	s.list.Fill(len(s.modes), slices.IndexFunc(s.modes, func(mode game.Mode) bool { return mode.Name == s.settings.Mode().Name }))
	return s
}

// groupedModes returns the modes in the order of their groups.
func groupedModes() []game.Mode {
	modes := board.Modes()
	slices.SortStableFunc(modes, func(a, b game.Mode) int { return cmp.Compare(a.Group, b.Group) })
	return modes
}

func (s *modeSelect) Handle(e engine.Event) engine.Transition {
	s.message = ui.Message{}
	action := s.list.Handle(e.Key, s.Keys.MenuAction(e))
	if at, _ := s.list.Item(); action == input.Select {
		if err := s.settings.Set("mode", s.modes[at].Name); err != nil {
			s.message = screen.Failure(err)
		}
	}
	return ui.Leave(action)
}

func (s *modeSelect) Draw(g *cell.Grid) {
	const listWidth = 12
	at, _ := s.list.Item()
	about := []ui.Line{ui.Text(s.modes[at].About, cell.Plain), ui.Text(playedWith(s.modes[at], s.settings.Values()), cell.Muted)}
	area := s.Frame.Page(g, "Mode", "MODE")
	if g.Low() {
		about = about[:1]
	} else if !g.Narrow() {
		about[0][0].Text = cell.Clip(about[0][0].Text, area.W)
	}
	area = area.ShowFooter(2, s.message.Or(about...)...)
	headings := int(s.modes[len(s.modes)-1].Group) + 1
	list := area.Columns(0, listWidth).Middle(listWidth, len(s.modes)+headings)
	if g.Narrow() {
		list = area
	} else {
		screen.DrawStill(area.Columns(listWidth+2, area.W), s.modes[at].Name)
	}
	s.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
		screen.MarkChosen(row, s.modes[i].Title, s.modes[i].Name == s.settings.Mode().Name, style)
	})
	ui.PanelHints(g, s.Keys.ListHints(&s.list, s.Keys.Hint(input.Select, "choose"))...)
}

// playedWith names the selected sources that a mode takes.
func playedWith(mode game.Mode, values config.Values) string {
	var sources string
	if mode.Takes(game.Wordfile) {
		sources += " with the wordfile " + values.Wordfile
	}
	if mode.Takes(game.Track) {
		sources += " on the track " + values.TrackName
	}
	if sources == "" {
		return ""
	}
	return "Played" + sources + "."
}
