package code

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"typelane/persist/testenv"
)

// gitIn gives git an empty home, and returns a function that runs git in a folder.
func gitIn(t *testing.T, folder string) func(args ...string) string {
	if _, err := exec.LookPath("git"); err != nil {
		testenv.Skip(t, "git is not installed")
	}
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	return func(args ...string) string {
		t.Helper()
		output, err := exec.Command("git", append([]string{"-C", folder, "-c", "user.name=a", "-c", "user.email=a@example.org"}, args...)...).CombinedOutput()
		if err != nil {
			t.Fatalf("%q: %v: %s", args, err, output)
		}
		return strings.TrimSpace(string(output))
	}
}

func expectListed(t *testing.T, folder, want string) {
	t.Helper()
	if files, err := list(folder); err != nil || strings.Join(files, " ") != want {
		t.Errorf("%s: got %q, %v; want %s", folder, files, err, want)
	}
}

func TestGitsOwnRulesAreObeyed(t *testing.T) {
	root := writeFiles(t, map[string]string{
		"a/.gitignore": "/out/\n*.tmp.go", "a/tracked.tmp.go": "", "a/out/built.go": "", "a/src/new.go": "", "a/src/b.tmp.go": "", "a/personal.go": "",
		"a/inner/own.go": "", "a/inner/personal.go": "", "a/inner/c.tmp.go": "", "excludes": "own.go",
	})
	git := gitIn(t, filepath.Join(root, "a"))
	t.Setenv("XDG_CONFIG_HOME", writeFiles(t, map[string]string{"git/ignore": "personal.go"}))
	git("init", "--template", writeFiles(t, map[string]string{"info/exclude": "local.go"}))
	git("add", "-f", "tracked.tmp.go")
	git("commit", "-m", "a")
	git("init", "inner")
	git("-C", "inner", "config", "core.excludesFile", filepath.Join(root, "excludes"))
	git("worktree", "add", "../b")
	if err := os.WriteFile(filepath.Join(root, "b", "local.go"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GIT_DIR", filepath.Join(root, "a", "inner", ".git"))
	for folder, want := range map[string]string{
		"a": "tracked.tmp.go inner/c.tmp.go inner/personal.go src/new.go", "a/src": "new.go", "a/out": "built.go", "b": "tracked.tmp.go",
		".": "excludes a/tracked.tmp.go b/tracked.tmp.go a/inner/c.tmp.go a/inner/personal.go a/src/new.go",
	} {
		expectListed(t, filepath.Join(root, folder), want)
	}
	t.Setenv("PATH", "")
	expectListed(t, filepath.Join(root, "a"), "personal.go inner/c.tmp.go inner/own.go inner/personal.go src/new.go")
}

func TestARepositorysConfigurationRunsNothing(t *testing.T) {
	for name, settings := range map[string][]string{
		"a monitor": {"core.fsmonitor=echo >ran;:"},
		"a fetch":   {"remote.origin.url=.", "remote.origin.promisor=true", "remote.origin.uploadpack=echo >ran;:", "protocol.file.allow=always"},
	} {
		t.Run(name, func(t *testing.T) {
			root := writeFiles(t, map[string]string{"a.go": ""})
			git := gitIn(t, root)
			git("init")
			// Git needs this file's patterns, and has neither the file nor its object.
			git("update-index", "--add", "--cacheinfo", "100644,"+strings.Repeat("1", 40)+",.gitignore")
			git("update-index", "--skip-worktree", ".gitignore")
			for _, setting := range settings {
				key, value, _ := strings.Cut(setting, "=")
				git("config", key, value)
			}
			expectListed(t, root, "a.go")
			if _, err := os.Stat(filepath.Join(root, "ran")); err == nil {
				t.Error("the repository's command ran")
			}
		})
	}
}

func TestOnlyUTF8AndMarkedFilesAreRead(t *testing.T) {
	f := function("f")
	root := writeFiles(t, map[string]string{
		"marked.go": "\ufeff" + f, "wide.go": "\xff\xfe" + strings.Join(strings.Split(f, ""), "\x00") + "\x00", "latin.go": f + "// \xe9\n",
	})
	if got := places(t, mustOpen(t, root)); got != "marked.go:1 wide.go:1" {
		t.Error(got)
	}
	if _, err := Open(filepath.Join(root, "latin.go")); err == nil || !strings.Contains(err.Error(), "not UTF-8") {
		t.Error(err)
	}
}
