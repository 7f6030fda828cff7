package scene_test

import (
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene"
	"typelane/scene/room"
	"typelane/scene/scenetest"
)

func TestOnlyAHostWithAScreenIsAskedAboutAnEncoding(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("v.csv", "dog,Hund\nbeetle,K\xe4fer\n")
	launch := h.NewLaunch("mode=fall", "wordfile=v")
	launch.Hosting = room.Hosting{MaxPlayers: 4, Headless: true, Listen: func(room.Admit) (room.Invitation, func(), error) {
		return room.Invitation{Code: "otter"}, func() {}, nil
	}}
	for _, err := range []error{scene.RunHost(t.Context(), launch, h.Environment(), nil), scene.RunPlain(t.Context(), launch, h.Environment())} {
		if err == nil || !strings.Contains(err.Error(), "line 2") || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("with no screen, the error is %v", err)
		}
	}

	launch.Hosting.Headless = false
	var last string
	err := scene.RunHost(t.Context(), launch, h.Environment(), func(program engine.Program) error {
		s := &scenetest.Session{Home: h, Stack: program.Stack}
		for !s.Stack.Done() && !strings.Contains(s.Screen(), "Lobby") {
			if strings.Contains(s.Screen(), "Käfer") {
				s.Stack.Handle(engine.Event{Key: "1"})
			}
			if !s.Stack.Done() {
				(<-program.Inbox)()
				s.Stack.Advance(0)
			}
		}
		if !s.Stack.Done() {
			last = s.Screen()
		}
		return nil
	})
	if err != nil || !strings.Contains(last, "otter") {
		t.Errorf("the error is %v, and the screen:\n%s", err, last)
	}
	if err := scene.RunPlain(t.Context(), launch, h.Environment()); err != nil {
		t.Errorf("line mode does not obey the answer: %v", err)
	}

	h.Choose("v.csv", `{}`)
	s := h.LaunchAs(launch)
	s.Open("Host a Game")
	s.Sees("Käfer")
	s.Press(input.Enter)
	s.Sees("Lobby")
}
