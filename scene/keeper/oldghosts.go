package keeper

import (
	"maps"
	"os"
	"slices"
	"strings"

	"typelane/board/game"

	"typelane/persist"
)

// oldGhosts is ghosts.json, where version 1 kept every ghost.
func (s *Keeper) oldGhosts() playersFile[map[string]game.Ghost] {
	return playersFile[map[string]game.Ghost]{s, s.dirs.Ghosts(), func(ghosts map[string]game.Ghost) bool {
		for _, ghost := range ghosts {
			if !ghost.Valid() {
				return false
			}
		}
		return true
	}}
}

// oldGhost finds a ghost that has not been moved yet, as on a disk that cannot be written.
func (s *Keeper) oldGhost(key ghostKey) game.Ghost {
	if key.Variant != "" {
		return game.Ghost{}
	}
	players, _ := s.oldGhosts().read() // MoveOldGhosts reports damage
	return players[key.Player][key.Course]
}

// MoveOldGhosts gives each ghost in ghosts.json a file of its own, and then deletes it. If that fails or is cut short,
// the file stays in use, and the next launch goes on.
func (s *Keeper) MoveOldGhosts() {
	old := s.oldGhosts()
	if _, err := os.Stat(old.path); err != nil {
		return
	}
	_ = s.locked(old.path, func(persist.WriteFunc) error {
		players, cause := old.read()
		if cause != nil {
			return s.setAside(old.path, cause)
		}
		for player, ghosts := range players {
			for _, key := range worthMoving(player, ghosts) {
				if err := s.keepBest(key, ghosts[key.Course]); err != nil {
					return err
				}
			}
		}
		return persist.Remove(old.path)
	})
}

// worthMoving leaves out the passages that their shelf has no room for. The file does not tell which were raced last,
// so the piped ones go first.
func worthMoving(player string, ghosts map[string]game.Ghost) []ghostKey {
	var kept, named, piped []ghostKey
	for _, course := range slices.Sorted(maps.Keys(ghosts)) {
		switch key := keyOf(player, course, ""); {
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
