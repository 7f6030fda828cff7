package play_test

import (
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/scenetest"
)

// askLayout opens Learn for the first time, which asks for the layout.
func askLayout(t *testing.T, flags ...string) *scenetest.Session {
	s := scenetest.NewHome(t).Launch(flags...)
	s.Open("Learn")
	return s
}

func TestTheHomeRowFillsInAndItsLayoutIsStored(t *testing.T) {
	s := askLayout(t)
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
	s.Sees("Lesson 1")
	stored := s.ReadFile(s.Dirs.Configuration())
	if !s.Player.Settings.Chosen("layout") || !strings.Contains(stored, `"layout": "azerty"`) {
		t.Errorf("the file has %s", stored)
	}
}

func TestASlowFingerIsWaitedForAndThenAskedOneMoreKey(t *testing.T) {
	s := askLayout(t)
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
	s := askLayout(t)
	s.Press(input.Enter)
	s.Misses("Try again")
	s.Type("aoeuidhtns-")
	s.Press(input.Enter)
	s.Sees("Is this your keyboard?", "Dvorak")
}

func TestAnUnknownKeyboardIsPickedFromTheList(t *testing.T) {
	s := askLayout(t)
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
	s.Sees("Lesson 1")
	if settings := s.Player.Settings; !settings.Chosen("layout") || settings.Layout().Name != "qwerty" {
		t.Errorf("the layout is %s", settings.Layout().Name)
	}
}

func TestEscChoosesNoLayout(t *testing.T) {
	s := askLayout(t)
	s.Press(input.Right, input.Right, input.Esc)
	s.Sees("Wordfile Select")
	if s.Player.Settings.Chosen("layout") {
		t.Errorf("the layout is %s", s.Player.Settings.Layout().Name)
	}
}

func TestALayoutToEmulateIsPickedAndNotRecognised(t *testing.T) {
	s := askLayout(t, "emulate=true")
	s.Sees("Which layout do you want to type in?")
}

func TestThePictureHasEveryKeyAtEverySizeAndInASCII(t *testing.T) {
	s := askLayout(t)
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
