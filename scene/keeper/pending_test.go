package keeper

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"typelane/board/game"
	"typelane/persist"
	"typelane/persist/store"
	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

// writeKind is one kind of thing that the store writes.
type writeKind struct {
	name string
	// path is the file or folder that the write needs.
	path  func(l *launch) string
	write func(l *launch)
	// count tells how many times the write has reached its file.
	count func(l *launch) int
}

func occurrences(path, text string) int {
	content, _ := os.ReadFile(path)
	return strings.Count(string(content), text)
}

func guessed() wordfiles.Options { return wordfiles.Options{} }

func (l *launch) addWord(wordfile, prompt string) (err error) {
	l.Add(Addition{Wordfile: wordfile, Entry: wordfiles.Entry{Prompt: prompt}}, guessed, func(_ library.Added, outcome error) { err = outcome })
	l.Wait()
	return err
}

func (l *launch) setOption(key, value string) {
	l.SaveOption(l.Dirs.Configuration(), persist.Setting{Key: key, Value: json.RawMessage(value)})
}

var writeKinds = []writeKind{
	{"result", func(l *launch) string { return l.Dirs.History() }, func(l *launch) { l.finishSprint(10) },
		func(l *launch) int { return len(l.results()) }},
	{"lesson", func(l *launch) string { return l.Dirs.Practice() }, func(l *launch) { l.finishSprint(10) },
		func(l *launch) int { return l.Memory("ada").Keys["c"].Right }},
	{"ghost", func(l *launch) string { return l.ghostPath(l.sprintKey()) }, func(l *launch) { l.finishSprint(10) },
		func(l *launch) int { return l.ghostCount(l.sprintKey()) }},
	{"option", func(l *launch) string { return l.Dirs.Configuration() }, func(l *launch) { l.setOption("pace", `"fast"`) },
		func(l *launch) int { return occurrences(l.Dirs.Configuration(), `"pace": "fast"`) }},
	{"key", func(l *launch) string { return l.Dirs.Keys() },
		func(l *launch) {
			bindings := game.NewBindings()
			l.KeepBindings(bindings)
			l.told() // A file that cannot be written may not be readable either.
			must(l.t, bindings.Add(game.Hint, "F7"))
		},
		func(l *launch) int { return occurrences(l.Dirs.Keys(), "F7") }},
	{"rows", func(l *launch) string { return filepath.Join(l.Dirs.Wordfiles(), "mine.txt") },
		func(l *launch) {
			l.Add(Addition{Wordfile: "mine", Rows: "ox;Ochse\nelk;Elch\n", Pasted: true}, guessed, func(library.Added, error) {})
		},
		func(l *launch) int { return occurrences(filepath.Join(l.Dirs.Wordfiles(), "mine.txt"), "elk,Elch") }},
	{"columns", func(l *launch) string { return l.Dirs.Columns() }, func(l *launch) { l.RememberColumns("go", wordfiles.Options{NoTitle: true}) },
		func(l *launch) int { return occurrences(l.Dirs.Columns(), "noTitle") }},
	{"word", func(l *launch) string { return filepath.Join(l.Dirs.Wordfiles(), "mine.txt") }, func(l *launch) { _ = l.addWord("mine", "yak") },
		func(l *launch) int { return occurrences(filepath.Join(l.Dirs.Wordfiles(), "mine.txt"), "yak") }},
}

var saveKind = writeKind{"save", func(l *launch) string { return l.savePath("fly") },
	func(l *launch) { l.Save(newGame(l.t, "fly", pets), noon) },
	func(l *launch) int { return len(l.Saves.Saved()) }}

// block makes one file unwritable, even for root: it becomes a link into a folder that cannot be made.
func (l *launch) block(path string) (mend func()) {
	obstacle := filepath.Join(l.t.TempDir(), "obstacle")
	writeFile(l.t, obstacle, "")
	must(l.t, os.MkdirAll(filepath.Dir(path), 0o755))
	if err := os.Symlink(filepath.Join(obstacle, "file"), path); err != nil {
		testenv.Skip(l.t, "no links: "+err.Error())
	}
	return func() { must(l.t, os.Remove(path)) }
}

