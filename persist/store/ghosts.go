package store

import (
	"cmp"
	"errors"
	"os"
	"regexp"
	"slices"
	"sync"
	"time"

	"typelane/persist"
	"typelane/persist/threeway"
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

// GhostKey is what runs must share to race each other.
type GhostKey struct {
	Player  string `json:"player"`
	Course  string `json:"course"`
	Variant string `json:"variant,omitempty"`
}

// NewGhostKey returns the key of a run. It leaves a passage's fingerprint out where the course has one, so that a ghost of version 1 is still found.
func NewGhostKey(player, course, variant string) GhostKey {
	if passageCourse().MatchString(course) {
		variant = passageTrait().ReplaceAllString(variant, "")
	}
	return GhostKey{player, course, variant}
}

func (k GhostKey) shelf() shelf {
	switch {
	case passageCourse().MatchString(k.Course), anyFingerprint().MatchString(k.Variant):
		return texts
	case k.Variant != "":
		return variants
	}
	return lists
}

// prefix is shared by the files of one player's shelf.
func (k GhostKey) prefix() string { return string(k.shelf()) + "-" + checksum([]byte(k.Player)) + "-" }

// Run is a ghost as the rules hold it. Its zero value is no run.
type Run[R any] interface {
	Beats(other R) bool
	Valid() bool
}

// Ghost is the best run on a course. As a change, it stores its run if that beats the one in the file.
type Ghost[R Run[R]] struct {
	GhostKey
	Run R `json:"run"`
}

// ghostFile is the format of ghosts/*.json.
type ghostFile[R Run[R]] struct {
	Version int `json:"version"`
	Ghost[R]
}

func (s *Store) ghostPath(k GhostKey) string {
	return persist.Within(s.Dirs.GhostFolder(), k.prefix()+checksum([]byte(k.Course+"\n"+k.Variant))+".json")
}

// readGhost returns the zero value with its error.
func readGhost[R Run[R]](s *Store, k GhostKey) (run R, err error) {
	file, err := readJSON[ghostFile[R]](s.ghostPath(k), maxGhostSize, ghostVersion)
	if err != nil || file.GhostKey != k || !file.Run.Valid() {
		return run, cmp.Or(err, errImpossible)
	}
	return file.Run, nil
}

// BestRun returns the run of a ghost, or the zero value. A file that cannot be used is set aside, and the player is told.
func BestRun[R Run[R]](s *Store, key GhostKey) R {
	run, err := readGhost[R](s, key)
	if err != nil && !persist.IsMissing(err) && s.ghostPath(key) != "" {
		_ = (&Ghost[R]{GhostKey: key}).Apply(s)
	}
	if old := oldGhost[R](s, key); old.Beats(run) {
		return old
	}
	return run
}

// Kind implements [Change].
func (*Ghost[R]) Kind() string { return "ghost" }

// Describe implements [Change].
func (g *Ghost[R]) Describe(s *Store) (what, path string) {
	return "the ghost", s.ghostPath(g.GhostKey)
}

// Valid implements [Change].
func (g *Ghost[R]) Valid(*Store) bool { return g.Run.Valid() }

// Apply stores the run if it is the best. A ghost that can be dropped is written again even if it stays, since the time of
// its file tells when it was last raced.
func (g *Ghost[R]) Apply(s *Store) error {
	path := s.ghostPath(g.GhostKey)
	return s.locked(path, func(write persist.WriteFunc) error {
		best, cause := readGhost[R](s, g.GhostKey)
		if err := s.setAside(path, cause); err != nil {
			return err
		}
		first := cause != nil
		if g.Run.Beats(best) {
			best = g.Run
		} else if first || g.shelf() == lists {
			return nil //nolint:nilerr // The cause has been dealt with, and there is nothing to write.
		}
		if first && g.shelf() != lists {
			s.makeShelfRoom(g.GhostKey)
		}
		return writeJSON(write, path, ghostFile[R]{ghostVersion, Ghost[R]{g.GhostKey, best}})
	})
}

// makeShelfRoom drops the ghosts that were raced longest ago, until one more fits. The folder must be locked.
func (s *Store) makeShelfRoom(key GhostKey) {
	paths := jsonFilesIn(s.Dirs.GhostFolder(), key.prefix())
	if len(paths) < shelfSize {
		return
	}
	raced := map[string]time.Time{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			raced[path] = info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return raced[b].Compare(raced[a]) })
	for _, path := range paths[shelfSize-1:] {
		_ = os.Remove(path) // The next new ghost tries again.
	}
}

// MoveGhosts gives ghosts the new courses that rename returns. With leaveCopies, each also stays where it was.
func MoveGhosts[R Run[R]](s *Store, rename func(course, variant string) (string, bool), leaveCopies bool) error {
	MoveOldGhosts[R](s)
	for _, path := range jsonFilesIn(s.Dirs.GhostFolder(), "") {
		file, damage := readJSON[ghostFile[R]](path, maxGhostSize, ghostVersion)
		sound := damage == nil && file.Run.Valid() // Whoever races a damaged ghost hears of it.
		course, renamed := rename(file.Course, file.Variant)
		if !sound || !renamed {
			continue
		}
		file.Course = course
		err := file.Apply(s)
		if err == nil && !leaveCopies {
			err = persist.Remove(path)
		}
		if err != nil && !persist.IsMissing(err) {
			return err
		}
	}
	return nil
}

// MergeGhost returns the version of a ghost's file that has the better run.
func MergeGhost[R Run[R]](files threeway.Versions[[]byte]) ([]byte, error) {
	var mine, theirs ghostFile[R]
	if err := errors.Join(persist.Decode(files.Mine, ghostVersion, &mine), persist.Decode(files.Theirs, ghostVersion, &theirs)); err != nil {
		return nil, err
	}
	switch {
	case !mine.Run.Valid() || !theirs.Run.Valid() || mine.GhostKey != theirs.GhostKey:
		return nil, errImpossible
	case theirs.Run.Beats(mine.Run):
		return files.Theirs, nil
	}
	return files.Mine, nil
}
