package typing

import "typelane/board/game"

// formatFlags are the keys by which saves told their format before they named it. They are read, and never written.
type formatFlags struct {
	WasQuiz   bool `json:"quiz,omitempty"`
	WasGraded bool `json:"graded,omitempty"`
	WasDue    bool `json:"due,omitempty"`
}

func (s *Session) migrateFormat() {
	flags := s.formatFlags
	s.formatFlags = formatFlags{}
	switch {
	case s.Format != "":
	case flags.WasQuiz && !flags.WasGraded && s.Dealer.Ordered:
		s.Format = game.Text
	case flags.WasQuiz:
		s.Format, s.Ungraded = game.Quiz, !flags.WasGraded
	case flags.WasDue:
		s.Format = game.Cards
	case s.Dealer.Finite:
		s.Format = game.Drill
	default:
		// A sprint deals in the same way, and its run knows when to end.
		s.Format = game.Survival
	}
}
