package persist

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"syscall"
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

// maxStateSize is the largest file that Load reads.
const maxStateSize = 64 << 20

// Load reads a JSON file into v, provided that its "version" is one from 1 to newest. The error for a file that does
// not exist matches fs.ErrNotExist.
func Load[T any](path string, newest int, v *T) error {
	data, err := Read(path, maxStateSize)
	if err != nil {
		return err
	}
	if err := Decode(data, newest, v); err != nil {
		return fmt.Errorf("%s is %w", path, err)
	}
	return nil
}

// Save writes v as JSON, so that the file is always either the old one or the new one. For Load, v needs a field Version.
func Save[T any](ctx context.Context, path string, v T) error {
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return Locked(ctx, path, func(write WriteFunc) error { return write(path, append(data, '\n')) })
}

// IsMissing reports whether an error means that there is no such file, also because a part of its path is no folder.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
