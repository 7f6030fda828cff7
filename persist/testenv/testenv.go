// Package testenv is what tests need from the machine that they run on. Only tests import it.
package testenv

import (
	"flag"
	"os"
	"path/filepath"
	"runtime/debug"
	"testing"
)

// Skip ends a test that this machine cannot run. With TYPELANE_ALL_TESTS set, it fails the test instead.
// No test skips in any other way.
func Skip(tb testing.TB, reason string) {
	tb.Helper()
	if os.Getenv("TYPELANE_ALL_TESTS") != "" {
		tb.Fatalf("TYPELANE_ALL_TESTS is set, but this test cannot run here: %s", reason)
	}
	tb.Skip(reason)
}

// NeedFile skips the test, as [Skip] does, unless there is such a file or folder.
func NeedFile(tb testing.TB, path string) {
	tb.Helper()
	if _, err := os.Stat(path); err != nil {
		Skip(tb, err.Error())
	}
}

// Main is the TestMain of a package whose tests write many small files or make much garbage. It puts their temporary folders
// in memory, if the machine can, since they would spend nearly all of their time waiting for the disk.
func Main(m *testing.M) {
	const memoryFolder = "/dev/shm"
	if probe, err := os.MkdirTemp(memoryFolder, ""); err == nil {
		_ = os.Remove(probe)
		_ = os.Setenv("TMPDIR", memoryFolder) // Without it, the tests are only slower.
	}
	// The heap is small and every test fills it anew, so by default the collector would run all the time.
	debug.SetGCPercent(800)
	m.Run()
}

// startDir is the folder of the package under test. It is read early, because tests change the working folder.
var startDir, _ = os.Getwd()

// SampleFolders lists the folders of sample wordfiles, which all have the same layout. The first is the project's own.
// Other people's files cannot be part of the project, so they are added only where they lie beside the clone.
func SampleFolders(tb testing.TB) []string {
	tb.Helper()
	root := startDir
	for !exists(filepath.Join(root, "go.mod")) {
		if root == filepath.Dir(root) {
			tb.Fatalf("no go.mod in or above %s", startDir)
		}
		root = filepath.Dir(root)
	}
	folders := []string{filepath.Join(root, "wordfiles", "testdata", "samples")}
	if others := filepath.Join(root, "..", "shared", "wordfiles"); exists(others) {
		folders = append(folders, others)
	}
	return folders
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// LimitMinimizing keeps a fuzz target exploring; call it before Fuzz. Go shrinks every input that reaches new code, for up
// to a minute, with tries in the square of its length. A save or a track takes the whole minute, and nothing new is tried
// meanwhile. To shrink a failing input well, pass -fuzzminimizetime, which overrides this.
func LimitMinimizing(f *testing.F) {
	const name, maxTries = "test.fuzzminimizetime", "10x"
	given := false
	flag.Visit(func(set *flag.Flag) { given = given || set.Name == name })
	if given {
		return
	}
	if err := flag.Set(name, maxTries); err != nil {
		f.Fatal(err)
	}
}
