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

// duel counts the words that pass between rivals.
type duel struct {
	// Throws tells that a streak throws words at rivals.
	Throws bool `json:"throws,omitempty"`
	// The words under way are not saved, because a game with rivals is saved only at its start, to be copied.
	thrown   int
	incoming []string
}

// AllowThrows lets a streak throw words, if there are rivals to throw at.
func (f *Field) AllowThrows(setup *game.Setup) { f.Throws = setup.Together && !f.Format.Finite() }

func (f *Field) throwIfDue(w *Word) {
	if f.Throws && f.Streak%throwStreak == 0 {
		f.thrown++
		f.Report(w.Event(game.Thrown, 0))
	}
}

// TakeThrows returns the words that were thrown since the last call.
func (d *duel) TakeThrows() (thrown int) {
	thrown, d.thrown = d.thrown, 0
	return thrown
}

// Receive makes the next word a rival's, and due at once.
func (d *duel) Receive(sender string) {
	if d.Throws && len(d.incoming) < maxIncoming {
		d.incoming = append(d.incoming, sender)
	}
}

// Incoming reports whether a thrown word is waiting for room on the board.
func (d *duel) Incoming() bool { return len(d.incoming) > 0 }

// AddThrown is Add for the word that is waiting.
func (f *Field) AddThrown(w Word) {
	w.Sender = f.incoming[0]
	f.incoming = slices.Delete(f.incoming, 0, 1)
	f.Add(w)
}

// Standing measures progress by the score.
func (s *Session) Standing() game.Standing {
	return game.Standing{Progress: s.Score, Score: s.Score, Asked: s.Cleared + len(s.Missed), Right: s.Cleared - s.Hinted}
}
