package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/plaintext"
)

func mustAdd(t *testing.T, l Library, to string, e wordfiles.Entry) Source {
	t.Helper()
	source, err := l.Add(t.Context(), to, e, wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestAddKeepsTheFilesOwnStyle(t *testing.T) {
	utf16 := func(text string) string { return listtest.Encoded(t, "utf-16le", text) }
	for _, c := range []struct {
		about, name, old string
		add              wordfiles.Entry
		want             string // ~ stands for the old bytes
	}{
		{"no final newline", "a.txt", "Pets\ncat", listtest.Entry("dog"), "~\ndog\n"},
		{"only a title", "a.txt", "Pets", listtest.Entry("dog"), "~\ndog\n"},
		{"empty", "pets.txt", "", listtest.Entry("dog"), "pets\ndog\n"},
		{"CRLF", "a.txt", "Pets\r\ncat\r\n", listtest.Entry(" a, b ", `say "hi"`), "~\"a, b\",\"say \"\"hi\"\"\"\r\n"},
		{"CR", "a.txt", "Pets\rcat", listtest.Entry("# x"), "~\r\"# x\"\r"},
		{"Latin-1", legacyName, "Pets\nK\xe4fer\n", listtest.Entry("Mo\u0308we"), "~M\xf6we\n"},
		{"UTF-16", "a.txt", utf16("\ufeffPets\r\na\tb\r\n"), listtest.Entry("猫", "cat"), "~" + utf16("猫\tcat\r\n")},
		{"semicolons", "a.csv", "a;b\n", listtest.Entry("c", "d"), "~c;d\n"},
		{"a copied word among semicolons", "a.txt", "Pets\na;b\n", listtest.Entry("c"), "~c;\n"},
		{"a semicolon among words", "a.txt", "Pets\n", listtest.Entry("a;b"), "~\"a;b\"\n"},
		{"columns left out", "a.csv", "id,word,meaning,tags\n1,a,b,x\n", listtest.Entry("c", "d"), "~,c,d,\n"},
		{"more answers than columns", "a.csv", "German,English,Lesson\nHund,dog,1\n", listtest.Entry("Apfel", "apple", "pome"), "~Apfel,\"apple, pome\",\n"},
		{"a new answer stays in its lesson", "a.csv", "German,English,Lesson\nHund,dog,1\n", listtest.Entry("Hund", "hound"), "~Hund,hound,1\n"},
		{"a new answer", "a.txt", "Pets\na,b\n", listtest.Entry("a", "b", "c"), "~a,c\n"},
		{"after a stray quote", "a.csv", "a,\"b\n", listtest.Entry("c", `d"`), "~c,\"d\"\"\"\n"},
		{"Anki", "a.txt", "#html:true\n#deck column:1\nd\ta\tb\n", listtest.Entry("<b>", "bold"), "~\t\"&lt;b&gt;\"\tbold\n"},
		{"a fence", "a.csv", "```\na,b\n```\n", listtest.Entry("c", "d"), "```\na,b\nc,d\n```\n"},
		{"JSON", "a.json", "{\"words\": [\n  \"a\"\n], \"x\": 1}", listtest.Entry("<é>"), "{\"words\": [\n  \"a\",\n  \"<é>\"\n], \"x\": 1}"},
		{"JSON on one line", "a.json", `{"words":["a"]}`, listtest.Entry("b"), `{"words":["a", "b"]}`},
	} {
		t.Run(c.about, func(t *testing.T) {
			path := listtest.WriteFile(t, t.TempDir(), c.name, c.old)
			mustAdd(t, Library{}, path, c.add)
			if got, want := listtest.ReadFile(t, path), strings.Replace(c.want, "~", c.old, 1); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestARefusedEntryChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name, old string
		add       wordfiles.Entry
		want      string
	}{
		{legacyName, "Pets\nK\xe4fer\n", listtest.Entry("żółw"), "cannot hold 'ż'"},
		{"a.txt", "Pets\ncafé\n", listtest.Entry("cafe\u0301"), "already"},
		{"a.txt", "Pets\na,b,c\n", listtest.Entry("a", "c"), "already"},
		{"a.txt", "Pets\ncat\n", listtest.Entry(" \x1b[0m"), "empty"},
		{"a.txt", "Pets\ncat\n", listtest.Entry("caf\xe9"), "not UTF-8"},
		{"a.txt", "Pets\ncat\n", listtest.Entry(strings.Repeat("x", plaintext.MaxLineSize+1)), "64 KiB"},
		{"a.csv", "word,tags\na,x\n", listtest.Entry("c", "d"), "no column for answers"},
		{"a.csv", "word,meaning\na,\"b, c\"\n", listtest.Entry("a", "c"), "already"},
		{"a.csv", "cat\n", listtest.Entry("a", "b"), "read differently"}, // cat would become the title
		{"a.json", `["a"]`, listtest.Entry("b", "c"), "only words to copy"},
		{"a.txt", "\x00\x00\x00\x00", listtest.Entry("a"), "binary"},
	} {
		t.Run(c.want, func(t *testing.T) {
			path := listtest.WriteFile(t, t.TempDir(), c.name, c.old)
			_, err := Library{}.Add(t.Context(), path, c.add, wordfiles.Options{})
			listtest.WantError(t, err, path, c.want)
			if listtest.ReadFile(t, path) != c.old || errors.Is(err, edit.ErrDuplicate) != (c.want == "already") {
				t.Errorf("the file is now %q, and the error %v", listtest.ReadFile(t, path), err)
			}
		})
	}
}

func TestAddCopiesWhatItMustNotChange(t *testing.T) {
	l := newLibrary(t)
	thai := listtest.Encoded(t, "tis-620", "Thai words\nแมว\n")
	installed := listtest.WriteFile(t, l.DataDirs[1], "typespeed/words/words.tha", thai)
	locked := listtest.WriteFile(t, t.TempDir(), "locked.csv", "a;b\n")
	if err := os.Chmod(locked, 0o444); err != nil {
		t.Fatal(err)
	}
	if _, err := l.Add(t.Context(), "english", listtest.Entry("garden"), wordfiles.Options{}); !errors.Is(err, edit.ErrDuplicate) || l.Sources()[0].Origin != "built-in" {
		t.Errorf("a duplicate gave %v, and left %v", err, l.Sources()[0])
	}
	for _, name := range []string{"english", "words.tha", locked} {
		original, _ := l.Find(name)
		want := listtest.Outline(mustLoad(t, original, wordfiles.Options{})) + " | บ้าน | zyx"
		mustAdd(t, l, name, listtest.Entry("บ้าน"))
		copied := mustAdd(t, l, name, listtest.Entry("zyx"))
		if found, _ := l.Find(original.Name); found != copied || copied.Origin != "yours" || listtest.Outline(mustLoad(t, found, wordfiles.Options{})) != want {
			t.Errorf("%s went to %v, and is found at %v", name, copied, found)
		}
	}
	if listtest.ReadFile(t, installed) != thai || listtest.ReadFile(t, locked) != "a;b\n" || len(l.Sources()) != 25 {
		t.Errorf("an original changed, or is still listed: %v", l.Sources())
	}

	namesake := listtest.WriteFile(t, t.TempDir(), "locked.csv", "x;y\n")
	if err := os.Chmod(namesake, 0o444); err != nil {
		t.Fatal(err)
	}
	_, err := l.Add(t.Context(), namesake, listtest.Entry("z"), wordfiles.Options{})
	listtest.WantError(t, err, "another wordfile has the name")
}

func TestAddCreatesAFile(t *testing.T) {
	l, dir := newLibrary(t), t.TempDir()
	for _, to := range []string{"mine", filepath.Join(dir, "sub", "new"), filepath.Join(dir, "new.csv"), filepath.Join(dir, "new.tsv")} {
		mustAdd(t, l, to, listtest.Entry("word"))
		mustAdd(t, l, to, listtest.Entry("front", "back", "rear"))
		source, _ := l.Find(to)
		if got := listtest.Outline(mustLoad(t, source, wordfiles.Options{})); got != "word | front=back/rear" {
			t.Errorf("%s: %q", to, got)
		}
	}
	source, err := l.Add(t.Context(), "wide", listtest.Entry("ж", "zh"), wordfiles.Options{Encoding: "utf-16", Separator: "="})
	if err != nil || listtest.Outline(mustLoad(t, source, wordfiles.Options{})) != "ж=zh" {
		t.Errorf("a file made with options does not read without them: %v", err)
	}
	if got := listtest.Outline(mustLoad(t, mustAdd(t, l, filepath.Join(dir, "new.json"), listtest.Entry("a")), wordfiles.Options{})); got != "a" {
		t.Errorf("new JSON: %q", got)
	}
}

func TestTwentyAddsAtOnceLoseNone(t *testing.T) {
	l := newLibrary(t)
	want := mustLoad(t, Source{Name: "go"}, wordfiles.Options{}).Len() + 20
	var adders sync.WaitGroup
	for i := range 20 {
		adders.Go(func() {
			if _, err := l.Add(t.Context(), "go", listtest.Entry(fmt.Sprint("word", i)), wordfiles.Options{}); err != nil {
				t.Error(err)
			}
		})
	}
	adders.Wait()
	source, _ := l.Find("go")
	if files, _ := os.ReadDir(l.Dir); mustLoad(t, source, wordfiles.Options{}).Len() != want || len(files) != 1 {
		t.Errorf("words were lost, or files left behind: %v", files)
	}
}

func TestAQuizCanBeChanged(t *testing.T) {
	const text = "question,a,b,c,answer\nOne?,x,y,z,A\nTwo?,x,y,z,C\nSix?,x,y,z,B\n"
	library, path := newLibrary(t), listtest.WriteFile(t, t.TempDir(), "a.csv", text)
	for _, prompt := range []string{"Three?", "Four?", "Five?"} {
		if _, err := library.Add(t.Context(), path, wordfiles.Entry{Prompt: prompt, Answers: []string{"new"}}, wordfiles.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	if err := editCard(t, library, path, "One?", listtest.Entry("One?", "other")); err != nil {
		t.Fatal(err)
	}
	if got := listtest.Outline(mustLoad(t, Source{Path: path}, wordfiles.Options{})); got != "One?=other | Two?=z | Six?=y | Three?=new | Four?=new | Five?=new" {
		t.Errorf("entries %q", got)
	}
	if got := listtest.ReadFile(t, path); !strings.Contains(got, "Two?,x,y,z,C\n") {
		t.Errorf("the other question changed: %q", got)
	}
}
