package menu

import (
	"slices"
	"strconv"
	"strings"

	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// options lists every option, with those of the selected mode first, and edits them.
type options struct {
	screen.Base
	settings *player.Settings
	catalogs *player.Catalogs

	options []config.Option
	list    ui.List
	editing bool
	line    input.Line
	message ui.Message
}

func (open Screens) options() engine.Scene {
	s := &options{
		Base: open.Base(), settings: open.Player.Settings, catalogs: open.Player.Catalogs,
		options: slices.Concat(config.OptionsFor(open.Player.Settings.Mode())),
	}
	s.list = ui.List{Count: len(s.options), Text: func(i int) string { return s.options[i].Label + " " + s.options[i].Key }}
	s.list.Group = func(i int) string { return s.options[i].Group }
	return s
}

func (s *options) Handle(e engine.Event) engine.Transition {
	s.message = ui.Message{}
	if s.editing {
		s.handleEdit(e)
		return engine.Transition{}
	}
	bound := s.Keys.MenuAction(e)
	action := s.list.Handle(e.Key, bound)
	at, ok := s.list.Item()
	switch option := s.options[at]; {
	case !ok:
	case action == input.Select && option.Choices == nil:
		s.editing, s.line = true, ""
	case action == input.Select, bound == nil && e.Key == input.Right:
		s.step(option, 1)
	case bound == nil && e.Key == input.Left:
		s.step(option, -1)
	case action == input.Clear:
		s.set(option, "")
	}
	return ui.Leave(action)
}

func (s *options) handleEdit(e engine.Event) {
	at, _ := s.list.Item()
	switch text := strings.TrimSpace(string(s.line)); {
	case s.Keys.Edit(&s.line, e):
	case e.Key == input.Esc, e.Key == input.Enter && text == "":
		s.editing = false
	case e.Key == input.Enter:
		s.set(s.options[at], text)
	}
}

// step moves an option to its next choice or number, in the direction 1 or -1.
func (s *options) step(option config.Option, direction int) {
	value := option.Value(s.settings.Values())
	if len(option.Choices) > 0 {
		s.set(option, screen.Next(option.Choices, value, direction))
	} else if option.Kind == config.Number {
		number, _ := strconv.ParseFloat(value, 64) // A limit of "none" counts as 0.
		s.set(option, strconv.FormatFloat(number+float64(direction), 'g', 9, 64))
	}
}

// set changes an option. If the value is refused, any editing goes on.
func (s *options) set(option config.Option, text string) {
	done := func(err error) {
		if err != nil {
			s.message = screen.Failure(err)
		} else {
			s.editing = false
		}
	}
	switch {
	case text != "" && option.Key == "wordfile":
		s.catalogs.Choose(game.Wordfile, text, done)
	case text != "" && option.Key == "trackName":
		s.catalogs.Choose(game.Track, text, done)
	default:
		done(s.settings.Set(option.Key, text))
	}
}

const valueColumn = 22

func (s *options) Draw(g *cell.Grid) {
	at, ok := s.list.Item()
	area := s.Frame.Page(g, "Options", "OPTIONS")
	var about []ui.Line
	if ok {
		about = aboutOption(s.options[at], area)
	}
	s.list.Draw(area.ShowFooter(3, s.message.Or(about...)...), func(row ui.Area, i int, style cell.Style) {
		option := s.options[i]
		end := row.Put(0, 0, option.Label, style)
		switch {
		case !s.editing || i != at:
			s.drawValue(row, end, option, i == at)
		case g.Narrow():
			row.Input(end+2, 0, s.line)
		default:
			row.Right(0, "now "+cell.ClipStart(option.Value(s.settings.Values()), 12), cell.Muted)
			row.Columns(0, row.W-17).Input(valueColumn, 0, s.line)
		}
	})
	if s.editing {
		g.IgnorePointer()
		ui.PanelHints(g, ui.Hint{Key: "Type", Does: "a value"}, ui.Hint{Key: "Enter", Does: "set"}, ui.Hint{Key: "Esc", Does: "cancel"})
	} else {
		ui.PanelHints(g, s.Keys.ListHints(&s.list, s.Keys.Hint(input.Select, "change"), s.Keys.Hint(input.Clear, "default"))...)
	}
}

// aboutOption returns an option's help, and then its key and its values unless the screen is too low for them.
func aboutOption(option config.Option, area ui.Area) []ui.Line {
	lines := ui.Wrap(strings.ToUpper(option.Help[:1])+option.Help[1:]+".", cell.Plain, area.W)
	if area.Grid.Low() && len(lines) > 1 {
		return lines
	}
	if !area.Grid.Small() {
		lines = append(lines, nil)[:2]
	}
	values := strings.Join(option.Choices, ", ") + option.Range
	if !config.OnPage {
		values = strings.TrimSuffix(option.Key+": "+values, ": ")
	}
	return append(lines, ui.Text(cell.Clip(values, area.W), cell.Muted))
}

// drawValue draws an option's value after its label, which ends at some column. A click on it does what Enter does.
func (s *options) drawValue(row ui.Area, labelEnd int, option config.Option, underCursor bool) {
	value, style, remark := option.Value(s.settings.Values()), cell.Plain, ""
	switch {
	case s.settings.FromFlag(option.Key):
		style, remark = cell.Warn, " (for this run)"
	case value != option.Value(s.settings.Defaults()):
		style = cell.Good | cell.Bold
	}
	x := valueColumn
	if row.Grid.Narrow() {
		const usualWidth = 7
		x, remark = max(min(x, row.W-2-max(cell.Width(value), usualWidth)), labelEnd+3), ""
	}
	value = cell.ClipStart(value, row.W-x-len(remark)-2) + remark
	if len(option.Choices) == 0 && option.Kind != config.Number {
		row.Put(x, 0, value, style)
		return
	}
	row.Setting(x, ui.Span{Text: value, Style: style, Key: input.Enter}, underCursor)
}
