package keeper

import (
	"path/filepath"
	"slices"
	"testing"

	"typelane/board/game"
	"typelane/persist/store"
)

// sprintKey is that of the ghost that finishSprint leaves.
func (l *launch) sprintKey() store.GhostKey {
	return store.NewGhostKey("ada", newGame(l.t, "sprint", pets, passage).Summary().Course, "")
}

func (l *launch) ghostAt(k store.GhostKey) game.Ghost { return l.Ghost(k.Player, k.Course, k.Variant) }

func (l *launch) ghostCount(keys ...store.GhostKey) int {
	return len(slices.DeleteFunc(keys, func(k store.GhostKey) bool { return l.ghostAt(k).WPM() == 0 }))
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
		l.expectSilence()
		if slices.Contains(fileNames(l.Dirs.State), "ghosts.json") {
			t.Error("the old file is still there")
		}
	}
}

func TestOldGhostsStayInUseIfTheyCannotBeMoved(t *testing.T) {
	l := launchOn(t, "v1")
	writeFile(t, filepath.Join(l.Dirs.State, "ghosts"), "a file in the folder's place")
	l.MoveOldGhosts()
	l.expectSilence()
	if l.ghostCount(fixtureGhost) != 1 {
		t.Error(fileNames(l.Dirs.State))
	}
}

var fixtureGhost = store.GhostKey{Player: "ada", Course: "passage.txt, 4 words, ba3ae16a"}
