package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"typelane/persist"
)

var errImpossible = errors.New("damaged (it holds impossible values)")

// readJSON reads a state file of at most limit bytes, whose version is from 1 to newest. Its error completes "The file is".
func readJSON[T any](path string, limit int64, newest int) (file T, err error) {
	data, err := persist.Read(path, limit)
	if err != nil {
		return file, fmt.Errorf("unreadable (%w)", err)
	}
	err = persist.Decode(data, newest, &file)
	return file, err
}

func writeJSON[T any](write persist.WriteFunc, path string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return write(path, data)
}

// jsonFilesIn lists the paths of the regular files called PREFIX*.json in a folder. An unreadable folder counts as empty.
func jsonFilesIn(dir, prefix string) (paths []string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if name := file.Name(); file.Type().IsRegular() && strings.HasPrefix(name, prefix) && strings.HasSuffix(name, ".json") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

// setAside renames a file that is unusable for a cause, so that nothing overwrites it, and tells the player. It does nothing
// if there is no cause, or no file.
func (s *Store) setAside(path string, cause error) error {
	if cause == nil || persist.IsMissing(cause) {
		return nil
	}
	keptAt, err := persist.SetAside(path)
	if err != nil {
		s.Report(fmt.Errorf("%s is %w. It is kept where it is", path, cause))
		return err
	}
	s.Report(fmt.Errorf("%s is %w. It is kept as %s", path, cause, keptAt))
	return nil
}

func checksum(data []byte) string {
	hash := fnv.New64a()
	hash.Write(data)
	return fmt.Sprintf("%016x", hash.Sum64())
}

func isChecksum(text string) bool {
	return len(text) == 16 && strings.Trim(text, "0123456789abcdef") == ""
}

func newID() string { return fmt.Sprintf("%016x", rand.Uint64()) }
