package keeper

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"typelane/persist"
)

const (
	backupVersion = 1
	backupFolder  = "pending"
	maxBackupSize = 2 * maxDeckSize
)

// backupFile is the format of pending/*.json: one change that could not be made, for the next launch to make.
type backupFile struct {
	Version int             `json:"version"`
	Result  *resultChange   `json:"result,omitempty"`
	Lesson  *lessonChange   `json:"lesson,omitempty"`
	Ghost   *ghostChange    `json:"ghost,omitempty"`
	Options *settingsChange `json:"options,omitempty"`
	Keys    *keysChange     `json:"keys,omitempty"`
	Word    *wordChange     `json:"word,omitempty"`
	Save    *lastSave       `json:"save,omitempty"`
	Place   *bookmarkChange `json:"place,omitempty"`
	Columns *columnsChange  `json:"columns,omitempty"`
	Rename  *renameChange   `json:"rename,omitempty"`
}

func backupOf(c change) backupFile {
	file := backupFile{Version: backupVersion}
	file.Result, _ = c.(*resultChange)
	file.Lesson, _ = c.(*lessonChange)
	file.Ghost, _ = c.(*ghostChange)
	file.Options, _ = c.(*settingsChange)
	file.Keys, _ = c.(*keysChange)
	file.Word, _ = c.(*wordChange)
	file.Save, _ = c.(*lastSave)
	file.Place, _ = c.(*bookmarkChange)
	file.Columns, _ = c.(*columnsChange)
	file.Rename, _ = c.(*renameChange)
	return file
}

func (f backupFile) change() change {
	switch {
	case f.Result != nil:
		return f.Result
	case f.Lesson != nil:
		return f.Lesson
	case f.Ghost != nil:
		return f.Ghost
	case f.Options != nil:
		return f.Options
	case f.Keys != nil:
		return f.Keys
	case f.Word != nil:
		return f.Word
	case f.Save != nil:
		return f.Save
	case f.Place != nil:
		return f.Place
	case f.Columns != nil:
		return f.Columns
	case f.Rename != nil:
		return f.Rename
	}
	return nil
}

// backupFolders lists a place in each of the player's folders, since what stops one may spare another.
func (s *Keeper) backupFolders() []string {
	var folders []string
	for _, dir := range []string{s.dirs.State, s.dirs.Data, s.dirs.Config} {
		if folder := filepath.Join(dir, backupFolder); dir != "" && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// backUp copies a change to the first folder that takes it. It needs no lock, so a stopped process cannot hold it up.
func (s *Keeper) backUp(p *pendingChange) {
	data, err := json.Marshal(backupOf(p.change))
	if p.backup != "" || err != nil {
		return
	}
	// The names sort in the order of the changes, even where the clock is coarse.
	s.lastBackup = max(s.lastBackup+1, time.Now().UnixMicro())
	name := fmt.Sprintf("%016d-%s.json", s.lastBackup, newID())
	for _, folder := range s.backupFolders() {
		if path := filepath.Join(folder, name); persist.Create(path, data) == nil {
			p.backup = path
			return
		}
	}
}

// applyBackedUp applies a change and deletes its backup. If the backup is gone, another launch has probably made the
// change already.
func (s *Keeper) applyBackedUp(p *pendingChange) error {
	_, countsTwice := p.change.(*lessonChange)
	apply := func(persist.WriteFunc) error {
		if _, err := os.Stat(p.backup); missing(err) && (p.recovered || countsTwice) {
			return nil
		}
		if err := p.apply(s); err != nil {
			return err
		}
		if err := persist.Remove(p.backup); err != nil && !missing(err) {
			s.report(fmt.Errorf("%w. What it holds is saved now, so delete it", err))
		}
		return nil
	}
	if countsTwice {
		return s.locked(p.backup, apply) // so that only one of two launches learns it
	}
	return apply(nil)
}

// Recover makes the changes that earlier launches had to leave pending, for a command that is about to read the
// player's files. It returns what the player must be told. A change that fails again waits on in silence.
func Recover(dirs persist.Dirs) (notices []error) {
	New(dirs, func(err error) {
		if _, again := errors.AsType[stillPendingError](err); !again {
			notices = append(notices, err)
		}
	})
	return notices
}

// recoverBackups takes over the changes that other launches have backed up, and tries them before anything is read.
func (s *Keeper) recoverBackups() {
	var paths []string
	for _, folder := range s.backupFolders() {
		files, _ := os.ReadDir(folder) // it rarely exists
		for _, file := range files {
			if file.Type().IsRegular() && filepath.Ext(file.Name()) == ".json" {
				paths = append(paths, filepath.Join(folder, file.Name()))
			}
		}
	}
	if len(paths) == 0 {
		return
	}
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(filepath.Base(a), filepath.Base(b)) })
	s.Later(func() {
		var changes []*pendingChange
		for _, path := range paths {
			if c, err := readBackup(path); err == nil {
				changes = append(changes, &pendingChange{change: s.followRenames(c), backup: path, recovered: true})
			} else if !missing(err) {
				_ = s.setAside(path, err) // it reports its own failure
			}
		}
		s.setPending(changes)
		s.lockedOut.Store(true) // the first screen is waiting
		s.retry()
	})
	s.Wait()
}

func readBackup(path string) (change, error) {
	data, err := persist.Read(path, maxBackupSize)
	if err != nil {
		return nil, fmt.Errorf("unreadable (%w)", err)
	}
	var file backupFile
	if err := persist.Decode(data, backupVersion, &file); err != nil {
		return nil, err
	}
	if c := file.change(); c != nil && c.valid() {
		return c, nil
	}
	return nil, errImpossible
}
