package scene_test

import (
	"regexp"
	"strings"
	"testing"

	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestTheMouseAloneChangesOptionsAndStartsAGame(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Click("Mode")
	s.Click("Sprint")
	s.Click("Esc back")
	s.Click("Options")
	s.Scroll(cell.WheelDown, 200)
	s.Misses("* Seconds")
	s.MoveTo("Theme")
	before := s.Player.Settings.Values().Theme
	s.Click("→")
	after := s.Player.Settings.Values().Theme
	s.Click("←")
	if after == before || s.Player.Settings.Values().Theme != before {
		t.Errorf("the theme went from %s to %s and to %s", before, after, s.Player.Settings.Values().Theme)
	}
	s.Click("back")
	s.Click("Statistics")
	s.Click("Feats")
	s.Sees("[Feats]", "FEATS")
	s.Scroll(cell.WheelDown, 1)
	s.Misses("FEATS")
	s.Click("Speed")
	s.Sees("[Speed]")
	s.Click("Esc")
	s.Click("Start")
	s.Click("punctuation")
	s.Click("→")
	s.Sees("[x] punctuation", "50 words")
	s.Click("begin")
	s.Click("pause")
	s.Sees("* Continue")
}

func TestAListBehindAQuestionTakesNoClicks(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("pets", "Pets", "Hund,dog", "Katze,cat")
	s := h.Launch("wordfile=pets")
	s.Click("Wordfile Select")
	s.Click("rename")
	s.Type("x")
	s.Click("Emoji")
	s.SeesLine("New name +petsx")
	s.Click("cancel")
	s.Click("columns")
	s.Click("Answers")
	s.Sees("* Answers", "Hund = dog")
	s.Click("done")
	s.Click("browse")
	s.Click("Katze")
	s.Click("Hund")
	s.SeesLine("Prompt +Katze")
	s.Click("cancel")
	s.Click("remove")
	s.Click("Hund")
	s.Click("remove it")
	s.Sees("Removed: Katze")
	s.Press(input.Esc, input.Esc)
	s.Click("Key Bindings")
	s.Click("Quit")
	s.Click("Swing left")
	s.Sees("Press the keys for Quit")
}

func TestAnOptionThatIsBeingTypedKeepsTheCursor(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Options", "Misses")
	s.Type("3")
	s.Click("arcade")
	s.Sees("* Misses", "Esc cancel")
}

func TestAClickTakesAnUpgrade(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "One", "badge")
	s := h.Launch("wordfile=one", "seed=1")
	s.Begin()
	for range 1000 {
		if strings.Contains(s.Screen(), "CHOOSE AN UPGRADE") {
			break
		}
		s.Tick(20)
		if strings.Contains(s.Screen(), "badge") {
			s.TypeAt("badge", 6)
		}
	}
	s.Sees("CHOOSE AN UPGRADE")
	offers := s.Screen()
	s.Click("─ 2 ")
	upgrades := s.Player.Saves.Current().Summary().Voyage.Upgrades
	if len(upgrades) != 1 || !regexp.MustCompile(`│ +\w+ +│ *│ +`+upgrades[0]+` +│ *│`).MatchString(offers) {
		t.Errorf("took %v of:\n%s", upgrades, offers)
	}
}
