package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/plaintext"
)

func TestSources(t *testing.T) {
	l := newLibrary(t)
	for _, name := range []string{"go.txt", "english.csv", "pets.csv", "pets.txt", "copied.txt", ".hidden", "old.txt~", "folder/x.txt"} {
		listtest.WriteFile(t, l.Dir, name, "")
	}
	listtest.WriteFile(t, l.DataDirs[0], "typelerate/test.txt", "")
	for _, name := range []string{"typelerate/test.txt", "typelerate/rust.txt", "typelerate/copied.txt", "typespeed/words/words.eng", "typespeed/words/README"} {
		listtest.WriteFile(t, l.DataDirs[1], name, "")
	}
	sources := l.Sources()
	var got []string
	for _, s := range slices.Concat(sources[:5], sources[23:]) {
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
	mine := listtest.WriteFile(t, l.Dir, "pets.csv", "")
	t.Chdir(t.TempDir())
	listtest.WriteFile(t, ".", "go", "")
	listtest.WriteFile(t, ".", "here", "")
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
		if listtest.WantError(t, err, want); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%v is not ErrNotExist", err)
		}
	}
}

func TestImport(t *testing.T) {
	l := newLibrary(t)
	path := listtest.WriteFile(t, t.TempDir(), "verbs.csv", listtest.Encoded(t, "cp1252", "id;German;English\n1;grüßen;\"greet; (to) hail\"\n2;# a, b;\n"))
	source, list, err := l.Import(path, "", wordfiles.Options{Encoding: "cp1252"})
	if err != nil {
		t.Fatal(err)
	}
	const want = "grüßen=greet; (to) hail/greet/hail/to hail/(to) hail/greet; hail/greet; to hail | # a, b"
	found, _ := l.Find("verbs")
	again := mustLoad(t, found, wordfiles.Options{})
	if found != source || listtest.Outline(list) != want || listtest.Outline(again) != want || again.Title != "verbs" || len(again.Notes) > 0 || len(list.Notes) == 0 {
		t.Errorf("%v: %q, title %q, notes %v", found, listtest.Outline(again), again.Title, again.Notes)
	}

	before := listtest.ReadFile(t, source.Path)
	for name, want := range map[string]string{"verbs": "--name", "english": "--name", "../up": "no slash", ".dot": "no dot"} {
		_, _, err := l.Import(listtest.WriteFile(t, t.TempDir(), "other.csv", "a,b\n"), name, wordfiles.Options{})
		listtest.WantError(t, err, want)
	}
	if files, _ := os.ReadDir(filepath.Dir(source.Path)); len(files) != 1 || listtest.ReadFile(t, source.Path) != before {
		t.Errorf("a refused import changed the folder: %v", files)
	}
	_, _, err = Library{}.Import(path, "", wordfiles.Options{})
	listtest.WantError(t, err, "XDG_DATA_HOME")
}

