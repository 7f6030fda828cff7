// Package store keeps what a player has between launches, as plain records: saves, results, ghosts, bookmarks, practice and
// keys. It knows no rules, and is handed those that it needs. It writes in the background, in the order asked. A write
// that fails is tried again, and backed up for the next launch.
package store

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"typelane/persist"
)

// Setup is what a store is made from.
type Setup struct {
	Dirs persist.Dirs
	// Report is called from any goroutine with what the player must be told.
	Report func(error)
	// Guard runs a job, and returns its panic as an error.
	Guard func(job func()) error
	// Modes has the names of the modes whose games can be stored.
	Modes []string
	// Restore rebuilds a game from its save and its deck.
	Restore func(mode string, state []byte, material string) (State, error)
	// BlankChanges returns an empty value of each kind of change that this package does not submit itself, for a backup to be read into.
	BlankChanges func() []Change
	// Revise brings a change up to date before its first try.
	Revise func(*Store, Change) Change
}

// Store reads and writes one player's files.
type Store struct {
	Setup
	Saves *Saves
	// LockWait is how long a write waits for another process's lock.
	LockWait time.Duration
	// lockedOut is set from when a wait for a lock runs out until everything is saved.
	lockedOut atomic.Bool

	mutex   sync.Mutex
	idle    *sync.Cond
	jobs    []job
	working bool
	pending []*pendingChange
	// seenKeys has, by action, every key name that this game has read or written. Any other is another game's.
	seenKeys map[string][]string

	// Only jobs use these: the time in the name of the latest backup, and the change that Defer has left waiting.
	lastBackup int64
	deferred   *pendingChange
}

type job struct {
	// saving is the game that the job saves, if any. A later save of that game makes the job pointless.
	saving *Game
	run    func()
}

// New returns a store, after trying the changes that earlier launches left pending, and recording the games of any host
// that was killed.
func New(setup Setup) *Store {
	s := &Store{Setup: setup, LockWait: maxLockWait, seenKeys: map[string][]string{}}
	s.Saves, s.idle = newSaves(s), sync.NewCond(&s.mutex)
	s.recoverBackups()
	s.recoverJournals()
	return s
}

// Later runs work after everything that has been asked so far.
func (s *Store) Later(work func()) { s.enqueue(job{run: work}) }

func (s *Store) enqueue(j job) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// On a slow disk, saves would otherwise pile up.
	if last := len(s.jobs) - 1; last >= 0 && j.saving != nil && s.jobs[last].saving == j.saving {
		s.jobs = s.jobs[:last]
	}
	s.jobs = append(s.jobs, j)
	if !s.working {
		s.working = true
		go s.work()
	}
}

func (s *Store) work() {
	for {
		s.mutex.Lock()
		if len(s.jobs) == 0 {
			s.jobs, s.working = nil, false
			s.idle.Broadcast()
			s.mutex.Unlock()
			return
		}
		next := s.jobs[0]
		s.jobs = s.jobs[1:]
		s.mutex.Unlock()
		if err := s.Guard(next.run); err != nil {
			s.Report(err)
		}
	}
}

// Wait returns when everything asked so far has been done.
func (s *Store) Wait() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.working {
		s.idle.Wait()
	}
}

// Once makes a write in its turn, and waits for it. It is never tried again, since what it would remove or replace may
// by then be something else.
func (s *Store) Once(write func(ctx context.Context) error) error {
	err, done := ErrUnsaved, make(chan struct{}) // It stays so if the job panics.
	s.Later(func() {
		defer close(done)
		s.retry()
		err = s.WithLockLimit(write)
	})
	<-done
	return err
}

func (s *Store) busy() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.working
}

// ReportFailure tells the player that something could not be written, unless err is nil.
func (s *Store) ReportFailure(what string, err error) {
	if err != nil {
		s.Report(fmt.Errorf("cannot save %s: %w", what, err))
	}
}
