package scene

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/config"
)

func TestTheMainMenuWrapsAtBothEnds(t *testing.T) {
	s := newHome(t).launch()
	s.seesLine(`(?s)\* Start.*Mode.*Wordfile Select.*Track Select.*Key Bindings.*Add Words.*Options.*Statistics.*Quit`)
	s.press("w")
	s.sees("* Quit")
	s.press("s")
	s.sees("* Start")
	if s.press(input.Esc); s.stack.Done() {
		t.Fatal("Esc left the game")
	}
	if s.press("q"); !s.stack.Done() {
		t.Error("q did not")
	}
}

func TestLeftAndRightChooseTheModeOnTheMainMenu(t *testing.T) {
	h := newHome(t)
	s := h.launch()
	s.sees("←→ mode")
	s.press(input.Left)
	s.seesLine(`(?s)\* Start.*Mode +Drive`)
	s.press(input.Down, input.Right, input.Right, input.Down, input.Right)
	s.misses("←→")
	s.quit()
	h.launch().seesLine(`Mode +Fall`)
}

func TestRaceNamesItsTrackAndItsArrows(t *testing.T) {
	h := newHome(t)
	s := h.launch("mode=race")
	s.press(input.Enter)
	s.sees("Track: default", "←→ h/l strafe", " j/k swing")
	h.write(h.dirs.Keys(), `{"strafe-left": ["a"], "strafe-right": ["Right"]}`)
	s = h.launch("mode=race")
	s.press(input.Enter)
	s.sees("a/Right strafe")
	s.misses("←→")
}

func TestChoicesStayOnTheListAndAreSaved(t *testing.T) {
	h := newHome(t)
	s := h.launch("pace=fast")
	s.open("Track Select", "canyon")
	s.sees("* canyon *")
	s.press(input.Esc)
	s.seesLine(`Mode +Race`)
	s.open("Wordfile Select", "rust")
	s.sees("* rust *")
	s.quit()
	if text := h.read(h.dirs.Configuration()); strings.Contains(text, "pace") {
		t.Errorf("a flag was written back: %s", text)
	}
	h.launch().seesLine(`(?s)Mode +Fly.*Select +rust.*Select +canyon`)
}

func TestTheWordfileListOpensBeforeAnyFileIsRead(t *testing.T) {
	h := newHome(t)
	for i := range 30 {
		h.wordfile(fmt.Sprint("mine", i), "apple,Apfel")
	}
	h.wordfile("broken")
	s := h.launch()
	s.moveTo("Wordfile Select")
	s.stack.Handle(engine.Event{Key: input.Enter})
	s.player.Work.WaitWhileBusy(t.Context())
	s.sees("* english *", "Reading…")
	s.settle()
	s.seesLine(`english \* +Common English words +\d{4}`)
	s.write("/mine2")
	s.sees("mine29", "apple = Apfel")
	s.misses("mine1")
	s.press(input.Esc)
	s.write("/broken")
	s.sees("error", "broken.txt")
	s.press(input.Enter, input.Esc, input.Esc)
	s.seesLine(`Wordfile Select +english`)
}

func TestTrackSelectPreviewsAndListsBrokenTracks(t *testing.T) {
	h := newHome(t)
	h.write(filepath.Join(h.dirs.Tracks(), "gate.track"), "# One gate.\nmiddlePredefinedPart = \"K.K\"")
	h.write(filepath.Join(h.dirs.Tracks(), "bad.track"), "staticLengthFinitePart x")
	s := h.launch()
	s.open("Track Select")
	s.moveTo("bad")
	s.sees("bad.track:1:24")
	s.open("gate")
	s.sees("One gate.", "=== K  .  K ===", "* gate *")
}

func TestKeysCanBeAddedClearedAndRestored(t *testing.T) {
	h := newHome(t)
	s := h.launch("mode=race")
	s.open("Key Bindings", "Strafe left")
	s.press("a", input.Left, "l")
	s.sees("l stays with Strafe right")
	s.press(input.Enter)
	s.moveTo("Swing right")
	s.press(input.Backspace)
	s.moveTo("Pause")
	s.press(input.Backspace)
	s.sees("Esc cannot be cleared")
	s.quit()

	s = h.launch("mode=race")
	s.open("Key Bindings")
	s.seesLine(`(?s)Strafe left +h, Left, a .*Strafe right +l, Right .*Swing right +\(none\).*Pause +Esc `)
	s.press(input.Esc)
	s.begin()
	before := s.board()
	if s.press("a"); s.board() == before {
		t.Error("the new key does not strafe")
	}
	s.sees("j swing")
	s.press(input.Esc)
	s.moveTo("Key Bindings")
	s.press(input.Backspace)
	s.sees("restored")
	s.quit()

	s = h.launch()
	s.open("Key Bindings")
	s.seesLine(`(?s)Strafe left +h, Left .*Swing right +k `)
}

