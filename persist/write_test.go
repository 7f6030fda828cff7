package persist

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"typelane/persist/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fileWith(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "file.json")
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func contentOf(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func appendTo(path, text string) error {
	return Update(context.Background(), path, func(old []byte) ([]byte, error) { return append(old, text...), nil })
}

func expectOnlyFile(t *testing.T, path, content string) {
	t.Helper()
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || contentOf(t, path) != content {
		t.Errorf("the folder has %v, and the file %q", entries, contentOf(t, path))
	}
}

func TestUpdatesAtOnceAllCountAndLeaveNoLitter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "folder", "file")
	var writers sync.WaitGroup
	for range 30 {
		writers.Go(func() {
			if err := appendTo(path, "x"); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	expectOnlyFile(t, path, strings.Repeat("x", 30))
}

func TestAReaderNeverSeesHalfAFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		testenv.Skip(t, "an open file cannot be replaced")
	}
	const size = 1 << 18
	path, done := fileWith(t, strings.Repeat("0", size)), make(chan error, 1)
	go func() {
		var err error
		for _, digit := range []byte("123456789") {
			err = errors.Join(err, Update(t.Context(), path, func([]byte) ([]byte, error) { return bytes.Repeat([]byte{digit}, size), nil }))
		}
		done <- err
	}()
	for len(done) == 0 {
		if content := contentOf(t, path); content == "" || strings.Count(content, content[:1]) != size {
			t.Errorf("read %d bytes that are not one version", len(content))
			break
		}
	}
	must(t, <-done)
}

func TestARefusedChangeLeavesTheFile(t *testing.T) {
	path, refusal := fileWith(t, "old"), errors.New("no")
	if err := Update(t.Context(), path, func([]byte) ([]byte, error) { return []byte("new"), refusal }); !errors.Is(err, refusal) {
		t.Error(err)
	}
	expectOnlyFile(t, path, "old")
}

func TestAWriteKeepsLinksAndPermissions(t *testing.T) {
	target, link := fileWith(t, "old"), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(target, link); err != nil || runtime.GOOS == "windows" {
		testenv.Skip(t, "this system has no links or no permissions")
	}
	must(t, os.Chmod(target, 0o600))
	must(t, Locked(t.Context(), link, func(write WriteFunc) error { return write(link, []byte("new")) }))
	must(t, appendTo(link, "er"))
	expectOnlyFile(t, target, "newer")
	if info, _ := os.Stat(target); info.Mode().Perm() != 0o600 {
		t.Error(info.Mode())
	}
}

func TestWhatIsNotAFileIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	if err := appendTo(dir, "x"); err == nil || !strings.Contains(err.Error(), dir+" is not a regular file") {
		t.Error(err)
	}
	if err := appendTo("", "x"); !errors.Is(err, ErrNoHome) {
		t.Error(err)
	}
}

func TestSettingAsideNeverReusesAName(t *testing.T) {
	path := fileWith(t, "first")
	first, err := SetAside(path)
	must(t, err)
	must(t, appendTo(path, "second"))
	second, err := SetAside(path)
	must(t, err)
	if contentOf(t, first) != "first" || contentOf(t, second) != "second" {
		t.Error(first, second)
	}
}
