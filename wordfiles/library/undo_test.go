package library

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/listtest"
)

func undo(t *testing.T, l Library, name string) (Undone, error) {
	t.Helper()
	change, err := l.Changes().Find(name)
	if err != nil {
		return Undone{}, err
	}
	return l.Undo(t.Context(), change)
}

func mustUndo(t *testing.T, l Library, name string) Undone {
	t.Helper()
	undone, err := undo(t, l, name)
	if err != nil {
		t.Fatal(err)
	}
	return undone
}

// ownFiles returns the player's wordfiles by name, each with how it is read.
func ownFiles(t *testing.T, l Library) map[string]string {
	files := map[string]string{}
	for _, s := range filesIn(l.Dir, OriginYours) {
		files[filepath.Base(s.Path)] = fmt.Sprint(listtest.ReadFile(t, s.Path), l.choices().fillIn(s, wordfiles.Options{}).PromptColumn)
	}
	return files
}

func errorOf[T any](_ T, err error) error { return err }

func TestEveryChangeIsUndoneInTurn(t *testing.T) {
	l, ctx := newLibrary(t), t.Context()
	path := listtest.WriteFile(t, l.Dir, "pets.txt", listtest.Encoded(t, "utf-16le", "\ufeffPets\r\ncat,Katze\r\ndog,Hund"))
	if _, err := l.Remember(ctx, Source{Path: path}, wordfiles.Options{PromptColumn: 2}); err != nil {
		t.Fatal(err)
	}
	changes := []struct {
		list, named string
		make        func() error
	}{
		{"pets", `adding "Kuh" to pets`, func() error {
			return errorOf(l.Add(t.Context(), "pets", listtest.Entry("Kuh", "cow"), wordfiles.Options{}))
		}},
		{"pets", "adding entries to pets", func() error { return errorOf(l.Paste(ctx, "pets", "ox\tOchse\nelk\tElch\n", wordfiles.Options{})) }},
		{"pets", `adding "Hund" to pets`, func() error {
			return errorOf(l.Amend(ctx, "pets", edit.Amendment{Entry: listtest.Entry("Hund", "hound"), Shown: "Hund"}, wordfiles.Options{}))
		}},
		{"pets", `editing "Katze" in pets`, func() error {
			return errorOf(l.Edit(ctx, "pets", edit.Edit{Row: rowOf(t, path, "Katze", wordfiles.Options{PromptColumn: 2}), To: listtest.Entry("Kater", "cat")}, wordfiles.Options{}))
		}},
		{"pets", `removing "Hund" from pets`, func() error { return errorOf(l.Remove(ctx, "pets", "Hund", wordfiles.Options{})) }},
		{"pets", "renaming pets to zoo", func() error { return errorOf(l.Rename(ctx, "pets", "zoo")) }},
		{"zoo", "deleting zoo", func() error { return l.Delete(ctx, "zoo") }},
		{"zoo", `adding "yak" to zoo`, func() error { return errorOf(l.Add(t.Context(), "zoo", listtest.Entry("yak"), wordfiles.Options{})) }},
		{"go", `removing "func" from go`, func() error { return errorOf(l.Remove(ctx, "go", "func", wordfiles.Options{})) }},
		{"go", "deleting go", func() error { return l.Delete(ctx, "go") }},
		{"copy", "importing copy", func() error {
			imported, _, err := l.Import(filepath.Join(l.Dir, "zoo.txt"), "copy", wordfiles.Options{})
			return errors.Join(err, l.KeepImport(imported))
		}},
	}
	var before []map[string]string
	for _, c := range changes {
		before = append(before, ownFiles(t, l))
		if err := c.make(); err != nil {
			t.Fatal(c.named, err)
		}
	}
	for i := len(changes) - 1; i >= 0; i-- {
		if change, err := l.Changes().Find(changes[i].list); change.String() != changes[i].named {
			t.Fatalf("%s is offered in place of %s: %v", change, changes[i].named, err)
		}
		if mustUndo(t, l, changes[i].list); !maps.Equal(ownFiles(t, l), before[i]) {
			t.Fatalf("undoing %s leaves %q, want %q", changes[i].named, ownFiles(t, l), before[i])
		}
	}
	_, err := undo(t, l, "pets")
	listtest.WantError(t, err, "no change to undo")
}

