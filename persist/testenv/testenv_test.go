package testenv

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// recorder notes how a test would have ended.
type recorder struct {
	testing.TB
	ending string
}

func (r *recorder) Fatalf(format string, args ...any) {
	r.end("failed: " + fmt.Sprintf(format, args...))
}

func (r *recorder) Skip(args ...any) { r.end("skipped: " + fmt.Sprint(args...)) }

func (r *recorder) end(ending string) {
	r.ending = ending
	runtime.Goexit()
}

func TestAMissingFileSkipsATestUnlessAllMustRun(t *testing.T) {
	present := t.TempDir()
	missing := filepath.Join(present, "missing")
	for _, c := range []struct{ allTests, path, want string }{
		{"", missing, "skipped"}, {"1", missing, "failed"}, {"", present, "ran"}, {"1", present, "ran"},
	} {
		t.Setenv("TYPELANE_ALL_TESTS", c.allTests)
		r, done := &recorder{TB: t}, make(chan struct{})
		go func() {
			defer close(done)
			NeedFile(r, c.path)
			r.end("ran with " + c.path)
		}()
		<-done
		if !strings.HasPrefix(r.ending, c.want) || !strings.Contains(r.ending, c.path) {
			t.Errorf("%+v: %s", c, r.ending)
		}
	}
}
