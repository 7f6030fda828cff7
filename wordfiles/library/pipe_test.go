//go:build unix

package library

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

func TestANamedPipeLoadsButIsNotListedOrAddedTo(t *testing.T) {
	library := Library{Dir: t.TempDir()}
	path := filepath.Join(library.Dir, "pipe.csv")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	if got := len(library.Sources()); got != len(Library{}.Sources()) {
		t.Errorf("%d sources", got)
	}
	_, err := library.Add(t.Context(), path, wordfiles.Entry{Prompt: "a"}, wordfiles.Options{})
	listtest.WantError(t, err, "pipe")

	written := make(chan error)
	go func() { written <- os.WriteFile(path, []byte("a,b\n"), 0o600) }()
	source, err := library.Find(path)
	if err != nil {
		t.Fatal(err)
	}
	if got := listtest.Outline(mustLoad(t, source, wordfiles.Options{})); got != "a=b" || <-written != nil {
		t.Errorf("got %q", got)
	}
}
