package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/persist/testenv"
	"typelane/wordfiles"
)

type checked struct {
	Title   string
	Entries []wordfiles.Entry
	Notes   []checkedNote
}

func (s *shell) check(args ...string) checked {
	s.t.Helper()
	return decoded[checked](s, append([]string{"words", "check", "--json"}, args...)...)
}

func TestCheckAgreesWithTheSampleFiles(t *testing.T) {
	for _, samples := range testenv.SampleFolders(t) {
		checkSamples(t, samples)
	}
}

func checkSamples(t *testing.T, samples string) {
	expected, err := os.ReadFile(filepath.Join(samples, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	s := newShell(t)
	for _, row := range strings.Split(strings.TrimSpace(string(expected)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		file, flags, count, prompt, answer := cells[0], cells[1], cells[2], cells[3], cells[4]
		entries := s.check(append(strings.Fields(flags), filepath.Join(samples, file))...).Entries
		found := slices.ContainsFunc(entries, func(e wordfiles.Entry) bool { return e.Prompt == prompt && slices.Contains(e.Answers, answer) })
		if fmt.Sprint(len(entries)) != count || !found {
			t.Errorf("%s: %d entries, want %s; %s = %s found: %t", file, len(entries), count, prompt, answer, found)
		}
	}
}

func TestCheckShowsEntriesAndNotes(t *testing.T) {
	s := newShell(t)
	s.input = "Some pets of mine\n# mine\ncat\ndog,Hund,Köter\n"
	s.write("pets.txt", s.input)
	expectText(t, s.output("words", "check", "pets.txt"), "cat dog = Hund | Köter", "Title: Some pets of mine", "Entries: 2", "pets.txt:2: note:")
	for _, source := range []string{"pets.txt", "-"} {
		if list := s.check(source); list.Title != "Some pets of mine" || fmt.Sprint(list.Entries) != "[{cat [cat] []} {dog [Hund Köter] []}]" || len(list.Notes) != 1 {
			t.Errorf("%s: %+v", source, list)
		}
	}
	expectText(t, s.output("words", "check", "rust", "--json"), `"notes": []`)
	s.write("unsure.csv", "word,Vokabular\ncat,Katze\n")
	expectText(t, s.output("words", "check", "unsure.csv"), "Doubt:", "may name the columns")
}

func TestEachReadingFlagReachesTheReader(t *testing.T) {
	s := newShell(t)
	for _, c := range []struct{ name, content, flags, want string }{
		{"a.txt", "T\n\xe4\xe0\n", "--encoding windows-1251", "[{да [да] []}]"},
		{"a.txt", "T\na::b\n", "--separator ::", "[{a [b] []}]"},
		{"a.txt", "T\na,b\n", "--separator none", "[{a,b [a,b] []}]"},
		{"a.txt", "a\nb\n", "--no-title", "[{a [a] []} {b [b] []}]"},
		{"a.csv", "x,y\na,b\n", "--header", "[{a [b] []}]"},
		{"a.csv", "front,back\na,b\n", "--no-header", "[{front [back] []} {a [b] []}]"},
		{"a.csv", "a,b,c,d\n", "--prompt-column 2 --answer-columns 4,1", "[{b [d a] []}]"},
	} {
		s.write(c.name, c.content)
		if got := fmt.Sprint(s.check(append(strings.Fields(c.flags), c.name)...).Entries); got != c.want {
			t.Errorf("%s: %s, want %s", c.flags, got, c.want)
		}
	}
}

func TestListShowsEveryOriginAndHidesNoBrokenFile(t *testing.T) {
	s := newShell(t)
	s.write("data/wordfiles/pets.txt", "My pets\ncat\ndog\n")
	s.write("data/wordfiles/broken.txt", "")
	s.write("shared/typespeed/words/words.dos", "Commands\ndir\n")
	expectText(t, s.output("words", "list"), "built-in", "pets 2 yours My pets", "broken - yours error:", "words.dos 1 typespeed Commands")
	listed := decoded[[]listedWordfile](s, "words", "list", "--json")
	if !slices.Contains(listed, listedWordfile{Name: "pets", Title: "My pets", Entries: 2, Origin: "yours", Path: filepath.FromSlash("data/wordfiles/pets.txt")}) {
		t.Error(listed)
	}
}

func TestAnAddedWordIsThereAndIsNotAddedTwice(t *testing.T) {
	s := newShell(t)
	count := len(s.check("rust").Entries)
	expectText(t, s.output("words", "add", "rust", "crab, red", "Ferris"), "Added", "data/wordfiles/rust.txt")
	if entries := s.check("rust").Entries; len(entries) != count+1 || fmt.Sprint(entries[count]) != "{crab, red [Ferris] []}" {
		t.Errorf("%d entries after %d", len(entries), count)
	}
	before := s.tree()
	expectText(t, s.output("words", "add", "rust", "crab, red", "Ferris"), "duplicate")
	if !maps.Equal(before, s.tree()) {
		t.Error("a duplicate changed the file")
	}
}

func TestAnImportedListPlaysByItsName(t *testing.T) {
	s := newShell(t)
	s.write("export.csv", "front;back\ncat;Katze\n")
	expectText(t, s.output("words", "import", "export.csv", "--name", "my list"), "Imported 1 entry", "typelane play fly 'my list'")
	if entries := s.check("my list").Entries; fmt.Sprint(entries) != "[{cat [Katze] []}]" {
		t.Error(entries)
	}
	before := s.tree()
	if _, _, status := s.run("words", "import", "export.csv", "--name", "my list"); status != statusFailure || !maps.Equal(before, s.tree()) {
		t.Errorf("a second import: status %d", status)
	}
}
