package keeper

import (
	"slices"

	"typelane/board/keyboard"
	"typelane/board/syllabus"
	"typelane/persist"
	"typelane/persist/store"
	"typelane/persist/threeway"
)

// courses has each player's progress in Learn, by the name of the layout.
var courses = store.PerPlayer[map[string]syllabus.Progress]{Path: persist.Dirs.Course, Valid: func(layouts map[string]syllabus.Progress) bool {
	for _, progress := range layouts {
		if !progress.Valid() {
			return false
		}
	}
	return true
}}

// Progress returns how far a player has come in Learn on a layout.
func (k *Keeper) Progress(player, layout string) syllabus.Progress {
	return courses.Of(k.Store, player)[layout]
}

// MergeCourses merges two versions of course.json. On each layout, the one with more games is taken.
func MergeCourses(files threeway.Versions[[]byte]) ([]byte, error) {
	return courses.Merge(files, func(layouts threeway.Versions[map[string]syllabus.Progress]) map[string]syllabus.Progress {
		return threeway.Maps(layouts, func(_ string, progress threeway.Versions[syllabus.Progress]) syllabus.Progress {
			if progress.Theirs.Games > progress.Mine.Games {
				return progress.Theirs
			}
			return progress.Mine
		})
	})
}

// courseChange stores a player's progress, unless later progress is there already.
type courseChange struct {
	Player   string            `json:"player"`
	Layout   string            `json:"layout"`
	Progress syllabus.Progress `json:"progress"`
}

func (*courseChange) Kind() string { return "course" }

func (c *courseChange) Describe(s *store.Store) (what, path string) {
	return "the progress in Learn", s.Dirs.Course()
}

func (c *courseChange) Valid(*store.Store) bool {
	return c.Progress.Valid() && slices.Contains(keyboard.Names(), c.Layout)
}

func (c *courseChange) Apply(s *store.Store) error {
	return courses.Update(s, func(players map[string]map[string]syllabus.Progress) bool {
		if c.Progress.Games <= players[c.Player][c.Layout].Games {
			return false
		}
		if players[c.Player] == nil {
			players[c.Player] = map[string]syllabus.Progress{}
		}
		players[c.Player][c.Layout] = c.Progress
		return true
	})
}
