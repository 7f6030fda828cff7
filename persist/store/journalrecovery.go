package store

import (
	"errors"
	"fmt"
	"slices"

	"typelane/persist"
)

// recoverJournals records the games of hosts that were killed, before anything is read.
func (s *Store) recoverJournals() {
	for _, path := range jsonFilesIn(s.Dirs.State, journalPrefix) {
		s.Later(func() {
			if err := s.recoverJournal(path); err != nil {
				s.Report(fmt.Errorf("cannot yet record the games in %s: %w", path, err))
			}
		})
		s.Wait()
	}
}

// recoverJournal leaves the journal of a running host alone. It deletes any other once all its results are in the history.
func (s *Store) recoverJournal(path string) error {
	release, err := holdJournal(path)
	if errors.Is(err, persist.ErrLocked) {
		return nil
	} else if err != nil {
		return err
	}
	defer release()
	file, err := readJSON[journalFile](path, maxBackupSize, journalVersion)
	if err == nil && slices.ContainsFunc(file.Results, func(c *Result) bool { return c == nil || !c.Valid(s) }) {
		err = errImpossible
	}
	if err != nil {
		// If the file is missing, its host or another launch has just finished with it.
		_ = s.setAside(path, err) // It reports its own failure.
		return nil
	}
	unfinished := 0
	for _, result := range file.Results {
		if err := result.Apply(s); err != nil {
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
		s.Report(fmt.Errorf("a room was not closed. Its %d unfinished game(s) are now in the history, as they stood", unfinished))
	}
	return nil
}
