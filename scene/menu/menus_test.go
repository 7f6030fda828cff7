package menu_test

import (
	"path/filepath"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/scenetest"
	"typelane/wordfiles/tracks"
)

func TestTheMainMenuWrapsAtBothEnds(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.SeesLine(`(?s)\* Start.*Mode.*Wordfile Select.*Track Select.*Key Bindings.*Add Words.*Options.*Statistics.*Quit`)
	s.Press("w")
	s.Sees("* Quit")
	s.Press("s")
	s.Sees("* Start")
	s.Press(input.Esc)
	if s.Stack.Done() {
		t.Fatal("Esc left the game")
	}
	s.Press("q")
	if !s.Stack.Done() {
		t.Error("q did not")
	}
}

func TestLeftAndRightChooseTheModeOnTheMainMenu(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Sees("←→ mode")
	s.Press(input.Left)
	s.SeesLine(`(?s)\* Start.*Mode +Quiz`)
	s.MoveTo("Mode")
	s.Press(input.Right, input.Right, input.Down, input.Right)
	s.Misses("←→")
	s.Quit()
	h.Launch().SeesLine(`Mode +Fall`)
}

func TestRaceNamesItsTrackAndItsArrows(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("mode=race")
	s.Press(input.Enter)
	s.Sees("Track: default", "←→ h/l strafe", " j/k swing")
	h.WriteFile(h.Dirs.Keys(), `{"strafe-left": ["a"], "strafe-right": ["Right"]}`)
	s = h.Launch("mode=race")
	s.Press(input.Enter)
	s.Sees("a/Right strafe")
	s.Misses("←→")
}

func TestChoicesStayOnTheListAndAreSaved(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("pace=fast")
	s.Open("Track Select", "canyon")
	s.Sees("* canyon *")
	s.Press(input.Esc)
	s.SeesLine(`Mode +Race`)
	s.Open("Wordfile Select", "▸ Code", "rust")
	s.Sees("* rust *")
	s.Quit()
	if text := h.ReadFile(h.Dirs.Configuration()); strings.Contains(text, "pace") {
		t.Errorf("a flag was written back: %s", text)
	}
	h.Launch().SeesLine(`(?s)Mode +Fly.*Select +rust.*Select +canyon`)
}

func TestTrackSelectPreviewsAndListsBrokenTracks(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(filepath.Join(h.Dirs.Tracks(), "gate.track"), "# One gate.\nmiddlePredefinedPart = \"K.K\"")
	h.WriteFile(filepath.Join(h.Dirs.Tracks(), "bad.track"), "staticLengthFinitePart x")
	s := h.Launch()
	s.Open("Track Select")
	s.MoveTo("bad")
	s.Sees("bad.track:1:24")
	s.Open("gate")
	s.Sees("One gate.", "=== K  .  K ===", "* gate *")
}

func TestKeysCanBeAddedClearedAndRestored(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("mode=race")
	s.Open("Key Bindings", "Strafe left")
	s.Press("a", input.Left, "l")
	s.Sees("l stays with Strafe right")
	s.Press(input.Enter)
	s.MoveTo("Swing right")
	s.Press(input.Backspace)
	s.MoveTo("Pause")
	s.Press(input.Backspace)
	s.Sees("Esc cannot be cleared")
	s.Quit()

	s = h.Launch("mode=race")
	s.Open("Key Bindings")
	s.SeesLine(`(?s)Strafe left +h, Left, a .*Strafe right +l, Right .*Swing right +\(none\).*Pause +Esc `)
	s.Press(input.Esc)
	s.Begin()
	before := s.Board()
	s.Press("a")
	if s.Board() == before {
		t.Error("the new key does not strafe")
	}
	s.Sees("j swing")
	s.Press(input.Esc)
	s.MoveTo("Key Bindings")
	s.Press(input.Backspace)
	s.Sees("restored")
	s.Quit()

	s = h.Launch()
	s.Open("Key Bindings")
	s.SeesLine(`(?s)Strafe left +h, Left .*Swing right +k `)
}

func TestTheLastLineNamesTheKeysInForce(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Keys(), `{"quit": ["x"], "up": ["k"], "down": ["j"]}`)
	h.Launch().Sees("k/j move", "x quit")
}

func TestOptionsEditTheFileAndKeepWhatElseIsInIt(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Configuration(), "{\n  // mine\n  \"mises\": 3,\n}")
	s := h.Launch()
	s.Sees("unknown key", "misses")
	s.Open("Options", "Pace", "Misses")
	s.Type("0")
	s.Press(input.Enter)
	s.Sees("misses cannot be")
	s.Press(input.Backspace, "7", input.Enter, input.Right)
	s.Open("Practice")
	s.Press(input.Backspace)
	s.Quit()
	if text := h.ReadFile(h.Dirs.Configuration()); !strings.Contains(text, "// mine") || !strings.Contains(text, `"mises": 3`) {
		t.Error(text)
	}
	if c := h.Launch().Player.Settings.Values(); c.Pace != "fast" || c.Misses != 8 || c.Practice {
		t.Errorf("%+v", c)
	}
}

func TestEveryOptionIsOnTheOptionsScreen(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Options")
	for _, option := range config.Options() {
		s.MoveTo(option.Label + " ")
		s.Sees(option.Key)
	}
}

func TestAChosenPathWorksFromAnyFolder(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("here.txt", "Here\ncat\n")
	s := h.Launch("wordfile=here.txt")
	s.Open("Wordfile Select", "here.txt")
	s.Sees("* here.txt *")
	s.Quit()
	t.Chdir(t.TempDir())
	s = h.Launch()
	s.Begin()
	s.WaitFor("cat")
}

func TestATrackThatIsInstalledForEveryoneCanBeChosenAndPlayed(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Dirs.Shared = []string{t.TempDir()}
	track, _ := tracks.Builtin("default")
	h.WriteFile(filepath.Join(h.Dirs.Shared[0], "typelane", "tracks", "school.track"), track)
	s := h.Launch("mode=race", "trackName=school")
	s.Open("Track Select")
	s.Sees("school")
	s.Press(input.Esc)
	s.Open("Start")
	s.Sees("Ready?", "school")
}

func TestOptionsTakesAPathInTheHomeFolder(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("here.txt", "Here\ncat\n")
	s := h.Launch()
	s.Open("Options", "Wordfile")
	s.Type("~/here.txt")
	s.Press(input.Enter, input.Esc)
	s.Begin()
	s.WaitFor("cat")
}

func TestModeTellsOfARefusalOnlyUntilTheNextKey(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Configuration(), `{"minWords": 9, "maxWords": 5}`)
	s := h.Launch("maxWords=10")
	s.Open("Mode", "Race")
	s.Sees("cannot be above")
	s.Press(input.Down)
	s.Misses("cannot be above")
}
