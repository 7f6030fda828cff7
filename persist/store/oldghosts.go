package store

import (
	"maps"
	"os"
	"slices"
	"strings"

	"typelane/persist"
	"typelane/persist/threeway"
)

// oldGhosts is ghosts.json, where version 1 kept every ghost.
func oldGhosts[R Run[R]]() PerPlayer[map[string]R] {
	return PerPlayer[map[string]R]{persist.Dirs.Ghosts, func(runs map[string]R) bool {
		for _, run := range runs {
			if !run.Valid() {
				return false
			}
		}
		return true
	}}
}

// oldGhost finds a ghost that has not been moved yet, as on a disk that cannot be written.
func oldGhost[R Run[R]](s *Store, key GhostKey) (run R) {
	if key.Variant != "" {
		return run
	}
	players, _ := oldGhosts[R]().read(s) // MoveOldGhosts reports damage.
	return players[key.Player][key.Course]
}

// MoveOldGhosts gives each ghost in ghosts.json a file of its own, and then deletes it. If that fails or is cut short,
// the file stays in use, and the next launch goes on.
func MoveOldGhosts[R Run[R]](s *Store) {
	path := s.Dirs.Ghosts()
	if _, err := os.Stat(path); err != nil {
		return
	}
	_ = s.locked(path, func(persist.WriteFunc) error {
		players, cause := oldGhosts[R]().read(s)
		if cause != nil {
			return s.setAside(path, cause)
		}
		for player, runs := range players {
			for _, key := range worthMoving(player, slices.Sorted(maps.Keys(runs))) {
				if err := (&Ghost[R]{key, runs[key.Course]}).Apply(s); err != nil {
					return err
				}
			}
		}
		return persist.Remove(path)
	})
}

// MergeOldGhosts merges two versions of ghosts.json.
func MergeOldGhosts[R Run[R]](files threeway.Versions[[]byte]) ([]byte, error) {
	return oldGhosts[R]().Merge(files, func(courses threeway.Versions[map[string]R]) map[string]R {
		return threeway.Maps(courses, func(_ string, run threeway.Versions[R]) R {
			if run.Theirs.Beats(run.Mine) {
				return run.Theirs
			}
			return run.Mine
		})
	})
}

// worthMoving leaves out the passages that their shelf has no room for. The file does not tell which were raced last,
// so the piped ones go first.
func worthMoving(player string, courses []string) []GhostKey {
	var kept, named, piped []GhostKey
	for _, course := range courses {
		switch key := NewGhostKey(player, course, ""); {
		case key.shelf() == lists:
			kept = append(kept, key)
		case strings.HasPrefix(course, "stdin, "):
			piped = append(piped, key)
		default:
			named = append(named, key)
		}
	}
	passages := slices.Concat(named, piped)
	return append(kept, passages[:min(len(passages), shelfSize)]...)
}
