package keeper

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"typelane/board/game"

	"typelane/board"
	"typelane/persist"
)

const (
	// saveVersion 2 added the arcade rules, and 3 the spec and the format of a game.
	saveVersion = 3

	maxSaveSize = 32 << 20
	maxDeckSize = 512 << 20

	waitingSuffix = ".waiting"
)

// saveFile is the format of saves/MODE.json, and of the saves that wait behind it.
type saveFile struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	FirstID string    `json:"firstId,omitempty"`
	Player  string    `json:"player"`
	Saved   time.Time `json:"saved"`
	// Deck is the checksum of the material, which is stored once as MODE-CHECKSUM.deck.
	Deck string          `json:"deck"`
	Game json.RawMessage `json:"game"`
}

func (s *Keeper) savePath(mode string) string {
	if s.dirs.Saves() == "" {
		return ""
	}
	return filepath.Join(s.dirs.Saves(), mode+".json")
}

// waitingPath is where a game's save goes when a game in another window takes MODE.json from it.
func (s *Keeper) waitingPath(mode, id string) string {
	return filepath.Join(s.dirs.Saves(), mode+"-"+checksum([]byte(id))+waitingSuffix)
}

// savePaths lists MODE.json, which may be missing, and then the waiting saves of a mode.
func (s *Keeper) savePaths(mode string) []string {
	return append([]string{s.savePath(mode)}, s.modeFiles(mode, waitingSuffix)...)
}

func readSave(path string) (saveFile, error) {
	data, err := persist.Read(path, maxSaveSize)
	if err != nil {
		return saveFile{}, fmt.Errorf("unreadable (%w)", err)
	}
	return decodeSave(data)
}

func decodeSave(data []byte) (saveFile, error) {
	var file saveFile
	if err := persist.Decode(data, saveVersion, &file); err != nil {
		return saveFile{}, err
	}
	if file.ID == "" || len(file.ID)+len(file.FirstID)+len(file.Player) > 4096 || !isChecksum(file.Deck) {
		return saveFile{}, errors.New("damaged (it names no game or no deck)")
	}
	return file, nil
}

// saveOf returns the save of one game and its path, or zero values if it has none.
func (s *Keeper) saveOf(mode, id string) (saveFile, string) {
	for _, path := range []string{s.savePath(mode), s.waitingPath(mode, id)} {
		if file, err := readSave(path); err == nil && file.ID == id {
			return file, path
		}
	}
	return saveFile{}, ""
}

// offeredSave returns the path of the save that Continue offers, or "": MODE.json, or else the newest waiting save.
// A damaged one comes first, so that the player hears of it, and has the zero time.
func (s *Keeper) offeredSave(mode string) (offered string, saved time.Time) {
	for i, path := range s.savePaths(mode) {
		file, err := readSave(path)
		switch {
		case missing(err), err == nil && (s.awaitsResult(file.ID) || s.passesOver(file)):
		case err != nil, i == 0:
			return path, file.Saved
		case offered == "", file.Saved.After(saved):
			offered, saved = path, file.Saved
		}
	}
	return offered, saved
}

// PassOverArcade is for line mode, which cannot show an arcade game. Such a save is then neither offered nor replaced.
// It reports whether the mode has one, and must be called before anything is loaded.
func (s *Keeper) PassOverArcade(mode string) (found bool) {
	s.classicOnly = true
	return slices.ContainsFunc(s.savePaths(mode), func(path string) bool {
		file, err := readSave(path)
		return err == nil && s.passesOver(file) && !s.awaitsResult(file.ID)
	})
}

func (s *Keeper) passesOver(file saveFile) bool {
	if !s.classicOnly {
		return false
	}
	rules, _ := game.SavedUnder(file.Game) // Restoring a damaged save tells of that.
	return rules == game.Arcade
}

func (s *Keeper) restore(mode, path string) (*Game, error) {
	file, err := readSave(path)
	if err != nil {
		return nil, err
	}
	deck := s.deckPath(mode, file.Deck)
	material, err := persist.Read(deck, maxDeckSize)
	if err != nil || checksum(material) != file.Deck {
		return nil, fmt.Errorf("damaged (%s is missing or changed)", filepath.Base(deck))
	}
	game, err := board.Restore(mode, file.Game, string(material))
	if err != nil {
		return nil, fmt.Errorf("damaged (%w)", err)
	}
	return &Game{Game: game, player: file.Player, deck: file.Deck, identity: identity{ID: file.ID, FirstID: file.FirstID, Stored: checksum(file.Game)}}, nil
}

// Saved lists the modes that have a save, the newest first.
func (s *Keeper) Saved() []string {
	var modes []string
	times := map[string]time.Time{}
	for _, mode := range board.ModeNames() {
		path, saved := s.offeredSave(mode)
		if path != "" && (!saved.IsZero() || s.Load(mode) != nil) {
			modes, times[mode] = append(modes, mode), saved
		}
	}
	slices.SortStableFunc(modes, func(a, b string) int { return times[b].Compare(times[a]) })
	return modes
}

// Load returns the saved game of a mode, or nil. A save that cannot be used is set aside, and the player is told.
func (s *Keeper) Load(mode string) *Game {
	path, _ := s.offeredSave(mode)
	if path == "" {
		return s.offer(mode, nil) // in a browser, opening no name is a different error from a missing file
	}
	return s.offer(mode, s.loadOrSetAside(mode, path))
}

func (s *Keeper) loadOrSetAside(mode, path string) *Game {
	game, cause := s.restore(mode, path)
	if cause == nil || missing(cause) {
		return game
	}
	// Another game may have been halfway through replacing the deck, so look again under the lock.
	err := s.locked(s.savePath(mode), func(persist.WriteFunc) error {
		game, cause = s.restore(mode, path)
		if cause != nil && !missing(cause) {
			_ = s.setAsideSave(mode, path, cause) // it reports its own failure
		}
		return nil
	})
	if err != nil {
		s.report(fmt.Errorf("%s is %w. It is kept where it is", path, cause))
	}
	return game
}

// offer notes the game of a mode that the player knows of. Only that one may be replaced by a new game.
func (s *Keeper) offer(mode string, g *Game) *Game {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.offered[mode] = g
	return g
}

// Refresh catches up with other windows. g is this window's paused game of a mode, or nil. The result is g, unless
// another window has since saved a newer state of it, or a different game in its place; different tells which.
// While this window still has something to write, it is ahead of the disk, and g stays.
func (s *Keeper) Refresh(mode string, g *Game) (current *Game, different bool) {
	if s.busy() || g != nil && s.Unsaved(mode) != nil {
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
		return g, false // a damaged save is set aside by the next write or launch
	}
	return s.offer(mode, current), g == nil || current.ID != g.ID
}

// setAsideSave sets aside an unusable save, with the decks that may belong to it. The folder must be locked.
func (s *Keeper) setAsideSave(mode, path string, cause error) error {
	if err := s.setAside(path, cause); err != nil {
		return err
	}
	for _, deck := range s.unusedDecks(mode) {
		if _, err := persist.SetAside(deck); err != nil {
			return err
		}
	}
	return nil
}
