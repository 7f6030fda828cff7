package scene

import (
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// update asks what to do with a file that has the name of one of the player's own.
type update struct {
	still
	frame    frame
	controls controls
	library  *player.Library

	arrival *player.Arrival
	// selected is called with what was done, once the file is stored.
	selected func(outcome string)
	list     widget.List
}

func (open screens) update(arrival *player.Arrival, selected func(outcome string)) engine.Scene {
	s := &update{frame: open.frame(), controls: open.controls(), library: open.player.Library, arrival: arrival, selected: selected}
	s.list.Count = len(s.choices())
	return s
}

// choices has first the one that Enter takes, which is never one that loses an entry.
func (s *update) choices() []menuItem {
	name, own := cell.Clip(s.arrival.Updates, 40), s.arrival.Own
	update := menuItem{label: "Update " + name, about: "The new file takes its place. Your records and progress stay.", choose: s.adopt(s.arrival, true, "Updated")}
	replace := menuItem{label: "Replace " + name, about: "Only the new file's entries are left. Your records and progress stay.", choose: s.adopt(s.arrival.Alone(), true, "Replaced")}
	both := menuItem{label: "Keep both", about: "The new file gets another name, and starts afresh.", choose: s.adopt(s.arrival, false, "Added")}
	switch {
	case len(own.Prompts) == 0:
		return []menuItem{update, both}
	case own.Unwritable:
		return []menuItem{both, replace}
	case own.Known:
		update.about = "The new file takes its place, with your changes. Your records and progress stay."
	default:
		update.about = "The new file takes its place, and gains those entries and answers. Your records and progress stay."
	}
	return []menuItem{update, replace, both}
}

func (s *update) adopt(arrival *player.Arrival, replace bool, verb string) func() engine.Transition {
	return func() engine.Transition {
		s.library.Adopt(arrival, replace, func(name string) { s.selected(verb + " and selected: " + name) })
		return engine.Pop()
	}
}

// atStake tells of the entries that the new file lacks, or is empty.
func (s *update) atStake(width int) string {
	own := s.arrival.Own
	if len(own.Prompts) == 0 {
		return ""
	}
	text := "It lacks all or part of " + count(len(own.Prompts), "entry", "entries") + " here: "
	if own.Known {
		text = "It lacks your changes to " + count(len(own.Prompts), "entry", "entries") + ": "
	}
	text = cell.Clip(text+strings.Join(own.Prompts, ", "), width*3/2)
	if own.Unwritable {
		text += "\nThey cannot be written into the new file."
	}
	return text
}

func (s *update) Handle(e engine.Event) engine.Transition {
	action := s.list.Handle(e.Key, s.controls.menuAction(e))
	if at, ok := s.list.Item(); ok && action == input.Select {
		return s.choices()[at].choose()
	}
	return leave(action)
}

func (s *update) Draw(g *cell.Grid) {
	area, footer := s.frame.listPage(g, "Update", "UPDATE", 2)
	question, list := area.Cut(3)
	if stake := s.atStake(area.W); stake != "" {
		var entries widget.Area
		entries, list = list.Cut(4)
		entries.Paragraph(0, stake, cell.Muted)
	}
	question.Paragraph(0, "You have "+cell.Clip(s.arrival.Updates, 40)+" already, and this file is different.", cell.Warn|cell.Bold)
	choices := s.choices()
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) { row.Put(0, 0, choices[i].label, style) })
	at, _ := s.list.Item()
	footer.Paragraph(0, choices[at].about, cell.Muted)
	widget.Hints(g, s.controls.moveHint("move"), s.controls.hint(input.Select, "select"), s.controls.hint(input.Back, "cancel"))
}
