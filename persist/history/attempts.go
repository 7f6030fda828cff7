package history

import (
	"bytes"
	"sync"
)

// One window may record a quiz as abandoned while another is still playing it. Lines are only ever added, so
// the lines of a finished quiz name the attempt that they finish, and readers pass over its abandoned lines.

// finishedIn returns a test for whether a file has a line that finishes an attempt. Most files have nothing abandoned,
// so it reads the file only when it is first asked.
func finishedIn(path string) func(id string) bool {
	finished := sync.OnceValue(func() map[string]bool { return finishedAttempts(path) })
	return func(id string) bool { return finished()[id] }
}

// finishedAttempts returns the IDs that a file's lines finish. It decodes no JSON, so it adds little to a scan.
func finishedAttempts(path string) map[string]bool {
	finished := map[string]bool{}
	_, _ = scanLines(path, func(text []byte) bool { // The scan that follows reports any fault.
		if _, rest, found := bytes.Cut(text, []byte(`"finishes":"`)); found && bytes.HasSuffix(rest, []byte("}")) {
			id, _, _ := bytes.Cut(rest, []byte(`"`))
			finished[string(id)] = true
		}
		return true
	})
	return finished
}
