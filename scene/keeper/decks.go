package keeper

import (
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/persist"
)

const deckSuffix = ".deck"

func checksum(data []byte) string {
	hash := fnv.New64a()
	hash.Write(data)
	return fmt.Sprintf("%016x", hash.Sum64())
}

func isChecksum(text string) bool {
	return len(text) == 16 && strings.Trim(text, "0123456789abcdef") == ""
}

// modeFiles lists the files called MODE-CHECKSUM with a suffix. It insists on the checksum, because the name of another
// mode may begin with "MODE-".
func (s *Keeper) modeFiles(mode, suffix string) []string {
	files, _ := os.ReadDir(s.dirs.Saves()) // an unreadable folder counts as empty
	var paths []string
	for _, file := range files {
		rest, ofMode := strings.CutPrefix(file.Name(), mode+"-")
		if sum, ofKind := strings.CutSuffix(rest, suffix); ofMode && ofKind && isChecksum(sum) {
			paths = append(paths, filepath.Join(s.dirs.Saves(), file.Name()))
		}
	}
	return paths
}

func (s *Keeper) deckPath(mode, sum string) string {
	return filepath.Join(s.dirs.Saves(), mode+"-"+sum+deckSuffix)
}

func (s *Keeper) decks(mode string) []string { return s.modeFiles(mode, deckSuffix) }

func deckIsWhole(path, sum string) bool {
	material, err := persist.Read(path, maxDeckSize)
	return err == nil && checksum(material) == sum
}

// unusedDecks lists the decks of a mode that no readable save names.
func (s *Keeper) unusedDecks(mode string) []string {
	unused := s.decks(mode)
	for _, path := range s.savePaths(mode) {
		if file, err := readSave(path); err == nil {
			unused = slices.DeleteFunc(unused, func(deck string) bool { return deck == s.deckPath(mode, file.Deck) })
		}
	}
	return unused
}

func (s *Keeper) removeUnusedDecks(mode string) {
	for _, deck := range s.unusedDecks(mode) {
		_ = os.Remove(deck) // the next new game tries again
	}
}
