package tracks

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist"
)

const wall = `middlePredefinedPart = ".K."`

func folderWith(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func rowsOf(t *testing.T, source Source) (rows string, warnings []string) {
	t.Helper()
	track, err := source.Read()
	if err != nil {
		t.Fatal(err)
	}
	preview, err := board.PreviewTrack(game.Setup{Options: game.Options{TrackWidth: 5, RowsInView: 10}, Track: track.Text, TrackFile: track.File})
	if err != nil {
		t.Fatal(err)
	}
	for row := range preview.Rows {
		rows += string(row) + " "
	}
	return rows, preview.Warnings
}

func TestThePlayersTracksFollowTheBuiltInOnesOrReplaceThem(t *testing.T) {
	dir := folderWith(t, map[string]string{"mine.TRACK": wall, "default.track": wall, ".hidden.track": wall, "notes.txt": "", "mine.track~": ""})
	var names, own []string
	for _, source := range (Library{dir: dir}).List() {
		if names = append(names, source.Name); source.Path != "" {
			own = append(own, source.Name)
		}
	}
	if !slices.Equal(names, append(BuiltinNames(), "mine")) || !slices.Equal(own, []string{"default", "mine"}) {
		t.Error(names, own)
	}
}

func TestFindTakesANameOrAPath(t *testing.T) {
	dir, elsewhere := folderWith(t, map[string]string{"mine.track": wall}), folderWith(t, map[string]string{"canyon.track": wall, "canyon": wall})
	t.Chdir(elsewhere)
	mine := filepath.Join(dir, "mine.track")
	for given, path := range map[string]string{"mine": mine, "mine.track": mine, mine: mine, "canyon": "", "canyon.track": "canyon.track", "./canyon": "./canyon"} {
		if source, err := (Library{dir: dir}).Find(given); err != nil || source.Path != path {
			t.Errorf("%s: %+v, %v", given, source, err)
		}
	}
	for given, want := range map[string]string{"mnie": "did you mean mine?", "zzzzzz": "choose from default", "lost.track": "no track file lost.track"} {
		if _, err := (Library{dir: dir}).Find(given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", given, err)
		}
	}
}

func TestATrackIsTheSameHoweverItWasSavedOrPiped(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(wall, ""), "\x00") + "\x00"
	for _, content := range []string{wall, "\ufeff# é\r\n" + wall, "# \xe9\r" + wall, utf16} {
		piped, err := Piped(strings.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range []Source{fileSource(filepath.Join(folderWith(t, map[string]string{"t.track": content}), "t.track")), piped, piped} {
			if rows, warnings := rowsOf(t, source); rows != "=.K.= " || len(warnings) > 0 {
				t.Errorf("%q from %s: %q, %v", content, source.Name, rows, warnings)
			}
		}
	}
}

func TestAnEmptyOrHugeTrackIsNamed(t *testing.T) {
	huge := strings.Repeat(" ", maxSize+1)
	dir := folderWith(t, map[string]string{"empty.track": "\n", "huge.track": huge})
	if _, warnings := rowsOf(t, fileSource(filepath.Join(dir, "empty.track"))); len(warnings) != 1 || !strings.Contains(warnings[0], "empty.track:1:1: the track makes no rows") {
		t.Error(warnings)
	}
	if _, err := fileSource(filepath.Join(dir, "huge.track")).Read(); err == nil || !strings.Contains(err.Error(), "huge.track is over the limit") {
		t.Error(err)
	}
	for content, want := range map[string]string{"": "standard input is empty", huge: "standard input is over the limit"} {
		if _, err := Piped(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Error(err)
		}
	}
}

func TestTheSystemsTracksAreFoundAndThePlayersWin(t *testing.T) {
	dataDir := func(names ...string) string {
		dir, files := t.TempDir(), map[string]string{}
		for _, name := range names {
			files[name+".track"] = wall
		}
		if err := os.CopyFS(filepath.Join(dir, "typelane", "tracks"), os.DirFS(folderWith(t, files))); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	own, local, vendor := dataDir("all"), dataDir("all", "both"), dataDir("all", "both", "canyon")
	library := In(persist.Dirs{Data: filepath.Join(own, "typelane"), Shared: []string{own, local, vendor}})
	for name, want := range map[string][2]string{"all": {own, "yours"}, "both": {local, "system"}, "canyon": {vendor, "system"}, "default": {"", "built-in"}} {
		if source, err := library.Find(name); err != nil || !strings.HasPrefix(source.Path, want[0]) || library.Origin(source) != want[1] {
			t.Errorf("%s: %+v, %v", name, source, err)
		}
	}
	if listed := library.List(); len(listed) != len(BuiltinNames())+2 {
		t.Error(listed)
	}
}
