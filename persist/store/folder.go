package store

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
	// saveVersion 2 added the arcade rules, and 3 the spec and the format of a game.
	saveVersion = 3

	maxSaveSize = 32 << 20
	maxDeckSize = 512 << 20

	deckSuffix    = ".deck"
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

// saveFolder is the path of saves/. It is empty for a player with no home folder.
type saveFolder string

// modeFiles lists the files called MODE-CHECKSUM with a suffix. It insists on the checksum, because the name of another
// mode may begin with "MODE-".
func (f saveFolder) modeFiles(mode, suffix string) []string {
	files, _ := os.ReadDir(string(f)) // An unreadable folder counts as empty.
	var paths []string
	for _, file := range files {
		rest, ofMode := strings.CutPrefix(file.Name(), mode+"-")
		if sum, ofKind := strings.CutSuffix(rest, suffix); ofMode && ofKind && isChecksum(sum) {
			paths = append(paths, filepath.Join(string(f), file.Name()))
		}
	}
	return paths
}

func (f saveFolder) deckPath(mode, sum string) string {
	return filepath.Join(string(f), mode+"-"+sum+deckSuffix)
}

func (f saveFolder) decks(mode string) []string { return f.modeFiles(mode, deckSuffix) }

func deckIsWhole(path, sum string) bool {
	material, err := persist.Read(path, maxDeckSize)
	return err == nil && checksum(material) == sum
}

// unusedDecks lists the decks of a mode that no readable save names.
func (f saveFolder) unusedDecks(mode string) []string {
	unused := f.decks(mode)
	for _, path := range f.savePaths(mode) {
		if file, err := readSave(path); err == nil {
			unused = slices.DeleteFunc(unused, func(deck string) bool { return deck == f.deckPath(mode, file.Deck) })
		}
	}
	return unused
}

func (f saveFolder) removeUnusedDecks(mode string) {
	for _, deck := range f.unusedDecks(mode) {
		_ = os.Remove(deck) // The next new game tries again.
	}
}

func (f saveFolder) savePath(mode string) string { return persist.Within(string(f), mode+".json") }

// waitingPath is where a game's save goes when a game in another window takes MODE.json from it.
func (f saveFolder) waitingPath(mode, id string) string {
	return filepath.Join(string(f), mode+"-"+checksum([]byte(id))+waitingSuffix)
}

// savePaths lists MODE.json, which may be missing, and then the waiting saves of a mode.
func (f saveFolder) savePaths(mode string) []string {
	return append([]string{f.savePath(mode)}, f.modeFiles(mode, waitingSuffix)...)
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
func (f saveFolder) saveOf(mode, id string) (saveFile, string) {
	for _, path := range []string{f.savePath(mode), f.waitingPath(mode, id)} {
		if file, err := readSave(path); err == nil && file.ID == id {
			return file, path
		}
	}
	return saveFile{}, ""
}
