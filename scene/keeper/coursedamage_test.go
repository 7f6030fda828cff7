package keeper

import (
	"os"
	"testing"
)

func TestImpossibleProgressIsNotPlayedOn(t *testing.T) {
	l := launchOn(t, "v3-learn")
	must(t, os.WriteFile(l.Dirs.Course(), []byte(`{"version":1,"players":{"ada":{"qwerty":{"taught":"fjdk","onStep":-1}}}}`), 0o600))
	if progress := l.Progress("ada", "qwerty"); progress.Taught != "" {
		t.Errorf("%+v", progress)
	}
}
