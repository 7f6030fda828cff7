package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist/history"
	"typelane/scene/keeper"
)

// Sitting is one occasion on which a quiz was taken.
type Sitting struct {
	// ID is that of one of its games, by which rulings name it.
	ID   string
	Kind game.Kind
	Spec game.Spec
	// Began is when the round did, or else when its first result was stored.
	Began time.Time
	// Marks has the try that counts for each pupil: their first finished one, or else the one that got furthest.
	// In a room it is the last, since a name has a second try there only if the host has freed it for its owner.
	Marks map[*Pupil]*Try
	// Size is the number of questions, or 0 if none of its results tells.
	Size int

	tries []*Try
	// accepted has the answers that rulings have made right, by their prompt.
	accepted map[string][]spelling
}

// sittingKey is what the results of one sitting share.
type sittingKey struct {
	mode, source, variant, day string
	began                      time.Time
}

// keyOf takes the results that have no round for one sitting if they are of the same quiz and day. The pace may differ,
// since a pupil may be given more time.
func keyOf(r history.Record) sittingKey {
	if r.Sitting.IsZero() {
		return sittingKey{mode: r.Mode, source: r.Source, variant: r.Variant, day: r.Time.Format(time.DateOnly)}
	}
	return sittingKey{source: r.Source, began: r.Sitting.UTC()}
}

func newSitting(first history.Record) *Sitting {
	kind := game.Kind(first.Kind())
	return &Sitting{
		Kind: kind, Spec: board.SpecOf(kind), Began: cmp.Or(first.Sitting, first.Time),
		Marks: map[*Pupil]*Try{}, accepted: map[string][]spelling{},
	}
}

// Try is one pupil's result at a sitting. Its Right includes the answers that have been accepted.
type Try struct {
	history.Record
	Pupil   *Pupil
	Sitting *Sitting
	// Accepted is how many of the right answers are so by a ruling.
	Accepted int
	// retried tells that the pupil has other tries at the sitting.
	retried bool
	answers []answer
}

func (s *Sitting) add(pupil *Pupil, r history.Record) *Try {
	try := &Try{Record: r, Pupil: pupil, Sitting: s}
	// An unfinished game may yet be finished under another ID, so a finished one names the sitting if there is one.
	if s.ID == "" || r.ID != "" && !r.Abandoned && !s.Finished() {
		s.ID = r.ID
	}
	if size, known := r.OutOf(true); known {
		s.Size = max(s.Size, size)
	}
	if other := s.Marks[pupil]; other != nil {
		other.retried, try.retried = true, true
	}
	if other := s.Marks[pupil]; other == nil || !r.Sitting.IsZero() || other.Abandoned && (!r.Abandoned || r.Asked > other.Asked) {
		s.Marks[pupil] = try
	}
	s.tries = append(s.tries, try)
	return try
}

// mark counts the accepted answers, once all rulings are known.
func (s *Sitting) mark() {
	mode, _ := board.FindMode(s.Kind.Mode) // The score of a mode that is not known stays as it is.
	for _, try := range s.tries {
		for _, a := range try.answers {
			if s.acceptedAs(a) != "" {
				try.Accepted++
			}
		}
		try.Right += try.Accepted
		if mode.Format == game.Quiz {
			try.Score += try.Accepted // Any other mode scores speed or streaks, which cannot be played again.
		}
		// An unfinished quiz may have an answer to a question that was still open, and so was not counted as asked.
		try.Asked = max(try.Asked, try.Right+try.Hinted)
	}
}

// Day is the date on which it began, counted from 1970-01-01.
func (s *Sitting) Day() int { return keeper.Date(s.Began) }

// Finished reports whether anybody came to the end. If not, the sitting was called off, and counts in no pupil's average.
func (s *Sitting) Finished() bool {
	return slices.ContainsFunc(s.tries, func(try *Try) bool { return !try.Abandoned })
}

// Counts reports whether the try is its pupil's mark for the sitting.
func (t *Try) Counts() bool { return t.Sitting.Marks[t.Pupil] == t }

// Size is what the mark is out of, or 0 if that is not known.
func (t *Try) Size() int {
	if size, known := t.OutOf(true); known {
		return size
	}
	return t.Sitting.Size
}

// Fraction writes the right answers out of the whole quiz.
func (t *Try) Fraction() string {
	if t.Size() == 0 {
		return fmt.Sprintf("%d/?", t.Right)
	}
	return fmt.Sprintf("%d/%d", t.Right, t.Size())
}

// Mark is the share of the whole quiz that is right.
func (t *Try) Mark() Mark {
	if t.Size() == 0 {
		return Mark{}
	}
	return Mark{100 * float64(t.Right) / float64(t.Size()), true}
}

func (s *Sitting) counting() []*Try {
	return slices.DeleteFunc(slices.Clone(s.tries), func(try *Try) bool { return !try.Counts() })
}

// Average is the mean of the marks of those who took part.
func (s *Sitting) Average() Mark { return mean(s.counting()) }

// Sittings are some of a book's, in order of time.
type Sittings []*Sitting

// Average is the mean of some pupils' marks. An absence does not count.
func (all Sittings) Average(pupils ...*Pupil) Mark {
	var tries []*Try
	for _, s := range all {
		for _, pupil := range pupils {
			if try := s.Marks[pupil]; try != nil && s.Finished() {
				tries = append(tries, try)
			}
		}
	}
	return mean(tries)
}
