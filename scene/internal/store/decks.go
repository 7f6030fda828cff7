package store

import (
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"strings"

	"typelane/persist"
)

func (s *Store) deckPath(mode, sum string) string {
	return filepath.Join(s.dirs.Saves(), mode+"-"+sum+".deck")
}

func (s *Store) decks(mode string) []string {
	files, _ := os.ReadDir(s.dirs.Saves()) // an unreadable folder has none to tidy
	var paths []string
	for _, file := range files {
		if strings.HasPrefix(file.Name(), mode+"-") && strings.HasSuffix(file.Name(), ".deck") {
			paths = append(paths, filepath.Join(s.dirs.Saves(), file.Name()))
		}
	}
	return paths
}

func checksum(material []byte) string {
	hash := fnv.New64a()
	hash.Write(material)
	return fmt.Sprintf("%016x", hash.Sum64())
}

func holds(path, sum string) bool {
	material, err := persist.Read(path, mostDeckSize)
	return err == nil && checksum(material) == sum
}

func (s *Store) removeDecks(mode, except string) {
	for _, deck := range s.decks(mode) {
		if deck != except {
			_ = os.Remove(deck) // the next new game tries again
		}
	}
}
