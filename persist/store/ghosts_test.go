package store

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"typelane/board/game"
)

func runOf(millis int) game.Ghost { return game.Ghost{Millis: []int{millis}, Chars: []int{100}} }

func passageKey(n int) GhostKey {
	return NewGhostKey("ada", fmt.Sprintf("stdin, 9 words, %08x", n), "")
}

func (l *launch) ghostAt(k GhostKey) game.Ghost { return BestRun[game.Ghost](l.Store, k) }

func (l *launch) keepBest(k GhostKey, run game.Ghost) error {
	return (&Ghost[game.Ghost]{k, run}).Apply(l.Store)
}

func (l *launch) ghostCount(keys ...GhostKey) int {
	return len(slices.DeleteFunc(keys, func(k GhostKey) bool { return l.ghostAt(k).WPM() == 0 }))
}

// plantGhost skips the sync of a real write, and dates the file.
func (l *launch) plantGhost(k GhostKey, raced time.Time) {
	must(l.t, writeJSON(func(path string, data []byte) error {
		writeFile(l.t, path, string(data))
		return os.Chtimes(path, raced, raced)
	}, l.ghostPath(k), ghostFile[game.Ghost]{ghostVersion, Ghost[game.Ghost]{k, runOf(9000)}}))
}

func TestTheTextThatWasRacedLongestAgoMakesRoom(t *testing.T) {
	l := launchIn(t, t.TempDir())
	bobs := passageKey(0)
	bobs.Player = "bob"
	safe := []GhostKey{NewGhostKey("ada", "english, 25 words", ""), NewGhostKey("ada", "english, 25 words", "numbers"), bobs}
	for _, key := range safe {
		l.plantGhost(key, noon.AddDate(-1, 0, 0))
	}
	for n := range shelfSize {
		l.plantGhost(passageKey(n), noon.Add(time.Duration(n)*time.Minute))
	}
	must(t, l.keepBest(passageKey(0), runOf(20000)))
	must(t, l.keepBest(NewGhostKey("ada", "stdin, 25 words", "list #0123abcd"), runOf(20000)))
	if files := len(fileNames(l.Dirs.GhostFolder())); files != shelfSize+len(safe) || l.ghostCount(safe...) != len(safe) {
		t.Errorf("%d files", files)
	}
	if raced := l.ghostAt(passageKey(0)); raced.WPM() != runOf(9000).WPM() || l.ghostCount(passageKey(1)) != 0 {
		t.Errorf("the one that was raced again is %v", raced)
	}
}

func TestARunWritesNoOtherGhost(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.plantGhost(passageKey(1), noon)
	before, err := os.Stat(l.ghostPath(passageKey(1)))
	must(t, err)
	must(t, l.keepBest(passageKey(2), runOf(9000)))
	l.expectSilence()
	if !unchanged(l.ghostPath(passageKey(1)), before) || l.ghostCount(passageKey(2)) != 1 {
		t.Error(fileNames(l.Dirs.GhostFolder()))
	}
}

func TestMovingOldGhostsKeepsEveryListAndTheBetterRun(t *testing.T) {
	l := launchIn(t, t.TempDir())
	beaten, unbeaten := NewGhostKey("ada", "english, 25 words", ""), NewGhostKey("bob", "20240101, 15 seconds", "")
	must(t, l.keepBest(beaten, runOf(5000)))
	writeFile(t, l.Dirs.Ghosts(), `{"version":1,"players":{"ada":{"english, 25 words":{"millis":[9000],"chars":[100]}},`+
		`"bob":{"20240101, 15 seconds":{"millis":[9000],"chars":[100]}}}}`)
	MoveOldGhosts[game.Ghost](l.Store)
	if l.ghostAt(beaten).Millis[0] != 5000 || l.ghostCount(unbeaten) != 1 || len(fileNames(l.Dirs.GhostFolder())) != 2 {
		t.Error(fileNames(l.Dirs.GhostFolder()))
	}
}

func TestOnlyPipedPassagesAreLeftBehindByTheMove(t *testing.T) {
	ghosts := map[string]game.Ghost{"verse.txt, 9 words, 0123abcd": {}}
	for n := range 2 * shelfSize {
		ghosts[passageKey(n).Course], ghosts[fmt.Sprintf("words, %d words", n)] = game.Ghost{}, game.Ghost{}
	}
	moved := worthMoving("ada", slices.Sorted(maps.Keys(ghosts)))
	if len(moved) != 3*shelfSize || !slices.Contains(moved, NewGhostKey("ada", "verse.txt, 9 words, 0123abcd", "")) {
		t.Error(len(moved))
	}
}
