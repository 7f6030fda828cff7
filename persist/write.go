package persist

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces a file atomically and syncs it, making its folder if need be. It keeps the file's permissions and
// writes through a symbolic link.
func Write(path string, data []byte) error {
	path = resolve(path)
	return Locked(path, func(write WriteFunc) error { return write(path, data) })
}

// Update rewrites a file like Write, under a lock that other processes respect. change gets nil for a missing file.
func Update(path string, change func(old []byte) ([]byte, error)) error {
	path = resolve(path)
	return Locked(path, func(write WriteFunc) error {
		old, err := Read(path, maxFileSize)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		data, err := change(old)
		if err != nil {
			return err
		}
		return write(path, data)
	})
}

// WriteFunc replaces a file in a locked folder, atomically and synced.
type WriteFunc func(path string, data []byte) error

// Locked makes the folder of path and runs work while no other process changes a file in it.
func Locked(path string, work func(write WriteFunc) error) error {
	if path == "" {
		return ErrNoHome
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	unlock, err := lock(dir)
	if err != nil {
		return err
	}
	defer unlock()
	return work(replace)
}

func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil && path != "" {
		return target
	}
	return path
}

func replace(path string, data []byte) error {
	// The lock makes one name enough, so a killed writer leaves no more than one stray file.
	temporary := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".tmp")
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	err = writeSynced(temporary, data, old)
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return fmt.Errorf("%s: %w", path, err)
	}
	// The rename is durable once the folder is synced. Not every system can do that.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

func writeSynced(path string, data []byte, old fs.FileInfo) error {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := os.OpenFile(path, flags, 0o644)
	if errors.Is(err, fs.ErrExist) && os.Remove(path) == nil {
		file, err = os.OpenFile(path, flags, 0o644)
	}
	if err != nil {
		return err
	}
	defer file.Close()
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}
