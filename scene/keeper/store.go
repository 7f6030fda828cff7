// Package keeper keeps what a player has between launches. It writes in the background, in the order asked. A write
// that fails is tried again, and backed up for the next launch.
package keeper

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"typelane/engine/crash"
	"typelane/persist"
)

// Keeper reads and writes one player's files.
type Keeper struct {
	dirs persist.Dirs
	// report is called from any goroutine with what the player must be told.
	report func(error)
	// classicOnly is set by PassOverArcade.
	classicOnly bool

	mutex   sync.Mutex
	idle    *sync.Cond
	jobs    []job
	working bool
	// unsaved has the modes whose last save failed.
	unsaved map[string]failedSave
	// offered has, by mode, the game that was last loaded or saved.
	offered map[string]*Game
	pending []*pendingChange
	// summaries has the saved games that SavedGames has opened, by their ID.
	summaries sync.Map
	// seenKeys has, by action, every key name that this game has read or written. Any other is another game's.
	seenKeys map[string][]string

	lockWait time.Duration
	// lockedOut is set from when a wait for a lock runs out until everything is saved.
	lockedOut atomic.Bool

	// Only jobs use these.
	written    map[string]writtenSave
	lastBackup int64
}

type job struct {
	// saving is the game that the job saves, if any. A later save of that game makes the job pointless.
	saving *Game
	run    func()
}

// New returns a store for some folders, after trying the changes that earlier launches left pending, and recording the
// games of any host that was killed. It calls report, from any goroutine, with what the player must be told.
func New(dirs persist.Dirs, report func(error)) *Keeper {
	s := &Keeper{
		dirs: dirs, report: report, lockWait: maxLockWait,
		unsaved: map[string]failedSave{}, offered: map[string]*Game{}, seenKeys: map[string][]string{}, written: map[string]writtenSave{},
	}
	s.idle = sync.NewCond(&s.mutex)
	s.recoverBackups()
	s.recoverJournals()
	return s
}

// Later runs work after everything that has been asked so far.
func (s *Keeper) Later(work func()) { s.enqueue(job{run: work}) }

func (s *Keeper) enqueue(j job) {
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

func (s *Keeper) work() {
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
		if err := crash.Guard(next.run); err != nil {
			s.report(err)
		}
	}
}

// Wait returns when everything asked so far has been done.
func (s *Keeper) Wait() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.working {
		s.idle.Wait()
	}
}

func (s *Keeper) busy() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.working
}

// reportFailure tells the player that something could not be written, unless err is nil.
func (s *Keeper) reportFailure(what string, err error) {
	if err != nil {
		s.report(fmt.Errorf("cannot save %s: %w", what, err))
	}
}

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// setAside renames an unusable file so that nothing overwrites it, and tells the player.
func (s *Keeper) setAside(path string, cause error) error {
	keptAt, err := persist.SetAside(path)
	if err != nil {
		s.report(fmt.Errorf("%s is %w. It is kept where it is", path, cause))
		return err
	}
	s.report(fmt.Errorf("%s is %w. It is kept as %s", path, cause, keptAt))
	return nil
}
