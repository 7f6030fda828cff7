package keeper

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"typelane/board/game"
)

func runOf(millis int) game.Ghost { return game.Ghost{Millis: []int{millis}, Chars: []int{100}} }

func passageKey(n int) ghostKey { return keyOf("ada", fmt.Sprintf("stdin, 9 words, %08x", n), "") }

// sprintKey is that of the ghost that finishSprint leaves.
func (l *launch) sprintKey() ghostKey {
	return keyOf("ada", newGame(l.t, "sprint", pets, passage).Summary().Course, "")
}

func (l *launch) ghostAt(k ghostKey) game.Ghost { return l.Ghost(k.Player, k.Course, k.Variant) }

func (l *launch) ghostCount(keys ...ghostKey) int {
	return len(slices.DeleteFunc(keys, func(k ghostKey) bool { return l.ghostAt(k).WPM() == 0 }))
}

// plantGhost skips the sync of a real write, and dates the file.
func (l *launch) plantGhost(k ghostKey, raced time.Time) {
	must(l.t, writeJSON(func(path string, data []byte) error {
		writeFile(l.t, path, string(data))
		return os.Chtimes(path, raced, raced)
	}, l.ghostPath(k), ghostFile{ghostVersion, ghostChange{k, runOf(9000)}}))
}

func TestTheTextThatWasRacedLongestAgoMakesRoom(t *testing.T) {
	l := launchIn(t, t.TempDir())
	bobs := passageKey(0)
	bobs.Player = "bob"
	safe := []ghostKey{keyOf("ada", "english, 25 words", ""), keyOf("ada", "english, 25 words", "numbers"), bobs}
	for _, key := range safe {
		l.plantGhost(key, noon.AddDate(-1, 0, 0))
	}
	for n := range shelfSize {
		l.plantGhost(passageKey(n), noon.Add(time.Duration(n)*time.Minute))
	}
	must(t, l.keepBest(passageKey(0), runOf(20000)))
	must(t, l.keepBest(keyOf("ada", "stdin, 25 words", "list #0123abcd"), runOf(20000)))
	if files := len(fileNames(l.dirs.GhostFolder())); files != shelfSize+len(safe) || l.ghostCount(safe...) != len(safe) {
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
	l.finishSprint(10)
	if l.expectSilence(); !unchanged(l.ghostPath(passageKey(1)), before) || l.ghostCount(l.sprintKey()) != 1 {
		t.Error(fileNames(l.dirs.GhostFolder()))
	}
}

func TestGhostsOfEveryVersionRace(t *testing.T) {
	want := []int{600, 1800, 3000, 3600, 3600}
	for _, version := range []string{"v1", "v2"} {
		l := launchOn(t, version)
		for _, when := range []string{"before", "after"} {
			if got := l.Ghost("ada", "passage.txt, 4 words, ba3ae16a", "text #0123abcd"); !slices.Equal(got.Millis, want) {
				t.Errorf("%s, %s the move: %v", version, when, got)
			}
			l.MoveOldGhosts()
		}
		if l.expectSilence(); slices.Contains(fileNames(l.dirs.State), "ghosts.json") {
			t.Error("the old file is still there")
		}
	}
}

func TestMovingOldGhostsKeepsEveryListAndTheBetterRun(t *testing.T) {
	l := launchIn(t, t.TempDir())
	beaten, unbeaten := keyOf("ada", "english, 25 words", ""), keyOf("bob", "20240101, 15 seconds", "")
	must(t, l.keepBest(beaten, runOf(5000)))
	writeFile(t, l.dirs.Ghosts(), `{"version":1,"players":{"ada":{"english, 25 words":{"millis":[9000],"chars":[100]}},`+
		`"bob":{"20240101, 15 seconds":{"millis":[9000],"chars":[100]}}}}`)
	l.MoveOldGhosts()
	if l.ghostAt(beaten).Millis[0] != 5000 || l.ghostCount(unbeaten) != 1 || len(fileNames(l.dirs.GhostFolder())) != 2 {
		t.Error(fileNames(l.dirs.GhostFolder()))
	}
}

func TestOnlyPipedPassagesAreLeftBehindByTheMove(t *testing.T) {
	ghosts := map[string]game.Ghost{"verse.txt, 9 words, 0123abcd": {}}
	for n := range 2 * shelfSize {
		ghosts[passageKey(n).Course], ghosts[fmt.Sprintf("words, %d words", n)] = game.Ghost{}, game.Ghost{}
	}
	moved := worthMoving("ada", ghosts)
	if len(moved) != 3*shelfSize || !slices.Contains(moved, keyOf("ada", "verse.txt, 9 words, 0123abcd", "")) {
		t.Error(len(moved))
	}
}

func TestOldGhostsStayInUseIfTheyCannotBeMoved(t *testing.T) {
	l := launchOn(t, "v1")
	writeFile(t, filepath.Join(l.dirs.State, "ghosts"), "a file in the folder's place")
	l.MoveOldGhosts()
	if l.expectSilence(); l.ghostCount(fixtureGhost) != 1 {
		t.Error(fileNames(l.dirs.State))
	}
}

var fixtureGhost = ghostKey{Player: "ada", Course: "passage.txt, 4 words, ba3ae16a"}
