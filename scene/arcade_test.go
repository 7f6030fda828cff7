package scene

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"typelane/input"
	"typelane/persist/history"
)

// reached adds a finished arcade game of Fly to the history for each wave.
func (h *home) reached(change func(*history.Record), waves ...int) {
	h.Helper()
	for _, wave := range waves {
		h.now = h.now.Add(time.Minute)
		game := history.Record{
			Time: h.now, ID: h.now.String(), Mode: "fly", Source: "english", Player: "tester", Pace: "normal", Length: "arcade",
			Score: 1000 * wave, Wave: wave,
		}
		if change != nil {
			change(&game)
		}
		if err := history.Add(h.Context(), h.dirs, history.Game{Record: game}); err != nil {
			h.Fatal(err)
		}
	}
}

// firstWave is the wave that a new game of Fly begins at.
func (h *home) firstWave(flags ...string) int {
	h.Helper()
	s := h.launch(flags...)
	s.begin()
	_, status, _ := strings.Cut(s.screen(), "WAVE ")
	var wave int
	if _, err := fmt.Sscan(status, &wave); err != nil {
		h.Fatalf("%v:\n%s", err, s.screen())
	}
	return wave
}

func TestAReturningPlayerStartsBelowTheirRecentBest(t *testing.T) {
	h := newHome(t)
	h.reached(nil, 12, 30, 15)
	below30 := h.firstWave()
	if below30 < 15 || below30 >= 30 {
		t.Errorf("a best of 30 starts at %d", below30)
	}
	if got := h.firstWave("wave=3"); got != 3 {
		t.Errorf("--wave 3 starts at %d", got)
	}
	if alone, both := h.firstWave("seed=7"), h.firstWave("seed=7", "wave=3"); alone != 1 || both != 3 {
		t.Errorf("--seed starts at %d, and with --wave 3 at %d", alone, both)
	}
	h.reached(nil, 1, 1, 1, 1, 1, 1, 1, 1)
	if got := h.firstWave(); got != below30 {
		t.Errorf("with the best as the tenth game back, it starts at %d", got)
	}
	h.reached(nil, 1)
	if got := h.firstWave(); got >= 15 {
		t.Errorf("with a recent best of 15, it starts at %d", got)
	}
}

func TestOnlyThePlayersOwnGamesOfTheKindSetTheFirstWave(t *testing.T) {
	h := newHome(t)
	h.reached(func(r *history.Record) { r.Player = "other" }, 30)
	h.reached(func(r *history.Record) { r.Mode = "fall" }, 30)
	h.reached(func(r *history.Record) { r.Source = "rust" }, 30)
	h.reached(func(r *history.Record) { r.Pace = "gentle" }, 30)
	if got := h.firstWave(); got != 1 {
		t.Errorf("it starts at %d", got)
	}
}

func TestAWaveThatWasHeldIsRankedRecordedAndBuiltOn(t *testing.T) {
	h := newHome(t)
	h.wordfile("one", "ab")
	s := h.launch("wordfile=one", "misses=1")
	s.begin()
	for _, wave := range []string{"WAVE 1 ", "WAVE 8 "} {
		for strings.Contains(s.screen(), wave) {
			s.waitFor(" ab")
			s.typeAt("ab ", 5)
		}
	}
	s.lose()
	game := h.history()[0]
	if game.Wave <= 12 || game.Length != "arcade" {
		t.Fatalf("%+v", game)
	}
	s.seesLine(fmt.Sprintf(`WAVE %d +RANK [A-Z][a-z]+`, game.Wave))
	s.seesLine(`Reach wave \d+ to make|no higher rank`)
	s.waitFor("play again")
	s.press("r")
	s.sees("TIME 0:00")
	s.misses("WAVE 1 ")
}

func TestArcadeIsRankedApartFromClassic(t *testing.T) {
	h := newHome(t)
	h.reached(nil, 7)
	s := h.launch("rules=classic", "misses=1")
	s.begin()
	s.lose()
	s.sees("your first game")
	s.misses("WAVE")
	s.wait(1)
	s.press(input.Enter)
	s.open("Statistics")
	s.misses("WAVE")
	s.press(input.Down)
	s.seesLine(`(?s)normal · arcade.*SCORE WAVE .* 7000 +7 `)
}

