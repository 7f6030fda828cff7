package keeper

import (
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/persist/history"
)

// playOn plays some ticks of a game and saves it.
func (l *launch) playOn(g *Game, ticks int) *Game {
	for range ticks {
		g.Step()
	}
	l.Save(g, noon)
	l.Wait()
	return g
}

func TestAQuizThatAnotherWindowGaveUpCountsOnceItIsFinished(t *testing.T) {
	quiz := func(setup *game.Setup) { setup.Once = true }
	for _, meanwhile := range []string{"nothing", "the other window saves", "both save, and this one is launched again"} {
		t.Run(meanwhile, func(t *testing.T) {
			a := launchIn(t, t.TempDir())
			b := a.again()
			g := a.playOn(newGame(t, "fly", "German\nHund,dog\n", quiz), 120)
			b.Abandon(b.Load("fly"), noon)
			b.Wait()
			if got := b.results(); len(got) != 1 || !got[0].Abandoned {
				t.Fatalf("%+v", got)
			}
			if meanwhile != "nothing" {
				b.playOn(newGame(t, "fly", pets), 1)
			}
			if strings.HasPrefix(meanwhile, "both") {
				a.playOn(g, 1)
				a = a.again()
				g = a.Load("fly")
			}
			typeIn(g, "dog ", 10)
			a.finish(g)
			a.Wait()
			a.expectOnlyOneRightAnswer()
		})
	}
}

func (l *launch) expectOnlyOneRightAnswer() {
	l.t.Helper()
	var verdicts []string
	_, err := history.ScanAnswers(l.Dirs.Answers(), func(_ string, answer history.Answer) { verdicts = append(verdicts, answer.Verdict) })
	must(l.t, err)
	if got := l.results(); len(got) != 1 || got[0].Abandoned || got[0].Right != 1 || strings.Join(verdicts, " ") != "right" {
		l.t.Errorf("results %+v, verdicts %v", got, verdicts)
	}
}
