package typing

import (
	"typelane/board/game"
	"typelane/board/learn"
)

// TakeEvidence returns what play has shown since the last call.
func (s *Session) TakeEvidence() learn.Evidence {
	evidence := learn.Evidence{Topic: s.topic(), Entries: s.Origin.Cards, Keys: s.Meter.Untaught, Reviews: s.Reviews, Adopted: s.adopted}
	evidence.Attempts = s.Meter.Recorder.take()
	if s.Meter.Burst.Seen {
		evidence.Keys, evidence.Attempts = nil, nil
	}
	if evidence.Topic != s.Origin.Topic {
		evidence.Namesake = s.Origin.Topic
	}
	s.Meter.Untaught, s.Reviews, s.adopted = learn.Keys{}, nil, nil
	s.reserve()
	return evidence
}

// Attempts returns how the game's latest words were typed, unless text was pasted.
func (s *Session) Attempts() []learn.Attempt {
	if s.Meter.Burst.Seen {
		return nil
	}
	return s.Meter.Recorder.Attempts
}

// Notes tells what is special about a new session's deck.
func (s *Session) Notes() []string { return s.notes }

// Summary fills in what all typing modes report.
func (s *Session) Summary() game.Summary {
	figures := s.Meter.figures()
	figures.Origin = s.Origin
	figures.Asked, figures.Right = s.Cleared+len(s.Missed), s.Cleared-s.Hinted
	figures.Hinted, figures.WrongTries = s.Hinted, s.WrongTries
	figures.Idle = s.idle()
	if s.Graded() {
		figures.Questions = s.deck.Size()
	}
	for _, line := range s.Sheet {
		figures.Answers = append(figures.Answers, s.answerOf(line))
	}
	listed := map[int]bool{}
	for _, entry := range s.Missed {
		if !listed[entry] && entry >= 0 {
			listed[entry] = true
			figures.Missed = append(figures.Missed, s.Card(entry).Entry())
		}
	}
	return game.Summary{Spec: game.Spec{Format: s.Format}, Source: s.Source, Length: s.Format.Length(), Score: s.Score, Ticks: s.Ticks, Typing: &figures}
}