func TestTheLastLineNamesTheKeysInForce(t *testing.T) {
	h := newHome(t)
	h.write(h.dirs.Keys(), `{"quit": ["x"], "up": ["k"], "down": ["j"]}`)
	h.launch().sees("k/j move", "x quit")
}

func TestOptionsEditTheFileAndKeepWhatElseIsInIt(t *testing.T) {
	h := newHome(t)
	h.write(h.dirs.Configuration(), "{\n  // mine\n  \"mises\": 3,\n}")
	s := h.launch()
	s.sees("unknown key", "misses")
	s.open("Options", "Pace", "Misses")
	s.write("0")
	s.press(input.Enter)
	s.sees("misses cannot be")
	s.press(input.Backspace, "7", input.Enter, input.Right)
	s.open("Practice")
	s.press(input.Backspace)
	s.quit()
	if text := h.read(h.dirs.Configuration()); !strings.Contains(text, "// mine") || !strings.Contains(text, `"mises": 3`) {
		t.Error(text)
	}
	if c := h.launch().player.Settings.Values(); c.Pace != "fast" || c.Misses != 8 || c.Practice {
		t.Errorf("%+v", c)
	}
}

func TestEveryOptionIsOnTheOptionsScreen(t *testing.T) {
	s := newHome(t).launch()
	s.open("Options")
	for _, option := range config.Options() {
		s.sees("* "+option.Label+" ", option.Key)
		s.press(input.Down)
	}
}

func TestAChosenPathWorksFromAnyFolder(t *testing.T) {
	h := newHome(t)
	h.write("here.txt", "Here\ncat\n")
	s := h.launch("wordfile=here.txt")
	s.open("Wordfile Select", "here.txt")
	s.sees("* here.txt *")
	s.quit()
	t.Chdir(t.TempDir())
	s = h.launch()
	s.begin()
	s.waitFor("cat")
}

func TestAnAddedWordIsThereAtTheNextLaunch(t *testing.T) {
	h := newHome(t)
	s := h.launch("wordfile=rust")
	s.open("Add Words")
	for _, want := range []string{"Added to rust: quokka_qwerty_words", "duplicate"} {
		s.write("quokka_")
		s.paste("qwerty_words\n")
		s.press(input.Enter, input.Enter)
		s.sees(want)
	}
	s.quit()
	s = h.launch("wordfile=rust", "minWordLength=19")
	s.begin()
	s.waitFor("quokka_qwerty_words")
}

func TestPastedRowsMakeANewWordfile(t *testing.T) {
	h := newHome(t)
	s := h.launch()
	s.open("Add Words")
	s.press(input.Up, "Ctrl-U")
	s.write("german")
	s.press(input.Enter)
	s.paste("dog\tHund\rcat\tKatze\tKater\r")
	s.write("cow")
	s.press(input.Enter)
	s.write("Kuh, Rind")
	s.press(input.Enter)
	if text := h.read(filepath.Join(h.dirs.Wordfiles(), "german.txt")); !strings.HasSuffix(text, "\ndog,Hund\ncat,Katze,Kater\ncow,Kuh,Rind\n") {
		t.Error(text)
	}
}

func TestAPathCanBeTypedIntoTheWordfileList(t *testing.T) {
	h := newHome(t)
	h.write("Vokabeln.csv", "Hund;dog\nKatze;cat\n")
	s := h.launch("mode=sprint")
	s.open("Wordfile Select")
	s.write("/Vokabeln.csv")
	s.sees("type its path")
	s.press(input.Enter)
	if s.sees("* Vokabeln.csv *", "Hund = dog"); strings.Contains(h.read(h.dirs.Configuration()), "sprint") {
		t.Error("a flag was written back")
	}
}

func TestAPausedQuizCannotSeeItsAnswersInTheList(t *testing.T) {
	h := newHome(t)
	h.wordfile("quiz", "7x8,fifty-six")
	s := h.launch("wordfile=quiz", "once=true")
	s.begin()
	s.press(input.Esc)
	s.open("Wordfile Select")
	s.sees("7x8")
	s.misses("fifty-six")
}