func TestImportSplitsALineThatWouldBeTooLong(t *testing.T) {
	text, lines := listtest.Generated("prompt,answer%[1]d", 4*plaintext.MaxLineSize)
	_, list, err := newLibrary(t).Import(listtest.WriteFile(t, t.TempDir(), "a.txt", text), "", wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if entries := listtest.EntriesOf(list); len(entries) != 1 || len(entries[0].Answers) != lines {
		t.Errorf("%d entries, the first with %d answers", len(entries), len(entries[0].Answers))
	}
}

func TestTheSystemsWordfilesAreFoundAndThePlayersWin(t *testing.T) {
	l := newLibrary(t)
	l.Dir = filepath.Join(l.DataDirs[0], "typelane", "wordfiles")
	for _, name := range []string{"go.txt", "rust.txt", "class.txt", "copied.txt", "verbs.txt"} {
		listtest.WriteFile(t, l.DataDirs[1], "typelane/wordfiles/"+name, "School\nword\n")
	}
	for _, name := range []string{"rust.txt", "copied.txt", "verbs.csv"} {
		listtest.WriteFile(t, l.Dir, name, "")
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
		added, err := l.Add(t.Context(), name, wordfiles.Entry{Prompt: "more"}, wordfiles.Options{})
		if found, _ := l.Find(name); err != nil || added.Origin != "yours" || found != added {
			t.Errorf("added to %v, found %v, %v", added, found, err)
		}
	}
}

func TestAnOriginalOfTheFirstFormatOpens(t *testing.T) {
	if got := (Library{Dir: "testdata/originals-v1"}).Original("testdata/originals-v1/v.csv"); string(got) != "Hund,dog\n" {
		t.Errorf("got %q", got)
	}
}

func TestAnImportAcceptsWhatItsOriginalDid(t *testing.T) {
	library := newLibrary(t)
	path := listtest.WriteFile(t, t.TempDir(), "mixed.csv", "Hund,\"dog, hound\"\nKatze,cat\nThe flag?,\"black, red, gold (yellow)\"\n")
	_, list, err := library.Import(path, "", wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	entries := listtest.EntriesOf(list)
	if got := list.Accepted(entries[0]); !slices.Equal(got, []string{"dog, hound", "dog", "hound"}) {
		t.Errorf("a word takes %q", got)
	}
	if got := list.Accepted(entries[2]); !slices.Equal(got, []string{"black, red, gold (yellow)", "black, red, gold", "black, red, gold yellow"}) {
		t.Errorf("a question takes %q", got)
	}
}

func TestFoldersAndHugeFilesAreRefused(t *testing.T) {
	dir := t.TempDir()
	huge := listtest.WriteFile(t, dir, "huge.txt", "T\na\n")
	if err := os.Truncate(huge, wordfiles.MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{dir: "folder", huge: "over 64 MiB"} {
		_, err := Source{Path: path}.Load(wordfiles.Options{})
		listtest.WantError(t, err, path, want)
		_, err = Library{}.Add(t.Context(), path, wordfiles.Entry{Prompt: "a"}, wordfiles.Options{})
		listtest.WantError(t, err, path, want)
	}
}

func TestWhatCannotBeWrittenIsListedImportedAndLeftWhole(t *testing.T) {
	for file, data := range map[string]string{
		"a.ods": listtest.Workbook(t, "Eis", "ice"), "a.txt": "Why?\nA. so\nB. no\nANSWER: A\n", "a.md": "- x: y\n- z: w\n", "a.json": `{"x": "y"}`,
	} {
		library := newLibrary(t)
		path, remedy := listtest.WriteFile(t, library.Dir, file, data), "words import"
		if file == "a.txt" {
			remedy = "its own program" // A copy of a quiz with options could not be written either.
		}
		_, err := library.Add(t.Context(), "a", listtest.Entry("new", "neu"), wordfiles.Options{})
		listtest.WantError(t, err, path, remedy)
		_, err = library.Remove(t.Context(), "a", "x", wordfiles.Options{})
		listtest.WantError(t, err, path, remedy)
		if _, copied, err := library.Import(path, "b", wordfiles.Options{}); err != nil || copied.Len() != mustLoad(t, Source{Path: path}, wordfiles.Options{}).Len() {
			t.Errorf("importing %s: %v", file, err)
		}
		if renamed, err := library.Rename(t.Context(), "a", "c"); err != nil || listtest.ReadFile(t, renamed.Path) != data {
			t.Errorf("%s has changed, or %v", file, err)
		}
	}
}

func TestAnImportedQuizKeepsItsOptions(t *testing.T) {
	l := newLibrary(t)
	const quiz = "Question,Answer 1,Answer 2,Answer 3,Correct answer\n// or #: a {comment}?,a=b,~c,\\d,\"3,1\"\nRed planet?,Venus,Mars,Earth,2\n"
	_, _, err := l.Import(listtest.WriteFile(t, t.TempDir(), "unit.csv", quiz), "", wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	found, _ := l.Find("unit")
	const want = `[{// or #: a {comment}? [a=b \d] [a=b ~c \d]} {Red planet? [Mars] [Venus Mars Earth]}]`
	if got := fmt.Sprint(listtest.EntriesOf(mustLoad(t, found, wordfiles.Options{}))); got != want {
		t.Errorf("got %s", got)
	}
	_, err = l.Add(t.Context(), "unit", wordfiles.Entry{Prompt: "new"}, wordfiles.Options{})
	if err == nil || !strings.HasSuffix(err.Error(), "change it in its own program") {
		t.Errorf("adding to it gives %v", err)
	}
}
