package scene_test

import (
	"strings"
	"testing"
	"unicode"

	"typelane/scene/scenetest"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/config"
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
		check("Results", "WAVE 1", "RANK Recruit", "to earn a rank", "PRIZES 0", "first game", "Missed: ")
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
			{"Options", "* Pace", "Theme"},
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

func TestOnlyAnArcadeGameHasALegendOfThePrizes(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Open("Start")
	s.Sees("<*> freeze", "(@) bomb", "[+] shield", "forgives a miss")
	for _, flag := range []string{"rules=classic", "once=true", "pace=steady", "mode=sprint"} {
		s = h.Launch(flag)
		s.Open("Start")
		s.Sees("Ready?")
		s.Misses("freeze")
	}
}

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

func TestTheHeadlineIsTheWaveOnlyIfItCounts(t *testing.T) {
	for wave, want := range map[string]string{"1": "WAVE 1", "40": "SCORE 0"} {
		scenetest.NewHome(t).JustLost("effects=off", "wave="+wave).Sees(inLargeLetters(want)...)
	}
}

func inLargeLetters(text string) []string {
	var letters cell.Grid
	letters.Reset(60, 3)
	letters.PutLetters(0, 0, text, 1, cell.Plain)
	return strings.Split(letters.String(), "\n")
}

func TestTheHeadlineOfAQuizIsItsMark(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,y", "qb,y")
	s := h.Launch("mode=sprint", "wordfile=quiz", "once=true", "effects=off")
	s.Press(input.Enter, input.Enter, "y", input.Enter, "n", input.Enter)
	s.Wait(5)
	s.Sees(inLargeLetters("RIGHT 1/2")...)
}

func TestOptionsStandUnderTheirHeadings(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Options")
	s.SeesLine(`(?s)Fly and Fall ─.*\* Pace.*Look ─.*Theme +auto`)
	s.Press(input.End)
	s.SeesLine(`(?s)General ─.*\* Mode`)
	s.Press(input.Home)
	s.Sees("Fly and Fall ─")
	s.Type("/theme")
	s.Sees("Look ─", "* Theme", "theme: auto, night, day, ")
	s.Misses("Fly and Fall")

	seen, last := map[string]bool{"": true}, "none"
	for _, option := range config.Options() {
		if option.Group != last && seen[option.Group] {
			t.Errorf("%s is apart from its group %q", option.Key, option.Group)
		}
		seen[option.Group], last = true, option.Group
	}
}
