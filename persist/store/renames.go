package store

import (
	"typelane/persist"
)

const (
	renamesVersion = 1
	maxRenames     = 50
	maxRenamesSize = 16 << 20
)

// renamesFile is the format of renames.json: the latest renamings of lists, oldest first.
type renamesFile struct {
	Version int      `json:"version"`
	Renames []Rename `json:"renames"`
}

// Rename is a line of the log of renamings.
type Rename struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Found has the IDs of the games that had the new name already, such as those of a list that was deleted.
	Found []string `json:"found,omitempty"`
}

// RenameLog returns the path of the log of renamings, which is true only of the lists beside it.
func RenameLog(dirs persist.Dirs) string { return persist.Within(dirs.State, "renames.json") }

// Renames returns the log, oldest first. The next renaming tells of any damage.
func (s *Store) Renames() []Rename {
	log, _ := s.readRenames()
	return log
}

func (s *Store) readRenames() ([]Rename, error) {
	file, err := readJSON[renamesFile](RenameLog(s.Dirs), maxRenamesSize, renamesVersion)
	if err != nil {
		return nil, err
	}
	return file.Renames, nil
}

// LogRename notes a renaming. If it takes a list back to the name that it came from, the result has the IDs of the
// games that are not the list's own. Only a job may call it.
func (s *Store) LogRename(r Rename) (staying []string) {
	path := RenameLog(s.Dirs)
	// The records move without the log too, and that write tells of any trouble with the folder.
	_ = s.locked(path, func(write persist.WriteFunc) error {
		log, cause := s.readRenames()
		if err := s.setAside(path, cause); err != nil {
			return err
		}
		for _, earlier := range log {
			if earlier.From == r.To && earlier.To == r.From {
				staying = earlier.Found
			}
		}
		log = append(log, r)
		return writeJSON(write, path, renamesFile{renamesVersion, log[max(len(log)-maxRenames, 0):]})
	})
	return staying
}
