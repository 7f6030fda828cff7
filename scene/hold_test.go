package scene

import (
	"testing"

	"typelane/engine"
	"typelane/input"
)

func TestNoEnterOrSpaceSpoilsAWordWhileTheGameStandsStill(t *testing.T) {
	returns := map[string]func(*session) *session{
		"from the menu": func(s *session) *session { s.press(input.Esc, input.Enter); return s },
		"from a suspension": func(s *session) *session {
			s.stack.Handle(engine.Event{Away: true})
			s.press(input.Enter)
			return s
		},
		"at the next launch": func(s *session) *session {
			s.quit()
			s = s.launch()
			s.press(input.Enter)
			return s
		},
	}
	for _, mode := range []string{"fly", "fall", "sprint", "drive"} {
		for way, comeBack := range returns {
			t.Run(mode+" "+way, func(t *testing.T) {
				h := newHome(t)
				h.wordfile("one", "badger")
				s := h.launch("mode="+mode, "wordfile=one")
				s.begin()
				s.waitFor("badger")
				s.typeAt("bad", 5)
				s = comeBack(s)
				s.press(input.Enter, input.Space, input.Enter)
				s.sees("Get ready")
				s.typeAt("ger ", 5)
				if got := s.player.Saves.Current().Summary().Typing; got.Right != 1 || got.WrongTries != 0 || got.Accuracy != 100 {
					t.Errorf("%+v\n%s", got, s.screen())
				}
				s.typeAt("x", 5)
				if s.press(input.Enter); s.player.Saves.Current().Summary().Typing.WrongTries != 1 {
					t.Error("Enter submits nothing once the game goes on")
				}
			})
		}
	}
}
