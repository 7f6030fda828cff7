package wordfiles

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSources(t *testing.T) {
	l := newLibrary(t)
	for _, name := range []string{"go.txt", "english.csv", "pets.csv", "pets.txt", "copied.txt", ".hidden", "old.txt~", "folder/x.txt"} {
		writeFile(t, l.Dir, name, "")
	}
	writeFile(t, l.DataDirs[0], "typelerate/test.txt", "")
	for _, name := range []string{"typelerate/test.txt", "typelerate/rust.txt", "typelerate/copied.txt", "typespeed/words/words.eng", "typespeed/words/README"} {
		writeFile(t, l.DataDirs[1], name, "")
	}
	sources := l.Sources()
	var got []string
	for _, s := range slices.Concat(sources[:5], sources[14:]) {
		got = append(got, s.Name+":"+s.Origin)
	}
	want := "english:built-in english-200:built-in python:built-in rust:built-in go:yours english.csv:yours pets:yours pets.txt:yours " +
		"test:typelerate copied:yours typelerate-rust:typelerate words.eng:typespeed"
	if strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
	for _, s := range sources {
		if found, err := l.Find(s.Name); err != nil || found != s {
			t.Errorf("Find(%q) = %v, %v", s.Name, found, err)
		}
		if s.Name == "test" && !strings.HasPrefix(s.Path, l.DataDirs[0]) {
			t.Errorf("the system's %s hides the user's", s.Path)
		}
	}
}

func TestFind(t *testing.T) {
	l := newLibrary(t)
	mine := writeFile(t, l.Dir, "pets.csv", "")
	t.Chdir(t.TempDir())
	writeFile(t, ".", "go", "")
	writeFile(t, ".", "here", "")
	for name, want := range map[string]Source{
		"go":       {"go", "", "built-in"},
		"English":  {"english", "", "built-in"},
		"./go":     {"go", "./go", "file"},
		"here":     {"here", "here", "file"},
		"pets.csv": {"pets", mine, "yours"},
	} {
		if got, err := l.Find(name); err != nil || got != want {
			t.Errorf("Find(%q) = %v, %v", name, got, err)
		}
	}
	for name, want := range map[string]string{"englsh": "did you mean english", "no/such.txt": "no/such.txt: ", "gone\x1b[2J.csv": "gone.csv"} {
		_, err := l.Find(name)
		if wantError(t, err, want); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%v is not ErrNotExist", err)
		}
	}
}

func TestImport(t *testing.T) {
	l := newLibrary(t)
	path := writeFile(t, t.TempDir(), "verbs.csv", encoded(t, "cp1252", "id;German;English\n1;grüßen;\"greet; (to) hail\"\n2;# a, b;\n"))
	source, list, err := l.Import(path, "", Options{})
	if err != nil {
		t.Fatal(err)
	}
	const want = "grüßen=greet; (to) hail/greet/hail/to hail/(to) hail/greet; hail/greet; to hail | # a, b"
	found, _ := l.Find("verbs")
	again := mustLoad(t, found, Options{})
	if found != source || outline(list) != want || outline(again) != want || again.Title != "verbs" || len(again.Notes) > 0 || len(list.Notes) == 0 {
		t.Errorf("%v: %q, title %q, notes %v", found, outline(again), again.Title, again.Notes)
	}

	before := readFile(t, source.Path)
	for name, want := range map[string]string{"verbs": "--name", "english": "--name", "../up": "no slash", ".dot": "no dot"} {
		_, _, err := l.Import(writeFile(t, t.TempDir(), "other.csv", "a,b\n"), name, Options{})
		wantError(t, err, want)
	}
	if files, _ := os.ReadDir(filepath.Dir(source.Path)); len(files) != 1 || readFile(t, source.Path) != before {
		t.Errorf("a refused import changed the folder: %v", files)
	}
	_, _, err = Library{}.Import(path, "", Options{})
	wantError(t, err, "XDG_DATA_HOME")
}

func TestImportSplitsALineThatWouldBeTooLong(t *testing.T) {
	text, lines := generated("prompt,answer%[1]d", 4*maxLineSize)
	_, list, err := newLibrary(t).Import(writeFile(t, t.TempDir(), "a.txt", text), "", Options{})
	if err != nil {
		t.Fatal(err)
	}
	if entries := entriesOf(list); len(entries) != 1 || len(entries[0].Answers) != lines {
		t.Errorf("%d entries, the first with %d answers", len(entries), len(entries[0].Answers))
	}
}

func TestTheSystemsWordfilesAreFoundAndThePlayersWin(t *testing.T) {
	l := newLibrary(t)
	l.Dir = filepath.Join(l.DataDirs[0], "typelane", "wordfiles")
	for _, name := range []string{"go.txt", "rust.txt", "class.txt", "copied.txt", "verbs.txt"} {
		writeFile(t, l.DataDirs[1], "typelane/wordfiles/"+name, "School\nword\n")
	}
	for _, name := range []string{"rust.txt", "copied.txt", "verbs.csv"} {
		writeFile(t, l.Dir, name, "")
	}
	want := map[string]string{"go": "system", "rust": "yours", "class": "system", "copied": "yours", "verbs": "yours", "system-verbs": "system"}
	for name, origin := range want {
		if found, err := l.Find(name); err != nil || found.Origin != origin {
			t.Errorf("Find(%q) = %v, %v", name, found, err)
		}
	}
	if listed := slices.DeleteFunc(l.Sources(), func(s Source) bool { return s.Path == "" }); len(listed) != len(want) {
		t.Error(listed)
	}
	for _, name := range []string{"class", "go", "system-verbs"} {
		added, err := l.Add(t.Context(), name, Entry{Prompt: "more"}, Options{})
		if found, _ := l.Find(name); err != nil || added.Origin != "yours" || found != added {
			t.Errorf("added to %v, found %v, %v", added, found, err)
		}
	}
}
