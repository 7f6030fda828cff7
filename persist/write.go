package persist

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// temporaryName is one name for a whole folder, which its lock allows. So killed writers leave one stray file at most.
const temporaryName = ".typelane.tmp"

// Update rewrites a file as a WriteFunc does, under its lock. change gets nil for a missing file.
func Update(path string, change func(old []byte) ([]byte, error)) error {
	return Locked(path, func(write WriteFunc) error {
		if _, err := replaceable(path); err != nil {
			return err // reading a pipe or a terminal could take for ever
		}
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

// WriteFunc replaces a file in a locked folder, atomically and synced. It keeps the file's permissions and writes
// through a symbolic link.
type WriteFunc func(path string, data []byte) error

// Locked makes the folder of path and runs work while no other process changes a file in it.
func Locked(path string, work func(write WriteFunc) error) error {
	if path == "" {
		return ErrNoHome
	}
	dir := filepath.Dir(resolve(path))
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

// replaceable describes the file at path, if there is one, and refuses a folder, a device or a pipe.
func replaceable(path string) (old fs.FileInfo, err error) {
	if old, _ = os.Stat(path); old != nil && !old.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	return old, nil
}

func replace(path string, data []byte) error {
	path = resolve(path)
	old, err := replaceable(path)
	if err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), temporaryName)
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
