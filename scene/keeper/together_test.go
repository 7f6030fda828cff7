package keeper

import (
	"path/filepath"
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

// expectOffers finishes each game that a new launch offers, and compares how far they had come.
func (l *launch) expectOffers(ticks ...int) {
	l.t.Helper()
	next := l.again()
	for _, want := range ticks {
		game := next.Load("fly")
		if game == nil || game.Summary().Ticks != want {
			l.t.Fatalf("no game at tick %d is offered; files %v", want, fileNames(l.dirs.Saves()))
		}
		next.finish(game)
		next.expectSilence()
	}
	if left := fileNames(l.dirs.Saves()); left != nil || len(next.results()) != len(ticks) {
		l.t.Errorf("left %v; results %v", left, next.results())
	}
}

func TestAWindowLearnsOfWhatAnotherHasSaved(t *testing.T) {
	a := launchIn(t, t.TempDir())
	b := a.again()
	game := a.playOn(newGame(t, "fly", pets), 10)
	seen, different := b.Refresh("fly", nil)
	if again, _ := b.Refresh("fly", seen); seen == nil || !different || again != seen {
		t.Fatal(seen, different, again)
	}
	a.playOn(game, 10)
	if seen, different = b.Refresh("fly", seen); seen.Summary().Ticks != 20 || different {
		t.Error(seen.Summary().Ticks, different)
	}
	a.playOn(newGame(t, "fly", cards), 5)
	if seen, different = b.Refresh("fly", seen); seen.Summary().Ticks != 5 || !different {
		t.Error(seen.Summary().Ticks, different)
	}
	b.playOn(newGame(t, "fly", pets), 7)
	b.expectSilence()
	b.expectOffers(7)
}

func TestASaveThatThePlayerWasNotWarnedOfWaitsItsTurn(t *testing.T) {
	a := launchIn(t, t.TempDir())
	b := a.again()
	first, second := newGame(t, "fly", pets), newGame(t, "fly", cards)
	for range 3 {
		a.playOn(first, 10)
		b.playOn(second, 1)
	}
	if current, _ := a.Refresh("fly", first); current != first || !strings.Contains(b.told(), "another window") {
		t.Error("the first window lost its game, or the second said nothing")
	}
	b.expectOffers(3, 30)
}

func TestAnOldWindowLeavesANewerSaveOfItsGame(t *testing.T) {
	for ticks, offers := range map[int][]int{0: {50}, 1: {11, 50}} {
		old := launchIn(t, t.TempDir())
		game := old.playOn(newGame(t, "fly", pets), 10)
		newer := old.again()
		newer.playOn(newer.Load("fly"), 40)
		old.playOn(game, ticks)
		old.expectOffers(offers...)
	}
}

func TestAModeLeavesTheFilesOfOneWhoseNameBeginsLikeItsOwn(t *testing.T) {
	l := launchIn(t, t.TempDir())
	others := []string{"fly-duel-0123456789abcdef.deck", "fly-duel-0123456789abcdef.waiting", "fly-duel.json", "fly-notes.deck"}
	for _, name := range others {
		writeFile(t, filepath.Join(l.dirs.Saves(), name), "theirs")
	}
	writeFile(t, l.savePath("fly"), "damaged")
	l.Load("fly")
	l.finish(l.playOn(newGame(t, "fly", pets), 1))
	l.Wait()
	for _, name := range others {
		readFile(t, filepath.Join(l.dirs.Saves(), name))
	}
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
	_, err := history.ScanAnswers(l.dirs.Answers(), func(_ string, answer history.Answer) { verdicts = append(verdicts, answer.Verdict) })
	must(l.t, err)
	if got := l.results(); len(got) != 1 || got[0].Abandoned || got[0].Right != 1 || strings.Join(verdicts, " ") != "right" {
		l.t.Errorf("results %+v, verdicts %v", got, verdicts)
	}
}
