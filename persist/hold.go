//go:build !js

package persist

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Hold locks a file of its own until release is called or the process ends, however it ends. That is how another process
// tells the files of a running program from those of a killed one. Hold never waits: the error is then ErrLocked.
// release deletes the file.
func Hold(path string) (release func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return nil, err
	}
	// NFS grants an exclusive lock only on a file that is open for writing.
	file := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR))
	held, err := file.TryLock()
	if err != nil {
		return nil, err
	}
	if !held {
		return nil, ErrLocked
	}
	return func() {
		// Windows deletes no open file. If either step fails, an empty file is left behind.
		_ = file.Unlock()
		_ = os.Remove(path)
	}, nil
}
