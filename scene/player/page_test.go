package player

import (
	"fmt"
	"io/fs"
	"syscall"
	"testing"
)

func TestAPageNamesNoPathOrDevice(t *testing.T) {
	full := &fs.PathError{Op: "write", Path: "/state/history.jsonl", Err: syscall.ENOSPC}
	for message, want := range map[string]string{
		fmt.Sprint("cannot save the result: ", full):                     "cannot save the result: history.jsonl: the browser's storage is full",
		"/data/wordfiles/my words.csv:3: and/or has no answer":           "my words.csv:3: and/or has no answer",
		"/state/saves/a.json is damaged. It is kept as /state/saves/a.1": "a.json is damaged. It is kept as a.1",
	} {
		if got := inPageTerms(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if Shown(message) != message {
			t.Errorf("a terminal shows %q", Shown(message))
		}
	}
}

func TestOnlyADownloadsNumberLeavesAName(t *testing.T) {
	for stem, want := range map[string]string{
		"vocab (1)": "vocab", "vocab(12)": "vocab", "vocab (1) (2)": "vocab", "exam (2024)": "exam (2024)", "(1)": "(1)", "a (1) b": "a (1) b",
	} {
		if got := withoutCopyNumber(stem); got != want {
			t.Errorf("%q becomes %q, want %q", stem, got, want)
		}
	}
}