func TestPlayAgainKeepsTheRulesOfTheGame(t *testing.T) {
	for _, rules := range [][2]string{{"arcade", "classic"}, {"classic", "arcade"}} {
		h := newHome(t)
		s := h.launch("rules="+rules[0], "misses=1")
		s.begin()
		s.quit()
		s = h.launch("rules=" + rules[1])
		s.open("Continue")
		s.lose()
		s.wait(1)
		s.press("r")
		if s.sees("TIME 0:00"); strings.Contains(s.screen(), "WAVE") != (rules[0] == "arcade") {
			t.Errorf("after a game of %s:\n%s", rules[0], s.screen())
		}
	}
}

func TestPlayAgainAfterADrillIsArcadeAgain(t *testing.T) {
	h := newHome(t)
	h.wordfile("one", "ab")
	s := h.launch("wordfile=one", "misses=1")
	s.begin()
	s.lose()
	s.wait(1)
	s.press("d")
	s.waitFor(" ab")
	s.misses("WAVE")
	s.write("ab ")
	s.waitFor("play again")
	s.press("r", input.Enter)
	s.sees("WAVE 1")
}

func TestStoredOptionsBeatTheDefaults(t *testing.T) {
	h := newHome(t)
	if v := h.launch().player.Settings.Values(); v.Rules != "arcade" || v.Theme != "auto" || v.Effects != "full" {
		t.Errorf("%+v", v)
	}
	h.write(h.dirs.Configuration(), `{"rules": "classic", "theme": "terminal", "effects": "off"}`)
	if v := h.launch().player.Settings.Values(); v.Rules != "classic" || v.Theme != "terminal" || v.Effects != "off" {
		t.Errorf("%+v", v)
	}
}

func TestAChangeOfEffectsReachesAPausedGame(t *testing.T) {
	s := newHome(t).launch("rules=classic")
	s.begin()
	busy := s.stack.Wait()
	s.press(input.Esc)
	s.open("Options", "Effects", "Effects")
	s.seesLine(`Effects +off`)
	s.press(input.Esc, input.Esc)
	s.wait(1)
	wakes := 0
	for ticks := 0; ticks < 600; wakes++ {
		ticks += s.stack.Wait()
		s.tick(s.stack.Wait())
	}
	if wakes >= 600/busy/2 {
		t.Errorf("it woke %d times in ten seconds, and with full effects does every %d ticks", wakes, busy)
	}
}

func TestLineModeIsClassicAndLeavesAnArcadeSaveAlone(t *testing.T) {
	h := newHome(t)
	s := h.launch("mode=fall")
	s.begin()
	s.wait(5)
	s.quit()

	for _, answer := range []string{"y", "c"} {
		p, first := h.plain("rules=arcade")
		invitation := <-p.printed
		if !strings.Contains(first, "arcade game needs the full screen") || strings.Contains(invitation, "c continues") != (answer == "c") {
			t.Fatal(first, invitation)
		}
		if picture := p.answer(0, answer); strings.Contains(picture, "WAVE") || strings.Contains(picture, "window") {
			t.Error(picture)
		}
		if answer == "y" {
			p.hangUp()
		} else if results := p.answer(3600, ""); !strings.Contains(results, "Results") || <-p.done != nil {
			t.Fatal(results)
		}
	}
	if kept, _ := filepath.Glob(filepath.Join(h.dirs.Saves(), "*.kept-*")); kept != nil || h.history()[0].Wave != 0 {
		t.Error(kept, h.history())
	}
	s = h.launch()
	s.open("Continue")
	s.sees("WAVE 1", "TIME 0:05")
}

func TestTheLegendHasTheBadgesThatWordsWear(t *testing.T) {
	h := newHome(t)
	h.wordfile("one", "ab")
	s := h.launch("wordfile=one", "misses=100000", "effects=off", "seed=1")
	s.open("Start")
	s.sees("<*> freeze", "(@) bomb", "[+] shield")
	s.press(input.Enter)
	for _, worn := range []string{"<*> FREEZE", "(@) BOMB", "[+] SHIELD"} {
		s.waitFor(worn)
	}
}
