package menu_test

import (
	"strings"
	"testing"

	"typelane/board"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/scenetest"
)

func TestModeShowsAStillOfTheModeUnderTheCursor(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Mode")
	stills := map[string]string{}
	for _, mode := range board.Modes() {
		s.Sees("* " + mode.Title)
		still := s.Grid.Window(16, 1, 42, 14)
		if other, same := stills[still.String()]; same || strings.TrimSpace(still.String()) == "" {
			t.Errorf("%s has no still, or that of %q:\n%s", mode.Name, other, s.Screen())
		}
		stills[still.String()] = mode.Name
		s.Press(input.Down)
	}
}

func TestOptionsStandUnderTheirHeadings(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Options")
	s.SeesLine(`(?s)Fly ─.*\* Pace.*Misses.*Wordfile`)
	s.Press(input.End)
	s.SeesLine(`(?s)Race and Drive ─.*\* Row bonus`)
	s.Press(input.Home)
	s.Sees("Fly ─")
	s.Type("/theme")
	s.Sees("Look ─", "* Theme", "theme: auto, night, day, ")
	s.Misses("Fly ─")

	seen, last := map[string]bool{"": true}, "none"
	for _, option := range config.Options() {
		if option.Group != last && seen[option.Group] {
			t.Errorf("%s is apart from its group %q", option.Key, option.Group)
		}
		seen[option.Group], last = true, option.Group
	}
}
