package cli

import (
	"strings"
	"testing"

	"typelane/board"
	"typelane/persist"
)

func TestSourceIsTheWordfileIfTheModeTakesOne(t *testing.T) {
	for from, want := range map[board.Ingredient]string{
		board.Wordfile: "wordfile", board.Wordfile | board.Passage: "wordfile",
		board.Track: "trackName", board.Wordfile | board.Track: "wordfile",
	} {
		if key := sourceKey(board.Mode{From: from}); key != want {
			t.Errorf("made from %b, SOURCE is the %s", from, key)
		}
	}
}

func TestHelpNamesEveryMode(t *testing.T) {
	root := New(persist.Dirs{}, "")
	play, _, err := root.Find([]string{"play"})
	if err != nil {
		t.Fatal(err)
	}
	for _, mode := range board.Modes() {
		if !strings.Contains(root.Long, mode.About) || !strings.Contains(play.Long, mode.Name) {
			t.Errorf("%s is missing from\n%s\nor\n%s", mode.Name, root.Long, play.Long)
		}
	}
}
