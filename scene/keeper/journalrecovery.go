package keeper

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/persist"
)

// recoverJournals records the games of hosts that were killed, before anything is read.
func (s *Keeper) recoverJournals() {
	files, _ := os.ReadDir(s.dirs.State) // without the folder there is no journal
	for _, file := range files {
		name := file.Name()
		if !file.Type().IsRegular() || !strings.HasPrefix(name, journalPrefix) || !strings.HasSuffix(name, journalSuffix) {
			continue
		}
		s.Later(func() {
			path := filepath.Join(s.dirs.State, name)
			if err := s.recoverJournal(path); err != nil {
				s.report(fmt.Errorf("cannot yet record the games in %s: %w", path, err))
			}
		})
		s.Wait()
	}
}

// recoverJournal leaves the journal of a running host alone. It deletes any other once all its results are in the history.
func (s *Keeper) recoverJournal(path string) error {
	release, err := holdJournal(path)
	if errors.Is(err, persist.ErrLocked) {
		return nil
	} else if err != nil {
		return err
	}
	defer release()
	results, err := readJournal(path)
	if missing(err) {
		return nil // its host, or another launch, has just finished with it
	} else if err != nil {
		_ = s.setAside(path, err) // it reports its own failure
		return nil
	}
	unfinished := 0
	for _, result := range results {
		if err := result.apply(s); err != nil {
			return err
		}
		if result.Abandoned {
			unfinished++
		}
	}
	if err := persist.Remove(path); err != nil {
		return err
	}
	if unfinished > 0 {
		s.report(fmt.Errorf("a room was not closed. Its %d unfinished game(s) are now in the history, as they stood", unfinished))
	}
	return nil
}

func readJournal(path string) ([]*resultChange, error) {
	data, err := persist.Read(path, maxBackupSize)
	if err != nil {
		return nil, fmt.Errorf("unreadable (%w)", err)
	}
	var file journalFile
	if err := persist.Decode(data, journalVersion, &file); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(file.Results, func(c *resultChange) bool { return c == nil || !c.valid() }) {
		return nil, errImpossible
	}
	return file.Results, nil
}
