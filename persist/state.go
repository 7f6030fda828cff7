package persist

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
)

// Decode reads a state file's JSON into v, provided that its "version" is one from 1 to newest.
func Decode[T any](data []byte, newest int, v *T) error {
	var header struct {
		Version int `json:"version"`
	}
	err := json.Unmarshal(data, &header)
	switch {
	case err != nil:
	case header.Version > newest:
		return fmt.Errorf("from a newer typelane (format %d)", header.Version)
	case header.Version < 1:
		err = errors.New("it has no format version")
	default:
		err = json.Unmarshal(data, v)
	}
	if err != nil {
		return fmt.Errorf("damaged (%w)", err)
	}
	return nil
}

// SetAside moves an unusable file to a name beside it that nothing will overwrite. A symbolic link to the file
// stays, so that the next write goes through the link again.
func SetAside(path string) (keptAt string, err error) {
	path = resolve(path)
	for n := 1; ; n++ {
		keptAt = path + ".kept-" + strconv.Itoa(n)
		if _, err := os.Lstat(keptAt); errors.Is(err, fs.ErrNotExist) {
			return keptAt, rename(path, keptAt)
		} else if err != nil {
			return "", err
		}
	}
}
