//go:build unix

package main_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
)

// trap is added to a package. It panics once for each time that a test has put a file named after it in the home.
const trap = `package %s

import "os"

func trap(name string) {
	if os.Remove(os.Getenv("HOME")+"/"+name) == nil {
		panic("the trap " + name)
	}
}
`

// trappedBinary is the program with traps compiled in through an overlay, so that the product needs no hook for them.
var trappedBinary = sync.OnceValues(func() (string, error) {
	dir, overlay := filepath.Dir(binary), map[string]string{}
	put := func(original string, content []byte) error {
		overlay[original] = filepath.Join(dir, filepath.Base(filepath.Dir(original))+"-"+filepath.Base(original))
		return os.WriteFile(overlay[original], content, 0o644)
	}
	for file, traps := range map[string]map[string]string{
		"../../board/board.go":   {"loop": `\(g \*Game\) Do`, "loading": "Start"},
		"../../persist/write.go": {"saving": "replace"},
	} {
		source, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		for name, function := range traps {
			start := regexp.MustCompile(`(?m)^func ` + function + `\(.*\{$`)
			if !start.Match(source) {
				return "", fmt.Errorf("%s has no func %s to put a trap in", file, function)
			}
			source = start.ReplaceAll(source, fmt.Appendf(nil, "$0 trap(%q)", name))
		}
		if err := put(file, source); err != nil {
			return "", err
		}
		if err := put(filepath.Join(filepath.Dir(file), "trap.go"), fmt.Appendf(nil, trap, filepath.Base(filepath.Dir(file)))); err != nil {
			return "", err
		}
	}
	listing, _ := json.Marshal(map[string]map[string]string{"Replace": overlay})
	listed, path := filepath.Join(dir, "overlay.json"), binary+"-trapped"
	if err := os.WriteFile(listed, listing, 0o644); err != nil {
		return "", err
	}
	return path, buildBinary(path, "-overlay", listed)
})

// trapped sends errors to a file, since a trace is longer than the screen.
func (h *home) trapped() *home {
	h.t.Helper()
	path, err := trappedBinary()
	h.must(err)
	return h.running("sh", "-c", `exec "$0" "$@" 2>errors`, path)
}

func TestAPanicSavesRestoresTheTerminalAndPrintsItsCause(t *testing.T) {
	t.Parallel()
	// If each subtest waited for the build, they would take up the places of all the tests that could run meanwhile.
	if _, err := trappedBinary(); err != nil {
		t.Fatal(err)
	}
	for name, keys := range map[string]string{"loop": "z", "saving": keyEsc, "loading": keyEsc + "s" + keyEnter} {
		t.Run(name, func(t *testing.T) {
			inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
				screen := m.begin(h.trapped())
				screen.Until("the first save", func() bool { return h.read(m.saveFile()) != "" })
				m.leaveMark(t, screen)
				h.write(name, "")
				screen.Send(keys)
				expectEnd(t, screen, 1)
				expectText(t, h.read("errors"), "the trap "+name, "trap.go:")
				m.expectMarkSaved(h)
			})
		})
	}
}

func TestAPanicInLineModeLeavesTheGameSaved(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	screen := h.trapped().with("TERM=dumb").start("play", "fall", "--plain")
	beginGame(t, screen)
	h.write("loop", "")
	screen.Send("word", keyEnter)
	expectEnd(t, screen, 1)
	expectText(t, h.read("errors"), "the trap loop")
	h.resume()
}
