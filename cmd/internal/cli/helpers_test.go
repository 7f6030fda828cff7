package cli

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"typelane/persist"
	"typelane/persist/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// shell runs command lines for a player with folders of their own. The working folder holds those.
type shell struct {
	t     *testing.T
	dirs  persist.Dirs
	input string
}

func newShell(t *testing.T) *shell {
	t.Chdir(t.TempDir())
	t.Setenv("USER", "ada")
	t.Setenv("NO_COLOR", "")
	t.Setenv("TERM", "dumb") // so that no mistake can take over the terminal of whoever runs the tests
	return &shell{t: t, dirs: persist.Dirs{Config: "config", State: "state", Data: "data", Shared: []string{"shared"}}}
}

func (s *shell) run(args ...string) (out, errOut string, status int) {
	var stdout, stderr strings.Builder
	status, complaint := Run(New(Process{Dirs: s.dirs, Version: "1.2.3"}), args, strings.NewReader(s.input), &stdout, &stderr)
	return stdout.String(), stderr.String() + complaint, status
}

// output is that of a command that has nothing to complain of.
func (s *shell) output(args ...string) string {
	s.t.Helper()
	out, errOut, status := s.run(args...)
	if status != 0 || errOut != "" {
		s.t.Fatalf("%v: status %d: %s", args, status, errOut)
	}
	return out
}

func decoded[T any](s *shell, args ...string) (value T) {
	s.t.Helper()
	if out := s.output(args...); json.Unmarshal([]byte(out), &value) != nil {
		s.t.Fatalf("%v printed no JSON of the right shape:\n%s", args, out)
	}
	return value
}

func (s *shell) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *shell) write(path, content string) {
	s.t.Helper()
	s.must(os.MkdirAll(filepath.Dir(path), 0o755))
	s.must(os.WriteFile(path, []byte(content), 0o644))
}

// tree returns every file and folder, with its content.
func (s *shell) tree() map[string]string {
	tree := map[string]string{}
	s.must(filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path) // a folder has none
		tree[filepath.ToSlash(path)] = string(content)
		return err
	}))
	return tree
}

// expectText ignores how wide the gaps in a table are.
func expectText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(filepath.ToSlash(text)), " "), part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}