func TestAnUndoLosesNothingThatWasDoneSince(t *testing.T) {
	const old = "My pets\ncat\ndog\ncow"
	add := func(l Library) error {
		return errorOf(l.Add(t.Context(), "a", listtest.Entry("yak"), wordfiles.Options{}))
	}
	remove := func(prompt string) func(Library) error {
		return func(l Library) error { return errorOf(l.Remove(t.Context(), "a", prompt, wordfiles.Options{})) }
	}
	change := func(l Library) error {
		return editCard(t, l, filepath.Join(l.Dir, "a.txt"), "dog", listtest.Entry("pup"))
	}
	for _, c := range []struct {
		about       string
		change      func(Library) error
		since, want string // want is empty if the undo must be refused.
	}{
		{"a row after an added one", add, "My pets\ncat\ndog\ncow\nyak\nelk\n", "My pets\ncat\ndog\ncow\nelk\n"},
		{"a row after the last, which went", remove("cow"), "My pets\ncat\ndog\nelk\n", "My pets\ncat\ndog\ncow\nelk\n"},
		{"a neighbour changed", remove("dog"), "My pets\nkitten\ncow", "My pets\nkitten\ndog\ncow"},
		{"sorted", change, "My pets\nant\npup\nbee\ncow\ncat\n", "My pets\nant\ndog\nbee\ncow\ncat\n"},
		{"other line ends", change, "My pets\r\ncat\r\npup\r\ncow\r\n", "My pets\r\ncat\r\ndog\r\ncow\r\n"},
		{"undone by hand", change, old, old},
		{"the row itself changed", change, "My pets\ncat\npup,Welpe\ncow", ""},
		{"the added row changed", add, "My pets\ncat\ndog\ncow\nyaks\n", ""},
		{"another list", remove("dog"), "Birds\nowl\n", ""},
	} {
		t.Run(c.about, func(t *testing.T) {
			l := newLibrary(t)
			path := listtest.WriteFile(t, l.Dir, "a.txt", old)
			if err := c.change(l); err != nil {
				t.Fatal(err)
			}
			listtest.WriteFile(t, l.Dir, "a.txt", c.since)
			_, err := undo(t, l, "a")
			if got := listtest.ReadFile(t, path); c.want != "" && (got != c.want || err != nil) || c.want == "" && (got != c.since || !errors.Is(err, edit.ErrChanged)) {
				t.Errorf("%q, %v", got, err)
			}
		})
	}
}

func TestAnUndoPutsNoBytesIntoAFileOfAnotherEncoding(t *testing.T) {
	l := newLibrary(t)
	path := listtest.WriteFile(t, l.Dir, "a.txt", "My pets\ncat\nKäfer\nMöwe\n")
	if _, err := l.Remove(t.Context(), "a", "Käfer", wordfiles.Options{}); err != nil {
		t.Fatal(err)
	}
	const resaved = "My pets\ncat\nM\xf6we\n"
	listtest.WriteFile(t, l.Dir, "a.txt", resaved)
	if _, err := undo(t, l, "a"); !errors.Is(err, edit.ErrChanged) || listtest.ReadFile(t, path) != resaved {
		t.Errorf("%q, %v", listtest.ReadFile(t, path), err)
	}
}

func TestAnUndoTakesNoFileAwayThatHoldsMore(t *testing.T) {
	l := newLibrary(t)
	made := mustAdd(t, l, "a", listtest.Entry("cat"))
	listtest.WriteFile(t, l.Dir, "a.txt", "a\ncat\ndog\n")
	if mustUndo(t, l, "a"); listtest.ReadFile(t, made.Path) != "a\ndog\n" {
		t.Errorf("%q", listtest.ReadFile(t, made.Path))
	}

	if _, err := l.Rename(t.Context(), "a", "b"); err != nil {
		t.Fatal(err)
	}
	listtest.WriteFile(t, l.Dir, "a.txt", "Theirs\nowl\n")
	_, err := undo(t, l, "b")
	listtest.WantError(t, err, "another list is now called")

	if err := l.Delete(t.Context(), "b"); err != nil {
		t.Fatal(err)
	}
	listtest.WriteFile(t, l.Dir, "b.txt", "Theirs\nelk\n")
	back := mustUndo(t, l, "b").Now
	if back.Name != "b-2" || listtest.Outline(mustLoad(t, back, l.choices().fillIn(back, wordfiles.Options{}))) != "dog" ||
		listtest.ReadFile(t, made.Path)+listtest.ReadFile(t, filepath.Join(l.Dir, "b.txt")) != "Theirs\nowl\nTheirs\nelk\n" {
		t.Errorf("%v among %q", back, ownFiles(t, l))
	}
}

func TestOnlyOneOfTwoWindowsUndoesAChange(t *testing.T) {
	l := newLibrary(t)
	mustAdd(t, l, "a", listtest.Entry("cat"))
	path := mustAdd(t, l, "a", listtest.Entry("dog")).Path
	offered, _ := l.Changes().Last()
	mustUndo(t, l, "a")
	if _, err := l.Undo(t.Context(), offered); !errors.Is(err, errUndoneAlready) || listtest.ReadFile(t, path) != "a\ncat\n" {
		t.Errorf("%q, %v", listtest.ReadFile(t, path), err)
	}
}

