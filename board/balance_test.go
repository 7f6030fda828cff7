package board_test

import (
	"testing"

	"typelane/board/game"
)

// simulate plays like a typist who always takes the most urgent word, never slips, and types a space after each.
func simulate(t *testing.T, mode, pace string, wpm int, seed uint64, limit int) game.Summary {
	setup := builtin(t, "english")
	setup.Pace, setup.Seed = pace, seed
	p := start(t, mode, setup)
	ticks, owed := 0, 0
	for !p.Over() && ticks < limit {
		prompts := p.prompts()
		if len(prompts) == 0 {
			p.Step()
			ticks++
			continue
		}
		for i, r := range prompts[0] + " " {
			for owed += 60 * second / 5; owed >= wpm; owed -= wpm {
				p.Step()
				ticks++
			}
			if i > 0 && r != ' ' && p.line() == "" {
				break // it got away
			}
			p.Do(game.Command{Char: r})
		}
	}
	return p.Summary()
}

func TestBalance(t *testing.T) {
	const minute = 60 * second
	for _, mode := range []string{"fly", "fall"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(10) {
				if s := simulate(t, mode, "gentle", 5, seed, 3*minute); s.Ticks < 2*minute {
					t.Errorf("seed %d: 5 WPM lasts %s on gentle", seed, game.Clock(s.Ticks))
				}
				if s := simulate(t, mode, "normal", 25, seed, 3*minute); s.Ticks < minute {
					t.Errorf("seed %d: 25 WPM lasts %s on normal", seed, game.Clock(s.Ticks))
				}
			}
			if s := simulate(t, mode, "steady", 60, 1, 10*minute); s.Ticks < 10*minute {
				t.Errorf("60 WPM loses on steady after %s", game.Clock(s.Ticks))
			}
			for _, pace := range []string{"gentle", "normal", "fast"} {
				slower := -1
				for _, wpm := range []int{5, 25, 50, 80, 150} {
					s := simulate(t, mode, pace, wpm, 1, 10*minute)
					t.Logf("%s, %3d WPM: %s, %d points", pace, wpm, game.Clock(s.Ticks), s.Score)
					if s.Ticks >= 10*minute || s.Score <= slower {
						t.Errorf("%d WPM on %s: %s and %d points; the slower typist had %d", wpm, pace, game.Clock(s.Ticks), s.Score, slower)
					}
					slower = s.Score
				}
			}
		})
	}
}

func firstMiss(t *testing.T, mode string, setup game.Setup) (seconds float64) {
	p := start(t, mode, setup)
	for len(p.Summary().Typing.Missed) == 0 {
		p.wait(6)
	}
	return float64(p.Summary().Ticks) / second
}

func TestTheFirstWordCrossesInAbout25Seconds(t *testing.T) {
	near(t, "the first miss", firstMiss(t, "fly", builtin(t, "english")), 25, 2)
}

func TestFallLeftAlone(t *testing.T) {
	p := start(t, "fall", builtin(t, "english"))
	p.wait(10 * second)
	near(t, "the words after ten seconds", float64(len(p.prompts())), 5.5, 0.5)
	if p.wait(30 * second); !p.Over() {
		t.Errorf("still on after 40 s:\n%s", p.screen())
	}
}

func TestThePaceFollowsTheWordfile(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		short, long := firstMiss(t, mode, words(t, "house")), firstMiss(t, mode, words(t, "internationalisation"))
		if hidden := firstMiss(t, mode, words(t, "Haus,house")); long <= short || hidden <= short {
			t.Errorf("%s: %g s for a short word, %g s for a long one, %g s for a hidden one", mode, short, long, hidden)
		}
	}
}
