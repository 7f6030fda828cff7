package scene

import (
	"strings"
	"testing"
	"unicode"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/config"
)

func TestEveryScreenFitsItsStageAndStandsStill(t *testing.T) {
	palette := &cell.Palette{Background: cell.RGB(0, 0, 32), Panel: cell.RGB(0, 0, 8)}
	for _, look := range []cell.Grid{{}, {ASCII: true}, {Palette: palette}, {ASCII: true, Palette: palette}} {
		s := newHome(t).justLost()
		s.grid = look
		check := func(texts ...string) {
			t.Helper()
			for _, size := range [][2]int{{200, 50}, {61, 33}, {116, 21}, {80, 24}, {60, 20}} {
				s.stack.Resize(size[0], size[1])
				screen, stage := s.screen(), s.grid.Stage()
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
				case s.stack.Wait() != 0 || s.screen() != screen:
					t.Errorf("it moves:\n%s", screen)
				}
			}
		}
		s.waitFor("play again")
		check("Results", "WAVE 1", "RANK Recruit", "to earn a rank", "PRIZES 0", "first game", "Missed: ")
		s.press(input.Enter)
		s.begin()
		s.press(input.Esc)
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
			s.open(screen[0])
			check(screen[1:]...)
			s.press(input.Esc)
		}
		s.open("Wordfile Select")
		s.press("b")
		check("Browse", "3150 entries")
		s.press(input.Esc, "o")
		check("1 prompt", "3150 cards", "* Prompt", "Encoding")
	}
}

func TestOnlyAnArcadeGameHasALegendOfThePrizes(t *testing.T) {
	h := newHome(t)
	s := h.launch()
	s.open("Start")
	s.sees("<*> freeze", "(@) bomb", "[+] shield", "forgives a miss")
	for _, flag := range []string{"rules=classic", "once=true", "pace=steady", "mode=sprint"} {
		s = h.launch(flag)
		s.open("Start")
		s.sees("Ready?")
		s.misses("freeze")
	}
}

func TestModeShowsAStillOfTheModeUnderTheCursor(t *testing.T) {
	s := newHome(t).launch()
	s.open("Mode")
	stills := map[string]string{}
	for _, mode := range board.Modes() {
		s.sees("* " + mode.Title)
		still := s.grid.Window(16, 1, 42, 14)
		if other, same := stills[still.String()]; same || strings.TrimSpace(still.String()) == "" {
			t.Errorf("%s has no still, or that of %q:\n%s", mode.Name, other, s.screen())
		}
		stills[still.String()] = mode.Name
		s.press(input.Down)
	}
}

func TestTheHeadlineIsTheWaveOnlyIfItCounts(t *testing.T) {
	for wave, want := range map[string]string{"1": "WAVE 1", "40": "SCORE 0"} {
		newHome(t).justLost("effects=off", "wave="+wave).sees(inLargeLetters(want)...)
	}
}

func inLargeLetters(text string) []string {
	var letters cell.Grid
	letters.Reset(60, 3)
	letters.PutLetters(0, 0, text, 1, cell.Plain)
	return strings.Split(letters.String(), "\n")
}

func TestTheHeadlineOfAQuizIsItsMark(t *testing.T) {
	h := newHome(t)
	h.wordfile("quiz", "qa,y", "qb,y")
	s := h.launch("mode=sprint", "wordfile=quiz", "once=true", "effects=off")
	s.press(input.Enter, input.Enter, "y", input.Enter, "n", input.Enter)
	s.wait(5)
	s.sees(inLargeLetters("RIGHT 1/2")...)
}

func TestOptionsStandUnderTheirHeadings(t *testing.T) {
	s := newHome(t).launch()
	s.open("Options")
	s.seesLine(`(?s)Fly and Fall ─.*\* Pace.*Look ─.*Theme +auto`)
	s.press(input.End)
	s.seesLine(`(?s)General ─.*\* Mode`)
	s.press(input.Home)
	s.sees("Fly and Fall ─")
	s.write("/theme")
	s.sees("Look ─", "* Theme", "theme: auto, night, day, ")
	s.misses("Fly and Fall")

	seen, last := map[string]bool{"": true}, "none"
	for _, option := range config.Options() {
		if option.Group != last && seen[option.Group] {
			t.Errorf("%s is apart from its group %q", option.Key, option.Group)
		}
		seen[option.Group], last = true, option.Group
	}
}
