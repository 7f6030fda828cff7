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
	maxLockWait = 20 * time.Second
	lockRetry   = 3 * time.Millisecond
)

// lock locks the folder itself, so that no lock file is left in it. Windows and NFS cannot lock a folder, so there a
// file in the temporary folder stands for it.
func lock(ctx context.Context, dir string) (unlock func(), err error) {
	if runtime.GOOS != "windows" {
		unlock, err = acquire(ctx, dir, flock.New(dir, flock.SetFlag(os.O_RDONLY)))
		if err == nil || errors.Is(err, ErrLocked) {
			return unlock, err
		}
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprintf("typelane-%d-%08x.lock", os.Getuid(), crc32.ChecksumIEEE([]byte(absolute)))
	return acquire(ctx, dir, flock.New(filepath.Join(os.TempDir(), name)))
}

func acquire(ctx context.Context, dir string, l *flock.Flock) (unlock func(), err error) {
	held, err := l.TryLock()
	if !held && err == nil {
		ctx, cancel := context.WithTimeout(ctx, maxLockWait)
		defer cancel()
		_, err = l.TryLockContext(ctx, lockRetry)
		if err != nil && ctx.Err() != nil {
			err = ErrLocked
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	}
	return func() { _ = l.Unlock() }, nil
}
