package classic_test

import (
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/persist/testenv"
)

// simulate plays like a typist who always takes the most urgent word, never slips, and types a space after each.
func simulate(t *testing.T, mode, pace string, wpm int, seed uint64, limit int) game.Summary {
	setup := boardtest.Builtin(t, "english")
	setup.Pace, setup.Seed = pace, seed
	p := boardtest.Start(t, mode, setup)
	ticks, owed := 0, 0
	for !p.Over() && ticks < limit {
		prompts := p.Prompts()
		if len(prompts) == 0 {
			p.Step()
			ticks++
			continue
		}
		for i, r := range prompts[0] + " " {
			for owed += 60 * boardtest.Second / 5; owed >= wpm; owed -= wpm {
				p.Step()
				ticks++
			}
			if i > 0 && r != ' ' && p.Line() == "" {
				// The word got away.
				break
			}
			p.Do(game.Command{Char: r})
		}
	}
	return p.Summary()
}

func TestBalance(t *testing.T) {
	const minute = 60 * boardtest.Second
	for _, mode := range []string{"fly", "fall"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(testenv.Seeds(2, 10)) {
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
					t.Logf("%-4s %s, %3d WPM: %s, %d points", mode, pace, wpm, game.Clock(s.Ticks), s.Score)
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
	p := boardtest.Start(t, mode, setup)
	for len(p.Summary().Typing.Missed) == 0 {
		p.Advance(6)
	}
	return float64(p.Summary().Ticks) / boardtest.Second
}

func TestThePaceFollowsTheWordfile(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		short, long := firstMiss(t, mode, boardtest.Words(t, "house")), firstMiss(t, mode, boardtest.Words(t, "internationalisation"))
		if hidden := firstMiss(t, mode, boardtest.Words(t, "Haus,house")); long <= short || hidden <= short {
			t.Errorf("%s: %g s for a short word, %g s for a long one, %g s for a hidden one", mode, short, long, hidden)
		}
	}
}
