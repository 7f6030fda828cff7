package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// ErrUnsaved means that something is not in its file when the player leaves. The cause has been reported.
var ErrUnsaved = errors.New("not everything could be saved")

// Change is one edit of the player's files. It is plain data, so that it can wait on disk for the next launch.
type Change interface {
	// Kind is the key under which a backup holds the change.
	Kind() string
	// Describe names the change for the player, and the file that it edits. Changes of one file stay in order.
	Describe(s *Store) (what, path string)
	// Apply makes the change. After an error it is called again later.
	Apply(s *Store) error
	// Valid reports whether a change that was read from disk is safe to apply.
	Valid(s *Store) bool
}

// Cumulative marks a change that would count twice if it were applied twice.
type Cumulative interface{ Cumulative() }

// pendingChange is a change that has not reached its file yet.
type pendingChange struct {
	Change
	// backup is the path of its copy for the next launch, if it has one.
	backup string
	// recovered marks a change that another launch left behind.
	recovered bool
	reported  bool
}

// Submit makes a change in the background, after all that are pending.
func (s *Store) Submit(c Change) { s.Later(func() { s.SubmitNow(c) }) }

// SubmitNow is Submit for a job. It returns after the first try.
func (s *Store) SubmitNow(c Change) {
	s.settle()
	s.setPending(append(s.pendingChanges(), &pendingChange{Change: s.Revise(s, c)}))
	s.retry()
}

// retry tries the pending changes in order. It runs with every save, with every new change, and on the way out.
func (s *Store) retry() {
	failures := map[string]error{}
	for _, p := range s.pendingChanges() {
		what, path := p.Describe(s)
		if failures[path] == nil {
			failures[path] = s.attempt(p)
		}
		if failures[path] != nil && !p.reported {
			p.reported = true
			s.reportPending(p, what, failures[path])
		}
	}
	if len(s.pendingChanges()) == 0 && s.allSaved() {
		s.lockedOut.Store(false)
	}
}

// attempt applies a change, and drops it unless it returns an error. One that panics is dropped too, or it would
// stop every later change.
func (s *Store) attempt(p *pendingChange) (err error) {
	defer func() {
		if err == nil {
			s.setPending(slices.DeleteFunc(s.pendingChanges(), func(other *pendingChange) bool { return other == p }))
		}
	}()
	if p.backup == "" {
		return p.Apply(s)
	}
	return s.applyBackedUp(p)
}

func (s *Store) reportPending(p *pendingChange, what string, cause error) {
	if p.recovered {
		s.Report(StillPendingError{fmt.Errorf("cannot yet save %s of an earlier launch: %w. To give it up, delete %s", what, cause, p.backup)})
		return
	}
	s.backUp(p)
	s.ReportFailure(what, cause)
}

// StillPendingError reports a change of another launch that has failed again.
type StillPendingError struct{ error }

func (s *Store) pendingChanges() []*pendingChange {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.pending)
}

func (s *Store) setPending(changes []*pendingChange) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.pending = changes
}

// allSaved reports whether everything that this launch has asked for is in its file.
func (s *Store) allSaved() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.Saves.unsaved) == 0 && !slices.ContainsFunc(s.pending, func(p *pendingChange) bool { return !p.recovered })
}

// Close waits for all work and tries once more what has failed. Whatever is then still unsaved is backed up for the
// next launch if that is possible, and the error matches ErrUnsaved.
func (s *Store) Close() error {
	err := ErrUnsaved // It stays so if the job panics.
	s.Later(func() {
		s.settle()
		s.retry()
		err = s.backUpAll()
	})
	s.Wait()
	return err
}

func (s *Store) backUpAll() error {
	if s.allSaved() {
		return nil
	}
	changes, complete := s.pendingChanges(), true
	s.mutex.Lock()
	saves := maps.Clone(s.Saves.unsaved)
	s.mutex.Unlock()
	for mode, save := range saves {
		if save.file.Game == nil {
			complete = false
			continue
		}
		changes = append(changes, &pendingChange{Change: &lastSave{mode, save.game.identity, save.file, []byte(save.game.State.Material())}})
	}
	for _, p := range changes {
		s.backUp(p)
		complete = complete && p.backup != ""
	}
	if !complete {
		return ErrUnsaved
	}
	return fmt.Errorf("%w yet; a copy is kept, and the next launch tries again", ErrUnsaved)
}
