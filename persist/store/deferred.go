package store

import (
	"os"

	"typelane/persist"
)

// Accruing is a change that can take in a later one.
type Accruing interface {
	Change
	Cumulative
	// With returns one change that does what both do, or reports that there is none.
	With(later Change) (Change, bool)
}

// Defer keeps a change safe without making it, in the background. That costs the same however large its file is. The
// change waits as a backup, together with those before it, until Settle, any other change, or the next launch.
func (s *Store) Defer(c Accruing) {
	s.Later(func() {
		revised := s.Revise(s, c)
		if s.accrue(revised) {
			return
		}
		s.settle()
		s.deferred = &pendingChange{Change: revised}
		s.backUp(s.deferred)
		if s.deferred.backup == "" {
			s.settle()
		}
	})
}

// accrue adds a change to the deferred one, and reports whether it could. Another launch may have made that one by now.
func (s *Store) accrue(c Change) bool {
	if s.deferred == nil {
		return false
	}
	earlier, _ := s.deferred.Change.(Accruing) // Defer takes no other kind.
	joined, ok := earlier.With(c)
	return ok && s.locked(s.deferred.backup, func(write persist.WriteFunc) error {
		data, err := backupOf(joined)
		if err == nil {
			_, err = os.Stat(s.deferred.backup)
		}
		if err == nil {
			err = write(s.deferred.backup, data)
		}
		if err == nil {
			s.deferred.Change = joined
		}
		return err
	}) == nil
}

// Settle makes the deferred change, in the background.
func (s *Store) Settle() { s.Later(s.settle) }

func (s *Store) settle() {
	if s.deferred != nil {
		s.setPending(append(s.pendingChanges(), s.deferred))
		s.deferred = nil
		s.retry()
	}
}
