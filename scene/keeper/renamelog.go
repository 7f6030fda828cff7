package keeper

import (
	"path/filepath"
	"slices"

	"typelane/board"
	"typelane/persist"
	"typelane/persist/history"
)

const (
	renamesVersion = 1
	maxRenames     = 50
	maxRenamesSize = 16 << 20
)

// renamesFile is the format of renames.json: the latest renamings of lists, oldest first.
type renamesFile struct {
	Version int            `json:"version"`
	Renames []loggedRename `json:"renames"`
}

type loggedRename struct {
	board.Renaming
	// Found has the IDs of the games that had the new name already, such as those of a list that was deleted.
	Found []string `json:"found,omitempty"`
}

func (s *Keeper) renamesPath() string {
	if s.dirs.State == "" {
		return ""
	}
	return filepath.Join(s.dirs.State, "renames.json")
}

func (s *Keeper) readRenames() ([]loggedRename, error) {
	var file renamesFile
	data, err := persist.Read(s.renamesPath(), maxRenamesSize)
	if err == nil {
		err = persist.Decode(data, renamesVersion, &file)
	}
	if err != nil && !missing(err) {
		return nil, err
	}
	return file.Renames, nil
}

// logRenaming notes a renaming. If it takes a list back to the name that it came from, the result has the IDs of the
// games that are not the list's own.
func (s *Keeper) logRenaming(r board.Renaming) (staying []string) {
	logged := loggedRename{Renaming: r}
	back := board.Renaming{From: r.To, To: r.From}
	_, _ = history.Scan(s.dirs.History(), func(game history.Record) { // Statistics tells of any damage.
		if _, found := back.Source(game.Mode, game.Source, game.Variant); found {
			logged.Found = append(logged.Found, game.ID)
		}
	})
	// The records move without the log too, and that write tells of any trouble with the folder.
	_ = s.locked(s.renamesPath(), func(write persist.WriteFunc) error {
		log, cause := s.readRenames()
		if cause != nil {
			if err := s.setAside(s.renamesPath(), cause); err != nil {
				return err
			}
		}
		for _, earlier := range slices.Backward(log) {
			if earlier.Renaming == back {
				staying = earlier.Found
				break
			}
		}
		log = append(log, logged)
		return writeJSON(write, s.renamesPath(), renamesFile{renamesVersion, log[max(len(log)-maxRenames, 0):]})
	})
	return staying
}

// followRenames brings a change up to date that comes from a game which began before its list was renamed, as one in
// another window may have.
func (s *Keeper) followRenames(c change) change {
	follow := func(key *string, rename func(board.Renaming) (string, bool)) {
		log, _ := s.readRenames() // The next renaming tells of any damage.
		for _, logged := range log {
			if renamed, ok := rename(logged.Renaming); ok {
				if _, gone := s.Library().Find(logged.From); gone != nil {
					*key = renamed
				}
			}
		}
	}
	switch c := c.(type) {
	case *resultChange:
		// A room's journal may be writing the result out, so the new name goes into a copy.
		result := *c
		follow(&result.Source, func(r board.Renaming) (string, bool) { return r.Source(c.Mode, result.Source, c.Variant) })
		if result.Source != c.Source {
			result.Answers = slices.Clone(c.Answers)
			for i := range result.Answers {
				result.Answers[i].Source = result.Source
			}
			return &result
		}
	case *ghostChange:
		follow(&c.Course, func(r board.Renaming) (string, bool) { return r.Course(c.Course, c.Variant) })
	case *lessonChange:
		follow(&c.Lesson.Topic, func(r board.Renaming) (string, bool) { return r.Topic(c.Lesson.Topic) })
	case *wordChange:
		if c.Amendment != nil {
			follow(&c.Wordfile, func(r board.Renaming) (string, bool) { return r.To, r.From == c.Wordfile })
		}
	}
	return c
}
