//go:build !js

package persist

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	// lockName is the file that stands for its folder, since NFS locks a folder on one machine only, and Windows not
	// at all. It is there only while it is held, or after its holder was killed.
	lockName = ".typelane.lock"
	// lockMode lets all who share a folder open the file for writing, which NFS asks of whoever locks it.
	lockMode = 0o666

	maxLockWait = 20 * time.Second
	lockRetry   = 3 * time.Millisecond
)

// lock locks a folder. Where no file can be made or locked in it, as on a full disk, one in the temporary folder stands
// for it, so that its files can still be deleted.
func lock(ctx context.Context, dir string) (unlock func(), err error) {
	unlock, err = acquire(ctx, filepath.Join(dir, lockName))
	if err != nil && !errors.Is(err, ErrLocked) {
		absolute, _ := filepath.Abs(dir) // Without a working folder, the write fails too.
		name := fmt.Sprintf("typelane-%d-%08x.lock", os.Getuid(), crc32.ChecksumIEEE([]byte(absolute)))
		unlock, err = acquire(ctx, filepath.Join(os.TempDir(), name))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	}
	return unlock, nil
}

// acquire sets no timer unless it has to wait.
func acquire(ctx context.Context, path string) (unlock func(), err error) {
	unlock, err = tryLock(path)
	if !errors.Is(err, ErrLocked) {
		return unlock, err
	}
	ctx, cancel := context.WithTimeout(ctx, maxLockWait)
	defer cancel()
	for errors.Is(err, ErrLocked) && ctx.Err() == nil {
		time.Sleep(lockRetry)
		unlock, err = tryLock(path)
	}
	return unlock, err
}

// tryLock returns ErrLocked if another holds the file, or has only just let go of it.
func tryLock(path string) (unlock func(), err error) {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	held, err := lockFile(path, os.O_RDWR|os.O_CREATE)
	if _, missing := os.Lstat(path); errors.Is(err, fs.ErrPermission) && missing == nil {
		held, err = lockFile(path, os.O_RDONLY) // It is another user's.
	}
	if errors.Is(err, syscall.ESTALE) {
		err = ErrLocked // Another machine has just deleted it.
	}
	if err != nil {
		return nil, err
	}
	if !held.current() {
		held.close()
		return nil, ErrLocked
	}
	_ = held.file.Chmod(lockMode) // Only its owner can, and only the owner need.
	return held.release, nil
}

// heldLock is a file that this process has locked.
type heldLock struct {
	lock *flock.Flock
	// file is what had the file's name once the lock was taken.
	file *os.File
}

func lockFile(path string, flags int) (heldLock, error) {
	held, locked := heldLock{lock: flock.New(path, flock.SetFlag(flags), flock.SetPermissions(lockMode))}, false
	err := whileInUse.retry(func() (err error) {
		locked, err = held.lock.TryLock()
		return err
	})
	if err != nil {
		return held, err
	}
	if !locked {
		return held, ErrLocked
	}
	held.file, err = os.OpenFile(path, flags&^os.O_CREATE, 0)
	if err != nil {
		_ = held.lock.Unlock()
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = ErrLocked
	}
	return held, err
}

// current reports whether the locked file is still the one with its name. The last holder may have deleted it between
// this process's opening and locking it, and a lock on that file shuts nobody out.
func (h heldLock) current() bool {
	locked, lockErr := h.lock.Stat()
	opened, openErr := h.file.Stat()
	named, nameErr := os.Lstat(h.lock.Path())
	if errors.Join(lockErr, openErr, nameErr) != nil || !os.SameFile(locked, opened) || !os.SameFile(locked, named) {
		return false
	}
	// A marked file that truly has the name, as in a restored backup, must not stand in the way for ever.
	return locked.Size() == 0 || h.file.Truncate(0) != nil
}

// release deletes the file before it lets go. A machine on NFS may remember the name for a moment longer, so the file is
// also marked as deleted by giving it a size, which taking a lock always reads afresh.
func (h heldLock) release() {
	if runtime.GOOS == "windows" {
		// Windows deletes a file only when nobody has it open, so there the last one out does it.
		h.close()
		_ = os.Remove(h.lock.Path())
		return
	}
	defer h.close()
	if err := os.Remove(h.lock.Path()); err == nil {
		_ = h.file.Truncate(1)
	}
}

func (h heldLock) close() {
	_ = h.file.Close()
	_ = h.lock.Unlock()
}
