package store

import (
	"bytes"
	"path/filepath"
	"strings"

	"typelane/persist"
	"typelane/persist/history"
)

// ForeignSave is a save that was made in another browser or tab, and how it fits among the saves here.
type ForeignSave struct {
	// Mode comes from the name of the file, and may be no mode at all.
	Mode string
	// Deck is the path that its deck must have.
	Deck string
	// Path is where the save belongs: in the place of the same game, as the mode's save if there is none, or else
	// waiting behind that. It is empty if the game has ended here, or is saved here in the same state.
	Path string
	// Replaces tells that Path holds another state of the same game.
	Replaces bool
}

// IsSave reports whether a path is that of a save, waiting or not.
func IsSave(dirs persist.Dirs, path string) bool {
	extension := filepath.Ext(path)
	return filepath.Dir(path) == dirs.Saves() && (extension == ".json" || extension == waitingSuffix)
}

// IsDeck reports whether a path is that of a deck.
func IsDeck(dirs persist.Dirs, path string) bool {
	return filepath.Dir(path) == dirs.Saves() && filepath.Ext(path) == deckSuffix
}

// PlaceSave finds the place for a save that had a path where it was made.
func PlaceSave(dirs persist.Dirs, path string, data []byte) (ForeignSave, error) {
	file, err := decodeSave(data)
	if err != nil {
		return ForeignSave{}, err
	}
	s, mode := saveFolder(dirs.Saves()), strings.TrimSuffix(filepath.Base(path), ".json")
	mode = strings.TrimSuffix(mode, "-"+checksum([]byte(file.ID))+waitingSuffix)
	save := ForeignSave{Mode: mode, Deck: s.deckPath(mode, file.Deck)}
	ended := false
	_, _ = history.Scan(dirs.History(), func(r history.Record) { ended = ended || r.ID == file.ID }) // A launch reports any damage.
	own, ownPath := s.saveOf(mode, file.ID)
	_, occupant := readSave(s.savePath(mode))
	switch {
	case ended, bytes.Equal(own.Game, file.Game):
	case ownPath != "":
		save.Path, save.Replaces = ownPath, true
	case persist.IsMissing(occupant):
		save.Path = path
	default:
		save.Path = s.waitingPath(mode, file.ID)
	}
	return save, nil
}
