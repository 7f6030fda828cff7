package persist

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// folderMode is what the XDG rules ask of a new folder.
const folderMode = 0o700

// syncFile is a variable so that a test can watch it, since only a power cut would show that it was left out.
var syncFile = (*os.File).Sync

// ErrLocked is matched by the error of a write that gave up waiting for another process.
var ErrLocked = errors.New("another process holds the lock; is a typelane stopped while saving?")

// Update replaces a file with what change makes of its content, which is nil if there is no file. It holds the lock of the
// folder meanwhile, as [Locked] does.
func Update(ctx context.Context, path string, change func(old []byte) ([]byte, error)) error {
	return Locked(ctx, path, func(write WriteFunc) error {
		if _, err := replaceable(path); err != nil {
			return err // Reading a pipe or a terminal could take for ever.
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

// AppendLines adds whole lines to the end of a file in the locked folder, and syncs it. It makes a file that is missing.
func (write WriteFunc) AppendLines(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return write(path, text) // This syncs the folder too.
	} else if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// If the last line was cut short, end it first, or the first new one would be unreadable too.
	last := []byte{'\n'}
	if info.Size() > 0 {
		if _, err := file.ReadAt(last, info.Size()-1); err != nil {
			return err
		}
	}
	if last[0] != '\n' {
		text = append([]byte{'\n'}, text...)
	}
	if _, err := file.Write(text); err != nil {
		_ = os.Truncate(path, info.Size()) // Half a line would be reported as damage from then on.
		return err
	}
	return syncFile(file)
}

// Locked runs work while it holds the lock of the folder of a file, and makes that folder if need be. It stops waiting for
// the lock when ctx ends, but takes a free lock even then.
func Locked(ctx context.Context, path string, work func(write WriteFunc) error) error {
	if path == "" {
		return ErrNoHome
	}
	dir := filepath.Dir(resolve(path))
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return err
	}
	unlock, err := lock(ctx, dir)
	if err != nil {
		return err
	}
	defer unlock()
	removeLitter(dir, true)
	return work(replace)
}

// Create writes a new file, atomically and synced, without waiting for the folder's lock. No other process may use
// the same name.
func Create(path string, data []byte) error {
	path = resolve(path)
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return err
	}
	removeLitter(filepath.Dir(path), false)
	return writeVia(temporaryName(false), path, data, nil)
}

// replaceable describes the file at path, if there is one, and refuses a folder, a device, a pipe or a loop of links.
func replaceable(path string) (old fs.FileInfo, err error) {
	old, err = os.Stat(path)
	if errors.Is(err, syscall.ELOOP) {
		return nil, err
	}
	if old != nil && !old.Mode().IsRegular() {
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
	return writeVia(temporaryName(true), path, data, old)
}

// writeVia writes a temporary file beside path and renames it, so that no reader sees half of it.
func writeVia(name, path string, data []byte, old fs.FileInfo) error {
	temporary := filepath.Join(filepath.Dir(path), name)
	err := writeSynced(temporary, data, old)
	if err == nil {
		err = rename(temporary, path)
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
		_ = syncFile(dir)
		_ = dir.Close()
	}
	return nil
}

func writeSynced(path string, data []byte, old fs.FileInfo) error {
	mode := fs.FileMode(0o644)
	if old != nil {
		mode = old.Mode().Perm() // It applies from the start, so that a private file is never open to others.
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer file.Close()
	if old != nil {
		_ = file.Chmod(mode) // It undoes the umask, and some file systems have no permissions.
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	if err := syncFile(file); err != nil {
		return err
	}
	return file.Close()
}
