package code

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/git-pkgs/gitignore"
)

// ignores tells which files git would ignore. Paths are relative to the folder that is listed, with slashes.
type ignores struct {
	// kept has the files that git listed, and the folders above them.
	kept map[string]bool
	// patterns are those of the .gitignore files on the way, and count only where git listed nothing.
	patterns *gitignore.Matcher
}

// enter returns the rules for the entries of a folder, given those of the folder above it.
func (g ignores) enter(root, folder string, entries []fs.DirEntry) ignores {
	onDisk := filepath.Join(root, folder)
	if has(entries, ".git") || folder == "." && isInRepository(root) {
		// Git lists nothing in a folder that it ignores whole, which the player must then have named.
		g = ignores{listedByGit(onDisk, folder), &gitignore.Matcher{}}
	}
	if len(g.kept) == 0 && has(entries, ".gitignore") {
		text, _ := readRegular(filepath.Join(onDisk, ".gitignore"), maxFileSize) // Git too passes over one that it cannot read.
		if folder == "." {
			folder = ""
		}
		g.patterns.AddPatterns([]byte(text), folder)
	}
	return g
}

func (g ignores) match(name string, isFolder bool) bool {
	if len(g.kept) > 0 {
		return !g.kept[name]
	}
	return g.patterns.MatchPath(name, isFolder)
}

func isInRepository(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, ".git"))
	return err == nil || folder != filepath.Dir(folder) && isInRepository(filepath.Dir(folder))
}

// listedByGit returns what git does not ignore in a folder, with a prefix before each path. It returns nothing if git is
// missing, refuses the repository, or hangs on it.
func listedByGit(folder, prefix string) map[string]bool {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	// A repository's configuration could have this command run a program in two ways: as a file system monitor, and to
	// fetch an object that a partial clone lacks. Both are turned off.
	git := exec.CommandContext(ctx, "git", "-C", folder, "-c", "core.fsmonitor=", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	git.Env = append(slices.DeleteFunc(os.Environ(), namesRepository), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none")
	git.WaitDelay = time.Second
	names, err := git.Output()
	if err != nil {
		return nil
	}
	kept := map[string]bool{}
	for name := range strings.FieldsFuncSeq(string(names), func(r rune) bool { return r == 0 }) {
		for name = path.Join(prefix, name); !kept[name]; name = path.Dir(name) {
			kept[name] = true
		}
	}
	return kept
}

// namesRepository reports whether a variable would lead git to another repository than the folder's own.
func namesRepository(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}, name)
}
