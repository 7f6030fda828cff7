package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"typelane/persist"
)

var errCutShort = errors.New("the save was cut short")

// Saves is the games in progress. Each mode has one save, and any other waits behind it.
type Saves struct {
	saveFolder
	store *Store
	// passedOver is the test that PassOver was given.
	passedOver func(state []byte) bool

	// unsaved has the modes whose last save failed, and offered the game of each mode that was last loaded or saved.
	// The store's mutex guards both.
	unsaved map[string]failedSave
	offered map[string]*Game
	// Only jobs use written.
	written map[string]writtenSave
}

func newSaves(s *Store) *Saves {
	return &Saves{
		saveFolder: saveFolder(s.Dirs.Saves()), store: s, passedOver: func([]byte) bool { return false },
		unsaved: map[string]failedSave{}, offered: map[string]*Game{}, written: map[string]writtenSave{},
	}
}

// failedSave is a snapshot that could not be written, and why.
type failedSave struct {
	game *Game
	file saveFile
	err  error
}

// writtenSave describes the save that this store last wrote for a mode.
type writtenSave struct {
	id   string
	info fs.FileInfo
}

// Save takes a snapshot of a game now, and writes it in the background.
func (s *Saves) Save(g *Game, now time.Time) {
	state, err := g.State.Save()
	mode := g.Mode
	file := saveFile{Version: saveVersion, Player: g.Player, Saved: now, Game: state}
	s.noteReplacement(mode, g)
	s.store.enqueue(job{saving: g, run: func() {
		// If the write panics, the game counts as unsaved, so the way out tries again.
		outcome := failedSave{g, file, errCutShort}
		defer func() { s.setUnsaved(mode, outcome) }()
		if err == nil {
			if g.deck == "" {
				g.deck = checksum([]byte(g.State.Material()))
			}
			file.Deck = g.deck
			err = s.writeSave(mode, &g.identity, file, g.State.Material)
		}
		outcome.err = err
		if s.Unsaved(mode) == nil { // One report is enough while the trouble lasts.
			s.store.ReportFailure("the game", err)
		}
		s.store.retry()
	}})
}

// noteReplacement lets a game take the place of the one that the player was last offered.
func (s *Saves) noteReplacement(mode string, g *Game) {
	s.store.mutex.Lock()
	old := s.offered[mode]
	s.offered[mode] = g
	s.store.mutex.Unlock()
	if old != nil && old != g {
		s.store.Later(func() {
			if g.Stored == "" {
				g.Replaces = append(slices.Clone(old.Replaces), old.ID)
			}
		})
	}
}

// Unsaved tells why the last save of a mode failed, or nil if it did not.
func (s *Saves) Unsaved(mode string) error {
	s.store.mutex.Lock()
	defer s.store.mutex.Unlock()
	return s.unsaved[mode].err
}

func (s *Saves) setUnsaved(mode string, save failedSave) {
	s.store.mutex.Lock()
	defer s.store.mutex.Unlock()
	if save.err == nil {
		delete(s.unsaved, mode)
	} else {
		s.unsaved[mode] = save
	}
}

// writeSave puts the deck in place before the save that names it, and removes old decks after, so a kill at any moment
// leaves a pair that matches.
func (s *Saves) writeSave(mode string, game *identity, file saveFile, material func() string) error {
	path, deck := s.savePath(mode), s.deckPath(mode, file.Deck)
	return s.store.locked(path, func(write persist.WriteFunc) error {
		// An autosave usually finds the file as it left it, and then needs to read nothing.
		routine := s.written[mode].id == game.ID && unchanged(path, s.written[mode].info)
		delete(s.written, mode)
		if !routine {
			if s.addsNothing(mode, game, file) {
				return nil
			}
			if err := s.makeRoom(write, mode, game, file); err != nil {
				return err
			}
		}
		if _, gone := os.Stat(deck); gone != nil || !routine && !deckIsWhole(deck, file.Deck) {
			if err := write(deck, []byte(material())); err != nil {
				return err
			}
		}
		file.ID, file.FirstID = game.ID, game.FirstID
		if err := writeJSON(write, path, file); err != nil {
			return err
		}
		info, _ := os.Stat(path) // Without it, the next save just reads the file.
		s.written[mode], game.Stored = writtenSave{game.ID, info}, checksum(file.Game)
		if !routine {
			for _, id := range append(game.Replaces, game.ID) {
				_ = os.Remove(s.waitingPath(mode, id)) // Most games have none.
			}
			game.Replaces = nil
			s.removeUnusedDecks(mode)
		}
		return nil
	})
}

