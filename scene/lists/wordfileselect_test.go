package lists_test

import (
	"fmt"
	"strings"
	"testing"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/scenetest"
)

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
