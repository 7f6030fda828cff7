package scene_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/board/career"
	"typelane/engine"
	"typelane/input"
	"typelane/scene"
	"typelane/scene/player"
	"typelane/scene/scenetest"
)

const day = 24 * time.Hour

// beginDaily also checks what Ready? says.
func beginDaily(s *scenetest.Session, says ...string) {
	s.Helper()
	s.Open("Daily")
	s.Sees(says...)
	s.Press(input.Enter)
}

// loseDaily waits until Results takes keys.
func loseDaily(s *scenetest.Session) {
	s.Helper()
	s.Lose()
	s.Wait(3)
}

func TestTheFirstDailyTryCountsAndIsCopied(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	beginDaily(s, "2026-03-01", "Chain Reaction", "This try counts.", "begin a streak")
	loseDaily(s)
	s.Sees("This try counts.", "typelane daily 2026-03-01: Chain Reaction", "Streak: 1", "if your terminal allows it")
	lines := s.Player.Clipboard.Take()
	if !strings.Contains(lines, "points\n🟥\nUpgrades: chain, fuse, echo") || s.Player.Dailies.Parting() != lines+"\n" {
		t.Fatalf("copied %q, and printed %q", lines, s.Player.Dailies.Parting())
	}

	s.Press("r")
	s.Sees("Ready?", "Practice. Your first try made wave")
	s.Press(input.Enter)
	loseDaily(s)
	s.Sees("That was practice.")
	if got := s.Player.Clipboard.Take(); got != "" {
		t.Errorf("practice copied %q unasked", got)
	}
	s.Press("m")
	s.Sees("Missed:")
	s.Press("d")
	if mode := s.Player.Saves.Current().Mode().Name; mode != "fly" {
		t.Errorf("the drill is a game of %s", mode)
	}
	s.Quit()

	for _, item := range []string{"Daily", "Last Results"} {
		s = h.Launch()
		s.Open(item)
		s.Press("y")
		if got := s.Player.Clipboard.Take(); got != lines {
			t.Errorf("%s later copies %q", item, got)
		}
	}
}

func TestARestartedDailyTryIsRecordedAsItStands(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	beginDaily(s)
	s.Wait(2)
	s.Press("Ctrl-R")
	s.Sees("Practice. It ends your first try as it stands.")
	s.Press(input.Enter)
	loseDaily(s)
	s.Sees("That was practice.", "0 points, given up")
	if games := h.History(); len(games) != 2 || !games[0].Abandoned || games[0].Seconds != 2 {
		t.Errorf("the history is %+v", games)
	}
}

func TestADailyRunKeepsItsDateAndTheStreakGoesByTheCalendar(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Now = time.Date(2026, 3, 1, 23, 59, 0, 0, time.FixedZone("", -8*60*60))
	s := h.Launch()
	beginDaily(s, "2026-03-01")
	s.Wait(1)
	s.Quit()

	h.Now = h.Now.Add(2 * time.Minute)
	s = h.Launch()
	s.Open("Continue")
	loseDaily(s)
	s.Sees("This try counts.", "daily 2026-03-01")
	s.Press("r")
	s.Sees("2026-03-02", "Rockfall", "This try counts.", "Streak: 1 day.")
	s.Press(input.Enter)
	loseDaily(s)
	s.Sees("Streak: 2")
	s.Quit()

	for _, c := range []struct{ player, value string }{{"ada", "Rockfall"}, {"tester", "streak: 2 days"}, {"tester", "Glass Cannon"}} {
		s = h.Launch("player=" + c.player)
		s.Screen() // The menu asks when it is drawn.
		s.Settle()
		s.SeesLine(`Daily +` + c.value + ` *│`)
		h.Now = h.Now.Add(day)
	}
}

func TestOnlyOneOfTwoWindowsCountsAsTheDailyTry(t *testing.T) {
	h := scenetest.NewHome(t)
	windows := []*scenetest.Session{h.Launch(), h.Launch()}
	for _, s := range windows {
		s.Open("Daily")
		s.Sees("This try counts.")
	}
	for _, s := range windows {
		s.Press(input.Enter)
	}
	loseDaily(windows[1])
	windows[1].Sees("This try counts.")
	loseDaily(windows[0])
	windows[0].Sees("That was practice.")
}

func TestThePlayersOwnListAndOptionsDoNotReachDaily(t *testing.T) {
	h := scenetest.NewHome(t)
	want := h.Launch("mode=daily").Deck()
	h.Wordfile("english", "mine")
	if got := h.Launch("mode=daily", "wordfile=missing", "seed=4", "maxWordLength=2", "learned=true", "once=true").Deck(); len(want) < 100 || !slices.Equal(got, want) {
		t.Errorf("the deck has %d words, want the same %d", len(got), len(want))
	}
}

func TestPlayingDailyAgainLeavesTheSelectedWordfile(t *testing.T) {
	s := scenetest.NewHome(t).Launch("mode=daily", "wordfile=rust")
	s.Begin()
	loseDaily(s)
	s.Press("r")
	s.Sees("Practice.")
	if got := s.Player.Settings.Values().Wordfile; got != "rust" {
		t.Errorf("the wordfile is now %s", got)
	}
}

func TestADailyRunsDeedsGoToTheCareer(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	beginDaily(s)
	loseDaily(s)
	var deeds career.Deeds
	s.Player.Records.Career(func(read career.Deeds) { deeds = read })
	s.Settle()
	if deeds[career.Upgrades] < 3 {
		t.Errorf("the career is %v", deeds)
	}
}

func TestAPageSaysWhetherItCopied(t *testing.T) {
	h, allowed := scenetest.NewHome(t), false
	s := h.Visit(player.Page{Copy: func(_ string, done func(bool)) { done(allowed) }}, h.NewLaunch())
	beginDaily(s)
	loseDaily(s)
	s.Sees("did not allow copying")
	allowed = true
	s.Press("y")
	s.Sees("Copied. Paste it")
}

func TestTheDailyLinesArePrintedOnLeaving(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	beginDaily(s)
	loseDaily(s)
	s.Quit()

	var out strings.Builder
	launch, environment := h.NewLaunch("mode=daily"), h.Environment()
	launch.Out, environment.Unicode = &out, false
	err := scene.RunPlay(launch, environment, func(p engine.Program) error {
		s := &scenetest.Session{Home: h, Stack: p.Stack}
		for !strings.Contains(s.Screen(), "y copy") {
			(<-p.Inbox)()
		}
		for s.Stack.Handle(engine.Event{Key: "y"}); p.Clipboard() == ""; s.Stack.Advance(0) {
			(<-p.Inbox)()
		}
		return nil
	})
	if err != nil || !strings.HasPrefix(out.String(), "typelane daily 2026-03-01") || !strings.Contains(out.String(), "\n[x]\n") {
		t.Errorf("printed %q; the error is %v", out.String(), err)
	}
}
