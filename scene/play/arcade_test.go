package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"typelane/input"
	"typelane/persist/history"
	"typelane/scene/scenetest"
)

// reached adds a finished arcade game of Fly to the history for each wave.
func reached(h *scenetest.Home, change func(*history.Record), waves ...int) {
	h.Helper()
	for _, wave := range waves {
		h.Now = h.Now.Add(time.Minute)
		game := history.Record{
			Time: h.Now, ID: h.Now.String(), Mode: "fly", Source: "english", Player: "tester", Pace: "normal", Length: "arcade",
			Score: 1000 * wave, Wave: wave,
		}
		if change != nil {
			change(&game)
		}
		if err := history.Add(h.Context(), h.Dirs, history.Game{Record: game}); err != nil {
			h.Fatal(err)
		}
	}
}

// firstWave is the wave that a new game of Fly begins at.
func firstWave(h *scenetest.Home, flags ...string) int {
	h.Helper()
	s := h.Launch(flags...)
	s.Begin()
	_, status, _ := strings.Cut(s.Screen(), "WAVE ")
	var wave int
	if _, err := fmt.Sscan(status, &wave); err != nil {
		h.Fatalf("%v:\n%s", err, s.Screen())
	}
	return wave
}

func TestAReturningPlayerStartsBelowTheirRecentBest(t *testing.T) {
	h := scenetest.NewHome(t)
	reached(h, nil, 12, 30, 15)
	below30 := firstWave(h)
	if below30 < 15 || below30 >= 30 {
		t.Errorf("a best of 30 starts at %d", below30)
	}
	if got := firstWave(h, "wave=3"); got != 3 {
		t.Errorf("--wave 3 starts at %d", got)
	}
	if alone, both := firstWave(h, "seed=7"), firstWave(h, "seed=7", "wave=3"); alone != 1 || both != 3 {
		t.Errorf("--seed starts at %d, and with --wave 3 at %d", alone, both)
	}
	reached(h, nil, 1, 1, 1, 1, 1, 1, 1, 1)
	if got := firstWave(h); got != below30 {
		t.Errorf("with the best as the tenth game back, it starts at %d", got)
	}
	reached(h, nil, 1)
	if got := firstWave(h); got >= 15 {
		t.Errorf("with a recent best of 15, it starts at %d", got)
	}
}

func TestOnlyThePlayersOwnGamesOfTheKindSetTheFirstWave(t *testing.T) {
	h := scenetest.NewHome(t)
	reached(h, func(r *history.Record) { r.Player = "other" }, 30)
	reached(h, func(r *history.Record) { r.Mode = "fall" }, 30)
	reached(h, func(r *history.Record) { r.Source = "rust" }, 30)
	reached(h, func(r *history.Record) { r.Pace = "gentle" }, 30)
	if got := firstWave(h); got != 1 {
		t.Errorf("it starts at %d", got)
	}
}

func TestAWaveThatWasHeldIsRankedRecordedAndBuiltOn(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "ab")
	s := h.Launch("wordfile=one", "misses=1")
	s.Begin()
	for _, wave := range []string{"WAVE 1 ", "WAVE 8 "} {
		for strings.Contains(s.Screen(), wave) {
			s.WaitFor(" ab")
			s.TypeAt("ab ", 5)
		}
	}
	s.Lose()
	game := h.History()[0]
	if game.Wave <= 12 || game.Length != "arcade" {
		t.Fatalf("%+v", game)
	}
	s.SeesLine(fmt.Sprintf(`WAVE %d +RANK [A-Z][a-z]+`, game.Wave))
	s.SeesLine(`Reach wave \d+ to make|no higher rank`)
	s.WaitFor("play again")
	s.Press("r")
	s.Sees("TIME 0:00")
	s.Misses("WAVE 1 ")
}

