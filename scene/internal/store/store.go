// Package store keeps what a player has between launches. It writes in the background, in the order asked.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"syscall"

	"typelane/engine/crash"
	"typelane/persist"
)

// Store reads and writes one player's files.
type Store struct {
	dirs persist.Dirs
	// report is called from any goroutine with what the player must be told.
	report func(error)

	mutex   sync.Mutex
	idle    *sync.Cond
	jobs    []job
	working bool
	unsaved map[string]error
	// knownKeys has, by action, every key name that this game has read or written. Any other is another game's.
	knownKeys map[string][]string

	// written belongs to whichever job is running.
	written map[string]fs.FileInfo
}

type job struct {
	// subject is set for a job that a later one with the same subject makes pointless.
	subject *Game
	run     func()
}

// New returns a store for some folders. It calls report, from any goroutine, with what the player must be told.
func New(dirs persist.Dirs, report func(error)) *Store {
	s := &Store{dirs: dirs, report: report, written: map[string]fs.FileInfo{}, unsaved: map[string]error{}, knownKeys: map[string][]string{}}
	s.idle = sync.NewCond(&s.mutex)
	return s
}

// Later runs work after everything that has been asked so far.
func (s *Store) Later(work func()) { s.enqueue(job{run: work}) }

func (s *Store) enqueue(j job) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// On a slow disk, saves would otherwise pile up.
	if last := len(s.jobs) - 1; last >= 0 && j.subject != nil && s.jobs[last].subject == j.subject {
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
		if err := crash.Guard(next.run); err != nil {
			s.report(err)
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

// failed reports that something could not be written.
func (s *Store) failed(what string, err error) {
	if err != nil {
		s.report(fmt.Errorf("cannot save %s: %w", what, err))
	}
}

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// keep moves an unusable file out of harm's way, and tells the player. Its folder must be locked.
func (s *Store) keep(path string, cause error) error {
	keptAt, err := persist.SetAside(path)
	if err != nil {
		s.report(fmt.Errorf("%s is %w. It is kept where it is", path, cause))
		return err
	}
	s.report(fmt.Errorf("%s is %w. It is kept as %s", path, cause, keptAt))
	return nil
}