// addsNothing reports whether a game has not moved since its last save, while another window has saved since.
func (s *Saves) addsNothing(mode string, game *identity, file saveFile) bool {
	own, _ := s.saveOf(mode, game.ID)
	_, saved := s.offeredSave(mode)
	return !saved.IsZero() && game.outdatedBy(own) && checksum(file.Game) == game.Stored
}

// makeRoom preserves whatever is in MODE.json, unless it is this game's own save or one that the player gave up.
func (s *Saves) makeRoom(write persist.WriteFunc, mode string, game *identity, file saveFile) error {
	if own, _ := s.saveOf(mode, game.ID); game.outdatedBy(own) && !bytes.Equal(own.Game, file.Game) {
		game.branch()
	}
	path := s.savePath(mode)
	old, cause := readSave(path)
	switch {
	case persist.IsMissing(cause):
		return nil
	case cause != nil:
		return s.setAsideSave(mode, path, cause)
	case old.ID == game.ID, slices.Contains(game.Replaces, old.ID):
		return nil
	}
	if err := writeJSON(write, s.waitingPath(mode, old.ID), old); err != nil {
		return err
	}
	if !s.store.awaitsResult(old.ID) && !s.passedOver(old.Game) {
		s.store.Report(fmt.Errorf("another window has saved a game of %s too. Continue offers it when this one has ended", mode))
	}
	return nil
}

func unchanged(path string, known fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && known != nil && os.SameFile(info, known) && info.ModTime().Equal(known.ModTime()) && info.Size() == known.Size()
}

// Rewrite lets edit change every saved game, and stores those that it reports as changed. Only a job may call it.
func (s *Saves) Rewrite(edit func(State) bool) error {
	if _, err := os.Stat(string(s.saveFolder)); persist.IsMissing(err) {
		return nil
	}
	for _, mode := range s.store.Modes {
		if err := s.store.locked(s.savePath(mode), func(write persist.WriteFunc) error { return s.rewrite(write, mode, edit) }); err != nil {
			return err
		}
	}
	return nil
}

func (s *Saves) rewrite(write persist.WriteFunc, mode string, edit func(State) bool) error {
	for _, path := range s.savePaths(mode) {
		file, _ := readSave(path) // The game would not be restored either.
		game, damaged := s.restore(mode, path)
		if damaged != nil || !edit(game.State) {
			continue
		}
		state, err := game.State.Save()
		if err != nil {
			return err
		}
		file.Version, file.Game = saveVersion, state
		if err := writeJSON(write, path, file); err != nil {
			return err
		}
	}
	return nil
}

// removeSave deletes the save of a finished game, and leaves those of other games.
func (s *Saves) removeSave(mode, id string) error {
	if _, path := s.saveOf(mode, id); path == "" {
		return nil
	}
	return s.store.locked(s.savePath(mode), func(persist.WriteFunc) error {
		// A kill can leave a game with two copies, one of them waiting.
		for _, path := s.saveOf(mode, id); path != ""; _, path = s.saveOf(mode, id) {
			if err := persist.Remove(path); err != nil {
				return err
			}
		}
		s.removeUnusedDecks(mode)
		return nil
	})
}

// lastSave is the change that carries a failed save over to the next launch.
type lastSave struct {
	Mode     string   `json:"mode"`
	Identity identity `json:"identity"`
	File     saveFile `json:"file"`
	Material []byte   `json:"material"`
}

func (*lastSave) Kind() string { return "save" }

func (c *lastSave) Describe(s *Store) (what, path string) {
	return "the game", s.Saves.savePath(c.Mode)
}

func (c *lastSave) Valid(s *Store) bool {
	return slices.Contains(s.Modes, c.Mode) && c.Identity.ID != "" && c.File.Game != nil
}

func (c *lastSave) Apply(s *Store) error {
	c.File.Deck = checksum(c.Material)
	return s.Saves.writeSave(c.Mode, &c.Identity, c.File, func() string { return string(c.Material) })
}
