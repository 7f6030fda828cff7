package wordfiles

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func entry(prompt string, answers ...string) Entry { return Entry{prompt, answers} }

func mustAdd(t *testing.T, l Library, to string, e Entry) Source {
	t.Helper()
	source, err := l.Add(t.Context(), to, e, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestAddKeepsTheFilesOwnStyle(t *testing.T) {
	utf16 := func(text string) string { return encoded(t, "utf-16le", text) }
	for _, c := range []struct {
		about, name, old string
		add              Entry
		want             string // ~ stands for the old bytes
	}{
		{"no final newline", "a.txt", "Pets\ncat", entry("dog"), "~\ndog\n"},
		{"only a title", "a.txt", "Pets", entry("dog"), "~\ndog\n"},
		{"empty", "pets.txt", "", entry("dog"), "pets\ndog\n"},
		{"CRLF", "a.txt", "Pets\r\ncat\r\n", entry(" a, b ", `say "hi"`), "~\"a, b\",\"say \"\"hi\"\"\"\r\n"},
		{"CR", "a.txt", "Pets\rcat", entry("# x"), "~\r\"# x\"\r"},
		{"Latin-1", "a.txt", "Pets\nK\xe4fer\n", entry("Mo\u0308we"), "~M\xf6we\n"},
		{"UTF-16", "a.txt", utf16("\ufeffPets\r\na\tb\r\n"), entry("猫", "cat"), "~" + utf16("猫\tcat\r\n")},
		{"semicolons", "a.csv", "a;b\n", entry("c", "d"), "~c;d\n"},
		{"a copied word among semicolons", "a.txt", "Pets\na;b\n", entry("c"), "~c;\n"},
		{"a semicolon among words", "a.txt", "Pets\n", entry("a;b"), "~\"a;b\"\n"},
		{"columns left out", "a.csv", "id,word,meaning,tags\n1,a,b,x\n", entry("c", "d"), "~,c,d,\n"},
		{"more answers than columns", "a.csv", "German,English,Lesson\nHund,dog,1\n", entry("Apfel", "apple", "pome"), "~Apfel,\"apple, pome\",\n"},
		{"a new answer stays in its lesson", "a.csv", "German,English,Lesson\nHund,dog,1\n", entry("Hund", "hound"), "~Hund,hound,1\n"},
		{"a new answer", "a.txt", "Pets\na,b\n", entry("a", "b", "c"), "~a,c\n"},
		{"after a stray quote", "a.csv", "a,\"b\n", entry("c", `d"`), "~c,\"d\"\"\"\n"},
		{"Anki", "a.txt", "#html:true\n#deck column:1\nd\ta\tb\n", entry("<b>", "bold"), "~\t\"&lt;b&gt;\"\tbold\n"},
		{"a fence", "a.csv", "```\na,b\n```\n", entry("c", "d"), "```\na,b\nc,d\n```\n"},
		{"JSON", "a.json", "{\"words\": [\n  \"a\"\n], \"x\": 1}", entry("<é>"), "{\"words\": [\n  \"a\",\n  \"<é>\"\n], \"x\": 1}"},
		{"JSON on one line", "a.json", `{"words":["a"]}`, entry("b"), `{"words":["a", "b"]}`},
	} {
		t.Run(c.about, func(t *testing.T) {
			path := writeFile(t, t.TempDir(), c.name, c.old)
			mustAdd(t, Library{}, path, c.add)
			if got, want := readFile(t, path), strings.Replace(c.want, "~", c.old, 1); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestARefusedEntryChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name, old string
		add       Entry
		want      string
	}{
		{"a.txt", "Pets\nK\xe4fer\n", entry("żółw"), "cannot hold 'ż'"},
		{"a.txt", "Pets\ncafé\n", entry("cafe\u0301"), "already"},
		{"a.txt", "Pets\na,b,c\n", entry("a", "c"), "already"},
		{"a.txt", "Pets\ncat\n", entry(" \x1b[0m"), "empty"},
		{"a.txt", "Pets\ncat\n", entry("caf\xe9"), "not UTF-8"},
		{"a.txt", "Pets\ncat\n", entry(strings.Repeat("x", maxLineSize+1)), "64 KiB"},
		{"a.csv", "word,tags\na,x\n", entry("c", "d"), "no column for answers"},
		{"a.csv", "word,meaning\na,\"b, c\"\n", entry("a", "c"), "already"},
		{"a.csv", "cat\n", entry("a", "b"), "read differently"}, // cat would become the title
		{"a.json", `["a"]`, entry("b", "c"), "only words to copy"},
		{"a.txt", "\x00\x00\x00\x00", entry("a"), "binary"},
	} {
		t.Run(c.want, func(t *testing.T) {
			path := writeFile(t, t.TempDir(), c.name, c.old)
			_, err := Library{}.Add(t.Context(), path, c.add, Options{})
			wantError(t, err, path, c.want)
			if readFile(t, path) != c.old || errors.Is(err, ErrDuplicate) != (c.want == "already") {
				t.Errorf("the file is now %q, and the error %v", readFile(t, path), err)
			}
		})
	}
}

func TestAddCopiesWhatItMustNotChange(t *testing.T) {
	l := newLibrary(t)
	thai := encoded(t, "tis-620", "Thai words\nแมว\n")
	installed := writeFile(t, l.DataDirs[1], "typespeed/words/words.tha", thai)
	locked := writeFile(t, t.TempDir(), "locked.csv", "a;b\n")
	if err := os.Chmod(locked, 0o444); err != nil {
		t.Fatal(err)
	}
	if _, err := l.Add(t.Context(), "english", entry("garden"), Options{}); !errors.Is(err, ErrDuplicate) || l.Sources()[0].Origin != "built-in" {
		t.Errorf("a duplicate gave %v, and left %v", err, l.Sources()[0])
	}
	for _, name := range []string{"english", "words.tha", locked} {
		original, _ := l.Find(name)
		want := outline(mustLoad(t, original, Options{})) + " | บ้าน | zyx"
		mustAdd(t, l, name, entry("บ้าน"))
		copied := mustAdd(t, l, name, entry("zyx"))
		if found, _ := l.Find(original.Name); found != copied || copied.Origin != "yours" || outline(mustLoad(t, found, Options{})) != want {
			t.Errorf("%s went to %v, and is found at %v", name, copied, found)
		}
	}
	if readFile(t, installed) != thai || readFile(t, locked) != "a;b\n" || len(l.Sources()) != 16 {
		t.Errorf("an original changed, or is still listed: %v", l.Sources())
	}

	namesake := writeFile(t, t.TempDir(), "locked.csv", "x;y\n")
	if err := os.Chmod(namesake, 0o444); err != nil {
		t.Fatal(err)
	}
	_, err := l.Add(t.Context(), namesake, entry("z"), Options{})
	wantError(t, err, "another wordfile has the name")
}

func TestAddCreatesAFile(t *testing.T) {
	l, dir := newLibrary(t), t.TempDir()
	for _, to := range []string{"mine", filepath.Join(dir, "sub", "new"), filepath.Join(dir, "new.csv"), filepath.Join(dir, "new.tsv")} {
		mustAdd(t, l, to, entry("word"))
		mustAdd(t, l, to, entry("front", "back", "rear"))
		source, _ := l.Find(to)
		if got := outline(mustLoad(t, source, Options{})); got != "word | front=back/rear" {
			t.Errorf("%s: %q", to, got)
		}
	}
	source, err := l.Add(t.Context(), "wide", entry("ж", "zh"), Options{Encoding: "utf-16", Separator: "="})
	if err != nil || outline(mustLoad(t, source, Options{})) != "ж=zh" {
		t.Errorf("a file made with options does not read without them: %v", err)
	}
	if got := outline(mustLoad(t, mustAdd(t, l, filepath.Join(dir, "new.json"), entry("a")), Options{})); got != "a" {
		t.Errorf("new JSON: %q", got)
	}
}

func TestTwentyAddsAtOnceLoseNone(t *testing.T) {
	l := newLibrary(t)
	want := mustLoad(t, Source{Name: "go"}, Options{}).Len() + 20
	var adders sync.WaitGroup
	for i := range 20 {
		adders.Go(func() {
			if _, err := l.Add(t.Context(), "go", entry(fmt.Sprint("word", i)), Options{}); err != nil {
				t.Error(err)
			}
		})
	}
	adders.Wait()
	source, _ := l.Find("go")
	if files, _ := os.ReadDir(l.Dir); mustLoad(t, source, Options{}).Len() != want || len(files) != 1 {
		t.Errorf("words were lost, or files left behind: %v", files)
	}
}
