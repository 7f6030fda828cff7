package wordfiles

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnEditTouchesOnlyItsEntry(t *testing.T) {
	utf16 := func(text string) string { return encoded(t, "utf-16le", text) }
	var removed Entry
	for _, c := range []struct {
		about, name, old, prompt string
		with                     Entry
		want                     string
	}{
		{"a word", "a.txt", "My pets\n# keep\n cat \n\ndog", "cat", entry("cow"), "My pets\n# keep\n cow \n\ndog"},
		{"a word goes", "a.txt", "My pets\r\ncat\r\ndog\r\n", "cat", removed, "My pets\r\ndog\r\n"},
		{"the last one goes", "a.txt", "My pets\ncat", "cat", removed, "My pets\n"},
		{"every row of it goes", "a.txt", "My pets\na,b\nc,a\na,e\n", "a", removed, "My pets\nc,a\n"},
		{"rows become one", "a.txt", "My pets\na,b\nc,d\na,e\n", "a", entry("a", "b", "x"), "My pets\na,b,x\nc,d\n"},
		{"fewer answers", "a.txt", "My pets\na,b,c\n", "a", entry("a", "c"), "My pets\na,c\n"},
		{"a comma", "a.txt", "My pets\na,b\n", "a", entry("a, the", "b"), "My pets\n\"a, the\",b\n"},
		{"other columns", "a.csv", "id,word,meaning,notes\n7,Hund,dog,\"one,\r\n  two\"\n8,Kuh,cow,\n", "Hund", entry("Hund", "dog", "hound"),
			"id,word,meaning,notes\n7,Hund,\"dog, hound\",\"one,\r\n  two\"\n8,Kuh,cow,\n"},
		{"a row of two lines goes", "a.csv", "word,meaning\nHund,\"a\ndog\"\nKuh,cow\n", "Hund", removed, "word,meaning\nKuh,cow\n"},
		{"an empty column", "a.csv", "word,reading,meaning\nx,,ex\ny,why,wye\n", "x", entry("x", "cross"), "word,reading,meaning\nx,,cross\ny,why,wye\n"},
		{"two lessons", "a.csv", "word,meaning,lesson\na,b,1\na,b,2\n", "a", entry("a", "c"), "word,meaning,lesson\na,c,1\na,c,2\n"},
		{"Latin-1", "a.txt", "My pets\nK\xe4fer\nMowe\n", "Mowe", entry("Möwe"), "My pets\nK\xe4fer\nM\xf6we\n"},
		{"a stray byte", "a.txt", "My pets\nKäfer Bär Löwe Möwe\ncaf\xe9\nx\x1b[0m\ny\n", "y", removed, "My pets\nKäfer Bär Löwe Möwe\ncaf\xe9\nx\x1b[0m\n"},
		{"a byte-order mark", "a.csv", "\ufeffa,b\nc,d\ne,f\n", "a", removed, "\ufeffc,d\ne,f\n"},
		{"UTF-16", "a.txt", utf16("\ufeffMy pets\r\na\tb\r\nc\td\r\n"), "a", entry("猫", "cat"), utf16("\ufeffMy pets\r\n猫\tcat\r\nc\td\r\n")},
		{"Anki", "a.txt", "#html:true\n#deck column:1\nd\t<b>a</b>\tb\n", "a", entry("x", "b"), "#html:true\n#deck column:1\nd\tx\tb\n"},
		{"a shared separator", "a.txt", "sol: sun\nmar: sea\npan: bread\n", "mar", entry("mar", "ocean"), "sol: sun\nmar: ocean\npan: bread\n"},
		{"split at the script", "a.txt", "river 강\nstone 돌\ncloud 구름\n", "stone", entry("rock", "돌"), "river 강\nrock 돌\ncloud 구름\n"},
		{"numbered lessons", "a.csv", "1,Hund,dog\n1,Katze,cat\n2,Brot,bread\n2,Milch,milk\n", "Brot", removed, "1,Hund,dog\n1,Katze,cat\n2,Milch,milk\n"},
		{"no title", "a.txt", "river\nstone\ncloud\n", "river", removed, "stone\ncloud\n"},
		{"a fence", "a.csv", "```\na,b\nc,d\n```\n", "c", removed, "```\na,b\n```\n"},
		{"JSON", "a.json", `{"x": ["a"], "words": ["a", "\u00e9"]}`, "é", entry("<e>"), `{"x": ["a"], "words": ["a", "<e>"]}`},
		{"JSON, the first goes", "a.json", `{"x": ["a"], "words": ["a", "a", "b", "a"]}`, "a", removed, `{"x": ["a"], "words": ["b"]}`},
		{"JSON, the last goes", "a.json", "[\n \"a\", // one\n \"b\"\n]", "b", removed, "[\n \"a\"\n]"},
	} {
		t.Run(c.about, func(t *testing.T) {
			path := writeFile(t, t.TempDir(), c.name, c.old)
			var err error
			if c.with.Prompt == "" {
				_, err = Library{}.Remove(t.Context(), path, c.prompt, Options{})
			} else {
				_, err = Library{}.Replace(t.Context(), path, c.prompt, c.with, Options{})
			}
			if got := readFile(t, path); got != c.want || err != nil {
				t.Errorf("got %q, want %q: %v", got, c.want, err)
			}
		})
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name, old, prompt string
		with              Entry
		want              string
	}{
		{"a.txt", "My pets\ncat\ndog\n", "cat", entry("dog"), "already"},
		{"a.txt", "My pets\ncat\n", "My pets", entry("dog"), "no entry has the prompt"},
		{"a.txt", "My pets\ncat\n", "cat", entry(" "), "empty"},
		{"a.txt", "My pets\nK\xe4fer\n", "Käfer", entry("żółw"), "cannot hold"},
		{"a.csv", "word,tags\na,x\n", "a", entry("a", "b"), "no column for answers"},
		{"a.json", `["a"]`, "a", entry("a", "b"), "left as it is"},
	} {
		path := writeFile(t, t.TempDir(), c.name, c.old)
		_, err := Library{}.Replace(t.Context(), path, c.prompt, c.with, Options{})
		if wantError(t, err, c.want); readFile(t, path) != c.old {
			t.Errorf("the file is now %q", readFile(t, path))
		}
	}
	l := newLibrary(t)
	if _, err := l.Remove(t.Context(), "nowhere", "a", Options{}); !errors.Is(err, os.ErrNotExist) {
		t.Error(err)
	}
}

