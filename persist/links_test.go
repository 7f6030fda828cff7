//go:build unix

package persist

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func expectLink(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Readlink(path); err != nil {
		t.Error("the link is gone:", err)
	}
}

func TestAWriteGoesThroughADanglingLink(t *testing.T) {
	for name, c := range map[string]struct {
		links           map[string]string
		written, target string
	}{
		"beside it":           {map[string]string{"link": "file"}, "link", "file"},
		"into a new folder":   {map[string]string{"link": "new/folder/file"}, "link", "new/folder/file"},
		"a chain":             {map[string]string{"link": "real/next", "real/next": "../file"}, "link", "file"},
		"for a folder":        {map[string]string{"state": "new/state"}, "state/saves/file", "new/state/saves/file"},
		"up from a real path": {map[string]string{"deep": "real/deep", "link": "deep/../file"}, "link", "real/file"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, os.MkdirAll("real/deep", 0o755))
			for link, target := range c.links {
				must(t, os.Symlink(target, link))
			}
			must(t, appendTo(c.written, "one"))
			must(t, appendTo(c.written, " two"))
			if got := contentOf(t, c.target); got != "one two" {
				t.Error(got)
			}
			for link := range c.links {
				expectLink(t, link)
			}
		})
	}
}

func TestALinkOutlivesItsFile(t *testing.T) {
	target, link := fileWith(t, "damaged"), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(target, link))
	keptAt, err := SetAside(link)
	must(t, err)
	must(t, appendTo(link, "first"))
	must(t, Remove(link))
	must(t, appendTo(link, "second"))
	if expectLink(t, link); contentOf(t, keptAt) != "damaged" || contentOf(t, target) != "second" {
		t.Error(contentOf(t, keptAt), contentOf(t, target))
	}
}

func TestALoopOfLinksIsAnError(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink("link", link))
	err := Locked(t.Context(), link, func(write WriteFunc) error { return write(link, nil) })
	if expectLink(t, link); err == nil || !strings.Contains(err.Error(), "symbolic links") {
		t.Error(err)
	}
}

func TestNewFoldersArePrivateAndOldOnesStayAsTheyAre(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("home", 0o755))
	must(t, os.Chmod("home", 0o755))
	must(t, appendTo("home/.local/state/file", "x"))
	must(t, Create("home/.config/file", nil))
	for dir, want := range map[string]fs.FileMode{"home": 0o755, "home/.local": 0o700, "home/.local/state": 0o700, "home/.config": 0o700} {
		if info, err := os.Stat(dir); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: %v, %v", dir, info.Mode(), err)
		}
	}
}

func TestAnEndedContextStillTakesAFreeLockButWaitsForNone(t *testing.T) {
	path := fileWith(t, "")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	must(t, Locked(ended, path, func(WriteFunc) error {
		if err := Locked(ended, path, func(WriteFunc) error { return nil }); !errors.Is(err, ErrLocked) {
			t.Error(err)
		}
		return Create(path+".new", nil)
	}))
}
