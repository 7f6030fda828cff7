//go:build !js

package persist

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockPatience = 20 * time.Second
	lockRetry    = 3 * time.Millisecond
)

// lock takes the folder itself, which leaves no litter in it. Windows and NFS cannot, and get a file elsewhere.
func lock(dir string) (unlock func(), err error) {
	if runtime.GOOS != "windows" {
		unlock, err = acquire(dir, flock.New(dir, flock.SetFlag(os.O_RDONLY)))
		if err == nil || errors.Is(err, context.DeadlineExceeded) {
			return unlock, err
		}
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprintf("typelane-%d-%08x.lock", os.Getuid(), crc32.ChecksumIEEE([]byte(absolute)))
	return acquire(dir, flock.New(filepath.Join(os.TempDir(), name)))
}

func acquire(dir string, l *flock.Flock) (unlock func(), err error) {
	held, err := l.TryLock()
	if !held && err == nil {
		ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
		defer cancel()
		_, err = l.TryLockContext(ctx, lockRetry)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s (is another typelane stopped while saving?): %w", dir, err)
	}
	return func() { _ = l.Unlock() }, nil
}
