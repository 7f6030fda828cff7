package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func manualsProgram(t *testing.T) string {
	var blocks []string
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, "../../docs/guide/engine.md"), -1) {
		blocks = append(blocks, block[1])
	}
	return strings.Join(blocks, "\n")
}

func TestTheManualBuildsThisVeryProgram(t *testing.T) {
	if program := manualsProgram(t); !strings.HasPrefix(program, "package main") || !strings.HasSuffix(read(t, "main.go"), program) {
		t.Error("the Go blocks of docs/guide/engine.md differ from main.go")
	}
}

// The module takes its requirements from typelane's own, so that the test needs no network.
func TestTheManualsProgramAndThatOfTheLastReleaseBuildInAnotherModule(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	module := t.TempDir()
	requirements := strings.Replace(read(t, root+"/go.mod"), "module typelane", "module hopper", 1)
	for name, text := range map[string]string{
		"go.mod": requirements + "require typelane v0.0.0\nreplace typelane => " + strconv.Quote(root) + "\n", "go.sum": read(t, root+"/go.sum"),
		"main.go": manualsProgram(t), "released/main.go": read(t, "testdata/a023e1e.go.txt"),
	} {
		path := filepath.Join(module, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "./...")
	build.Dir = module
	if output, err := build.CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, output)
	}
}
