package play_test

import (
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

// typeLesson types the whole of the lesson on the screen, at 18 WPM.
func typeLesson(s *scenetest.Session) {
	s.TypeAt(strings.Join(strings.Fields(s.Player.Saves.Current().Material()), " "), 40)
	s.WaitFor("go on")
}

func TestLearnAsksForTheLayoutOnceAndGoesFromLessonToLesson(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Open("Learn")
	s.Type("aoeuidhtns-")
	s.WaitFor("Dvorak")
	s.Press(input.Enter)
	s.Sees("Lesson 1 shows where your hands go")
	s.Press(input.Enter)
	s.Sees("a o e u", "h t n s")
	typeLesson(s)
	s.Sees("★ ★ ★", "You have earned new keys!", "Next: meet e and t.")
	s.Press(input.Enter)
	s.Sees("LESSON 2", "New: e and t.")
}

func TestProgressIsKeptForEachPlayerAndLayoutAndSurvivesAKill(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("layout=qwerty", "player=ada")
	s.Open("Learn")
	s.Press(input.Enter)
	typeLesson(s)
	// Nothing is saved on the way out, since the first launch is never quit.
	for flags, want := range map[[2]string]string{
		{"layout=qwerty", "player=ada"}: "Lesson 2: meet d and k.", {"layout=qwerty", "player=bob"}: "Lesson 1", {"layout=azerty", "player=ada"}: "Lesson 1",
	} {
		later := h.Launch(flags[:]...)
		later.Open("Learn")
		later.Sees(want)
	}
}

func TestBeginningAgainChangesNothingUntilALessonIsDone(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("layout=qwerty")
	s.Open("Learn")
	s.Press(input.Enter)
	typeLesson(s)
	s.Press(input.Esc)
	s.Open("Learn")
	s.Type("b")
	s.Sees("Lesson 1")
	other := h.Launch("layout=qwerty")
	other.Open("Learn")
	other.Sees("Lesson 2")
	s.Press(input.Enter)
	typeLesson(s)
	s.Sees("STARS 6", "meet d and k")
}

// slowGame is the Results of a first game in which one word was typed, slowly.
func slowGame(t *testing.T, flags ...string) *scenetest.Session {
	h := scenetest.NewHome(t)
	h.Wordfile("pets", "cat")
	s := h.Launch(append([]string{"wordfile=pets", "layout=qwerty"}, flags...)...)
	s.Begin()
	s.TypeAt("cat ", 70)
	s.Lose()
	s.Wait(3)
	return s
}

func TestASlowFirstGameOffersLearnAndTheGentlePace(t *testing.T) {
	s := slowGame(t)
	s.Sees("New to typing?", "Too fast?")
	s.Type("l")
	s.Sees("Lesson 1")

	s = slowGame(t)
	s.Type("g")
	s.Press(input.Enter)
	if pace := s.Player.Saves.Current().Summary().Pace; pace != "gentle" {
		t.Errorf("the pace is %q", pace)
	}
	s.TypeAt("cat ", 70)
	s.Lose()
	s.Sees("New to typing?")
	s.Misses("Too fast?")
	s.Wait(3)
	s.Type("r")
	s.TypeAt("cat ", 70)
	s.Lose()
	s.Misses("New to typing?")
}

func TestAQuickFirstGameOffersNothingEvenIfItIsAllWrong(t *testing.T) {
	for _, typed := range []string{"cat cat cat ", "cxt cxt cxt "} {
		h := scenetest.NewHome(t)
		h.Wordfile("pets", "cat")
		s := h.Launch("wordfile=pets", "mode=sprint", "sprintWords=3")
		s.Begin()
		s.TypeAt(typed, 10)
		s.Wait(5)
		s.Sees("Results")
		s.Misses("New to typing?")
	}
}
