package keeper

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"typelane/board/game"
	"typelane/persist/history"
)

func (l *launch) finish(g *Game) { l.Finish(g, noon, func(history.Placement) {}) }

func passage(setup *game.Setup) { setup.Passage = "cat dog" }

// finishSprint runs a sprint with some ticks for each key.
func (l *launch) finishSprint(ticks int) {
	game := newGame(l.t, "sprint", pets, passage)
	typeIn(game, "cat dog", ticks)
	l.finish(game)
}

func TestEachModeHasItsOwnSaveAndTheNewestIsFirst(t *testing.T) {
	l := launchIn(t, t.TempDir())
	pictures := map[string]string{}
	for i, mode := range []string{"fall", "sprint", "fly", "race"} {
		game := newGame(t, mode, pets)
		typeIn(game, "ca", 50)
		pictures[mode] = picture(game)
		l.Save(game, noon.Add(time.Duration(i)*time.Minute))
		typeIn(game, "later", 50) // The snapshot was taken before this.
	}
	l.expectSilence()
	next := l.again()
	if got := next.Saves.Saved(); !slices.Equal(got, []string{"race", "fly", "sprint", "fall"}) {
		t.Errorf("saved: %v", got)
	}
	for mode, want := range pictures {
		if got := picture(next.Load(mode)); got != want {
			t.Errorf("saved:\n%s\nloaded:\n%s", want, got)
		}
	}
}

func TestAGameCountsOnceHoweverOftenItIsResumedOrFinished(t *testing.T) {
	l := launchIn(t, t.TempDir())
	game := newGame(t, "sprint", pets, passage)
	for _, key := range "cat do" {
		typeIn(game, string(key), 10)
		l.Learn(game, noon)
		l.Save(game, noon)
		l.expectSilence()
		l = l.again()
		game = l.Load("sprint")
	}
	if presses := l.Memory("ada").Keys["c"].Right; presses != 1 {
		t.Errorf("one press was learnt %d times", presses)
	}
	// A kill between the result and the deletion of the save leaves the save, to be finished again.
	saves := t.TempDir()
	must(t, os.CopyFS(saves, os.DirFS(l.Dirs.Saves())))
	for i := range 2 {
		typeIn(game, "g", 10+i)
		l.finish(game)
		l.expectSilence()
		must(t, os.CopyFS(l.Dirs.Saves(), os.DirFS(saves)))
		l = l.again()
		game = l.Load("sprint")
	}
	if results := l.results(); len(results) != 1 || results[0].Seconds != 1 || results[0].Player != "ada" {
		t.Errorf("%+v", results)
	}
}

func TestTwoWindowsThatContinueOneSaveEachKeepTheirResult(t *testing.T) {
	for _, savesAgain := range []bool{false, true} {
		first := launchIn(t, t.TempDir())
		game := newGame(t, "sprint", pets, passage)
		typeIn(game, "cat do", 10)
		first.Save(game, noon)
		first.expectSilence()
		second := first.again()
		twin := second.Load("sprint")
		typeIn(twin, "g", 10)
		second.finish(twin)
		second.expectSilence()
		if savesAgain {
			first.Save(game, noon)
			first.expectSilence()
			first = first.again()
			game = first.Load("sprint")
		}
		typeIn(game, "g", 30)
		first.finish(game)
		if len(first.results()) != 2 || first.Load("sprint") != nil {
			t.Errorf("%+v", first.results())
		}
	}
}

func TestTheSaveStaysWhenTheResultCannotBeStored(t *testing.T) {
	l := launchIn(t, t.TempDir())
	must(t, os.Mkdir(l.Dirs.History(), 0o755))
	game := newGame(t, "sprint", pets, passage)
	l.Save(game, noon)
	typeIn(game, "cat dog", 10)
	l.finish(game)
	if told := l.told(); !strings.Contains(told, "cannot save the result") || !slices.Contains(fileNames(l.Dirs.Saves()), "sprint.json") {
		t.Errorf("told %q; files %v", told, fileNames(l.Dirs.Saves()))
	}
}

func TestOnlyAFasterRunBecomesTheGhost(t *testing.T) {
	l := launchIn(t, t.TempDir())
	for _, run := range []struct{ ticks, ghostMillis int }{{20, 2000}, {30, 2000}, {10, 1000}} {
		l.finishSprint(run.ticks)
		l.expectSilence()
		ends := l.ghostAt(l.sprintKey()).Millis
		if slices.Max(ends) != run.ghostMillis || l.Ghost("bob", l.sprintKey().Course, "").WPM() != 0 {
			t.Errorf("after a run at %d ticks a key, the ghost is %v", run.ticks, ends)
		}
	}
}

func TestManyGamesAtOnceLoseNothing(t *testing.T) {
	const games = 12
	l := launchIn(t, t.TempDir())
	var running sync.WaitGroup
	for i := range games {
		own, game := l.again(), newGame(t, "sprint", pets+strings.Repeat("x", i+1))
		running.Go(func() {
			own.Save(game, noon)
			own.Wait()
			own.Load("sprint") // It may be another game's by now, but is never a save without its deck.
			own.finishSprint(10 + i)
			if told := own.told(); strings.Contains(told, "cannot") || strings.Contains(told, "damaged") {
				t.Error(told)
			}
		})
	}
	running.Wait()
	if results, presses := len(l.results()), l.Memory("ada").Keys["c"].Right; results != games || presses != games || l.Load("sprint") == nil {
		t.Errorf("%d results and %d presses from %d games; files %v", results, presses, games, fileNames(l.Dirs.Saves()))
	}
}

func TestADayEndsAtFourInTheLocalMorning(t *testing.T) {
	auckland := time.FixedZone("", 13*60*60)
	evening := time.Date(1970, 1, 12, 3, 59, 0, 0, auckland)
	if today, tomorrow := Day(evening), Day(evening.Add(time.Minute)); today != 10 || tomorrow != 11 {
		t.Errorf("%d and %d", today, tomorrow)
	}
}
