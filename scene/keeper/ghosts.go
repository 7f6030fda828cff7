package keeper

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"typelane/board/game"

	"typelane/persist"
)

const (
	ghostVersion = 2
	maxGhostSize = 32 << 20
	// shelfSize is how many ghosts a player keeps on each shelf but that of lists.
	shelfSize = 200
)

// shelf begins the name of a ghost's file, so that a listing tells which ghosts can go.
type shelf string

const (
	// lists has the standard games on listed wordfiles, which are never dropped.
	lists shelf = "list"
	// variants has the games with other options, or on files given as paths.
	variants shelf = "variant"
	// texts has the passages and piped lists, of which there is no end.
	texts shelf = "text"
)

var (
	passageCourse  = lazyPattern(`, [0-9a-f]{8}$`)
	passageTrait   = lazyPattern(`^text #[0-9a-f]{8}(, |$)`)
	anyFingerprint = lazyPattern(`#[0-9a-f]{8}\b`)
)

// lazyPattern keeps the compiling out of the launch.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// ghostKey is what runs must share to race each other.
type ghostKey struct {
	Player  string `json:"player"`
	Course  string `json:"course"`
	Variant string `json:"variant,omitempty"`
}

// keyOf leaves a passage's fingerprint out where the course has one, so that a ghost of version 1 is still found.
func keyOf(player, course, variant string) ghostKey {
	if passageCourse().MatchString(course) {
		variant = passageTrait().ReplaceAllString(variant, "")
	}
	return ghostKey{player, course, variant}
}

func (k ghostKey) shelf() shelf {
	switch {
	case passageCourse().MatchString(k.Course), anyFingerprint().MatchString(k.Variant):
		return texts
	case k.Variant != "":
		return variants
	}
	return lists
}

// prefix is shared by the files of one player's shelf.
func (k ghostKey) prefix() string { return string(k.shelf()) + "-" + checksum([]byte(k.Player)) + "-" }

// ghostFile is the format of ghosts/*.json.
type ghostFile struct {
	Version int `json:"version"`
	ghostChange
}

func (s *Keeper) ghostPath(k ghostKey) string {
	if s.dirs.GhostFolder() == "" {
		return ""
	}
	return filepath.Join(s.dirs.GhostFolder(), k.prefix()+checksum([]byte(k.Course+"\n"+k.Variant))+".json")
}

// readGhost returns the zero value if there is no file.
func (s *Keeper) readGhost(k ghostKey) (game.Ghost, error) {
	path := s.ghostPath(k)
	data, err := persist.Read(path, maxGhostSize)
	if path == "" || missing(err) {
		return game.Ghost{}, nil
	} else if err != nil {
		return game.Ghost{}, fmt.Errorf("unreadable (%w)", err)
	}
	var file ghostFile
	if err := persist.Decode(data, ghostVersion, &file); err != nil {
		return game.Ghost{}, err
	}
	if file.ghostKey != k || !file.valid() {
		return game.Ghost{}, errImpossible
	}
	return file.Run, nil
}

// Ghost returns a player's best run on a course, or the zero value.
func (s *Keeper) Ghost(player, course, variant string) game.Ghost {
	key := keyOf(player, course, variant)
	ghost, err := s.readGhost(key)
	if err != nil {
		_ = s.keepBest(key, game.Ghost{}) // sets the file aside, and reports that
	}
	if old := s.oldGhost(key); old.Beats(ghost) {
		return old
	}
	return ghost
}

// keepBest stores a run if it beats the ghost. A ghost that can be dropped is written again even if it stays, since
// the time of its file tells when it was last raced.
func (s *Keeper) keepBest(key ghostKey, run game.Ghost) error {
	path := s.ghostPath(key)
	return s.locked(path, func(write persist.WriteFunc) error {
		best, cause := s.readGhost(key)
		if cause != nil {
			if err := s.setAside(path, cause); err != nil {
				return err
			}
		}
		first := len(best.Millis) == 0
		if run.Beats(best) {
			best = run
		} else if first || key.shelf() == lists {
			return nil
		}
		if first && key.shelf() != lists {
			s.makeShelfRoom(key)
		}
		return writeJSON(write, path, ghostFile{ghostVersion, ghostChange{key, best}})
	})
}

// makeShelfRoom drops the ghosts that were raced longest ago, until one more fits. The folder must be locked.
func (s *Keeper) makeShelfRoom(key ghostKey) {
	files, _ := os.ReadDir(s.dirs.GhostFolder()) // an unreadable folder counts as empty
	prefix := key.prefix()
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool {
		return !strings.HasPrefix(file.Name(), prefix) || filepath.Ext(file.Name()) != ".json"
	})
	if len(files) < shelfSize {
		return
	}
	raced := map[string]time.Time{}
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			raced[file.Name()] = info.ModTime()
		}
	}
	slices.SortFunc(files, func(a, b os.DirEntry) int { return raced[b.Name()].Compare(raced[a.Name()]) })
	for _, file := range files[shelfSize-1:] {
		_ = os.Remove(filepath.Join(s.dirs.GhostFolder(), file.Name())) // the next new ghost tries again
	}
}

// ghostChange makes a run the ghost of its course, if it is the best.
type ghostChange struct {
	ghostKey
	Run game.Ghost `json:"run"`
}

func (c *ghostChange) describe(s *Keeper) (what, path string) {
	return "the ghost", s.ghostPath(c.ghostKey)
}

func (c *ghostChange) valid() bool { return c.Run.Valid() }

func (c *ghostChange) apply(s *Keeper) error { return s.keepBest(c.ghostKey, c.Run) }
