package player

import (
	"os"
	"path/filepath"
	"testing"

	"typelane/board/game"
	"typelane/wordfiles/library"
	"typelane/wordfiles/tracks"
)

func TestASourceIsBuiltInAFileOrInMemory(t *testing.T) {
	own, elsewhere := filepath.Join(t.TempDir(), "pets.txt"), filepath.Join(t.TempDir(), "pets.txt")
	for _, path := range []string{own, elsewhere} {
		if err := os.WriteFile(path, []byte("Pets\ncat\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	library := &Library{wordfiles: library.Library{Dir: filepath.Dir(own)}}
	library.wordsInMemory.add(StandardInput, wordfile{name: stdinName})
	library.tracksInMemory.add("loop (link)", tracks.Track{Name: "loop (link)"})
	for _, test := range []struct {
		ingredient game.Ingredient
		key        string
		want       Source
	}{
		{game.Wordfile, "english", Source{kind: builtIn, name: "english", byName: true, listed: true}},
		{game.Wordfile, "pets", Source{kind: inFile, name: "pets", path: own, byName: true, listed: true}},
		{game.Wordfile, own, Source{kind: inFile, name: "pets", path: own, listed: true}},
		{game.Wordfile, elsewhere, Source{kind: inFile, name: "pets", path: elsewhere}},
		{game.Wordfile, StandardInput, Source{kind: inMemory, name: stdinName}},
		{game.Track, "canyon", Source{kind: builtIn, name: "canyon", byName: true, listed: true}},
		{game.Track, "loop (link)", Source{kind: inMemory, name: "loop (link)"}},
	} {
		if got, err := library.find(test.ingredient, test.key); got != test.want || err != nil {
			t.Errorf("%s: got %+v and %v, want %+v", test.key, got, err, test.want)
		}
	}
}
