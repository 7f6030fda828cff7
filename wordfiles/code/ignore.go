package code

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/git-pkgs/gitignore"

	"typelane/persist/charset"
)

// ignores holds git's patterns. Paths are relative to the folder that is listed, with slashes.
type ignores struct {
	// The matcher is only ever handed patterns: left to find them, it would run git.
	matcher gitignore.Matcher
	// below leads from the top of the repository to the listed folder.
	below string
}

// ignoresFor reads the patterns that reach a folder from outside it.
func ignoresFor(folder, home string) *ignores {
	top := repositoryOf(folder)
	below, _ := filepath.Rel(top, folder) // cannot fail, since top is above folder
	outer := personalIgnores(home)
	outer.below = filepath.ToSlash(below)
	if top == folder {
		return outer
	}
	outer.addFile(filepath.Join(top, ".git", "info", "exclude"), "")
	above := ""
	for step := range strings.SplitSeq(outer.below, "/") {
		outer.addFile(filepath.Join(top, above, ".gitignore"), above)
		above = path.Join(above, step)
	}
	// The player named this folder, so a repository that ignores all of it has no say.
	if outer.matcher.MatchPath(outer.below, true) {
		return personalIgnores(home)
	}
	return outer
}

// repositoryOf returns the top of the repository that a folder is in, or the folder itself.
func repositoryOf(folder string) string {
	for top := folder; ; top = filepath.Dir(top) {
		if _, err := os.Lstat(filepath.Join(top, ".git")); err == nil {
			return top
		}
		if top == filepath.Dir(top) {
			return folder
		}
	}
}

// personalIgnores reads the file that core.excludesFile names, or else the one that git looks for.
func personalIgnores(home string) *ignores {
	personal := &ignores{}
	if home == "" {
		return personal
	}
	file := filepath.Join(home, ".config", "git", "ignore")
	for _, config := range [...]string{".config/git/config", ".gitconfig"} {
		text, _ := readRegular(filepath.Join(home, config), maxFileSize) // most players lack one or both
		for line := range strings.Lines(text) {
			if key, value, _ := strings.Cut(line, "="); strings.EqualFold(strings.TrimSpace(key), "excludesFile") {
				file = strings.Trim(value, "\" \t\r\n")
			}
		}
	}
	if rest, found := strings.CutPrefix(file, "~/"); found {
		file = filepath.Join(home, rest)
	}
	personal.addFile(file, "")
	return personal
}

// add reads a file of patterns for a folder.
func (g *ignores) add(file, folder string) { g.addFile(file, path.Join(g.below, folder)) }

func (g *ignores) addFile(file, fromTop string) {
	if fromTop == "." {
		fromTop = ""
	}
	if text, err := readRegular(file, maxFileSize); err == nil {
		g.matcher.AddPatterns([]byte(charset.Text(text)), fromTop)
	}
}

func (g *ignores) match(name string, isFolder bool) bool {
	return g.matcher.MatchPath(path.Join(g.below, name), isFolder)
}
