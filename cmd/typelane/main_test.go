//go:build unix

package main_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
)

// binary is the real program, in a folder that any user can read.
var binary string

func TestMain(m *testing.M) {
	// These tests mostly wait for a game, so more can run at once than there are processors. A flag still overrides it.
	_ = flag.Set("test.parallel", "24")
	debug.SetGCPercent(400) // The terminal emulators make much garbage.
	dir, err := os.MkdirTemp("", "typelane-test-")
	if err == nil {
		defer os.RemoveAll(dir)
		binary = filepath.Join(dir, "typelane")
		err = os.Chmod(dir, 0o755)
	}
	if err == nil {
		err = buildBinary(binary)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

// buildBinary builds the program, with the race detector if the tests have it. It has go run copy the program, since
// go run keeps what it has linked in the build cache, and go build links again each time.
func buildBinary(path string, flags ...string) error {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		flags = append(flags, "-race")
	}
	output, err := exec.Command("go", slices.Concat([]string{"run", "-exec=cp"}, flags, []string{".", path})...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("go run: %w\n%s", err, output)
	}
	return nil
}
