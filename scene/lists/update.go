package lists

import (
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// update asks what to do with a file that has the name of one of the player's own.
type update struct {
	screen.Base
	drops *player.Drops

	arrival *player.Arrival
	// selected is called with what was done, once the file is stored.
	selected func(outcome string)
	list     ui.List
}

// Arrival stores a dropped file, and calls selected with what was done. It returns the screen of what the player must
// be asked first, or nil if there is nothing to ask.
func (open Screens) Arrival(arrival *player.Arrival, selected func(outcome string)) engine.Scene {
	if tell := selected; open.Player.Drops.Unused(arrival) {
		selected = func(outcome string) { tell(outcome + " (not used in " + open.Player.Settings.Mode().Title + ")") }
	}
	take := func() engine.Scene {
		switch {
		case arrival.Refused:
		case arrival.Updates != "":
			return open.update(arrival, selected)
		default:
			open.Player.Drops.Adopt(arrival, false, func(name string) { selected("Added and selected: " + name) })
		}
		return nil
	}
	if arrival.Question != nil {
		return open.askBefore(arrival.Question, take)
	}
	return take()
}

func (open Screens) update(arrival *player.Arrival, selected func(outcome string)) engine.Scene {
	s := &update{Base: open.Base(), drops: open.Player.Drops, arrival: arrival, selected: selected}
	s.list.Count = len(s.choices())
	return s
}

// choices has first the one that Enter takes, which is never one that loses an entry.
func (s *update) choices() []ui.Item {
	name, own := cell.Clip(s.arrival.Updates, 40), s.arrival.Own
	update := ui.Item{Label: "Update " + name, About: "The new file takes its place. Your records and progress stay.", Choose: s.adopt(s.arrival, true, "Updated")}
	replace := ui.Item{Label: "Replace " + name, About: "Only the new file's entries are left. Your records and progress stay.", Choose: s.adopt(s.arrival.Alone(), true, "Replaced")}
	both := ui.Item{Label: "Keep both", About: "The new file gets another name, and starts afresh.", Choose: s.adopt(s.arrival, false, "Added")}
	switch {
	case len(own.Prompts) == 0:
		return []ui.Item{update, both}
	case own.Unwritable:
		return []ui.Item{both, replace}
	case own.Known:
		update.About = "The new file takes its place, with your changes. Your records and progress stay."
	default:
		update.About = "The new file takes its place, and gains those entries and answers. Your records and progress stay."
	}
	return []ui.Item{update, replace, both}
}

func (s *update) adopt(arrival *player.Arrival, replace bool, verb string) func() engine.Transition {
	return func() engine.Transition {
		s.drops.Adopt(arrival, replace, func(name string) { s.selected(verb + " and selected: " + name) })
		return engine.Pop()
	}
}

// atStake tells of the entries that the new file lacks, or is empty.
func (s *update) atStake(width int) string {
	own := s.arrival.Own
	if len(own.Prompts) == 0 {
		return ""
	}
	text := "It lacks all or part of " + screen.Count(len(own.Prompts), "entry", "entries") + " here: "
	if own.Known {
		text = "It lacks your changes to " + screen.Count(len(own.Prompts), "entry", "entries") + ": "
	}
	text = cell.Clip(text+strings.Join(own.Prompts, ", "), max(width, engine.MinWidth-4)*3/2)
	if own.Unwritable {
		text += "\nThey cannot be written into the new file."
	}
	return text
}

func (s *update) Handle(e engine.Event) engine.Transition {
	action := s.list.Handle(e.Key, s.Keys.MenuAction(e))
	if at, ok := s.list.Item(); ok && action == input.Select {
		return s.choices()[at].Choose()
	}
	return ui.Leave(action)
}

func (s *update) Draw(g *cell.Grid) {
	area, choices := s.Frame.Page(g, "Update", "UPDATE"), s.choices()
	at, _ := s.list.Item()
	question := ui.Wrap("You have "+cell.Clip(s.arrival.Updates, 40)+" already, and this file is different.", cell.Warn|cell.Bold, area.W)
	stake := ui.WrapLines(ui.Message{Text: s.atStake(area.W), Style: cell.Muted}.Or(), area.W)
	area = area.ShowFooter(2, ui.Text(choices[at].About, cell.Muted))
	short := ui.Wrap("This file differs.", cell.Warn|cell.Bold, area.W)
	list := area.Lines(ui.FirstThatFits(area.H-len(choices), append(ui.Spaced(question, stake), nil), slices.Concat(question, stake), question, short))
	s.list.Draw(list, func(row ui.Area, i int, style cell.Style) { row.Put(0, 0, choices[i].Label, style) })
	ui.PanelHints(g, s.Keys.MoveHint("move"), s.Keys.Hint(input.Select, "select"), s.Keys.Hint(input.Back, "cancel"))
}
