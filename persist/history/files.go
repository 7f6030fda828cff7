package history

import (
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"typelane/persist"
)

// A variant has the paths of a game's wordfile and track after its other traits, and only a piped track's fingerprint or
// the trait of a room after them. A path may itself hold the comma that separates traits.
var (
	pathStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|, )(~?/|~$|~, |[A-Za-z]:/)`) })
	pathEnd   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(, track #[0-9a-f]{8})?(, hosted)?$`) })
)

// Place writes a path in the same way from any working folder: absolute or from "~", with forward slashes.
func Place(path, home string) string {
	path = persist.RealPath(path)
	if rest, err := filepath.Rel(persist.RealPath(home), path); err == nil && filepath.IsLocal(rest) {
		path = filepath.Join("~", rest)
	}
	return filepath.ToSlash(path)
}

// Files returns the Place of each file that was played. A listed wordfile or track has none.
func (r Record) Files() (paths []string) {
	if !strings.ContainsAny(r.Variant, "/~") {
		return nil
	}
	rest := r.Variant[:pathEnd().FindStringIndex(r.Variant)[0]]
	starts := pathStart().FindAllStringSubmatchIndex(rest, -1)
	for i, start := range starts {
		end := len(rest)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		paths = append(paths, rest[start[2]:end])
	}
	return paths
}
