//go:build unix

package persist

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// tryLocked is Locked for a caller that will not wait.
func tryLocked(path string) error {
	ended, end := context.WithCancel(context.Background())
	end()
	return Locked(ended, path, func(WriteFunc) error { return nil })
}

func beside(path, name string) string { return filepath.Join(filepath.Dir(path), name) }

func TestTheLockIsOnARegularFileThatGoesWithIt(t *testing.T) {
	path := fileWith(t, "old")
	must(t, Locked(t.Context(), path, func(WriteFunc) error {
		if info, err := os.Lstat(beside(path, lockName)); err != nil || info.Mode() != lockMode {
			t.Error(info, err)
		}
		if free, err := flock.New(beside(path, lockName)).TryLock(); free || err != nil {
			t.Error("the file is not locked:", err)
		}
		if err := tryLocked(path); !errors.Is(err, ErrLocked) {
			t.Error(err)
		}
		return nil
	}))
	expectOnlyFile(t, path, "old")
}

func TestNoTwoHoldTheLockThoughEachDeletesItsFile(t *testing.T) {
	path := beside(fileWith(t, ""), lockName)
	var holders atomic.Int32
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			for range 1000 {
				unlock, err := tryLock(path)
				if err != nil {
					continue
				}
				_, missing := os.Stat(path)
				if others := holders.Load(); others > 0 || missing != nil {
					t.Errorf("held with %d others; %v", others, missing)
				}
				holders.Add(1)
				_, _ = os.ReadDir(filepath.Dir(path)) // Others run during this work.
				holders.Add(-1)
				unlock()
			}
		})
	}
	writers.Wait()
}

func TestALockOnAFileThatHasLostItsNameDoesNotCount(t *testing.T) {
	path := beside(fileWith(t, ""), lockName)
	held, err := lockFile(path, os.O_RDWR|os.O_CREATE)
	must(t, err)
	defer held.close()
	before := held.current()
	must(t, os.Remove(path))
	must(t, os.WriteFile(path, nil, lockMode))
	if !before || held.current() {
		t.Error(before, held.current())
	}
}

func TestADeletedLockFileThatStillSeemsToHaveItsNameIsNotTakenAtOnce(t *testing.T) {
	path := fileWith(t, "old")
	must(t, Locked(t.Context(), path, func(WriteFunc) error { return os.Link(beside(path, lockName), beside(path, "remembered")) }))
	must(t, os.Rename(beside(path, "remembered"), beside(path, lockName)))
	if err := tryLocked(path); !errors.Is(err, ErrLocked) {
		t.Error(err)
	}
	must(t, appendTo(path, "er"))
	expectOnlyFile(t, path, "older")
}

func TestALinkInThePlaceOfTheLockFileIsNotFollowed(t *testing.T) {
	path, other := fileWith(t, "old"), fileWith(t, "precious")
	must(t, os.Symlink(other, beside(path, lockName)))
	must(t, Locked(t.Context(), path, func(write WriteFunc) error {
		if err := tryLocked(path); !errors.Is(err, ErrLocked) {
			t.Error(err)
		}
		return write(path, []byte("new"))
	}))
	if contentOf(t, path) != "new" || contentOf(t, other) != "precious" {
		t.Error(contentOf(t, path), contentOf(t, other))
	}
}

func TestTheNextWriteRemovesWhatKilledWritersLeft(t *testing.T) {
	path, old := fileWith(t, "old"), time.Now().Add(-2*litterAge)
	for _, name := range []string{lockName, temporaryName(true), temporaryName(true)} {
		must(t, os.WriteFile(beside(path, name), nil, 0o644))
	}
	for _, name := range []string{temporaryName(false), ".typelane-0ther-1.tmp", ".typelane.tmp"} {
		must(t, os.WriteFile(beside(path, name), nil, 0o644))
		must(t, os.Chtimes(beside(path, name), old, old))
	}
	must(t, appendTo(path, "er"))
	expectOnlyFile(t, path, "older")
}

func TestAWriteLeavesTheTemporaryFilesOfWritersThatMayBeAlive(t *testing.T) {
	path := fileWith(t, "old")
	theirs := []string{temporaryName(false), temporaryName(false), ".typelane-0ther-1.tmp", ".typelane.tmp", "notes.tmp"}
	for _, name := range theirs {
		must(t, os.WriteFile(beside(path, name), []byte("half"), 0o644))
	}
	must(t, os.Chtimes(beside(path, "notes.tmp"), time.Unix(1, 0), time.Unix(1, 0)))
	must(t, appendTo(path, "er"))
	theirs = append(theirs, temporaryName(true))
	must(t, os.WriteFile(beside(path, theirs[len(theirs)-1]), []byte("half"), 0o644))
	must(t, Create(beside(path, "new"), nil))
	if len(slices.Compact(slices.Sorted(slices.Values(theirs)))) != len(theirs) {
		t.Error("two writers have one name:", theirs)
	}
	for _, name := range theirs {
		if contentOf(t, beside(path, name)) != "half" {
			t.Error(name)
		}
	}
}