// holdLock locks the folder of a file, as a stopped process would.
func (l *launch) holdLock(path string) (release func()) {
	l.LockWait = 20 * time.Millisecond
	held, done := make(chan struct{}), make(chan struct{})
	var holder sync.WaitGroup
	holder.Go(func() {
		_ = persist.Locked(context.Background(), path, func(persist.WriteFunc) error {
			close(held)
			<-done
			return nil
		})
	})
	<-held
	return func() {
		close(done)
		holder.Wait()
	}
}

// forEachFailedWrite calls test after a write of each kind has failed in each way, and has been reported.
func forEachFailedWrite(t *testing.T, kinds []writeKind, test func(t *testing.T, l *launch, kind writeKind, mend func())) {
	for _, kind := range kinds {
		for trouble, hinder := range map[string]func(*launch, string) func(){"unwritable": (*launch).block, "locked": (*launch).holdLock} {
			t.Run(kind.name+" "+trouble, func(t *testing.T) {
				t.Parallel()
				l := launchIn(t, t.TempDir())
				mend := hinder(l, kind.path(l))
				kind.write(l)
				if told := l.told(); !strings.Contains(told, "cannot save") {
					t.Fatalf("told %q", told)
				}
				test(t, l, kind, mend)
			})
		}
	}
}

func (l *launch) expectOnce(kind writeKind) {
	l.t.Helper()
	l.Wait()
	if count, left := kind.count(l), fileNames(l.pendingFolder()); count != 1 || left != nil {
		l.t.Errorf("stored %d times; still pending: %v", count, left)
	}
}

func TestAFailedWriteIsMadeWhenTheNextGameStarts(t *testing.T) {
	forEachFailedWrite(t, writeKinds, func(t *testing.T, l *launch, kind writeKind, mend func()) {
		mend()
		l.Save(newGame(t, "fall", pets), noon)
		l.expectOnce(kind)
	})
}

func TestAFailedWriteIsMadeOnTheWayOutEvenIfNoBackupCouldBe(t *testing.T) {
	for _, kind := range writeKinds {
		l := launchIn(t, t.TempDir())
		writeFile(t, l.pendingFolder(), "a file in the folder's place")
		mend := l.block(kind.path(l))
		kind.write(l)
		if err := l.Close(); !errors.Is(err, store.ErrUnsaved) || strings.Contains(err.Error(), "copy") {
			t.Errorf("%s: %v", kind.name, err)
		}
		mend()
		must(t, l.Close())
		l.expectOnce(kind)
	}
}

func TestAFailedWriteIsMadeByTheFirstLaunchThatCan(t *testing.T) {
	forEachFailedWrite(t, append(slices.Clone(writeKinds), saveKind), func(t *testing.T, l *launch, kind writeKind, mend func()) {
		if err := l.Close(); !errors.Is(err, store.ErrUnsaved) || !strings.Contains(err.Error(), "the next launch") {
			t.Error(err)
		}
		early := l.again()
		if told := early.told(); !strings.Contains(told, "earlier launch") || early.Close() != nil {
			t.Errorf("told %q", told)
		}
		mend()
		next := l.again()
		next.expectSilence()
		next.expectOnce(kind)
	})
}

func TestAChangeThatAnotherLaunchTookOverCountsOnce(t *testing.T) {
	forEachFailedWrite(t, writeKinds, func(t *testing.T, l *launch, kind writeKind, mend func()) {
		second := l.again()
		mend()
		l.again()
		must(t, errors.Join(l.Close(), second.Close()))
		l.expectOnce(kind)
	})
}

func TestABackupGoesToAnotherFolderIfItMust(t *testing.T) {
	dirs := persist.Dirs{State: filepath.Join(t.TempDir(), "state"), Config: t.TempDir()}
	writeFile(t, dirs.State, "a file in the folder's place")
	l := &launch{t: t, Keeper: New(dirs, func(error) {})}
	l.finishSprint(10)
	l.Wait()
	must(t, os.Remove(dirs.State))
	if notices := Recover(dirs); notices != nil || len(l.results()) != 1 {
		t.Errorf("told %v; results %v", notices, l.results())
	}
}

