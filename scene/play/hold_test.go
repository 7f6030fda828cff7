package play_test

import (
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestNoEnterOrSpaceSpoilsAWordWhileTheGameStandsStill(t *testing.T) {
	returns := map[string]func(*scenetest.Session) *scenetest.Session{
		"from the menu": func(s *scenetest.Session) *scenetest.Session { s.Press(input.Esc, input.Enter); return s },
		"from a suspension": func(s *scenetest.Session) *scenetest.Session {
			s.Stack.Handle(engine.Event{Away: true})
			s.Press(input.Enter)
			return s
		},
		"at the next launch": func(s *scenetest.Session) *scenetest.Session {
			s.Quit()
			s = s.Launch()
			s.Press(input.Enter)
			return s
		},
	}
	for _, mode := range []string{"fly", "fall", "sprint", "drive"} {
		for way, comeBack := range returns {
			t.Run(mode+" "+way, func(t *testing.T) {
				h := scenetest.NewHome(t)
				h.Wordfile("one", "badger")
				s := h.Launch("mode="+mode, "wordfile=one")
				s.Begin()
				s.WaitFor("badger")
				s.TypeAt("bad", 5)
				s = comeBack(s)
				s.Press(input.Enter, input.Space, input.Enter)
				s.Sees("Get ready")
				s.TypeAt("ger ", 5)
				if got := s.Player.Saves.Current().Summary().Typing; got.Right != 1 || got.WrongTries != 0 || got.Accuracy != 100 {
					t.Errorf("%+v\n%s", got, s.Screen())
				}
				s.TypeAt("x", 5)
				s.Press(input.Enter)
				if s.Player.Saves.Current().Summary().Typing.WrongTries != 1 {
					t.Error("Enter submits nothing once the game goes on")
				}
			})
		}
	}
}