func TestADeletedListComesBackAsTheFileThatItWas(t *testing.T) {
	l := newLibrary(t)
	private := listtest.WriteFile(t, l.Dir, "private.txt", "a\nb\n")
	elsewhere, link := listtest.WriteFile(t, t.TempDir(), "real.txt", "c\nd\n"), filepath.Join(l.Dir, "link.txt")
	if err := errors.Join(os.Chmod(private, 0o600), os.Symlink(elsewhere, link)); err != nil || runtime.GOOS == "windows" {
		testenv.Skip(t, "no links or permissions")
	}
	for _, name := range []string{"private", "link"} {
		if err := l.Delete(t.Context(), name); err != nil {
			t.Fatal(err)
		}
		mustUndo(t, l, name+".txt")
	}
	info, _ := os.Stat(private)
	if target, _ := os.Readlink(link); target != elsewhere || info.Mode().Perm() != 0o600 {
		t.Error(target, info.Mode())
	}
}

func TestWithNoEarlierCopyOnlyAnAdditionIsMade(t *testing.T) {
	l := newLibrary(t)
	path := listtest.WriteFile(t, l.Dir, "a.txt", "My pets\ncat\n")
	listtest.WriteFile(t, filepath.Dir(l.Dir), "undo", "a file in the folder's place")
	mustAdd(t, l, "a", listtest.Entry("dog"))
	listtest.WantError(t, errorOf(l.Remove(t.Context(), "a", "cat", wordfiles.Options{})), "no earlier copy")
	listtest.WantError(t, l.Delete(t.Context(), "a"), "no earlier copy")
	if got := listtest.ReadFile(t, path); got != "My pets\ncat\ndog\n" {
		t.Errorf("%q", got)
	}
}

func TestTheEarlierCopiesAreBounded(t *testing.T) {
	l := newLibrary(t)
	mustAdd(t, l, "old", listtest.Entry("cat"))
	for i := range maxStepsOfAList + 5 {
		mustAdd(t, l, "busy", listtest.Entry(fmt.Sprint("word", i)))
	}
	if _, err := l.Changes().Find("old"); err != nil || len(l.steps().names()) != maxStepsOfAList+1 {
		t.Fatal(len(l.steps().names()), err)
	}
	for i := range maxSteps {
		listtest.WriteFile(t, string(l.steps()), fmt.Sprintf("%016d-%d.gz", i+1, i), "")
	}
	if mustAdd(t, l, "last", listtest.Entry("cat")); len(l.steps().names()) != maxSteps {
		t.Fatal(len(l.steps().names()))
	}
	if l.steps().pruneTo(-1); len(l.steps().names()) != 1 {
		t.Fatal(l.steps().names())
	}
	mustUndo(t, l, "last")
}

func TestAChangeToALongListKeepsOnlyItsRows(t *testing.T) {
	l := newLibrary(t)
	if _, err := l.Remove(t.Context(), "english", "garden", wordfiles.Options{}); err != nil {
		t.Fatal(err)
	}
	if size := len(listtest.ReadFile(t, l.steps().path(l.steps().names()[0]))); size > 500 {
		t.Errorf("the step takes %d bytes", size)
	}
}

func TestADamagedCopyChangesNothingAndIsKept(t *testing.T) {
	l := newLibrary(t)
	listtest.WriteFile(t, l.Dir, "a.txt", strings.Repeat("My pets\ncat\n", 100))
	if err := l.Delete(t.Context(), "a"); err != nil {
		t.Fatal(err)
	}
	name := l.steps().names()[0]
	whole := listtest.ReadFile(t, l.steps().path(name))
	listtest.WriteFile(t, string(l.steps()), name, whole[:len(whole)-4])
	_, err := undo(t, l, "a")
	if listtest.WantError(t, err, "damaged", ".kept-1"); len(ownFiles(t, l)) > 0 || l.steps().names() != nil {
		t.Error(ownFiles(t, l), l.steps().names())
	}
}

// The files in testdata/undo-v1 are what players have on their disks, and never change.
func TestStepsOfVersion1AreUndone(t *testing.T) {
	l := newLibrary(t)
	if err := os.CopyFS(string(l.steps()), os.DirFS("testdata/undo-v1")); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ list, file, want string }{
		{"zoo", "zoo.txt", "zoo\ncow,Kuh\n"}, {"zoo", "pets.txt", "pets\ncow,Kuh\n"}, {"pets", "pets.txt", "pets\ncat,Katze\ncow,Kuh\n"},
		{"pets", "pets.txt", "pets\ncat,Katze\n"},
	} {
		if mustUndo(t, l, c.list); listtest.ReadFile(t, filepath.Join(l.Dir, c.file)) != c.want {
			t.Fatalf("%q, want %q", ownFiles(t, l), c.want)
		}
	}
	if mustUndo(t, l, "pets"); len(ownFiles(t, l)) > 0 {
		t.Error(ownFiles(t, l))
	}
}