func TestChangesOfOneFileKeepTheirOrder(t *testing.T) {
	l := launchIn(t, t.TempDir())
	mend := l.block(l.Dirs.Configuration())
	l.setOption("theme", `"mono"`)
	for _, pace := range []string{`"gentle"`, `"normal"`, `"fast"`} {
		l.setOption("pace", pace)
	}
	l.SaveOption(l.Dirs.Configuration(), persist.Setting{Key: "theme"})
	l.Wait()
	mend()
	l.again()
	if got := readFile(t, l.Dirs.Configuration()); !strings.Contains(got, "fast") || strings.Contains(got, "theme") {
		t.Error(got)
	}
}

func TestAGameWhoseResultIsPendingIsNotOfferedAgain(t *testing.T) {
	l := launchIn(t, t.TempDir())
	mend := l.block(l.Dirs.History())
	game := newGame(t, "sprint", pets, passage)
	l.Save(game, noon)
	typeIn(game, "cat dog", 10)
	l.finish(game)
	l.Wait()
	if current, _ := l.Refresh("sprint", nil); current != nil || l.again().Saves.Saved() != nil {
		t.Error("the finished game is offered")
	}
	l.Save(newGame(t, "sprint", cards), noon)
	l.Wait()
	mend()
	must(t, l.Close())
	if len(l.results()) != 1 || len(fileNames(l.Dirs.Saves())) != 2 {
		t.Errorf("results %v, files %v", l.results(), fileNames(l.Dirs.Saves()))
	}
}

func TestWhatIsRefusedIsNotTriedAgain(t *testing.T) {
	l := launchIn(t, t.TempDir())
	must(t, l.addWord("mine", "yak"))
	for _, wordfile := range []string{"mine", ".hidden", strings.Repeat("x", 300)} {
		if err := l.addWord(wordfile, "yak"); err == nil || errors.Is(err, ErrPending) {
			t.Errorf("%.10s: %v", wordfile, err)
		}
	}
	l.SaveOption(os.DevNull, persist.Setting{Key: "pace"})
	must(t, l.Close())
}

func TestPendingChangesOfVersion1AreAllMade(t *testing.T) {
	l := launchOn(t, "v1-pending")
	l.expectSilence()
	for _, kind := range append(slices.Clone(writeKinds), saveKind) {
		if kind.name != "option" { // An option names its file by an absolute path.
			l.expectOnce(kind)
		}
	}
	path, _ := json.Marshal(l.Dirs.Configuration())
	writeFile(t, filepath.Join(l.pendingFolder(), "1.json"),
		`{"version":1,"options":{"path":`+string(path)+`,"what":"the options","settings":[{"key":"pace","value":"fast"},{"key":"theme"}]}}`)
	l.again().expectSilence()
	if occurrences(l.Dirs.Configuration(), "fast") != 1 {
		t.Error("the option was not set")
	}
	writeFile(t, filepath.Join(l.pendingFolder(), "2.json"), `{"version":1,"keys":[{"action":"hint","keys":["F8"],"seen":[],"only":true}]}`)
	l.again().expectSilence()
	if occurrences(l.Dirs.Keys(), "F8") != 1 || occurrences(l.Dirs.Keys(), "F7") != 0 {
		t.Error("F8 is not the only key of the hint")
	}
}

func TestASpoiltBackupIsKept(t *testing.T) {
	l := launchIn(t, t.TempDir())
	path := filepath.Join(l.pendingFolder(), "1.json")
	for _, content := range append(testenv.SpoiltState(`{"version":1,"word":{"wordfile":"mine"}}`),
		`{"version":1,"save":{"mode":"../fly","identity":{"id":"1"},"file":{"game":{}}}}`,
		`{"version":1,"lesson":{"lesson":{"Keys":{"a":{"right":-1}}}}}`,
		`{"version":1,"ghost":{"run":{"millis":[1]}}}`, `{"version":1,"result":{}}`, `{"version":1,"options":{}}`,
	) {
		writeFile(t, path, content)
		l.again().expectKept(path, content)
	}
}
