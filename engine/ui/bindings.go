package ui

import (
	"cmp"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

// bindingsScreen lists the actions, and changes their keys.
type bindingsScreen struct {
	Still
	engine.Compact
	keys    Keys
	frame   Frame
	actions []*input.Action
	list    List
	adding  bool
	message Message
}

// KeyBindings returns the screen on which the player changes the keys. The bindings' Changed function can store them.
func KeyBindings(keys Keys, frame Frame) engine.Scene {
	s := &bindingsScreen{keys: keys, frame: frame, actions: keys.Actions()}
	s.list = List{Count: len(s.actions), Text: func(i int) string { return s.actions[i].Label }}
	return s
}

func (s *bindingsScreen) Handle(e engine.Event) engine.Transition {
	if e.Key == "" {
		return engine.Transition{}
	}
	s.message = Message{}
	if s.adding {
		s.add(e.Key)
		return engine.Transition{}
	}
	action := s.list.Handle(e.Key, s.keys.MenuAction(e))
	at, ok := s.list.Item()
	switch target := s.actions[at]; {
	case action == input.Select:
		s.adding = true
	case action == input.Clear && ok:
		s.keys.Clear(target)
		s.message = Message{target.Label + " is cleared.", cell.Good}
		if target.Fixed != "" {
			s.message.Text = string(target.Fixed) + " cannot be cleared, so that nobody gets locked out."
		}
	}
	return Leave(action)
}

func (s *bindingsScreen) add(key input.Key) {
	if key == input.Enter {
		s.adding = false
		return
	}
	at, _ := s.list.Item()
	if err := s.keys.Add(s.actions[at], key); err != nil {
		s.message = Message{err.Error() + ".", cell.Bad}
		if key == input.Esc {
			s.message.Text += " Press Enter to stop."
		}
	}
}

func (s *bindingsScreen) Draw(g *cell.Grid) {
	at, _ := s.list.Item()
	hints := s.keys.ListHints(&s.list, s.keys.Hint(input.Select, "add keys"), s.keys.Hint(input.Clear, "clear"))
	help := "A key does one thing in each context."
	switch action := s.actions[at]; {
	case s.adding:
		hints = []Hint{{"Any key", "add it"}, {"Enter", "stop"}}
		help = "Press the keys for " + action.Label + ", then Enter."
	case g.Narrow(): // The row has no room for all of this.
		help = "In " + s.keys.contextNames(action) + ": " + cmp.Or(KeyNames(s.keys.Keys(action), ", "), "no key")
	}
	list := s.frame.page(g, "Key Bindings").ShowFooter(1, s.message.Or(Text(help, cell.Muted))...)
	s.list.Draw(list, func(row Area, i int, style cell.Style) { s.drawRow(row, s.actions[i], style, s.adding && i == at) })
	if s.adding {
		g.IgnorePointer()
	}
	PanelHints(g, hints...)
}

func (s *bindingsScreen) drawRow(row Area, action *input.Action, style cell.Style, adding bool) {
	const keysColumn, contextWidth = 15, 13
	row.Put(0, 0, action.Label, style)
	field := row.Columns(keysColumn, row.W)
	if !row.Grid.Narrow() {
		row.Right(0, s.keys.contextNames(action), cell.Muted)
		field.W -= contextWidth
	}
	switch keys := KeyNames(s.keys.Keys(action), ", "); {
	case adding:
		field.Input(0, 0, input.Line(keys+" "))
	case keys == "":
		field.Put(0, 0, "(none)", cell.Warn)
	default:
		field.Put(0, 0, keys, cell.Plain)
	}
}

// contextNames lists where an action applies, as in "menu, race".
func (k Keys) contextNames(action *input.Action) string {
	var names []string
	for _, context := range k.Contexts(action) {
		names = append(names, context.Name)
	}
	return strings.Join(names, ", ")
}
