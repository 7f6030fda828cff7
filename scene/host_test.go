package scene_test

import (
	"errors"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene"
	"typelane/scene/room"
	"typelane/scene/scenetest"
)

func TestHostAGameOpensTheLobbyAndLeavingItClosesTheRoom(t *testing.T) {
	h, stopped := scenetest.NewHome(t), false
	listenErr := errors.New("port 2222 is in use; choose another with --ssh-port")
	launch := h.NewLaunch()
	launch.Hosting = room.Hosting{MaxPlayers: 4, Listen: func(room.Admit) (room.Invitation, func(), error) {
		return room.Invitation{Code: "otter"}, func() { stopped = true }, listenErr
	}}
	s := h.LaunchAs(launch)
	s.MoveTo("Host a Game")
	s.Press(input.Enter)
	s.Sees("--ssh-port")
	listenErr = nil
	s.Press(input.Enter)
	s.Sees("Lobby", "otter", "0 here", "You lead")
	s.Press(input.Esc, input.Enter)
	s.Sees("Wordfile Select")
	if !stopped {
		t.Error("the room is still open")
	}
}

func TestHostOpensOnTheLobbyAndWithNoTerminalSuggestsHeadless(t *testing.T) {
	h, stopped := scenetest.NewHome(t), false
	launch := h.NewLaunch()
	launch.Hosting = room.Hosting{MaxPlayers: 4, Listen: func(room.Admit) (room.Invitation, func(), error) {
		return room.Invitation{Code: "otter"}, func() { stopped = true }, nil
	}}
	err := scene.RunHost(t.Context(), launch, h.Environment(), func(program engine.Program) error {
		(&scenetest.Session{Home: h, Stack: program.Stack}).Sees("Lobby", "otter", "You lead")
		return engine.ErrNoTerminal
	})
	if !errors.Is(err, engine.ErrNoTerminal) || !strings.Contains(err.Error(), "--headless") || !stopped {
		t.Errorf("stopped %t, with the error %v", stopped, err)
	}
}
