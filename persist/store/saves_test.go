package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"typelane/engine/crash"
	"typelane/persist"
)

// playOn plays some ticks of a game and saves it.
func (l *launch) playOn(g *Game, ticks int) *Game {
	*ticksOf(g) += ticks
	l.Saves.Save(g, noon)
	l.Wait()
	return g
}

// expectOffers finishes each game that a new launch offers, and compares how far they had come.
func (l *launch) expectOffers(ticks ...int) {
	l.t.Helper()
	next := l.again()
	for _, want := range ticks {
		game := next.Saves.Load("fly")
		if game == nil || *ticksOf(game) != want {
			l.t.Fatalf("no game at tick %d is offered; files %v", want, fileNames(l.Dirs.Saves()))
		}
		next.finish(game)
		next.expectSilence()
	}
	if left := fileNames(l.Dirs.Saves()); left != nil || len(next.results()) != len(ticks) {
		l.t.Errorf("left %v; results %v", left, next.results())
	}
}

func TestAWindowLearnsOfWhatAnotherHasSaved(t *testing.T) {
	a := launchIn(t, t.TempDir())
	b := a.again()
	game := a.playOn(newGame(pets), 10)
	seen, different := b.Saves.Refresh("fly", nil)
	if again, _ := b.Saves.Refresh("fly", seen); seen == nil || !different || again != seen {
		t.Fatal(seen, different, again)
	}
	a.playOn(game, 10)
	if seen, different = b.Saves.Refresh("fly", seen); *ticksOf(seen) != 20 || different {
		t.Error(*ticksOf(seen), different)
	}
	a.playOn(newGame(cards), 5)
	if seen, different = b.Saves.Refresh("fly", seen); *ticksOf(seen) != 5 || !different {
		t.Error(*ticksOf(seen), different)
	}
	b.playOn(newGame(pets), 7)
	b.expectSilence()
	b.expectOffers(7)
}

func TestASaveThatThePlayerWasNotWarnedOfWaitsItsTurn(t *testing.T) {
	a := launchIn(t, t.TempDir())
	b := a.again()
	first, second := newGame(pets), newGame(cards)
	for range 3 {
		a.playOn(first, 10)
		b.playOn(second, 1)
	}
	if current, _ := a.Saves.Refresh("fly", first); current != first || !strings.Contains(b.told(), "another window") {
		t.Error("the first window lost its game, or the second said nothing")
	}
	b.expectOffers(3, 30)
}

func TestAnOldWindowLeavesANewerSaveOfItsGame(t *testing.T) {
	for ticks, offers := range map[int][]int{0: {50}, 1: {11, 50}} {
		old := launchIn(t, t.TempDir())
		game := old.playOn(newGame(pets), 10)
		newer := old.again()
		newer.playOn(newer.Saves.Load("fly"), 40)
		old.playOn(game, ticks)
		old.expectOffers(offers...)
	}
}

func TestAModeLeavesTheFilesOfOneWhoseNameBeginsLikeItsOwn(t *testing.T) {
	l := launchIn(t, t.TempDir())
	others := []string{"fly-duel-0123456789abcdef.deck", "fly-duel-0123456789abcdef.waiting", "fly-duel.json", "fly-notes.deck"}
	for _, name := range others {
		writeFile(t, filepath.Join(l.Dirs.Saves(), name), "theirs")
	}
	writeFile(t, l.Saves.savePath("fly"), "damaged")
	l.Saves.Load("fly")
	l.finish(l.playOn(newGame(pets), 1))
	l.Wait()
	for _, name := range others {
		readFile(t, filepath.Join(l.Dirs.Saves(), name))
	}
}

func TestTheDeckIsWrittenOnceAndGoesWithItsGame(t *testing.T) {
	l := launchIn(t, t.TempDir())
	game := newGame(pets)
	deckAfterSave := func(g *Game) os.FileInfo {
		l.Saves.Save(g, noon)
		l.expectSilence()
		if len(l.Saves.decks("fly")) != 1 {
			t.Fatal(fileNames(l.Dirs.Saves()))
		}
		info, err := os.Stat(l.Saves.decks("fly")[0])
		must(t, err)
		return info
	}
	first := deckAfterSave(game)
	if !os.SameFile(first, deckAfterSave(game)) || !os.SameFile(first, deckAfterSave(l.Saves.Load("fly"))) {
		t.Error("the deck was written again")
	}
	must(t, os.Remove(l.Saves.decks("fly")[0]))
	deckAfterSave(game)

	other := newGame(cards)
	if deckAfterSave(other).Name() == first.Name() {
		t.Error("another wordfile has the same deck")
	}
	l.finish(other)
	l.expectSilence()
	if fileNames(l.Dirs.Saves()) != nil {
		t.Error("left:", fileNames(l.Dirs.Saves()))
	}
}

func TestAFailedSaveIsReportedOnceWhileTheTroubleLasts(t *testing.T) {
	game, l := newGame(pets), launchIn(t, "")
	for range 3 {
		l.Saves.Save(game, noon)
		l.Wait()
	}
	if reports := len(l.news); reports != 1 || !errors.Is(l.Saves.Unsaved("fly"), persist.ErrNoHome) || l.Saves.Unsaved("fall") != nil {
		t.Errorf("%d reports; unsaved: %v", reports, l.Saves.Unsaved("fly"))
	}
}

func TestSavesDoNotPileUpBehindASlowDisk(t *testing.T) {
	l := launchIn(t, t.TempDir())
	game, slow := newGame(pets), make(chan struct{})
	l.Later(func() { <-slow })
	for range 100 {
		*ticksOf(game)++
		l.Saves.Save(game, noon)
	}
	l.Store.mutex.Lock()
	waiting := len(l.jobs)
	l.Store.mutex.Unlock()
	close(slow)
	l.expectSilence()
	if waiting > 2 || *ticksOf(l.Saves.Load("fly")) != 100 {
		t.Errorf("%d jobs were waiting; the save is at tick %d", waiting, *ticksOf(l.Saves.Load("fly")))
	}
}

func TestAPanicIsReportedAndLaterWorkGoesOn(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.Later(func() { panic("the cause") })
	l.Saves.Save(newGame(pets), noon)
	l.Wait()
	if got, ok := errors.AsType[crash.Panic](errors.Join(l.news...)); !ok || !strings.Contains(got.Error(), "the cause") || l.Saves.Load("fly") == nil {
		t.Errorf("told %q", l.told())
	}
}

func TestANewGameNeverOverwritesASaveItCannotRead(t *testing.T) {
	l := launchIn(t, t.TempDir())
	game := newGame(pets)
	l.Saves.Save(game, noon)
	l.expectSilence()
	// As when a newer typelane runs at the same time.
	const newer = `{"version":4}`
	writeFile(t, l.Saves.savePath("fly"), newer)
	l.Saves.Save(game, noon)
	if told := l.told(); !strings.Contains(told, "newer") || readFile(t, l.Saves.savePath("fly")+".kept-1") != newer || l.again().Saves.Load("fly") == nil {
		t.Errorf("told %q; files %v", told, fileNames(l.Dirs.Saves()))
	}
}

func TestARewrittenSaveHasTheNewestVersion(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.playOn(newGame(pets), 1)
	path := l.Saves.savePath("fly")
	writeFile(t, path, strings.Replace(readFile(t, path), `"version":3`, `"version":1`, 1))
	must(t, l.Saves.Rewrite(func(State) bool { return true }))
	if file, err := readSave(path); err != nil || file.Version != saveVersion {
		t.Error(file.Version, err)
	}
}
