//go:build unix

package code

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestLoopsPipesAndUnreadableFilesAreSteppedOver(t *testing.T) {
	root := writeFiles(t, map[string]string{"a.go": function("f"), "locked.go": "", "gone.go": function("g")})
	at := func(name string) string { return filepath.Join(root, name) }
	if err := errors.Join(os.Symlink(".", at("loop")), os.Symlink("self.go", at("self.go")), os.Chmod(at("locked.go"), 0),
		syscall.Mkfifo(at("pipe.go"), 0o644), syscall.Mkfifo(at(".gitignore"), 0o644)); err != nil {
		t.Fatal(err)
	}
	tree := mustOpen(t, at("loop"))
	if got := places(t, tree); got != "a.go:1 gone.go:1" {
		t.Error(got)
	}
	// The folder is listed only once, so the new name is not seen.
	if err := os.Rename(at("gone.go"), at("new.go")); err != nil {
		t.Fatal(err)
	}
	if got := places(t, tree); got != "a.go:1" {
		t.Error(got)
	}
	if _, err := Open(at("pipe.go")); err == nil || !strings.Contains(err.Error(), "a pipe") {
		t.Error(err)
	}
}