func TestArcadeIsRankedApartFromClassic(t *testing.T) {
	h := scenetest.NewHome(t)
	reached(h, nil, 7)
	s := h.Launch("rules=classic", "misses=1")
	s.Begin()
	s.Lose()
	s.Sees("your first game")
	s.Misses("WAVE")
	s.Wait(1)
	s.Press(input.Enter)
	s.Open("Statistics")
	s.Misses("WAVE")
	s.Press(input.Down)
	s.SeesLine(`(?s)normal · arcade.*SCORE WAVE .* 7000 +7 `)
}

func TestPlayAgainKeepsTheRulesOfTheGame(t *testing.T) {
	for _, rules := range [][2]string{{"arcade", "classic"}, {"classic", "arcade"}} {
		h := scenetest.NewHome(t)
		s := h.Launch("rules="+rules[0], "misses=1")
		s.Begin()
		s.Quit()
		s = h.Launch("rules=" + rules[1])
		s.Open("Continue")
		s.Lose()
		s.Wait(1)
		s.Press("r")
		s.Sees("TIME 0:00")
		if strings.Contains(s.Screen(), "WAVE") != (rules[0] == "arcade") {
			t.Errorf("after a game of %s:\n%s", rules[0], s.Screen())
		}
	}
}

func TestPlayAgainAfterADrillIsArcadeAgain(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "ab")
	s := h.Launch("wordfile=one", "misses=1")
	s.Begin()
	s.Lose()
	s.Wait(1)
	s.Press("d")
	s.WaitFor(" ab")
	s.Misses("WAVE")
	s.Type("ab ")
	s.WaitFor("play again")
	s.Press("r", input.Enter)
	s.Sees("WAVE 1")
}

func TestStoredOptionsBeatTheDefaults(t *testing.T) {
	h := scenetest.NewHome(t)
	if v := h.Launch().Player.Settings.Values(); v.Rules != "arcade" || v.Theme != "auto" || v.Effects != "full" {
		t.Errorf("%+v", v)
	}
	h.WriteFile(h.Dirs.Configuration(), `{"rules": "classic", "theme": "terminal", "effects": "off"}`)
	if v := h.Launch().Player.Settings.Values(); v.Rules != "classic" || v.Theme != "terminal" || v.Effects != "off" {
		t.Errorf("%+v", v)
	}
}

func TestAChangeOfEffectsReachesAPausedGame(t *testing.T) {
	s := scenetest.NewHome(t).Launch("rules=classic")
	s.Begin()
	busy := s.Stack.Wait()
	s.Press(input.Esc)
	s.Open("Options", "Effects", "Effects")
	s.SeesLine(`Effects +← off`)
	s.Press(input.Esc, input.Esc)
	s.Wait(1)
	wakes := 0
	for ticks := 0; ticks < 600; wakes++ {
		ticks += s.Stack.Wait()
		s.Tick(s.Stack.Wait())
	}
	if wakes >= 600/busy/2 {
		t.Errorf("it woke %d times in ten seconds, and with full effects does every %d ticks", wakes, busy)
	}
}

func TestTheLegendHasTheBadgesThatWordsWear(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "ab")
	s := h.Launch("wordfile=one", "misses=100000", "effects=off", "seed=1")
	s.Open("Start")
	s.Sees("<*> freeze", "(@) bomb", "[+] shield")
	s.Press(input.Enter)
	for _, worn := range []string{"<*> FREEZE", "(@) BOMB", "[+] SHIELD"} {
		// A word is in view for several seconds, so one look in each is enough.
		for seconds := 0; seconds < 600 && !strings.Contains(s.Screen(), worn); seconds++ {
			s.Wait(1)
		}
		s.Sees(worn)
	}
}

func TestANoticeTakesNoRowFromReady(t *testing.T) {
	s := scenetest.NewHome(t).Launch("mode=race")
	s.Open("Start")
	s.Player.Notices.Add(strings.Repeat("Trouble. ", 20))
	s.Sees("Ready?", "Trouble.", "strafe")
	s.Misses("scroll")
}
