package keeper

import (
	"testing"

	"typelane/board/game"
)

func TestAnUnfinishedQuizIsStoredWithItsWholeSize(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint", "drive"} {
		for _, list := range []string{cards, pets} {
			l := launchIn(t, t.TempDir())
			quiz := newGame(t, mode, list, func(s *game.Setup) { s.Once, s.Questions = true, 2 })
			typeIn(quiz, "x", 1)
			quiz.Do(game.Command{Action: game.Submit})
			l.Abandon(quiz, noon)
			l.finish(newGame(t, mode, list))
			if got := l.results(); len(got) != 2 || got[0].Questions != 2 || got[0].Asked > 1 || got[1].Questions != 0 {
				t.Errorf("%s: %+v", mode, got)
			}
		}
	}
}
