package keeper

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"typelane/persist"
)

var errCutShort = errors.New("the save was cut short")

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
func (s *Keeper) Save(g *Game, now time.Time) {
	state, err := g.Save()
	mode := g.Mode().Name
	file := saveFile{Version: saveVersion, Player: g.player, Saved: now, Game: state}
	s.noteReplacement(mode, g)
	s.enqueue(job{saving: g, run: func() {
		// If the write panics, the game counts as unsaved, so the way out tries again.
		outcome := failedSave{g, file, errCutShort}
		defer func() { s.setUnsaved(mode, outcome) }()
		if err == nil {
			if g.deck == "" {
				g.deck = checksum([]byte(g.Material()))
			}
			file.Deck = g.deck
			err = s.writeSave(mode, &g.identity, file, g.Material)
		}
		outcome.err = err
		if s.Unsaved(mode) == nil { // one report is enough while the trouble lasts
			s.reportFailure("the game", err)
		}
		s.retry()
	}})
}

// noteReplacement lets a game take the place of the one that the player was last offered.
func (s *Keeper) noteReplacement(mode string, g *Game) {
	s.mutex.Lock()
	old := s.offered[mode]
	s.offered[mode] = g
	s.mutex.Unlock()
	if old != nil && old != g {
		s.Later(func() {
			if g.Stored == "" {
				g.Replaces = append(slices.Clone(old.Replaces), old.ID)
			}
		})
	}
}

// Unsaved tells why the last save of a mode failed, or nil if it did not.
func (s *Keeper) Unsaved(mode string) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.unsaved[mode].err
}

func (s *Keeper) setUnsaved(mode string, save failedSave) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if save.err == nil {
		delete(s.unsaved, mode)
	} else {
		s.unsaved[mode] = save
	}
}

// writeSave puts the deck in place before the save that names it, and removes old decks after, so a kill at any moment
// leaves a pair that matches.
func (s *Keeper) writeSave(mode string, game *identity, file saveFile, material func() string) error {
	path, deck := s.savePath(mode), s.deckPath(mode, file.Deck)
	return s.locked(path, func(write persist.WriteFunc) error {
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
		info, _ := os.Stat(path) // without it, the next save just reads the file
		s.written[mode], game.Stored = writtenSave{game.ID, info}, checksum(file.Game)
		if !routine {
			for _, id := range append(game.Replaces, game.ID) {
				_ = os.Remove(s.waitingPath(mode, id)) // most games have none
			}
			game.Replaces = nil
			s.removeUnusedDecks(mode)
		}
		return nil
	})
}

// addsNothing reports whether a game has not moved since its last save, while another window has saved since.
func (s *Keeper) addsNothing(mode string, game *identity, file saveFile) bool {
	own, _ := s.saveOf(mode, game.ID)
	_, saved := s.offeredSave(mode)
	return !saved.IsZero() && game.outdatedBy(own) && checksum(file.Game) == game.Stored
}

// makeRoom preserves whatever is in MODE.json, unless it is this game's own save or one that the player gave up.
func (s *Keeper) makeRoom(write persist.WriteFunc, mode string, game *identity, file saveFile) error {
	if own, _ := s.saveOf(mode, game.ID); game.outdatedBy(own) && !bytes.Equal(own.Game, file.Game) {
		game.branch()
	}
	path := s.savePath(mode)
	old, cause := readSave(path)
	switch {
	case missing(cause):
		return nil
	case cause != nil:
		return s.setAsideSave(mode, path, cause)
	case old.ID == game.ID, slices.Contains(game.Replaces, old.ID):
		return nil
	}
	if err := writeJSON(write, s.waitingPath(mode, old.ID), old); err != nil {
		return err
	}
	if !s.awaitsResult(old.ID) && !s.passesOver(old) {
		s.report(fmt.Errorf("another window has saved a game of %s too. Continue offers it when this one has ended", mode))
	}
	return nil
}

func writeJSON[T any](write persist.WriteFunc, path string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return write(path, data)
}

func unchanged(path string, known fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && known != nil && os.SameFile(info, known) && info.ModTime().Equal(known.ModTime()) && info.Size() == known.Size()
}

// removeSave deletes the save of a finished game, and leaves those of other games.
func (s *Keeper) removeSave(mode, id string) error {
	if _, path := s.saveOf(mode, id); path == "" {
		return nil
	}
	return s.locked(s.savePath(mode), func(persist.WriteFunc) error {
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

func (c *lastSave) describe(s *Keeper) (what, path string) { return "the game", s.savePath(c.Mode) }

func (c *lastSave) valid() bool { return isMode(c.Mode) && c.Identity.ID != "" && c.File.Game != nil }

func (c *lastSave) apply(s *Keeper) error {
	c.File.Deck = checksum(c.Material)
	return s.writeSave(c.Mode, &c.Identity, c.File, func() string { return string(c.Material) })
}
