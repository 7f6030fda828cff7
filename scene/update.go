package scene

import (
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

func (s *update) choices() []menuItem {
	name := cell.Clip(s.arrival.Updates, 40)
	return []menuItem{
		{label: "Update " + name, about: "The new file takes its place. Your records and progress stay.", choose: s.adopt(true, "Updated")},
		{label: "Keep both", about: "The new file gets another name, and starts afresh.", choose: s.adopt(false, "Added")},
	}
}

func (s *update) adopt(replace bool, verb string) func() engine.Transition {
	return func() engine.Transition {
		s.library.Adopt(s.arrival, replace, func(name string) { s.selected(verb + " and selected: " + name) })
		return engine.Pop()
	}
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
	question.Paragraph(0, "You have "+cell.Clip(s.arrival.Updates, 40)+" already, and this file is different.", cell.Warn|cell.Bold)
	choices := s.choices()
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) { row.Put(0, 0, choices[i].label, style) })
	at, _ := s.list.Item()
	footer.Paragraph(0, choices[at].about, cell.Muted)
	widget.Hints(g, s.controls.moveHint("move"), s.controls.hint(input.Select, "select"), s.controls.hint(input.Back, "cancel"))
}
