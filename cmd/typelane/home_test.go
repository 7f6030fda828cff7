//go:build unix

package main_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"typelane/cmd/internal/ptytest"
)

// Paths within a home.
const (
	configurationFile = ".config/typelane/configuration.json"
	keysFile          = ".config/typelane/keys.json"
	savesDir          = ".local/state/typelane/saves"
	historyFile       = ".local/state/typelane/history.jsonl"
	practiceFile      = ".local/state/typelane/practice.json"
	ghostsFile        = ".local/state/typelane/ghosts.json"
)

// home is one player's files, and the way that the program is run for them.
type home struct {
	t   *testing.T
	dir string
	env []string
	// program is the start of every command line.
	program []string
	user    *syscall.Credential
}

func newHome(t *testing.T) *home {
	// Beside the binary, since another user could not enter t.TempDir.
	dir, err := os.MkdirTemp(filepath.Dir(binary), "h")
	h := &home{t: t, dir: dir, program: []string{binary}}
	h.must(err)
	h.env = []string{"HOME=" + dir, "XDG_DATA_DIRS=" + dir, "USER=tester", "TERM=xterm-256color", "LANG=C.UTF-8",
		"PATH=" + os.Getenv("PATH"), "GORACE=halt_on_error=1 atexit_sleep_ms=0"}
	return h
}

func (h *home) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// with returns the same home with some variables set, or unset if they are given with no "=".
func (h *home) with(variables ...string) *home {
	changed := *h
	for _, variable := range variables {
		name, _, set := strings.Cut(variable, "=")
		changed.env = slices.DeleteFunc(slices.Clone(changed.env), func(old string) bool { return strings.HasPrefix(old, name+"=") })
		if set {
			changed.env = append(changed.env, variable)
		}
	}
	return &changed
}

func (h *home) running(program ...string) *home {
	changed := *h
	changed.program = program
	return &changed
}

// command has no controlling terminal, so it can never reach that of whoever runs the tests.
func (h *home) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(h.t.Context(), h.program[0], slices.Concat(h.program[1:], args)...)
	command.Dir, command.Env = h.dir, h.env
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: h.user}
	return command
}

func (h *home) start(args ...string) *ptytest.Terminal {
	h.t.Helper()
	return ptytest.Start(h.t, h.command(args...))
}

// pipe runs a command with no terminal.
func (h *home) pipe(args ...string) (out, errOut string, status int) {
	var stdout, stderr bytes.Buffer
	command := h.command(args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	err := command.Run()
	if command.ProcessState == nil {
		return "", err.Error(), -1
	}
	return stdout.String(), stderr.String(), command.ProcessState.ExitCode()
}

func (h *home) path(name string) string { return filepath.Join(h.dir, name) }

func (h *home) write(name, content string) {
	h.t.Helper()
	h.must(os.MkdirAll(filepath.Dir(h.path(name)), 0o755))
	h.must(os.WriteFile(h.path(name), []byte(content), 0o644))
}

// read returns "" for a missing file.
func (h *home) read(name string) string {
	content, _ := os.ReadFile(h.path(name))
	return string(content)
}

// files returns the content of every file in a folder and below it, by its path within the home.
func (h *home) files(folder string) map[string]string {
	h.t.Helper()
	files := map[string]string{}
	h.must(fs.WalkDir(os.DirFS(h.dir), folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = h.read(name)
		}
		return err
	}))
	return files
}

// results returns the modes of the finished games.
func (h *home) results() []string {
	h.t.Helper()
	out, errOut, status := h.pipe("stats", "--json")
	var games []struct{ Mode string }
	if err := json.Unmarshal([]byte(out), &games); err != nil || status != 0 || errOut != "" {
		h.t.Fatalf("stats: %v, status %d\n%s%s", err, status, out, errOut)
	}
	var modes []string
	for _, game := range games {
		modes = append(modes, game.Mode)
	}
	return modes
}
