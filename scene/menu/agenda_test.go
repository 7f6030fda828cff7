package menu_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"typelane/board"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/scenetest"
)

func pause(h *scenetest.Home, modes ...string) {
	for _, mode := range modes {
		s := h.Launch("mode=" + mode)
		s.Begin()
		s.Wait(2)
		s.Quit()
		h.Now = h.Now.Add(1e9)
	}
}

// homeWith returns a home that has the files of a fixture.
func homeWith(t *testing.T, fixture string) *scenetest.Home {
	folder, _ := filepath.Abs(filepath.Join("..", "keeper", "testdata", fixture))
	h := scenetest.NewHome(t)
	if err := os.CopyFS(h.Dirs.State, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	return h
}

// failQuiz gives a wrong answer to a quiz of one question, and leaves.
func failQuiz(h *scenetest.Home, flags ...string) {
	h.Wordfile("german", "Hund\tdog")
	s := h.Launch(append(flags, "mode=sprint", "wordfile=german", "once=true")...)
	s.Begin()
	s.TypeAt("cat", 20)
	s.Press(input.Enter, input.Enter)
	s.WaitFor("play again")
	s.Sees("Hund = dog")
	s.Quit()
}

func TestWhatIsWaitingArrivesWithoutMovingARow(t *testing.T) {
	h := homeWith(t, "v3-learn")
	failQuiz(h, "player=ada")
	pause(h, "fall", "fly")
	h.Now = h.Now.AddDate(0, 0, 1)
	s := h.Launch("player=ada")
	before := strings.Split(s.Screen(), "\n")
	s.Settle()
	for y, line := range strings.Split(s.Screen(), "\n") {
		if labels := func(row string) string { return string([]rune(row + strings.Repeat(" ", 20))[:20]) }; labels(line) != labels(before[y]) {
			t.Errorf("%q has become %q", before[y], line)
		}
	}
	s.SeesLine(`(?s)Back to Fall +0 points, 0:02.*Start.*Learn +lesson 2.*Cards +1 due`)
	if s.Stack.Wait() != 0 {
		t.Error("the menu wakes up")
	}
}

func TestEveryPausedGameCanBeReachedOnTheSmallestScreen(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Configuration(), `{"mode": "sprint"}`)
	pause(h, "fly", "fall", "drive", "sprint", "race")
	s := h.Launch()
	s.SeesLine(`(?s)\* Continue.*Back to Sprint.*Back to Drive.*Back to Fall.*Back to Fly.*Mode +Sprint.*Paused: Race`)
	s.MoveTo("Quit")
	s.Open("Back to Fall")
	s.Sees("TIME 0:02", "Get ready")
	s.Press(input.Esc)
	s.SeesLine(`(?s)\* Continue.*Back to Race.*Mode +Sprint.*Paused: Fall`)
	s.Misses("Back to Fall")
}

func TestStartIsStillThePlayersOwnGameAfterCards(t *testing.T) {
	h := scenetest.NewHome(t)
	const own = `{"mode": "drive", "wordfile": "rust"}`
	h.WriteFile(h.Dirs.Configuration(), own)
	s := h.Launch()
	s.Open("Cards", "hiragana")
	s.Press(input.Enter, input.Esc)
	s.SeesLine(`(?s)\* Continue +\d+ cards left.*Mode +Drive.*Select +rust`)
	s.Press(input.Esc)
	s.Sees("hiragana", "Get ready")
	s.Press(input.Esc)
	s.Open("Learn")
	s.Press(input.Esc)
	s.Open("Start")
	s.Sees("Drive", "Ready?", "Rust")
	s.Quit()
	h.ExpectFile(h.Dirs.Configuration(), own)
	h.Launch().SeesLine(`(?s)\* Continue.*Mode +Drive.*Paused: Cards`)
}

