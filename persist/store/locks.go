package store

import (
	"context"
	"errors"
	"time"

	"typelane/persist"
)

const (
	// maxLockWait is short because the way out waits for every job, and a write that gives up is tried again later.
	maxLockWait = 2 * time.Second
	// maxRepeatedLockWait applies after one wait has run out, so that the waits of many jobs do not add up.
	maxRepeatedLockWait = 20 * time.Millisecond
)

// WithLockLimit runs a write with a context that limits its wait for a lock.
func (s *Store) WithLockLimit(write func(ctx context.Context) error) error {
	// The first try does not wait, and so sets no timer. Even a stopped one would wake a paused game once.
	ended, end := context.WithCancel(context.Background())
	end()
	if err := write(ended); !errors.Is(err, persist.ErrLocked) {
		return err
	}
	limit := s.LockWait
	if s.lockedOut.Load() {
		limit = maxRepeatedLockWait
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	err := write(ctx)
	if errors.Is(err, persist.ErrLocked) {
		s.lockedOut.Store(true)
	}
	return err
}

func (s *Store) locked(path string, work func(persist.WriteFunc) error) error {
	return s.WithLockLimit(func(ctx context.Context) error { return persist.Locked(ctx, path, work) })
}
