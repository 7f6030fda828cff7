package menu_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"typelane/scene/scenetest"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/config"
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
	s.SeesLine(`(?s)\* Start.*Mode +Drive`)
	s.Press(input.Down, input.Right, input.Right, input.Down, input.Right)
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
	s.Open("Wordfile Select", "rust")
	s.Sees("* rust *")
	s.Quit()
	if text := h.ReadFile(h.Dirs.Configuration()); strings.Contains(text, "pace") {
		t.Errorf("a flag was written back: %s", text)
	}
	h.Launch().SeesLine(`(?s)Mode +Fly.*Select +rust.*Select +canyon`)
}

func TestTheWordfileListOpensBeforeAnyFileIsRead(t *testing.T) {
	h := scenetest.NewHome(t)
	for i := range 30 {
		h.Wordfile(fmt.Sprint("mine", i), "apple,Apfel")
	}
	h.Wordfile("broken")
	s := h.Launch()
	s.MoveTo("Wordfile Select")
	s.Stack.Handle(engine.Event{Key: input.Enter})
	s.Player.Work.WaitWhileBusy(t.Context())
	s.Sees("* english *", "Reading…")
	s.Settle()
	s.SeesLine(`english \* +Common English words +\d{4}`)
	s.Type("/mine2")
	s.Sees("mine29", "apple = Apfel")
	s.Misses("mine1")
	s.Press(input.Esc)
	s.Type("/broken")
	s.Sees("error", "broken.txt")
	s.Press(input.Enter, input.Esc, input.Esc)
	s.SeesLine(`Wordfile Select +english`)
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
		s.Sees("* "+option.Label+" ", option.Key)
		s.Press(input.Down)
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

func TestAnAddedWordIsThereAtTheNextLaunch(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("wordfile=rust")
	s.Open("Add Words")
	for _, want := range []string{"Added to rust: quokka_qwerty_words", "duplicate"} {
		s.Type("quokka_")
		s.Paste("qwerty_words\n")
		s.Press(input.Enter, input.Enter)
		s.Sees(want)
	}
	s.Quit()
	s = h.Launch("wordfile=rust", "minWordLength=19")
	s.Begin()
	s.WaitFor("quokka_qwerty_words")
}

func TestPastedRowsMakeANewWordfile(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Open("Add Words")
	s.Press(input.Up, "Ctrl-U")
	s.Type("german")
	s.Press(input.Enter)
	s.Paste("dog\tHund\rcat\tKatze\tKater\r")
	s.Type("cow")
	s.Press(input.Enter)
	s.Type("Kuh, Rind")
	s.Press(input.Enter)
	if text := h.ReadFile(filepath.Join(h.Dirs.Wordfiles(), "german.txt")); !strings.HasSuffix(text, "\ndog,Hund\ncat,Katze,Kater\ncow,Kuh,Rind\n") {
		t.Error(text)
	}
}

func TestAPathCanBeTypedIntoTheWordfileList(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("Vokabeln.csv", "Hund;dog\nKatze;cat\n")
	s := h.Launch("mode=sprint")
	s.Open("Wordfile Select")
	s.Type("/Vokabeln.csv")
	s.Sees("type its path")
	s.Press(input.Enter)
	s.Sees("* Vokabeln.csv *", "Hund = dog")
	if strings.Contains(h.ReadFile(h.Dirs.Configuration()), "sprint") {
		t.Error("a flag was written back")
	}
}

func TestAPausedQuizCannotSeeItsAnswersInTheList(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "7x8,fifty-six")
	s := h.Launch("wordfile=quiz", "once=true")
	s.Begin()
	s.Press(input.Esc)
	s.Open("Wordfile Select")
	s.Sees("7x8")
	s.Misses("fifty-six")
}