func TestNeitherADropNorAReloadChangesTheMode(t *testing.T) {
	h := scenetest.NewHome(t)
	pause(h, "fall")
	h.Visit(player.Page{}, h.NewLaunch()).SeesLine(`(?s)\* Continue.*Mode +Fly`)
	h.Visit(player.Page{}, h.NewLaunch(), "hill.track", "staticLengthFinitePart 40").SeesLine(`(?s)Mode +Fly.*Select +hill.*not used in Fly`)
	h.WriteFile(h.Dirs.Configuration(), `{"mode": "race"}`)
	h.Visit(player.Page{}, h.NewLaunch(), "pets.txt", "Pets\ncat\ndog\n").SeesLine(`(?s)Mode +Race.*Select +pets`)
}

func TestTheModesStandInGroups(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Mode")
	s.SeesLine(`(?s)Shooters ─.*Fly.*Fall.*Races ─.*Sprint.*Study ─.*Learn.*Cards`)
	for _, mode := range board.Modes() {
		s.MoveTo(mode.Title)
	}
}

func TestOptionsBeginWithThoseOfTheMode(t *testing.T) {
	for mode, first := range map[string]string{"sprint": `Sprint ─.*\n.*\* Sprint words`, "race": `(?s)Race ─.*\* Track name.*Runner speed.*Rules.*Look ─`} {
		s := scenetest.NewHome(t).Launch("mode=" + mode)
		s.Open("Options")
		s.SeesLine(first)
	}
}

func TestTheLastResultsAreKeptAcrossLaunches(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.JustLost()
	s.WaitFor("play again")
	before := s.Screen()
	s.Misses("PRIZES 0")
	s.Quit()
	h.Launch("player=other").Misses("Last Results")
	s = h.Launch("mode=race")
	s.Open("Last Results")
	if s.Screen() != before {
		t.Errorf("they were\n%s\nand are\n%s", before, s.Screen())
	}
	s.Press("r")
	s.Sees("TIME 0:00", "MISSES 0/1")
}

func TestTheAnswersOfAQuizAreNotKept(t *testing.T) {
	h := scenetest.NewHome(t)
	failQuiz(h)
	if text := h.ReadFile(h.Dirs.Results()); strings.Contains(text, "dog") {
		t.Error(text)
	}
	s := h.Launch()
	s.Open("Last Results")
	s.Sees("0 of 1 right", "Missed: 1", "1 not shown")
}

func TestKeptResultsOpenAndNameNoCardDuringAQuiz(t *testing.T) {
	h := homeWith(t, "v1-results")
	for name, shows := range map[string][]string{
		"ada": {"1 of 2 right.", "ACCURACY 42%", "1 not shown"},
		"bo":  {"WAVE 4", "#2 of 5. Your best is 90.", "Hund = dog"},
		"cy":  {"LEARNT 1", "ALMOST 1", "dog"},
		"di":  {"★ ★ ·", "new keys"},
	} {
		s := h.Launch("player=" + name)
		s.Open("Last Results")
		s.Sees(shows...)
		s = h.Launch("player="+name, "once=true")
		s.Open("Last Results")
		s.Sees("Results")
		s.Misses("dog")
	}
}

func TestDamagedResultsAreSetAside(t *testing.T) {
	h := homeWith(t, "v1-results")
	damaged := strings.Replace(h.ReadFile(h.Dirs.Results()), `["dog"]`, `[]`, 1)
	h.WriteFile(h.Dirs.Results(), damaged)
	s := h.Launch("player=bo")
	s.Sees("results.json.kept-1")
	s.Misses("Last Results")
	h.ExpectFile(h.Dirs.Results()+".kept-1", damaged)
}

func TestAPausedGameHasOnePoint(t *testing.T) {
	s := scenetest.NewHome(t).Launch("mode=race", "rules=classic")
	s.Begin()
	s.WaitFor("SCORE 1 ")
	s.Press(input.Esc)
	s.SeesLine(`Continue +1 point, `)
}
