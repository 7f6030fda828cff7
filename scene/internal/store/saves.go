package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"typelane/board"
	"typelane/persist"
)

const (
	saveVersion  = 1
	mostSaveSize = 32 << 20
	mostDeckSize = 512 << 20
)

var errCutShort = errors.New("the save was cut short")

// saveFile is the format of saves/MODE.json.
type saveFile struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	Player  string    `json:"player"`
	Saved   time.Time `json:"saved"`
	// Deck is the checksum of the material, which is stored once as MODE-CHECKSUM.deck.
	Deck string          `json:"deck"`
	Game json.RawMessage `json:"game"`
}

func (s *Store) savePath(mode string) string {
	if s.dirs.Saves() == "" {
		return ""
	}
	return filepath.Join(s.dirs.Saves(), mode+".json")
}

func (s *Store) readSave(mode string) (saveFile, error) {
	var file saveFile
	data, err := persist.Read(s.savePath(mode), mostSaveSize)
	if err != nil {
		return file, fmt.Errorf("unreadable (%w)", err)
	}
	if err := persist.Decode(data, saveVersion, &file); err != nil {
		return file, err
	}
	if file.ID == "" || len(file.ID)+len(file.Player) > 4096 || len(file.Deck) != 16 || strings.Trim(file.Deck, "0123456789abcdef") != "" {
		return file, errors.New("damaged (it names no game or no deck)")
	}
	return file, nil
}

func (s *Store) restore(mode string) (*Game, error) {
	file, err := s.readSave(mode)
	if err != nil {
		return nil, err
	}
	deck := s.deckPath(mode, file.Deck)
	material, err := persist.Read(deck, mostDeckSize)
	if err != nil || checksum(material) != file.Deck {
		return nil, fmt.Errorf("damaged (%s is missing or changed)", filepath.Base(deck))
	}
	game, err := board.Restore(mode, file.Game, string(material))
	if err != nil {
		return nil, fmt.Errorf("damaged (%w)", err)
	}
	return &Game{Game: game, id: file.ID, player: file.Player, deck: file.Deck, stored: file.Game}, nil
}

// Saved lists the modes that have a save, the newest first.
func (s *Store) Saved() []string {
	var modes []string
	times := map[string]time.Time{}
	for _, mode := range board.ModeNames() {
		if file, err := s.readSave(mode); err == nil {
			modes, times[mode] = append(modes, mode), file.Saved
		} else if !missing(err) {
			s.Load(mode)
		}
	}
	slices.SortStableFunc(modes, func(a, b string) int { return times[b].Compare(times[a]) })
	return modes
}

// Load returns the saved game of a mode, or nil. A save that cannot be used is kept, and the player is told.
func (s *Store) Load(mode string) *Game {
	game, cause := s.restore(mode)
	if cause == nil || missing(cause) {
		return game
	}
	// Another game may have been halfway through replacing the deck, so look again under the lock.
	err := persist.Locked(s.savePath(mode), func(persist.WriteFunc) error {
		if game, cause = s.restore(mode); cause != nil && !missing(cause) {
			_ = s.keepSave(mode, cause) // reported
		}
		return nil
	})
	if err != nil {
		s.report(fmt.Errorf("%s is %w. It is kept where it is", s.savePath(mode), cause))
	}
	return game
}

func (s *Store) keepSave(mode string, cause error) error {
	err := s.keep(s.savePath(mode), cause)
	for _, deck := range s.decks(mode) {
		if err == nil {
			_, err = persist.SetAside(deck)
		}
	}
	return err
}

// Save takes a snapshot of a game now, and writes it in the background.
func (s *Store) Save(g *Game, now time.Time) {
	state, err := g.Save()
	mode := g.Mode().Name
	s.enqueue(job{subject: g, run: func() {
		// If the write panics, the game counts as unsaved, so the way out tries again.
		outcome := errCutShort
		defer func() {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			s.unsaved[mode] = outcome
		}()
		if err == nil {
			err = persist.Locked(s.savePath(mode), func(write persist.WriteFunc) error {
				return s.writeSave(write, g, saveFile{Version: saveVersion, Player: g.player, Saved: now, Game: state})
			})
		}
		// Once is enough while the trouble lasts.
		if outcome = err; s.Unsaved(mode) == nil {
			s.failed("the game", err)
		}
	}})
}

// Unsaved tells why the last save of a mode failed, or nil if it did not.
func (s *Store) Unsaved(mode string) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.unsaved[mode]
}

// writeSave puts the deck in place before the save that names it, and removes old decks after, so a kill at any moment
// leaves a pair that matches.
func (s *Store) writeSave(write persist.WriteFunc, g *Game, file saveFile) error {
	mode := g.Mode().Name
	path := s.savePath(mode)
	foreign := !unchanged(path, s.written[mode])
	if foreign {
		onDisk, cause := s.readSave(mode)
		if g.branchFrom(onDisk); cause != nil && !missing(cause) {
			if err := s.keepSave(mode, cause); err != nil {
				return err
			}
		}
	}
	if g.deck == "" {
		g.deck = checksum([]byte(g.Material()))
		foreign = true
	}
	file.ID, file.Deck = g.id, g.deck
	deck := s.deckPath(mode, g.deck)
	if _, gone := os.Stat(deck); gone != nil || foreign && !holds(deck, g.deck) {
		if err := write(deck, []byte(g.Material())); err != nil {
			s.written[mode] = nil
			return err
		}
	}
	data, err := json.Marshal(file)
	if err == nil {
		err = write(path, data)
	}
	if s.written[mode] = nil; err != nil {
		return err
	}
	g.stored = file.Game
	s.written[mode], _ = os.Stat(path) // without it, the next save just checks again
	if foreign {
		s.removeDecks(mode, deck)
	}
	return nil
}

func unchanged(path string, known fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && known != nil && os.SameFile(info, known) && info.ModTime().Equal(known.ModTime()) && info.Size() == known.Size()
}

// removeSave deletes the save of a finished game, but not one that another game has written since.
func (s *Store) removeSave(g *Game) error {
	mode := g.Mode().Name
	return persist.Locked(s.savePath(mode), func(persist.WriteFunc) error {
		if file, err := s.readSave(mode); err != nil || file.ID != g.id {
			return nil //nolint:nilerr // not this game's save, so not its to delete
		}
		if err := os.Remove(s.savePath(mode)); err != nil {
			return err
		}
		s.removeDecks(mode, "")
		return nil
	})
}
