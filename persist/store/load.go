package store

import (
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"time"

	"typelane/persist"
)

// offeredSave returns the path of the save that Continue offers, or "": MODE.json, or else the newest waiting save.
// A damaged one comes first, so that the player hears of it, and has the zero time.
func (s *Saves) offeredSave(mode string) (offered string, saved time.Time) {
	for i, path := range s.savePaths(mode) {
		file, err := readSave(path)
		switch {
		case persist.IsMissing(err), err == nil && (s.store.awaitsResult(file.ID) || s.passedOver(file.Game)):
		case err != nil, i == 0:
			return path, file.Saved
		case offered == "", file.Saved.After(saved):
			offered, saved = path, file.Saved
		}
	}
	return offered, saved
}

// PassOver has the saves that pass a test be neither offered nor replaced. It reports whether a mode has one, and must be
// called before anything is loaded.
func (s *Saves) PassOver(mode string, test func(state []byte) bool) (found bool) {
	s.passedOver = test
	for _, file := range s.inProgress(mode) {
		found = found || test(file.Game)
	}
	return found
}

// inProgress returns the readable saves of a mode whose games have not ended, by path.
func (s *Saves) inProgress(mode string) iter.Seq2[string, saveFile] {
	return func(yield func(string, saveFile) bool) {
		for _, path := range s.savePaths(mode) {
			file, err := readSave(path)
			if err == nil && !s.store.awaitsResult(file.ID) && !yield(path, file) {
				return
			}
		}
	}
}

// All yields every saved game of a mode, whether or not it is on offer: its ID, and a function that restores it.
func (s *Saves) All(mode string) iter.Seq2[string, func() (*Game, error)] {
	return func(yield func(string, func() (*Game, error)) bool) {
		for path, file := range s.inProgress(mode) {
			if !yield(file.ID, func() (*Game, error) { return s.restore(mode, path) }) {
				return
			}
		}
	}
}

func (s *Saves) restore(mode, path string) (*Game, error) {
	file, err := readSave(path)
	if err != nil {
		return nil, err
	}
	deck := s.deckPath(mode, file.Deck)
	material, err := persist.Read(deck, maxDeckSize)
	if err != nil || checksum(material) != file.Deck {
		return nil, fmt.Errorf("damaged (%s is missing or changed)", filepath.Base(deck))
	}
	state, err := s.store.Restore(mode, file.Game, string(material))
	if err != nil {
		return nil, fmt.Errorf("damaged (%w)", err)
	}
	return &Game{state, mode, file.Player, identity{ID: file.ID, FirstID: file.FirstID, Stored: checksum(file.Game)}, file.Deck}, nil
}

// Saved lists the modes that have a save, the newest first.
func (s *Saves) Saved() []string {
	var modes []string
	times := map[string]time.Time{}
	for _, mode := range s.store.Modes {
		path, saved := s.offeredSave(mode)
		if path != "" && (!saved.IsZero() || s.Load(mode) != nil) {
			modes, times[mode] = append(modes, mode), saved
		}
	}
	slices.SortStableFunc(modes, func(a, b string) int { return times[b].Compare(times[a]) })
	return modes
}

// Load returns the saved game of a mode, or nil. A save that cannot be used is set aside, and the player is told.
func (s *Saves) Load(mode string) *Game {
	path, _ := s.offeredSave(mode)
	if path == "" {
		return s.offer(mode, nil) // In a browser, opening no name is a different error from a missing file.
	}
	return s.offer(mode, s.loadOrSetAside(mode, path))
}

func (s *Saves) loadOrSetAside(mode, path string) *Game {
	game, cause := s.restore(mode, path)
	if cause == nil || persist.IsMissing(cause) {
		return game
	}
	// Another game may have been halfway through replacing the deck, so look again under the lock.
	err := s.store.locked(s.savePath(mode), func(persist.WriteFunc) error {
		game, cause = s.restore(mode, path)
		if cause != nil && !persist.IsMissing(cause) {
			_ = s.setAsideSave(mode, path, cause) // It reports its own failure.
		}
		return nil
	})
	if err != nil {
		s.store.Report(fmt.Errorf("%s is %w. It is kept where it is", path, cause))
	}
	return game
}

// offer notes the game of a mode that the player knows of. Only that one may be replaced by a new game.
func (s *Saves) offer(mode string, g *Game) *Game {
	s.store.mutex.Lock()
	defer s.store.mutex.Unlock()
	s.offered[mode] = g
	return g
}

// Refresh catches up with other windows. g is this window's paused game of a mode, or nil. The result is g, unless
// another window has since saved a newer state of it, or a different game in its place; different tells which.
// While this window still has something to write, it is ahead of the disk, and g stays.
func (s *Saves) Refresh(mode string, g *Game) (current *Game, different bool) {
	if s.store.busy() || g != nil && s.Unsaved(mode) != nil {
		return g, false
	}
	path := ""
	if g != nil {
		var own saveFile
		own, path = s.saveOf(mode, g.ID)
		if !g.outdatedBy(own) {
			return g, false
		}
	}
	if path == "" {
		path, _ = s.offeredSave(mode)
	}
	current, err := s.restore(mode, path)
	if err != nil {
		return g, false // A damaged save is set aside by the next write or launch.
	}
	return s.offer(mode, current), g == nil || current.ID != g.ID
}

// setAsideSave sets aside an unusable save, with the decks that may belong to it. The folder must be locked.
func (s *Saves) setAsideSave(mode, path string, cause error) error {
	if err := s.store.setAside(path, cause); err != nil {
		return err
	}
	for _, deck := range s.unusedDecks(mode) {
		if _, err := persist.SetAside(deck); err != nil {
			return err
		}
	}
	return nil
}
