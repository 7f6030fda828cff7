package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"typelane/persist/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// fixtures has the files that releases have written. They are kept beside the tests that open them with the rules.
const fixtures = "../../scene/keeper/testdata"

// expectKept checks that a file was moved aside unchanged, and that the player was told where. It then frees that name.
func (l *launch) expectKept(path, content string) {
	l.t.Helper()
	keptAt := path + ".kept-1"
	if told := l.told(); !strings.Contains(told, keptAt) || readFile(l.t, keptAt) != content {
		l.t.Fatalf("for %.200q the player was told %q", content, told)
	}
	must(l.t, os.Remove(keptAt))
}

// expectSaveKept also puts the deck back, for the next round.
func (l *launch) expectSaveKept(mode, content, deck string) {
	l.t.Helper()
	l.expectKept(l.Saves.savePath(mode), content)
	must(l.t, os.Rename(deck+".kept-1", deck))
}

func TestASaveOrADeckThatIsSpoiltInAnyWayIsKept(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.playOn(newGame(pets), 1)
	path, deck := l.Saves.savePath("fly"), l.Saves.decks("fly")[0]
	whole := readFile(t, path)
	expectKept := func(save, material string) {
		writeFile(t, path, save)
		writeFile(t, deck, material)
		if l.Saves.Load("fly") != nil {
			t.Fatalf("loaded %.200q with the deck %.200q", save, material)
		}
		l.expectSaveKept("fly", save, deck)
		if readFile(t, deck) != material {
			t.Fatalf("the deck %.200q changed", material)
		}
	}
	for _, save := range testenv.SpoiltState(whole) {
		expectKept(save, pets)
	}
	for _, material := range testenv.Spoilt(pets) {
		expectKept(whole, material)
	}
}

func TestEverySpoiltFormOfEveryStoredSaveAndDeckIsRefused(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(fixtures, "*", "saves", "*.json"))
	if err != nil || len(paths) == 0 {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		file, err := readSave(path)
		must(t, err)
		for _, content := range testenv.SpoiltState(readFile(t, path)) {
			if _, err := decodeSave([]byte(content)); err == nil {
				t.Fatalf("%s: read %.200q", path, content)
			}
		}
		for _, content := range testenv.Spoilt(readFile(t, strings.TrimSuffix(path, ".json")+"-"+file.Deck+deckSuffix)) {
			if checksum([]byte(content)) == file.Deck {
				t.Fatalf("%s: took the deck %.200q", path, content)
			}
		}
	}
}
