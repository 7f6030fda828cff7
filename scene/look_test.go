package scene_test

import (
	"strings"
	"testing"
	"unicode"

	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestEveryScreenFitsItsStageAndStandsStill(t *testing.T) {
	palette := &cell.Palette{Background: cell.RGB(0, 0, 32), Panel: cell.RGB(0, 0, 8)}
	for _, look := range []cell.Grid{{}, {ASCII: true}, {Palette: palette}, {ASCII: true, Palette: palette}} {
		s := scenetest.NewHome(t).JustLost()
		s.Grid = look
		check := func(texts ...string) {
			t.Helper()
			for _, size := range [][2]int{{200, 50}, {61, 33}, {116, 21}, {80, 24}, {60, 20}} {
				s.Stack.Resize(size[0], size[1])
				screen, stage := s.Screen(), s.Grid.Stage()
				lines := strings.Split(strings.TrimSuffix(stage.String(), "\n"), "\n")
				for _, text := range texts {
					if !strings.Contains(stage.String(), text) {
						t.Errorf("no %q on the stage of:\n%s", text, screen)
					}
				}
				switch {
				case !strings.Contains(lines[len(lines)-1], "Enter"):
					t.Errorf("the keys are not on the last row of the stage:\n%s", screen)
				case look.ASCII && strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }):
					t.Errorf("more than ASCII:\n%s", screen)
				case s.Stack.Wait() != 0 || s.Screen() != screen:
					t.Errorf("it moves:\n%s", screen)
				}
			}
		}
		s.WaitFor("play again")
		check("Results", "WAVE 1", "RANK Recruit", "to earn a rank", "first game", "Missed: ")
		s.Press(input.Enter)
		s.Begin()
		s.Press(input.Esc)
		check("* Continue", "Last Results", "Quit", "Paused: Fly")
		for _, screen := range [][]string{
			{"Start", "Ready?", "<*> freeze", "c continues it"},
			{"Mode", "* Fly *", "Sprint"},
			{"Wordfile Select", "* english *"},
			{"Track Select", "* default *"},
			{"Key Bindings", "A key does one thing"},
			{"Add Words", "* Prompt"},
			{"Options", "* Pace", "Rules"},
			{"Statistics", "[Best]", "1 in all"},
		} {
			s.Open(screen[0])
			check(screen[1:]...)
			s.Press(input.Esc)
		}
		s.Open("Wordfile Select")
		s.Press("b")
		check("Browse", "3150 entries")
		s.Press(input.Esc, "o")
		check("1 prompt", "3150 cards", "* Prompt", "Encoding")
	}
}
