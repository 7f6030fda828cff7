package keeper

import (
	"typelane/persist"
	"typelane/wordfiles"
)

// IsRenameLog reports whether a path is that of the log of renamings, which is true only of the lists beside it.
func IsRenameLog(dirs persist.Dirs, path string) bool {
	return path == (&Keeper{dirs: dirs}).renamesPath()
}

// LibraryIn returns the wordfiles of the player who has these folders.
func LibraryIn(dirs persist.Dirs) wordfiles.Library { return (&Keeper{dirs: dirs}).Library() }
