package history

import (
	"path/filepath"

	"typelane/persist"
)

// Place writes a path in the same way from any working folder: absolute or from "~", with forward slashes.
func Place(path, home string) string {
	path = persist.RealPath(path)
	if rest, err := filepath.Rel(persist.RealPath(home), path); err == nil && filepath.IsLocal(rest) {
		path = filepath.Join("~", rest)
	}
	return filepath.ToSlash(path)
}
