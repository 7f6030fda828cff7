package play_test

import (
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/play"
	"typelane/scene/scenetest"
	"typelane/scene/screen"
)

// askLayout opens the screen by itself, and counts the calls of its done.
func askLayout(t *testing.T, flags ...string) (s *scenetest.Session, calls *int) {
	s, calls = scenetest.NewHome(t).Launch(flags...), new(int)
	s.Stack = engine.NewStack(play.AskLayout(play.Screens{Opener: screen.Opener{Player: s.Player}}, func() { *calls++ }))
	return s, calls
}

func TestTheHomeRowFillsInAndItsLayoutIsStored(t *testing.T) {
	s, calls := askLayout(t)
	s.Sees("Run a finger along the middle row of letters")
	s.TypeAt("qssdx", 5)
	s.Press(input.Backspace)
	s.Wait(60)
	s.Sees("│Q│ │S│ │D│ │→│ │ │")
	s.TypeAt("fghjklmù*", 5)
	s.WaitFor("←  AZERTY (French)  →")
	s.Sees("│A│ │Z│ │E│")
	if s.Player.Settings.Chosen("layout") {
		t.Error("the layout is chosen before the player has agreed")
	}
	s.Press(input.Enter)
	stored := s.ReadFile(s.Dirs.Configuration())
	if !s.Stack.Done() || *calls != 1 || !s.Player.Settings.Chosen("layout") || !strings.Contains(stored, `"layout": "azerty"`) {
		t.Errorf("done was called %d times, and the file has %s", *calls, stored)
	}
}

func TestASlowFingerIsWaitedForAndThenAskedOneMoreKey(t *testing.T) {
	s, _ := askLayout(t)
	s.TypeAt("ASDFGHJKL;'", 2*engine.TicksPerSecond)
	s.Sees("Run a finger")
	s.WaitFor("Hold Shift, and press the 2")
	s.Type("2")
	s.Sees("Hold Shift, and press the 2", "Keep Shift down")
	s.Type(`"`)
	s.Sees("QWERTY (UK)")
	s.Misses("Try again")
}

func TestAFingerThatRunsOnToEnterAgreesToNothing(t *testing.T) {
	s, _ := askLayout(t)
	s.Press(input.Enter)
	s.Misses("Try again")
	s.Type("aoeuidhtns-")
	s.Press(input.Enter)
	s.Sees("Is this your keyboard?", "Dvorak")
}

func TestAnUnknownKeyboardIsPickedFromTheList(t *testing.T) {
	s, calls := askLayout(t)
	s.Type("qwertyuiop")
	s.WaitFor("Try again")
	s.Type("asdfghjklöä'")
	s.WaitFor("to the right of T")
	s.Type("y")
	s.Sees("pick the nearest")
	s.Press(input.Right)
	s.Sees("QWERTZ (German)", "3 of 8")
	s.Press(input.Left, input.Left, input.Left)
	s.Sees("Colemak", "8 of 8")
	s.Press(input.Right, input.Enter)
	if settings := s.Player.Settings; *calls != 1 || !settings.Chosen("layout") || settings.Layout().Name != "qwerty" {
		t.Errorf("done was called %d times, and the layout is %s", *calls, settings.Layout().Name)
	}
}

func TestEscChoosesNoLayout(t *testing.T) {
	s, calls := askLayout(t)
	s.Press(input.Right, input.Right, input.Esc)
	if !s.Stack.Done() || *calls != 0 || s.Player.Settings.Chosen("layout") {
		t.Errorf("done was called %d times, and the layout is %s", *calls, s.Player.Settings.Layout().Name)
	}
}

func TestALayoutToEmulateIsPickedAndNotRecognised(t *testing.T) {
	s, _ := askLayout(t, "emulate=true")
	s.Sees("Which layout do you want to type in?")
}

func TestThePictureHasEveryKeyAtEverySizeAndInASCII(t *testing.T) {
	s, _ := askLayout(t)
	s.Press(input.Right)
	s.Grid.ASCII = true
	for _, size := range [][2]int{{60, 20}, {80, 24}, {200, 60}} {
		s.Stack.Resize(size[0], size[1])
		for _, row := range []string{"`1234567890-=", `QWERTYUIOP[]\`, "ASDFGHJKL;'", "ZXCVBNM,./"} {
			if bare := strings.NewReplacer(" ", "", "|", "").Replace(s.Screen()); !strings.Contains(bare, row) {
				t.Errorf("no %s at %v:\n%s", row, size, s.Screen())
			}
		}
		if strings.ContainsFunc(s.Screen(), func(r rune) bool { return r > '~' }) {
			t.Errorf("this is not ASCII:\n%s", s.Screen())
		}
	}
}
