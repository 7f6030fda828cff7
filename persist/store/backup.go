package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"typelane/persist"
)

// Each pending/*.json has a version, and under the key of its kind one change that could not be made, or was deferred.
const (
	backupVersion = 1
	backupFolder  = "pending"
	maxBackupSize = 2 * maxDeckSize
)

// backupFolders lists a place in each of the player's folders, since what stops one may spare another.
func (s *Store) backupFolders() []string {
	var folders []string
	for _, dir := range []string{s.Dirs.State, s.Dirs.Data, s.Dirs.Config} {
		if folder := filepath.Join(dir, backupFolder); dir != "" && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

func backupOf(c Change) ([]byte, error) {
	change, err := json.Marshal(c)
	return fmt.Appendf(nil, `{"version":%d,%q:%s}`, backupVersion, c.Kind(), change), err
}

// backUp copies a change to the first folder that takes it. It needs no lock, so a stopped process cannot hold it up.
func (s *Store) backUp(p *pendingChange) {
	data, err := backupOf(p.Change)
	if p.backup != "" || err != nil {
		return
	}
	// The names sort in the order of the changes, even where the clock is coarse.
	s.lastBackup = max(s.lastBackup+1, time.Now().UnixMicro())
	name := fmt.Sprintf("%016d-%s.json", s.lastBackup, newID())
	for _, folder := range s.backupFolders() {
		path := filepath.Join(folder, name)
		if err := persist.Create(path, data); err == nil {
			p.backup = path
			return
		}
	}
}

// applyBackedUp applies a change and deletes its backup. If the backup is gone, another launch has probably made the
// change already.
func (s *Store) applyBackedUp(p *pendingChange) error {
	_, countsTwice := p.Change.(Cumulative)
	apply := func(persist.WriteFunc) error {
		if _, err := os.Stat(p.backup); persist.IsMissing(err) && (p.recovered || countsTwice) {
			return nil
		}
		if err := p.Apply(s); err != nil {
			return err
		}
		if err := persist.Remove(p.backup); err != nil && !persist.IsMissing(err) {
			s.Report(fmt.Errorf("%w. What it holds is saved now, so delete it", err))
		}
		return nil
	}
	if countsTwice {
		return s.locked(p.backup, apply) // Only one of two launches may make it.
	}
	return apply(nil)
}

// recoverBackups takes over the changes that other launches have backed up, and tries them before anything is read.
func (s *Store) recoverBackups() {
	var paths []string
	for _, folder := range s.backupFolders() {
		paths = append(paths, jsonFilesIn(folder, "")...)
	}
	if len(paths) == 0 {
		return
	}
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(filepath.Base(a), filepath.Base(b)) })
	s.Later(func() {
		var changes []*pendingChange
		for _, path := range paths {
			c, err := s.readBackup(path)
			if err != nil {
				_ = s.setAside(path, err) // It reports its own failure.
				continue
			}
			changes = append(changes, &pendingChange{Change: s.Revise(s, c), backup: path, recovered: true})
		}
		s.setPending(changes)
		s.lockedOut.Store(true) // The first screen is waiting.
		s.retry()
	})
	s.Wait()
}

func (s *Store) readBackup(path string) (Change, error) {
	members, err := readJSON[map[string]json.RawMessage](path, maxBackupSize, backupVersion)
	if err != nil {
		return nil, err
	}
	for _, c := range append(s.BlankChanges(), new(Result), new(Ruling), new(lastSave), new(keysChange), new(bookmarkChange)) {
		member, found := members[c.Kind()]
		if !found {
			continue
		}
		if err := json.Unmarshal(member, c); err != nil {
			return nil, fmt.Errorf("damaged (%w)", err)
		}
		if c.Valid(s) {
			return c, nil
		}
	}
	return nil, errImpossible
}
