package library

import (
	"flag"
	"path/filepath"
	"testing"

	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
)

// TestMain fixes the seed, so that a run can be repeated. -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	testenv.Main(m)
}

func mustLoad(t listtest.Failer, s Source, opts wordfiles.Options) *wordfiles.List {
	t.Helper()
	list, err := s.Load(opts)
	if err != nil {
		t.Fatalf("%v", err)
	}
	listtest.CheckPromises(t, list)
	return list
}

func newLibrary(t *testing.T) Library {
	home := t.TempDir()
	return Library{filepath.Join(home, "typelane", "wordfiles"), []string{home, t.TempDir()}, filepath.Join(home, "columns.json")}
}

// legacyName is that of a file which is known to be in Windows-1252, as the copy of a list of typespeed is.
const legacyName = "typelane/wordfiles/words.deu"
