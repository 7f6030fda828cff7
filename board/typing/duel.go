package typing

import (
	"slices"

	"typelane/board/game"
)

const (
	// A word is thrown for each throwStreak in a row.
	throwStreak = 4
	maxIncoming = 6
)

// duel is the words that pass between rivals. A game with rivals is saved only to be copied at its start, so this is not.
type duel struct {
	thrown   int
	incoming []string
}

// AllowThrows lets a streak throw words, if there are rivals to throw at.
func (f *Field) AllowThrows(setup *game.Setup) { f.Throws = setup.Together && !f.Format.Finite() }

func (f *Field) throwIfDue(w *Word) {
	if f.Throws && f.Streak%throwStreak == 0 {
		f.duel.thrown++
		f.Report(w.Event(game.Thrown, 0))
	}
}

// TakeThrows returns the words that were thrown since the last call.
func (f *Field) TakeThrows() (thrown int) {
	thrown, f.duel.thrown = f.duel.thrown, 0
	return thrown
}

// Receive makes the next word a rival's, and due at once.
func (f *Field) Receive(sender string) {
	if f.Throws && len(f.duel.incoming) < maxIncoming {
		f.duel.incoming = append(f.duel.incoming, sender)
	}
}

// Incoming reports whether a thrown word is waiting for room on the board.
func (f *Field) Incoming() bool { return len(f.duel.incoming) > 0 }

// AddThrown is Add for the word that is waiting.
func (f *Field) AddThrown(w Word) {
	w.Sender = f.duel.incoming[0]
	f.duel.incoming = slices.Delete(f.duel.incoming, 0, 1)
	f.Add(w)
}

// Standing measures progress by the score.
func (s *Session) Standing() game.Standing {
	return game.Standing{Progress: s.Score, Score: s.Score, Asked: s.Cleared + len(s.Missed), Right: s.Cleared - s.Hinted}
}
