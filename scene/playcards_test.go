package scene_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"typelane/board/deck"
	"typelane/engine"
	"typelane/input"
	"typelane/scene"
	"typelane/scene/scenetest"
)

// playShows launches `play` with some flags, and expects a text on its first screen and no error.
func playShows(t *testing.T, h *scenetest.Home, text string, flags ...string) {
	t.Helper()
	seen := false
	err := scene.RunPlay(h.NewLaunch(flags...), h.Environment(), func(p engine.Program) error {
		s := &scenetest.Session{Home: h, Stack: p.Stack}
		for s.Stack.Advance(0); !strings.Contains(s.Screen(), text); s.Stack.Advance(0) {
			select {
			case deliver := <-p.Inbox:
				deliver()
			case <-time.After(scenetest.Patience):
				return errors.New("the screen is\n" + s.Screen())
			}
		}
		seen = true
		return nil
	})
	if err != nil || !seen {
		t.Errorf("%q was seen: %v; the error is %v", text, seen, err)
	}
}

func TestPlayCardsWithNothingDueOffersFlyUnlessThereIsNoTerminal(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("deck", "dog,el perro")
	flags := []string{"mode=cards", "wordfile=deck"}
	s := h.Launch(flags...)
	s.Begin()
	for range 3 {
		s.Type("el perro")
		s.Press(input.Enter)
	}
	s.Quit()
	playShows(t, h, "f Fly with today's cards", flags...)
	err := scene.RunPlay(h.NewLaunch(flags...), h.Environment(), func(engine.Program) error { return engine.ErrNoTerminal })
	if !errors.Is(err, deck.ErrNothingDue) {
		t.Error(err)
	}
}

func TestPlayCardsWithoutAListOffersTheDecksAlthoughAGameIsPaused(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("mode=cards", "wordfile=hiragana")
	s.Begin()
	s.Quit()
	playShows(t, h, "Choose a Deck", "mode=cards")
}

func TestADeckThatIsChosenForOneRunLeavesStartItsWords(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("mode=cards")
	s.Open("Start")
	s.Press(input.Enter)
	s.Sees("Ready?", "Spanish in pictures")
	s.Quit()
	h.Launch().SeesLine(`Wordfile Select +english`)
}

func TestADeckIsStoredIfCardsIsTheStoredMode(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Configuration(), `{"mode": "cards"}`)
	s := h.Launch()
	s.Open("Start")
	s.Press(input.Enter)
	s.Quit()
	h.Launch().SeesLine(`Wordfile Select +spanish-pictures`)
}
