package board_test

import (
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
)

func TestPlayedKnowsTheEntriesThatAGameLeavesOut(t *testing.T) {
	for _, mode := range []string{"fly", "sprint", "drive"} {
		for reverse, want := range map[bool]string{false: "Ei", true: "Katze"} {
			setup := boardtest.Words(t, "Ei,little egg", "Katze,cat")
			setup.Reverse, setup.MinWordLength = reverse, 4
			played, err := board.Played(mode, setup)
			if err != nil {
				t.Fatal(err)
			}
			for e := range setup.List.All() {
				if played(e) != (e.Prompt == want) {
					t.Errorf("%s, reversed %t: %s is played: %t", mode, reverse, e.Prompt, played(e))
				}
			}
		}
	}
}
