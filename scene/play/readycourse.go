package play

import (
	"typelane/board/syllabus"
	"typelane/engine"
)

// learner returns who is about to play a lesson of Learn, and reports whether the game is one.
func (s *ready) learner() (syllabus.Learner, bool) {
	if s.deal.Game == nil {
		return syllabus.Learner{}, false
	}
	return s.deal.Game.Learner()
}

// needsLayout reports whether Learn is about to begin on a keyboard that nobody has named.
func (s *ready) needsLayout() bool {
	_, isLesson := s.learner()
	return isLesson && !s.settings.Chosen("layout")
}

// openLayout deals again afterwards. A player who backs out of the question leaves Learn.
func (s *ready) openLayout() engine.Transition {
	s.accepted = false
	return engine.Replace(s.open.askLayout(func() engine.Transition {
		s.dealAgain()
		return engine.Replace(s)
	}))
}