func TestABuiltinListIsCopiedToBeEditedAndReturnsWhenTheCopyIsDeleted(t *testing.T) {
	l := newLibrary(t)
	all := mustLoad(t, Source{Name: "go"}, Options{}).Len()
	wantError(t, l.Delete(t.Context(), "go"), "not one of your own")
	copied, err := l.Remove(t.Context(), "go", "func", Options{})
	if found, _ := l.Find("go"); err != nil || found != copied || mustLoad(t, found, Options{}).Len() != all-1 {
		t.Fatal(found, err)
	}
	err = l.Delete(t.Context(), "go")
	if found, _ := l.Find("go"); err != nil || found.Origin != "built-in" {
		t.Error(found, err)
	}
}

func TestRenamingKeepsTheCardsAndTheChoice(t *testing.T) {
	l := newLibrary(t)
	old := mustAdd(t, l, "pets", entry("cat", "Katze"))
	writeFile(t, l.Dir, "other.csv", "a,b\n")
	if _, err := l.Remember(t.Context(), old, Options{PromptColumn: 2}); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"other": "exists", "go": "exists", "../x": "cannot name", "": "cannot name", "x.csv": "kind of file"} {
		_, err := l.Rename(t.Context(), "pets", name)
		wantError(t, err, want)
	}
	renamed, err := l.Rename(t.Context(), "pets", "animals")
	if err != nil || readFile(t, filepath.Join(l.Dir, "animals.txt")) != "animals\ncat,Katze\n" {
		t.Fatal(renamed, err)
	}
	choices, _ := l.Choices()
	opts, _ := choices.For(renamed, Options{})
	if _, stale := choices.For(old, Options{}); stale || outline(mustLoad(t, renamed, opts)) != "Katze=cat" {
		t.Errorf("the choice has not moved: %s", readFile(t, l.ChoicesFile))
	}
}

