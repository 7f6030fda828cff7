package scene

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// keyBindings lists the actions, and changes their keys.
type keyBindings struct {
	still
	frame    frame
	controls controls
	keys     *player.Keys

	actions []input.Action
	list    widget.List
	adding  bool
	message message
}

func (open screens) keyBindings() engine.Scene {
	s := &keyBindings{frame: open.frame(), controls: open.controls(), keys: open.player.Keys, actions: input.Actions()}
	s.list = widget.List{Count: len(s.actions), Text: func(i int) string { return s.actions[i].Label() }}
	return s
}

func (s *keyBindings) Handle(e engine.Event) engine.Transition {
	if e.Key == "" {
		return engine.Transition{}
	}
	s.message = message{}
	if s.adding {
		s.add(e.Key)
		return engine.Transition{}
	}
	action := s.list.Handle(e.Key, s.controls.menuAction(e))
	at, ok := s.list.Item()
	switch target := s.actions[at]; {
	case action == input.Select:
		s.adding = true
	case action == input.Clear && ok:
		s.keys.Clear(target)
		s.message = success(target.Label() + " is cleared.")
		if kept := s.keys.Of(target); len(kept) > 0 {
			s.message = success(string(kept[0]) + " cannot be cleared, so that nobody gets locked out.")
		}
	}
	return leave(action)
}

func (s *keyBindings) add(key input.Key) {
	at, _ := s.list.Item()
	if key == input.Enter {
		s.adding = false
	} else if err := s.keys.Add(s.actions[at], key); err != nil {
		s.message = failure(err)
		if key == input.Esc {
			s.message.text += " Press Enter to stop."
		}
	}
}

func (s *keyBindings) Draw(g *cell.Grid) {
	const keysColumn, contextWidth = 15, 13
	list, footer := s.frame.listPage(g, "Key Bindings", "KEYS", 1)
	at, _ := s.list.Item()
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
		action := s.actions[i]
		row.Put(0, 0, action.Label(), style)
		row.Right(0, action.Context().String(), cell.Muted)
		field := row.Columns(keysColumn, row.W-keysColumn-contextWidth)
		switch keys := keyNames(s.keys.Of(action), ", "); {
		case s.adding && i == at:
			widget.Field(field, 0, 0, input.Line(keys+" "))
		case keys == "":
			field.Put(0, 0, "(none)", cell.Warn)
		default:
			field.Put(0, 0, keys, cell.Plain)
		}
	})
	hints := s.controls.listHints(&s.list, s.controls.hint(input.Select, "add keys"), s.controls.hint(input.Clear, "clear"))
	help := "A key does one thing in each context."
	if s.adding {
		hints = []widget.Hint{{Key: "Any key", Does: "add it"}, {Key: "Enter", Does: "stop"}}
		help = "Press the keys for " + s.actions[at].Label() + ", then Enter."
	}
	if !s.message.draw(footer) {
		footer.Put(0, 0, help, cell.Muted)
	}
	widget.Hints(g, hints...)
}