func TestRowsAreReadAsAFileWouldBe(t *testing.T) {
	for rows, want := range map[string]string{
		`"Hello, you",salut`:                   "Hello, you=salut",
		"dog;chien":                            "dog=chien",
		"front,back":                           "front=back",
		"dog;chien\rcat;chat\rold;x\r":         "dog=chien | cat=chat",
		"English\tFrench\nsee\tvoir, regarder": "see=voir, regarder/voir/regarder",
		"River\nstone\ncloud":                  "River | stone | cloud",
	} {
		l := newLibrary(t)
		mustAdd(t, l, "mine", entry("old", "x"))
		added, err := l.AddRows(t.Context(), "mine", rows, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := outline(mustLoad(t, added.Source, Options{})); got != "old=x | "+want || len(added.Duplicates) != strings.Count(rows, "old") {
			t.Errorf("%q gives %s, and %v", rows, got, added)
		}
	}
}

func TestRowsAreAddedAllOrNone(t *testing.T) {
	const old = "My pets\nK\xe4fer\n"
	path := writeFile(t, t.TempDir(), "a.txt", old)
	_, err := Library{}.AddRows(t.Context(), path, "cat\nżółw\n", Options{})
	if wantError(t, err, "cannot hold"); readFile(t, path) != old {
		t.Error(readFile(t, path))
	}
	path = writeFile(t, t.TempDir(), "a.json", "[]")
	if _, err := (Library{}).AddRows(t.Context(), path, "a\nb\n", Options{}); err != nil || readFile(t, path) != `["a", "b"]` {
		t.Error(readFile(t, path), err)
	}
}

func TestAddingObeysTheRememberedChoice(t *testing.T) {
	l := newLibrary(t)
	path := writeFile(t, t.TempDir(), "a.csv", "German,English,Lesson\nHund,dog,1\nKuh,cow,2\n")
	if err := os.Chmod(path, 0o444); err != nil {
		t.Fatal(err)
	}
	if _, err := l.Remember(t.Context(), Source{Path: path}, Options{PromptColumn: 2, Tags: []string{"2"}}); err != nil {
		t.Fatal(err)
	}
	copied := mustAdd(t, l, path, entry("cat", "Katze"))
	choices, _ := l.Choices()
	opts, _ := choices.For(copied, Options{})
	if got := outline(mustLoad(t, copied, opts)); got != "cow=Kuh | cat=Katze" {
		t.Errorf("%s from %q", got, readFile(t, copied.Path))
	}
}

func TestDamagedChoicesAreToldOfAndKept(t *testing.T) {
	for _, text := range []string{"", "{", `{"version": 2}`, `{"version": 1}`, `{"version": 1, "files": {"go": {"promptColumn": -1}}}`} {
		l, source := newLibrary(t), Source{Name: "go"}
		writeFile(t, filepath.Dir(l.ChoicesFile), filepath.Base(l.ChoicesFile), text)
		choices, err := l.Choices()
		if _, remembered := choices.For(source, Options{}); remembered {
			t.Errorf("%q is obeyed", text)
		}
		wantError(t, err, l.ChoicesFile, "guessed")
		if keptAt, err := l.Remember(t.Context(), source, Options{}); err != nil || readFile(t, keptAt) != text {
			t.Errorf("%q is not kept: %v", text, err)
		}
	}
}
